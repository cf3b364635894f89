#include "play/page/network_view.hpp"

#include "model/forward_pass.hpp"
#include "play/page/position_view.hpp"

namespace noughts {

Json network_view(const Network& network, Position position) {
  ForwardPass pass(network);
  const std::vector<float> unmasked = pass.unmasked(position);
  const std::vector<float> probabilities = pass.probabilities(position);
  const auto& layers = pass.activations();
  const Position turned = Symmetries(network.rules).apply(pass.orientation(), position);
  return {{"cells", cells_of(network.rules, KInARow::turn_of(position))},
          {"encoding", kEncodingNames.of(network.encoding)},
          {"orientation", pass.orientation()},
          {"turned_cells", cells_of(network.rules, KInARow::turn_of(turned))},
          {"inputs", layers.front()},
          {"hidden", std::vector(layers.begin() + 1, layers.end() - 1)},
          {"unmasked", unmasked},
          {"legal", members_of(network.rules.legal_moves(position))},
          {"probabilities", probabilities}};
}

}  // namespace noughts
