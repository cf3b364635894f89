#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "support/chart.hpp"
#include "support/error.hpp"

namespace noughts {

/// How some figures changed over a run, in bounded memory: as the run goes on, every other row is
/// dropped and rows come half as often.
class Curve {
 public:
  struct Column {
    std::string key;    ///< In the CSV's header.
    std::string panel;  ///< Columns that share this label share a panel of the chart.
    std::string legend;
  };

  Curve() = default;
  Curve(std::string x_key, std::vector<Column> columns, std::uint64_t interval = 1);

  /// Whether a row is wanted at `x`, which counts from 1.
  [[nodiscard]] bool is_due(std::uint64_t x) const { return x % interval_ == 0; }
  /// A value for each column. It replaces a last row with the same `x`.
  void add(std::uint64_t x, std::vector<double> values);

  /// Training starts afresh after `x`. Only the first hundred are marked.
  void mark_restart(std::uint64_t x) {
    if (restarts_.size() < 100) restarts_.push_back(static_cast<double>(x));
  }

  /// The header and all rows or, given an x, only the rows after it.
  [[nodiscard]] std::string csv(std::optional<std::uint64_t> after = std::nullopt) const;
  [[nodiscard]] std::uint64_t last_x() const { return rows_.empty() ? 0 : rows_.back().x; }
  [[nodiscard]] Chart chart(const std::string& title) const;

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(interval_, rows_, restarts_);
    if (interval_ == 0) fail("the curve has no interval.");
  }

 private:
  struct Row {
    std::uint64_t x;
    std::vector<double> values;

    template <typename Archive>
    void serialize(Archive& archive) {
      archive(x, values);
    }
  };

  std::string x_key_;
  std::vector<Column> columns_;
  std::uint64_t interval_ = 1;
  std::vector<Row> rows_;
  std::vector<double> restarts_;
};

}  // namespace noughts
