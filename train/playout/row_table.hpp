#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "model/value_kernel.hpp"
#include "train/playout/value_example.hpp"

namespace noughts {

/// The table of a value network's first layer, while it is trained. A batch picks few of its rows,
/// so Adam takes a step only for those.
///
/// A row may have a parent, which it shares with similar rows, and is then the sum of both. What
/// is learned in one place of the board so carries over to the others.
class RowTable {
 public:
  /// What a batch picks: a small table of those rows, and in it each example's rows, as PickedRows.
  struct Picks {
    std::vector<float> table;
    std::vector<std::int32_t> rows;
    std::vector<std::int32_t> starts;
  };

  /// `parents` has a number from 0 for each row, or is empty.
  RowTable(const IntegerLayer& layer, std::vector<int> parents);

  /// Valid until the next call.
  [[nodiscard]] Picks& pick(std::span<const ValueExample* const> batch);
  /// `slopes` is for the table of the last pick().
  void take_step(const float* slopes, double rate);

  void write_to(IntegerLayer& layer) const;
  /// All that changes in training.
  [[nodiscard]] std::vector<std::span<std::byte>> state();

 private:
  /// Weights, each row with its own state of Adam.
  struct Rows {
    Rows(std::size_t count, std::size_t units);
    [[nodiscard]] const float* at(std::size_t row) const { return &weights[row * width]; }
    void take_step(std::size_t row, const float* slopes, double rate);

    std::size_t width;
    std::vector<float> weights;
    std::vector<float> averages;
    /// Each of Adam's two decays, to the power of the row's steps.
    std::vector<std::array<float, 2>> decays;
  };

  /// Numbers the different rows of a batch as they come.
  struct Numbering {
    std::int32_t number_of(int row) {
      if (numbers[row] < 0) {
        numbers[row] = static_cast<std::int32_t>(rows.size());
        rows.push_back(row);
      }
      return numbers[row];
    }
    void clear();

    std::vector<std::int32_t> numbers;
    std::vector<int> rows;
  };

  /// With no parents, all rows have one that stays 0.
  [[nodiscard]] int parent_of(int row) const { return parents_.empty() ? 0 : parents_[row]; }

  std::vector<int> parents_;
  Rows own_;
  Rows shared_;
  Numbering picked_;
  Numbering picked_parents_;
  Picks picks_;
  std::vector<float> slopes_of_parents_;
};

}  // namespace noughts
