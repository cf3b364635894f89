#pragma once

#include <utility>
#include <vector>

#include "model/value_kernel.hpp"
#include "model/window_rows.hpp"

namespace noughts {

/// The sums of a value network's first layer, for a board that changes. It adds and takes off only
/// the rows that differ, so similar boards in a row are cheapest.
class RowSums {
 public:
  /// For the empty board. `windows` must outlive it, and at most `other_rows` change beside theirs.
  RowSums(const WindowRows& windows, const ValueNetwork& network, std::size_t other_rows)
      : windows_(&windows),
        contents_(windows.empty_board()),
        rows_(windows.windows(), -1),
        sums_(network.layers[0].biases.begin(), network.layers[0].biases.end()),
        added_(1 + windows.windows() + other_rows),
        removed_(added_) {
    std::size_t places = 0;
    for (int cell = 0; cell < windows.cells(); ++cell) places += windows.places_of(cell).size();
    touched_.resize(places);
  }

  /// One step from a board to the next. It lives on the stack, where its pointers cost least.
  class Update {
   public:
    explicit Update(RowSums& sums)
        : sums_(sums),
          touched_(sums.touched_.data()),
          added_(sums.added_.data()),
          removed_(sums.removed_.data()) {}

    /// At most once for each cell.
    void change_digit(int cell, int by) {
      std::int32_t* const contents = sums_.contents_.data();
      for (const auto [window, power] : sums_.windows_->places_of(cell))
        contents[*touched_++ = window] += by * power;
    }
    void add(int row) { *added_++ = row; }
    void remove(int row) { *removed_++ = row; }

    /// Ends the update.
    int score(const ValueWeights& weights) {
      // A window may be listed several times, and its row changes at the first.
      for (const int window : std::span(sums_.touched_.data(), touched_)) {
        const int after = *added_ = sums_.windows_->row_of(window, sums_.contents_[window]);
        const int before = *removed_ = std::exchange(sums_.rows_[window], after);
        removed_ += static_cast<int>(before != after) & static_cast<int>(before >= 0);
        added_ += static_cast<int>(before != after) & static_cast<int>(after >= 0);
      }
      return value_kernel().update_and_score(weights, {sums_.added_.data(), added_},
                                             {sums_.removed_.data(), removed_}, sums_.sums_);
    }

   private:
    RowSums& sums_;
    std::uint16_t* touched_;
    std::int32_t* added_;
    std::int32_t* removed_;
  };

  /// Takes the board of `other`, which has the same windows.
  void become(const RowSums& other) {
    contents_ = other.contents_;
    rows_ = other.rows_;
    sums_ = other.sums_;
  }

 private:
  const WindowRows* windows_;
  WindowRows::Contents contents_;
  /// The row that each window picks, or below 0.
  std::vector<std::int32_t> rows_;
  std::vector<std::int16_t> sums_;
  std::vector<std::uint16_t> touched_;
  std::vector<std::int32_t> added_;
  std::vector<std::int32_t> removed_;
};

}  // namespace noughts
