#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "infer/gtp/gtp_clock.hpp"
#include "infer/player.hpp"

namespace noughts {

/// Answers GTP commands with the moves of one of our players.
class GtpEngine {
 public:
  /// `player` must outlive it.
  GtpEngine(Player& player, double explore, Random random)
      : player_(player),
        rules_(*player.rules().bitboards()),
        explore_(explore),
        random_(random),
        history_{Game(rules_)} {}

  /// The whole answer to a line, with the empty line that ends it. Nothing for a comment or an
  /// empty line.
  [[nodiscard]] std::string answer(std::string_view line);
  [[nodiscard]] bool has_quit() const { return quit_; }

 private:
  using Arguments = std::span<const std::string_view>;
  struct Verb;
  static std::span<const Verb> verbs();

  [[nodiscard]] const Game& game() const { return history_.back(); }
  /// Whether the side called `colour` is to move. Throws Error if it neither is, nor must pass.
  [[nodiscard]] bool is_to_move(std::string_view colour) const;

  std::string clear();
  std::string play(Arguments arguments);
  std::string generate(std::string_view colour, bool keep);
  [[nodiscard]] std::string final_score() const;

  Player& player_;
  const BitboardRules& rules_;
  double explore_;
  Random random_;
  /// The game at its start, and after each move or pass that was told.
  std::vector<Game> history_;
  std::array<GtpClock, 2> clocks_;  ///< By Side.
  bool quit_ = false;
};

}  // namespace noughts
