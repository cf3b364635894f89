#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/position.hpp"

namespace noughts {

/// The moves of one game, and how it ended.
struct GameRecord {
  std::array<std::uint8_t, kMaxCells> played{};
  std::uint8_t length = 0;
  Outcome outcome = Outcome::kDraw;

  [[nodiscard]] std::span<const std::uint8_t> moves() const { return {played.data(), length}; }
  bool operator==(const GameRecord& other) const;
};

/// A game under way, which checks each move against the rules. `rules` must outlive it.
class Game {
 public:
  explicit Game(const Rules& rules) : rules_(&rules) {}

  [[nodiscard]] Position position() const { return position_; }
  [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }
  /// Its outcome means nothing until the game is over.
  [[nodiscard]] const GameRecord& record() const { return record_; }

  /// Plays `move` if it is legal; any number may be tried.
  [[nodiscard]] bool try_play(Move move);
  /// Throws Error with why_illegal().
  void play(Move move, int first_cell = 0);
  /// "move 5 plays cell 4, which move 1 took.", with moves counted from `first_cell`.
  [[nodiscard]] std::string why_illegal(Move move, int first_cell) const;

 private:
  const Rules* rules_;
  Position position_;
  GameRecord record_;
  std::optional<Outcome> outcome_;
};

/// The game after a list of moves: "4,0,8", "4 0 8", "[4, 0, 8]", "(1,1) (0,0) (2,2)" or, where
/// every move is one digit, "408".
[[nodiscard]] Game parse_moves(const Rules& rules, std::string_view text, int first_cell);

/// "4,0,8"
[[nodiscard]] std::string moves_text(std::span<const std::uint8_t> moves, int first_cell = 0);

}  // namespace noughts
