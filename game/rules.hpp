#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/bitboard_rules.hpp"
#include "game/file/rules_file.hpp"

namespace noughts {

/// Any of the games, as a value. Each call goes to the game that it holds, so a hot loop should
/// choose that once, with visit().
class Rules : public Grid {
 public:
  /// Tic-tac-toe.
  Rules() : Rules(BitboardRules()) {}
  Rules(const KInARow& game) : Rules(BitboardRules(game)) {}
  Rules(const Othello& game) : Rules(BitboardRules(game)) {}
  Rules(const BitboardRules& game) : Grid(game), game_(game) {}
  Rules(const RulesFile& game) : Grid(game), game_(game) {}

  /// A game that is built in. This never compiles anything, so any text may be passed to it.
  [[nodiscard]] static Rules parse(std::string_view name);
  /// The same or, for a path that ends in .c, that rules file. It is a program, so the path must
  /// come from the user.
  [[nodiscard]] static Rules load(const std::string& name);

  /// Calls `work` with the game's own type, which meets GameRules.
  template <typename Work>
  std::invoke_result_t<Work, const KInARow&> visit(const Work& work) const {
    return file() != nullptr ? work(*file()) : bitboards()->visit(work);
  }

  // Each is null for another kind of game.
  [[nodiscard]] const RulesFile* file() const { return std::get_if<RulesFile>(&game_); }
  [[nodiscard]] const BitboardRules* bitboards() const {
    return std::get_if<BitboardRules>(&game_);
  }
  [[nodiscard]] const KInARow* k_in_a_row() const {
    return file() != nullptr ? nullptr : bitboards()->as<KInARow>();
  }

  // Each throws Error for another kind of game, and says that `what` needs this one.
  [[nodiscard]] const BitboardRules& bitboards(std::string_view what) const;
  [[nodiscard]] const KInARow& k_in_a_row(std::string_view what) const;

  /// Whether parse() knows it by its name().
  [[nodiscard]] bool is_built_in() const {
    return file() == nullptr || file()->facts().is_built_in;
  }
  /// Whether it has a solver, and so few positions that all can be listed in a moment.
  [[nodiscard]] bool is_small() const { return file() == nullptr && bitboards()->is_small(); }
  /// Whether people write its moves as names such as "f5", and not as numbers.
  [[nodiscard]] bool names_moves() const {
    return file() != nullptr || bitboards()->notation().lettered;
  }
  /// About how many moves a game has at most.
  [[nodiscard]] int usual_length() const;

  bool operator==(const Rules&) const = default;

  // ---- See GameRules ----

  [[nodiscard]] std::string name() const;
  [[nodiscard]] int moves() const;
  [[nodiscard]] std::string move_name(Move move, int first_cell) const;
  [[nodiscard]] int points_per_margin() const;

 private:
  std::variant<BitboardRules, RulesFile> game_;
};

/// The built-in games that people know by name. Each has a bundled network.
[[nodiscard]] std::vector<std::string> named_games();

/// Throws an Error that advises --rules, for a rules file where `what` is expected.
void refuse_rules_file(const std::string& path, std::string_view what);

}  // namespace noughts
