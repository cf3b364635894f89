#pragma once

#include <optional>
#include <span>
#include <vector>

#include "infer/load_player.hpp"
#include "support/names.hpp"

namespace noughts {

/// What a position or a move is worth to one side.
struct Worth {
  /// From -1, a loss, to 1, a win. Where the margin counts, it is the final margin instead.
  double value = 0;
  bool is_proved = false;
  /// Where all wins are alike: higher for a proved win that comes sooner, or a loss that comes
  /// later.
  int haste = 0;

  [[nodiscard]] Worth operator-() const { return {0 - value, is_proved, -haste}; }
};

enum class MoveVerdict { kBest, kGood, kMistake, kBlunder };
inline constexpr Names<MoveVerdict, 4> kMoveVerdictNames{{"best", "good", "mistake", "blunder"}};

/// Its worths are for the side that made it.
struct ReviewedMove {
  Side side;
  Move move;
  Worth worth;
  Move best;
  Worth best_worth;
  MoveVerdict verdict;
};

struct Review {
  Rules rules;
  std::vector<ReviewedMove> moves;
  /// The place in `moves` of the one that decided the game, if any was a mistake.
  std::optional<std::size_t> turning_point;
  /// Nothing for a game that stopped early.
  std::optional<Outcome> outcome;
};

/// That player at its best: with no skill and no random moves and, unless it has a search of its
/// own, with a count of nodes that takes a few seconds for a game.
[[nodiscard]] std::unique_ptr<Player> reviewer_from(PlayerSource source);

/// The game's solver proves what it can, from the end backwards, and `reviewer` judges the rest.
/// Throws Error if it is needed and does not search.
[[nodiscard]] Review review_game(Player& reviewer, std::span<const Move> moves,
                                 const Progress& progress);

}  // namespace noughts
