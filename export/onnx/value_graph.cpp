// A value network's whole numbers, in floats. Those are exact below 2^24, and the sums of a trained
// network stay far below that.

#include "export/onnx/line_graph.hpp"
#include "export/onnx/player_graphs.hpp"
#include "model/patterns.hpp"

namespace noughts {
namespace {

/// What the network needs to know of a game. Each wire but the first two has one column.
struct Reading {
  /// 1 for the side that really moves next, and -1 for the other.
  Wire board;
  Wire planes;
  /// -1 if the given side must pass, and otherwise 1.
  Wire sign;
  /// 1 while the game goes on; once it is over, the given side's result as 1, 0 or -1.
  Wire goes_on;
  Wire result;
};

Wire any(OnnxGraph& graph, const Wire& flags) { return graph.clip(graph.total(flags, 1), 0, 1); }
Wire negated(OnnxGraph& graph, const Wire& x) { return graph.with("Mul", x, {-1}); }

Reading read(OnnxGraph& graph, const KInARow& rules, const Wire& board) {
  LineGraph lines(graph, rules);
  const Wire own = graph.relu(board);
  const Wire other = graph.relu(negated(graph, board));
  const Wire free = graph.is_zero(graph.add(own, other));
  const LineGraph::Threats found = lines.threats(own, other, free);
  const auto playable = [&](const Wire& cells) { return graph.multiply(found.playable, cells); };
  const Wire won = any(graph, lines.complete(own));
  const Wire lost = any(graph, lines.complete(other));
  return {board,
          graph.concatenate({own, other, found.playable, found.own_one, found.other_one,
                             playable(found.own_one), playable(graph.is_zero(found.safe)),
                             playable(found.own_two), playable(found.other_two)}),
          graph.scale(won, 0, 1),
          graph.multiply(any(graph, free), graph.is_zero(graph.add(won, lost))),
          graph.add(won, negated(graph, lost))};
}

/// The moves of the side that has the 1s in `board`.
Wire legal_moves(OnnxGraph& graph, const Othello& rules, const Wire& board) {
  const Wire with_border = graph.concatenate({board, graph.scale(graph.total(board, 1), 0)});
  // For each cell and each of the eight headings, what lies so many steps away.
  const auto at_distance = [&](int steps) {
    std::vector<int> cells;
    for (const int cell : Members(rules.all_cells())) {
      for (const int heading : {0, 1, 2, 3, 5, 6, 7, 8}) {
        cells.push_back(rules
                            .cell_at(cell / rules.columns() + steps * (heading / 3 - 1),
                                     cell % rules.columns() + steps * (heading % 3 - 1))
                            .value_or(rules.cells()));
      }
    }
    return graph.columns(with_border, cells);
  };
  Wire run = graph.relu(negated(graph, at_distance(1)));
  Wire enclosed = graph.with("Mul", run, {0});
  for (int steps = 2; steps < rules.columns(); ++steps) {
    const Wire next = graph.multiply(run, at_distance(steps));
    enclosed = graph.add(enclosed, graph.relu(next));
    run = graph.relu(negated(graph, next));
  }
  return graph.multiply(graph.clip(graph.sum_groups(enclosed, 8), 0, 1),
                        graph.is_zero(graph.apply("Abs", board)));
}

Reading read(OnnxGraph& graph, const Othello& rules, const Wire& given) {
  const Wire sign = graph.scale(any(graph, legal_moves(graph, rules, given)), 2, -1);
  const Wire board = graph.multiply(given, sign);
  const Wire moves = legal_moves(graph, rules, board);
  std::vector<float> counts;
  for (const int cell : Members(rules.all_cells())) counts.push_back(static_cast<float>(cell + 1));
  const Wire discs = graph.total(graph.apply("Abs", board), rules.cells());
  const Wire count = graph.is_zero(graph.apply("Abs", graph.with("Sub", discs, counts)));
  return {board,
          graph.concatenate({moves, legal_moves(graph, rules, negated(graph, board)), count}), sign,
          any(graph, moves), graph.clip(graph.total(given, 1), -1, 1)};
}

/// For each window, the row that it picks, or below 0.
Wire window_rows(OnnxGraph& graph, const Patterns& patterns, const Wire& board) {
  const Wire digits = graph.add(board, graph.with("Mul", graph.relu(negated(graph, board)), {3}));
  const Wire contents = graph.whole_linear(digits, patterns.windows(), [&](int window, int cell) {
    const auto places = patterns.places_of(cell);
    const auto place = std::ranges::find(places, window, &Patterns::Place::window);
    return place == places.end() ? 0 : place->power;
  });
  const Wire entries = graph.with("Add", contents, floats_of(std::span(patterns.empty_board())));
  return graph.with("Add", graph.look_up(entries, floats_of(patterns.offsets())),
                    floats_of(patterns.first_rows()));
}

Wire dense(OnnxGraph& graph, const Wire& x, const IntegerLayer& layer, int first_row) {
  return graph.linear(x, layer.outputs, [&](int output, int input) {
    return layer.weights[(first_row + input) * layer.outputs + output];
  });
}

/// The sum of the `rows` of `layer`, which count from 1 up to `count`. 0 picks none.
Wire sum_of_rows(OnnxGraph& graph, const Wire& rows, const IntegerLayer& layer,
                 std::ptrdiff_t count) {
  std::vector<float> table(layer.outputs);
  table.insert(table.end(), layer.weights.begin(), layer.weights.begin() + count * layer.outputs);
  return graph.sum_rows(rows, table, layer.outputs);
}

Wire first_layer(OnnxGraph& graph, const ValueNetwork& network, const Reading& reading) {
  const Patterns patterns(*network.rules.bitboards());
  const IntegerLayer& layer = network.layers[0];
  const int window_rows_count = patterns.first_row_of_plane(0);
  const Wire rows = graph.relu(graph.with("Add", window_rows(graph, patterns, reading.board), {1}));

  // The planes have one set of rows for an even number of marks, and one for an odd number.
  const Wire half = graph.with("Mul", graph.total(graph.apply("Abs", reading.board), 1), {0.5});
  const Wire odd = graph.scale(graph.add(half, negated(graph, graph.apply("Floor", half))), 2);
  const Wire planes = graph.concatenate(
      {graph.multiply(reading.planes, graph.is_zero(odd)), graph.multiply(reading.planes, odd)});
  return graph.add(sum_of_rows(graph, rows, layer, window_rows_count),
                   dense(graph, planes, layer, window_rows_count));
}

/// From the sum of the first layer's rows to a value from -1 to 1.
Wire value_of(OnnxGraph& graph, const ValueNetwork& network, const Wire& rows) {
  const auto shifted = [&](const Wire& sums, const IntegerLayer& layer, int shift) {
    const Wire biased = graph.with("Add", sums, floats_of(layer.biases));
    return graph.apply("Floor", graph.with("Div", biased, {static_cast<float>(1 << shift)}));
  };
  const auto& [first, second, last] = network.layers;
  Wire x =
      graph.clip(graph.with("Add", rows, floats_of(first.biases)), 0, ValueNetwork::kLargestFirst);
  x = graph.clip(shifted(dense(graph, x, second, 0), second, ValueNetwork::kSecondShift), 0,
                 ValueNetwork::kLargestSecond);
  x = shifted(graph.sum_groups(graph.with("Mul", x, floats_of(last.weights)), x.width), last,
              ValueNetwork::kScoreShift);
  return graph.apply("Tanh", graph.with("Div", x, {2 * ValueNetwork::kScoreOfOne}));
}

}  // namespace

void build_graph(onnx::GraphProto& proto, const ValueNetwork& network) {
  OnnxGraph graph(proto);
  if (network.rules.file() != nullptr) {
    const IntegerLayer& first = network.layers[0];
    const Wire rows = sum_of_rows(graph, rows_of_observation(graph, network), first, first.inputs);
    return graph.output_column(value_of(graph, network, rows), "value");
  }
  const Wire board = graph.input("board", network.rules.cells());
  const Reading reading =
      network.rules.bitboards()->visit([&](const auto& game) { return read(graph, game, board); });
  const Wire value =
      graph.multiply(value_of(graph, network, first_layer(graph, network, reading)), reading.sign);
  graph.output_column(graph.add(graph.multiply(value, reading.goes_on),
                                graph.multiply(reading.result, graph.is_zero(reading.goes_on))),
                      "value");
}

}  // namespace noughts
