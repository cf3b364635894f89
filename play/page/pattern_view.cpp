#include "play/page/pattern_view.hpp"

#include <algorithm>
#include <cmath>

#include "model/patterns.hpp"
#include "play/page/position_view.hpp"

namespace noughts {
namespace {

constexpr std::size_t kWindowsShown = 3;

using Sums = std::vector<std::int32_t>;

void add_row(Sums& sums, const IntegerLayer& layer, int row, int times) {
  for (int unit = 0; row >= 0 && unit < layer.outputs; ++unit)
    sums[unit] += times * layer.weights[row * layer.outputs + unit];
}

/// The rest of the network, from the sums of its first layer.
float value_of_sums(const ValueNetwork& network, const Sums& first) {
  const auto& [patterns, middle, last] = network.layers;
  Sums second = middle.biases;
  for (int unit = 0; unit < middle.inputs; ++unit)
    add_row(second, middle, unit, std::clamp(first[unit], 0, ValueNetwork::kLargestFirst));
  Sums score = last.biases;
  for (int unit = 0; unit < last.inputs; ++unit) {
    add_row(
        score, last, unit,
        std::clamp(second[unit] >> ValueNetwork::kSecondShift, 0, ValueNetwork::kLargestSecond));
  }
  return value_of_score(score[0] >> ValueNetwork::kScoreShift);
}

}  // namespace

Json pattern_view(const ValueNetwork& network, const Turn& before, const Turn& after) {
  const BitboardRules& rules = *network.rules.bitboards();
  const Patterns patterns(rules);
  const IntegerLayer& layer = network.layers[0];
  std::vector<PickedRow> rows;
  patterns.append_rows(after.position, rows);
  Sums sums = layer.biases;
  for (const int row : rows) add_row(sums, layer, row, 1);

  // The network judges for the side to move, which is the other one unless that must pass.
  const bool moves_again = after.side == before.side;
  const float sign = moves_again ? 1 : -1;
  const Position was = before.position;
  const auto old_contents =
      patterns.contents_of(moves_again ? was : Position{was.opponent, was.mover});
  const auto new_contents = patterns.contents_of(after.position);
  const float value = sign * value_of_sums(network, sums);

  std::vector<std::pair<float, Bitboard>> changes;
  const std::vector<Window> windows = rules.windows();
  for (int window = 0; window < patterns.windows(); ++window) {
    const int old_row = patterns.row_of(window, old_contents[window]);
    const int new_row = patterns.row_of(window, new_contents[window]);
    Sums undone = sums;
    add_row(undone, layer, new_row, -1);
    add_row(undone, layer, old_row, 1);
    if (undone != sums)
      changes.emplace_back(value - sign * value_of_sums(network, undone), windows[window].cells);
  }
  std::ranges::stable_sort(changes, std::greater(),
                           [](const auto& change) { return std::abs(change.first); });
  changes.resize(std::min(changes.size(), kWindowsShown));

  Json view{{"cells", cells_of(rules, after)}, {"value", value}, {"windows", Json::array()}};
  for (const auto& [change, cells] : changes)
    view["windows"].push_back({{"cells", members_of(cells)}, {"change", change}});
  return view;
}

}  // namespace noughts
