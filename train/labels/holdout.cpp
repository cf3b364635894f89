#include "train/labels/holdout.hpp"

#include <algorithm>
#include <cmath>

#include "support/numbers.hpp"
#include "train/random_streams.hpp"

namespace noughts {

void hold_out(const KInARow& rules, const Settings& settings, TrainingSet& set) {
  const Symmetries symmetries(rules);
  const auto identity = [&](const Example& example) {
    return settings.symmetry == Symmetry::kOff ? example.position
                                               : symmetries.canonical(example.position);
  };
  std::vector<Position> positions;
  std::transform(set.examples.begin(), set.examples.end(), std::back_inserter(positions), identity);
  std::sort(positions.begin(), positions.end());
  positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
  const auto held = static_cast<std::size_t>(
      std::llround(settings.holdout * static_cast<double>(positions.size())));
  if (held == 0 || held == positions.size()) {
    fail("--holdout {} of {} leaves none {}. Choose another share.", settings.holdout,
         count_of(positions.size(), "position"), held == 0 ? "to test on" : "to train on");
  }
  Random(settings.split_seed(), kHoldoutStream).shuffle(std::span(positions));
  positions.resize(held);
  std::sort(positions.begin(), positions.end());

  const auto is_held = [&](const Example& example) {
    return std::binary_search(positions.begin(), positions.end(), identity(example));
  };
  std::copy_if(set.examples.begin(), set.examples.end(), std::back_inserter(set.held_out), is_held);
  std::erase_if(set.examples, is_held);
}

}  // namespace noughts
