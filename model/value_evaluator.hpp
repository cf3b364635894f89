#pragma once

#include <memory>
#include <type_traits>

#include "model/evaluator.hpp"
#include "model/file_evaluator.hpp"
#include "model/patterns.hpp"
#include "model/row_sums.hpp"

namespace noughts {

/// Runs the value network of a game with bitboards, in integers and without LibTorch. Copies share
/// the weights, and each can serve a thread.
class ValueEvaluator final : public Evaluator<Position> {
 public:
  explicit ValueEvaluator(const ValueNetwork& network);

  int score(const Position& position) override;
  /// All the rows that it picks.
  void append_rows(Position position, std::vector<PickedRow>& rows) const {
    shared_->patterns.append_rows(position, rows);
  }

 private:
  struct Shared {
    Patterns patterns;
    ValueWeights weights;
  };
  struct Last {
    RowSums sums;
    Position position;
    FeaturePlanes planes{};
  };

  std::shared_ptr<const Shared> shared_;
  RowSums empty_;
  /// The sides see a board so differently that each has its own: one for an even count of marks,
  /// one for an odd.
  std::array<Last, 2> last_;
};

/// The one that runs the value networks of the game G.
template <GameRules G>
using ValueEvaluatorOf = std::conditional_t<BitboardGame<G>, ValueEvaluator, FileEvaluator>;

}  // namespace noughts
