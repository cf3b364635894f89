#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace noughts {

/// The number of a row of a value network's first layer, where many are kept.
using PickedRow = std::uint16_t;

/// Which row of a value network's first layer each window of cells picks. A window's contents are a
/// number with a digit for each of its cells, and a list of offsets leads from that to the row.
class WindowRows {
 public:
  /// For each window, its contents plus the start of its list of offsets.
  using Contents = std::vector<std::int32_t>;
  /// A window that holds some cell, and what 1 in that cell adds to its contents.
  struct Place {
    std::uint16_t window;
    std::uint16_t power;
  };
  /// An offset that is far enough below 0 to stay there when a row's number is added.
  static constexpr std::int32_t kNoRow = -(1 << 30);

  explicit WindowRows(int cells) : places_(cells) {}

  /// Returns where the list starts.
  int add_offsets(std::span<const std::int32_t> offsets) {
    offsets_.insert(offsets_.end(), offsets.begin(), offsets.end());
    return static_cast<int>(offsets_.size() - offsets.size());
  }
  void add_window(int first_offset, int first_row) {
    empty_board_.push_back(first_offset);
    first_rows_.push_back(first_row);
  }
  /// To the window that was added last.
  void add_cell(int cell, int power) {
    places_[cell].push_back(
        {static_cast<std::uint16_t>(windows() - 1), static_cast<std::uint16_t>(power)});
  }

  [[nodiscard]] int cells() const { return static_cast<int>(places_.size()); }
  [[nodiscard]] int windows() const { return static_cast<int>(first_rows_.size()); }
  [[nodiscard]] std::span<const Place> places_of(int cell) const { return places_[cell]; }
  [[nodiscard]] const Contents& empty_board() const { return empty_board_; }
  [[nodiscard]] std::span<const std::int32_t> first_rows() const { return first_rows_; }
  [[nodiscard]] std::span<const std::int32_t> offsets() const { return offsets_; }
  /// Below 0 if those contents pick no row.
  [[nodiscard]] int row_of(int window, int contents) const {
    return first_rows_[window] + offsets_[contents];
  }

  void put(Contents& contents, int cell, int digit) const {
    for (const Place place : places_[cell]) contents[place.window] += digit * place.power;
  }
  void append_rows_of(const Contents& contents, std::vector<PickedRow>& rows) const {
    std::size_t count = rows.size();
    rows.resize(count + windows());
    for (int window = 0, end = windows(); window < end; ++window) {
      const int row = row_of(window, contents[window]);
      rows[count] = static_cast<PickedRow>(row);
      count += row >= 0 ? 1 : 0;  // Without a branch, which could not be predicted.
    }
    rows.resize(count);
  }

 private:
  std::vector<std::int32_t> first_rows_;
  std::vector<std::int32_t> offsets_;
  Contents empty_board_;
  std::vector<std::vector<Place>> places_;
};

}  // namespace noughts
