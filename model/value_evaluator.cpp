#include "model/value_evaluator.hpp"

namespace noughts {

ValueEvaluator::ValueEvaluator(const ValueNetwork& network)
    : shared_(std::make_shared<Shared>(
          Shared{Patterns(*network.rules.bitboards()), ValueWeights(network)})),
      empty_(shared_->patterns, network, shared_->patterns.planes() * kMaxCells),
      last_{Last{empty_}, Last{empty_}} {}

int ValueEvaluator::score(const Position& position) {
  const Patterns& patterns = shared_->patterns;
  Last& last = last_[position.marks() % 2];
  if (size_of(position.mover ^ last.position.mover) +
          size_of(position.opponent ^ last.position.opponent) >
      position.marks()) {
    last.sums.become(empty_);
    last.position = {};
    last.planes = {};
  }

  RowSums::Update update(last.sums);
  for (const int cell : Members((position.mover ^ last.position.mover) |
                                (position.opponent ^ last.position.opponent))) {
    const auto digit = [&](Position marks) {
      return static_cast<int>((marks.mover >> cell & 1) + 2 * (marks.opponent >> cell & 1));
    };
    update.change_digit(cell, digit(position) - digit(last.position));
  }
  const FeaturePlanes planes = patterns.rules().feature_planes(position);
  for (int plane = 0; plane < patterns.planes(); ++plane) {
    const int first = patterns.first_row_of_plane(patterns.first_plane(position) + plane);
    for (const int cell : Members(planes[plane] & ~last.planes[plane])) update.add(first + cell);
    for (const int cell : Members(~planes[plane] & last.planes[plane])) update.remove(first + cell);
  }
  last.position = position;
  last.planes = planes;
  return update.score(shared_->weights);
}

}  // namespace noughts
