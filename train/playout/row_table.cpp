#include "train/playout/row_table.hpp"

#include <algorithm>

namespace noughts {
namespace {

/// A position picks many rows with one parent, so its steps count many times.
constexpr double kShareOfRateForParents = 0.3;

}  // namespace

RowTable::Rows::Rows(std::size_t count, std::size_t units)
    : width(units), weights(count * units), averages(2 * count * units), decays(count, {1, 1}) {}

void RowTable::Rows::take_step(std::size_t row, const float* slopes, double rate) {
  auto& [mean_decay, square_decay] = decays[row];
  mean_decay *= AdamStep::kMeanDecay;
  square_decay *= AdamStep::kSquareDecay;
  value_kernel().take_adam_step(
      slopes, {static_cast<float>(rate) / (1 - mean_decay), 1 / (1 - square_decay)},
      &averages[2 * row * width], {&weights[row * width], width});
}

void RowTable::Numbering::clear() {
  for (const int row : rows) numbers[row] = -1;
  rows.clear();
}

RowTable::RowTable(const IntegerLayer& layer, std::vector<int> parents)
    : parents_(std::move(parents)),
      own_(layer.inputs, layer.outputs),
      shared_(parents_.empty() ? 1 : std::ranges::max(parents_) + 1, layer.outputs),
      picked_{std::vector<std::int32_t>(layer.inputs, -1)},
      picked_parents_{std::vector<std::int32_t>(shared_.decays.size(), -1)} {
  std::ranges::transform(layer.weights, own_.weights.begin(),
                         [](float weight) { return weight / ValueNetwork::kScales[0].weight; });
}

RowTable::Picks& RowTable::pick(std::span<const ValueExample* const> batch) {
  picked_.clear();
  picks_.starts.assign(1, 0);
  for (const ValueExample* example : batch)
    picks_.starts.push_back(picks_.starts.back() + static_cast<std::int32_t>(example->rows.size()));
  picks_.rows.resize(picks_.starts.back());
  std::int32_t* next = picks_.rows.data();
  for (const ValueExample* example : batch) {
    for (const PickedRow row : example->rows) *next++ = picked_.number_of(row);
  }

  const std::size_t width = own_.width;
  picks_.table.resize(picked_.rows.size() * width);
  for (std::size_t i = 0; i < picked_.rows.size(); ++i) {
    const int row = picked_.rows[i];
    value_kernel().add_rows(own_.at(row), shared_.at(parent_of(row)),
                            {&picks_.table[i * width], width});
  }
  return picks_;
}

void RowTable::take_step(const float* slopes, double rate) {
  const std::size_t width = own_.width;
  picked_parents_.clear();
  slopes_of_parents_.clear();
  for (std::size_t i = 0; i < picked_.rows.size(); ++i) {
    own_.take_step(picked_.rows[i], slopes + i * width, rate);
    if (parents_.empty()) continue;
    const std::size_t place = picked_parents_.number_of(parents_[picked_.rows[i]]) * width;
    slopes_of_parents_.resize(picked_parents_.rows.size() * width);
    value_kernel().add_rows(&slopes_of_parents_[place], slopes + i * width,
                            {&slopes_of_parents_[place], width});
  }
  for (std::size_t i = 0; i < picked_parents_.rows.size(); ++i)
    shared_.take_step(picked_parents_.rows[i], &slopes_of_parents_[i * width],
                      kShareOfRateForParents * rate);
}

void RowTable::write_to(IntegerLayer& layer) const {
  for (int row = 0; row < layer.inputs; ++row) {
    value_kernel().round_rows(own_.at(row), shared_.at(parent_of(row)),
                              {&layer.weights[row * own_.width], own_.width});
  }
}

std::vector<std::span<std::byte>> RowTable::state() {
  std::vector<std::span<std::byte>> memory;
  for (Rows* rows : {&own_, &shared_}) {
    memory.insert(memory.end(), {std::as_writable_bytes(std::span(rows->weights)),
                                 std::as_writable_bytes(std::span(rows->averages)),
                                 std::as_writable_bytes(std::span(rows->decays))});
  }
  return memory;
}

}  // namespace noughts
