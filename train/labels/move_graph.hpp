#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "game/game.hpp"
#include "game/symmetry.hpp"
#include "train/labels/example.hpp"

namespace noughts {

/// The moves seen in each position.
class MoveGraph {
 public:
  explicit MoveGraph(const KInARow& rules) : rules_(rules) {}

  /// `moves` must be legal in `position`.
  void add(Position position, MoveSet moves);
  /// `game` must be legal and finished.
  void add(const GameRecord& game);
  /// Merges each position's orientations, now and from now on, so that a move seen in one is seen
  /// in all.
  void merge_symmetric();

  [[nodiscard]] std::size_t size() const { return seen_.size(); }

  /// One example a position, labelled with all its moves; those with fewer marks first.
  [[nodiscard]] std::vector<Example> examples() const;
  /// The same, labelled with the moves that minimax over this graph ranks best. Best keeps the
  /// result; then wins soonest or loses latest; then, in a drawn position, has the highest chance
  /// to beat an opponent who picks uniformly among the moves seen. It must hold whole games only.
  [[nodiscard]] std::vector<Example> back_up() const;

  /// How many legal moves of its positions were never seen.
  [[nodiscard]] std::uint64_t moves_unseen() const;

 private:
  KInARow rules_;
  std::optional<Symmetries> symmetries_;  ///< Once merged.
  std::unordered_map<Position, MoveSet> seen_;
};

}  // namespace noughts
