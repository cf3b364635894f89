#pragma once

#include <memory>
#include <vector>

#include "model/evaluator.hpp"
#include "model/file_patterns.hpp"
#include "model/row_sums.hpp"

namespace noughts {

/// Runs the value network of a rules file, as ValueEvaluator does for the other games.
class FileEvaluator final : public Evaluator<RulesFile::Position> {
 public:
  explicit FileEvaluator(const ValueNetwork& network);

  int score(const RulesFile::Position& position) override;
  /// All the rows that it picks.
  void append_rows(const RulesFile::Position& position, std::vector<PickedRow>& rows);

 private:
  struct Shared {
    RulesFile rules;
    std::shared_ptr<const FilePatterns> patterns;
    ValueWeights weights;
    bool reads_moves;
    /// For each view.
    std::vector<WindowRows> windows;
    /// For each side: what each cell stands for, and each piece's digit.
    std::array<std::vector<int>, 2> cells;
    std::array<std::vector<int>, 2> digits;
  };
  /// The last position that was scored with some side and view.
  struct Last {
    RowSums sums;
    Observation seen;
    /// For each Plane: its first row, or -1 if it is not read.
    std::array<int, kFirstFeature + kMostFeatures> plane_rows;
    bool lacks_row_of_side;
  };

  std::shared_ptr<const Shared> shared_;
  /// Each view of side 1, and then each of side 2.
  std::vector<Last> last_;
  Observation seen_;
};

}  // namespace noughts
