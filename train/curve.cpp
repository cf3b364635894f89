#include "train/curve.hpp"

namespace noughts {
namespace {

constexpr std::size_t kMostRows = 1000;

}  // namespace

Curve::Curve(std::string x_key, std::vector<Column> columns, std::uint64_t interval)
    : x_key_(std::move(x_key)), columns_(std::move(columns)), interval_(interval) {}

void Curve::add(std::uint64_t x, std::vector<double> values) {
  if (rows_.size() >= kMostRows) {
    interval_ *= 2;
    std::erase_if(rows_, [&](const Row& row) { return !is_due(row.x) && row.x != 1; });
  }
  if (!rows_.empty() && rows_.back().x == x) rows_.pop_back();
  rows_.push_back({x, std::move(values)});
}

std::string Curve::csv(std::optional<std::uint64_t> after) const {
  std::string text;
  if (!after) {
    text = x_key_;
    for (const Column& column : columns_) text += ',' + column.key;
    text += '\n';
  }
  for (const Row& row : rows_) {
    if (row.x <= after) continue;
    text += std::to_string(row.x);
    for (const double value : row.values) text += fmt::format(",{:.7g}", value);
    text += '\n';
  }
  return text;
}

Chart Curve::chart(const std::string& title) const {
  Chart chart{title, x_key_, {}, restarts_};
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    if (chart.panels.empty() || chart.panels.back().y_label != columns_[i].panel) {
      chart.panels.push_back({columns_[i].panel});
    }
    Series& series = chart.panels.back().series.emplace_back(Series{columns_[i].legend});
    for (const Row& row : rows_)
      series.points.push_back({static_cast<double>(row.x), row.values.at(i)});
  }
  return chart;
}

}  // namespace noughts
