// The graph does its logic in arithmetic on whole numbers: a flag is 0 or 1, "and" is a product,
// and a comparison is a Relu.

#include "export/onnx/line_graph.hpp"
#include "export/onnx/player_graphs.hpp"

namespace noughts {
namespace {

/// Takes an illegal move's score below all others. A power of two stays exact where a graphics card
/// multiplies with fewer digits.
constexpr float kMask = 32768;

class MoveGraph {
 public:
  MoveGraph(onnx::GraphProto& proto, const Network& network)
      : graph_(proto),
        network_(network),
        rules_(network.rules),
        lines_(graph_, rules_),
        encoder_(network.encoder()) {
    const Wire given = graph_.input("board", rules_.cells());
    board_ = graph_.add(given, graph_.scale(graph_.relu(graph_.scale(given, -1)), 3));  // -1 is 2.
    const Wire second = graph_.relu(graph_.scale(board_, 1, -1));
    const Wire difference = graph_.add(board_, graph_.scale(second, -3));  // +1 first, -1 second
    const Wire first_to_move =
        graph_.is_zero(graph_.relu(graph_.total(difference, rules_.cells())));
    signed_ = graph_.multiply(difference, graph_.scale(first_to_move, 2, -1));
    mover_ = graph_.relu(signed_);
    opponent_ = graph_.relu(graph_.scale(signed_, -1));
    free_ = graph_.is_zero(board_);
  }

  void build() {
    Wire x = encoded();
    std::optional<Wire> turn;
    if (network_.symmetry) {
      turn = smallest_key(x);
      x = permute(x, *turn, true);
    }
    for (const Layer& layer : network_.layers) {
      x = graph_.layer(x, layer);
      if (&layer == &network_.layers.back()) break;
      x = graph_.apply(network_.activation == Activation::kRelu ? "Relu" : "Sigmoid", x);
    }
    if (turn) x = permute(x, *turn, false);
    const Wire legal = legal_flags();
    const Wire masked = graph_.add(x, graph_.scale(legal, kMask, -kMask));
    graph_.output(graph_.multiply(graph_.apply("Softmax", masked), legal), "probabilities");
  }

 private:
  Wire legal_flags() {
    const Wire complete = graph_.add(lines_.complete(mover_), lines_.complete(opponent_));
    const Wire open = graph_.linear(free_, rules_.moves(),
                                    [](int move, int cell) { return move == cell ? 1 : 0; });
    return graph_.multiply(open, graph_.is_zero(graph_.total(complete, rules_.moves())));
  }

  Wire encoded() {
    if (network_.encoding == Encoding::kRaw) return board_;
    if (network_.encoding == Encoding::kSigned) return signed_;
    std::vector<Wire> planes{mover_, opponent_};
    if (network_.encoding == Encoding::kPlanes) {
      const LineGraph::Threats found = lines_.threats(mover_, opponent_, free_);
      planes.insert(planes.end(),
                    {found.playable, found.own_one, found.other_one, found.own_two, found.other_two,
                     graph_.multiply(found.playable, found.own_one), found.safe});
    }
    return graph_.concatenate(planes);
  }

  /// A flag for each symmetry, set for the one that no other beats. Of two with equal keys, the
  /// earlier beats the later.
  Wire smallest_key(const Wire& x) {
    const int count = encoder_.symmetries().size();
    const Wire keys = graph_.whole_linear(x, count * count, [&](int pair, int cell) {
      return encoder_.key_weight(pair / count, cell) - encoder_.key_weight(pair % count, cell);
    });
    Layer tie_breaks(x.width, keys.width);
    for (int pair = 0; pair < keys.width; ++pair)
      tie_breaks.biases[pair] = pair % count < pair / count ? 1 : 0;
    const Wire beaten = graph_.relu(graph_.add(keys, graph_.layer(x, tie_breaks)));
    return graph_.is_zero(graph_.linear(
        beaten, count, [&](int turn, int pair) { return pair / count == turn ? 1 : 0; }));
  }

  /// Lays `x` out in all orientations, and keeps the one that `turn` flags.
  Wire permute(const Wire& x, const Wire& turn, bool forwards) {
    const int width = x.width;
    const int all = width * turn.width;
    const Wire orientations = graph_.linear(x, all, [&](int slot, int from) {
      const int to = slot % width;
      return encoder_.symmetries().image(slot / width, forwards ? from : to) ==
                     (forwards ? to : from)
                 ? 1
                 : 0;
    });
    const Wire flags = graph_.linear(
        turn, all, [&](int slot, int which) { return slot / width == which ? 1 : 0; });
    return graph_.linear(graph_.multiply(orientations, flags), width,
                         [&](int to, int slot) { return slot % width == to ? 1 : 0; });
  }

  OnnxGraph graph_;
  const Network& network_;
  KInARow rules_;
  LineGraph lines_;
  Encoder encoder_;
  Wire board_{};
  Wire signed_{};
  Wire mover_{};
  Wire opponent_{};
  Wire free_{};
};

}  // namespace

void build_graph(onnx::GraphProto& proto, const Network& network) {
  MoveGraph(proto, network).build();
}

}  // namespace noughts
