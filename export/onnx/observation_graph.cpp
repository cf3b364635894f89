// From an observation of a rules file to the rows of its network's first layer.

#include <numeric>

#include "export/onnx/player_graphs.hpp"

namespace noughts {
namespace {

/// The columns of some planes of an observation, each with its cells in the order of `cells`.
std::vector<int> columns_of(const std::vector<int>& planes, const std::vector<int>& cells) {
  std::vector<int> columns;
  for (const int plane : planes) {
    for (const int cell : cells) columns.push_back(plane * static_cast<int>(cells.size()) + cell);
  }
  return columns;
}

}  // namespace

Wire rows_of_observation(OnnxGraph& graph, const ValueNetwork& network) {
  const FilePatterns& patterns = *network.patterns;
  const RulesDefinition& rules = network.rules.file()->definition();
  const FlatPatterns flat(patterns, rules);
  const Wire observation =
      graph.planes_input("observation", flat.planes, rules.rows(), rules.columns());
  std::vector<int> cells(rules.cells());
  std::iota(cells.begin(), cells.end(), 0);

  const auto has_any = [&](int plane) {
    return graph.clip(
        graph.total(graph.columns(observation, columns_of({flat.pieces + plane}, cells)), 1), 0, 1);
  };
  const Wire second = has_any(kFirstFeature);
  const Wire kind = graph.add(has_any(kMoveGoesTo), has_any(kStepComesFrom));
  const Wire view =
      graph.look_up(graph.add(graph.scale(second, kMoveKinds), kind), floats_of(patterns.view_of));
  const auto as_seen = [&](const std::vector<int>& planes) {
    return graph.add(
        graph.multiply(graph.columns(observation, columns_of(planes, cells)),
                       graph.is_zero(second)),
        graph.multiply(graph.columns(observation, columns_of(planes, flat.second_side_sources)),
                       second));
  };

  Wire digits = as_seen({0});
  for (int piece = 1; piece < flat.pieces; ++piece)
    digits =
        graph.add(digits, graph.with("Mul", as_seen({piece}), {static_cast<float>(piece + 1)}));
  const Wire contents =
      graph.sum_groups(graph.with("Mul", graph.columns(digits, flat.cells), floats_of(flat.powers)),
                       flat.window_size);
  const Wire starts = graph.sum_rows(view, floats_of(flat.starts), contents.width);

  std::vector<Wire> picked{
      graph.with("Add", graph.look_up(graph.add(contents, starts), floats_of(flat.rows)), {1}),
      graph.with("Mul", second, {static_cast<float>(patterns.row_of_second_side() + 1)})};
  if (!flat.planes_read.empty()) {
    const Wire planes = as_seen(flat.planes_read);
    picked.push_back(graph.multiply(
        planes,
        graph.with("Add", graph.sum_rows(view, floats_of(flat.plane_rows), planes.width), {1})));
  }
  return graph.concatenate(picked);
}

}  // namespace noughts
