#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/file/definition.hpp"
#include "game/game_interface.hpp"
#include "support/error.hpp"

namespace noughts {

/// What the checker found out about a sound file.
struct RulesFacts {
  bool has_steps = false;
  /// Whether the rules also work when the other side starts, as a search for symmetries needs.
  bool either_side_can_start = false;
  /// Of random games, rounded up.
  int mean_length = 0;
  /// Whether it is compiled in, and has a name in place of a path.
  bool is_built_in = false;
};

/// A rules file has done what no rules may do.
class RulesFault : public Error {
 public:
  using Error::Error;
};

/// A game whose rules are a compiled C file. Each call into it is guarded, and throws RulesFault
/// for a crash, an endless loop or an answer out of range.
class RulesFile : public Grid {
 public:
  struct Position {
    /// The file's Game.
    std::vector<std::uint64_t> words;
    Side side = Side::kFirst;
    std::optional<Outcome> outcome;
    int moves_made = 0;
  };
  using Moves = MoveList;

  /// The library of `definition` must stay loaded.
  RulesFile(std::string path, const RulesDefinition& definition, RulesFacts facts);

  /// Whether they are the same program, under any path.
  bool operator==(const RulesFile& other) const {
    return definition_->compiled == other.definition_->compiled;
  }

  // ---- See GameRules ----

  /// The path as the user gave it, or the name of a game that is built in.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] int moves() const { return moves_; }
  [[nodiscard]] std::string move_name(Move move, int /*first_cell*/) const {
    return definition_->name_of(move);
  }

  [[nodiscard]] Position start(bool other_side = false) const;
  [[nodiscard]] Side first_side() const { return first_side_; }
  [[nodiscard]] MoveList moves_from(const Position& position) const;
  [[nodiscard]] static bool has_ended(const Position& position) {
    return position.outcome.has_value();
  }
  [[nodiscard]] ChildOf<Position> play(const Position& position, Move move) const;
  [[nodiscard]] static int margin(const Position& position) {
    if (position.outcome == Outcome::kDraw) return 0;
    return position.outcome == win_for(position.side) ? 1 : -1;
  }
  [[nodiscard]] static int points_per_margin() { return 0; }
  [[nodiscard]] static int moves_left(const Position& position) {
    return kLongestGame - position.moves_made;
  }

  [[nodiscard]] int piece_at(const Position& position, Side /*to_move*/, int cell) const {
    const int piece = cells_of(position)[cell];
    if (piece > pieces_) refuse_piece(position, cell);
    return piece;
  }
  /// Its high part is of the Game alone, and its low part is the count of moves.
  [[nodiscard]] static PositionKey key(const Position& position);

  // ---- What holds for this kind alone ----

  [[nodiscard]] const std::string& path() const { return path_; }
  /// GAME_TITLE, or else the file's name with no folder and no extension.
  [[nodiscard]] std::string title() const;
  [[nodiscard]] const RulesDefinition& definition() const { return *definition_; }
  [[nodiscard]] const RulesFacts& facts() const { return facts_; }

  /// Unlike piece_at(), this checks nothing.
  [[nodiscard]] const std::uint8_t* cells_of(const Position& position) const {
    return reinterpret_cast<const std::uint8_t*>(position.words.data()) + cells_offset_;
  }
  // These two are for a game that goes on. Each result is valid until this thread's next call.
  [[nodiscard]] std::span<const Move> moves_in_any_order(const Position& position) const;
  /// A byte for each cell.
  [[nodiscard]] std::span<const std::uint8_t> features(const Position& position) const;

 private:
  void take_status(Position& position, noughts_status status) const;
  [[noreturn]] void refuse_piece(const Position& position, int cell) const;
  [[noreturn]] void refuse(const Position& position, const std::string& cause) const;

  std::string path_;
  std::shared_ptr<const RulesDefinition> definition_;
  RulesFacts facts_;
  int moves_;
  int pieces_;
  std::size_t cells_offset_;
  Side first_side_ = Side::kFirst;
};

static_assert(GameRules<RulesFile>);

}  // namespace noughts
