#pragma once

#include <ATen/ops/tensor.h>
#include <torch/csrc/jit/api/module.h>

#include "model/patterns.hpp"
#include "model/torch/tensors.hpp"
#include "model/value_network.hpp"
#include "support/text_template.hpp"

namespace noughts {

/// Gives `module` the buffers that the game's `forward` needs, and returns the text of that.
inline std::string add_game(torch::jit::Module& module, const KInARow& rules) {
  constexpr std::string_view kTemplate =
#include "model/torch/k_in_a_row_values.py.in.inc"
      ;
  const int cells = rules.cells();
  const std::vector<Bitboard> lines = rules.lines();
  const std::vector<Window> windows = rules.windows();
  module.register_buffer("lines", matrix(cells, std::ssize(lines), [&](int cell, int line) {
                           return has(lines[line], cell);
                         }));
  module.register_buffer("places", matrix(cells, std::ssize(windows), [&](int cell, int window) {
                           const Bitboard members = windows[window].cells;
                           return has(members, cell) ? bit(size_of(members & (bit(cell) - 1))) : 0;
                         }));
  module.register_buffer("beneath", matrix(cells, cells, [&](int lower, int cell) {
                           return rules.gravity() && lower == cell + rules.columns();
                         }));
  return fill_template(kTemplate,
                       {{"CELLS", std::to_string(cells)},
                        {"LINE", std::to_string(rules.line())},
                        {"PATTERNS", std::to_string(bit(size_of(windows.front().cells)))}},
                       {});
}

inline std::string add_game(torch::jit::Module& module, const Othello& rules) {
  constexpr std::string_view kTemplate =
#include "model/torch/othello_values.py.in.inc"
      ;
  const Patterns patterns(rules);
  module.register_buffer(
      "powers", matrix(rules.cells(), patterns.windows(), [&](int cell, int window) {
        const auto places = patterns.places_of(cell);
        const auto place = std::ranges::find(places, window, &Patterns::Place::window);
        return place == places.end() ? 0 : place->power;
      }));
  const auto add_list = [&](const char* name, const auto& numbers) {
    module.register_buffer(name,
                           at::tensor(std::vector<std::int64_t>(numbers.begin(), numbers.end())));
  };
  add_list("empty_board", std::span(patterns.empty_board()));
  add_list("first_rows", patterns.first_rows());
  add_list("offsets", patterns.offsets());
  return fill_template(kTemplate,
                       {{"CELLS", std::to_string(rules.cells())},
                        {"SIZE", std::to_string(rules.rows())},
                        {"WINDOW_ROWS", std::to_string(patterns.first_row_of_plane(0))}},
                       {});
}

/// Gives `module` a value network's whole numbers as its parameters, its game as buffers, and a
/// `forward`.
inline void define_forward(torch::jit::Module& module, const ValueNetwork& network) {
  for (std::size_t i = 0; i < network.layers.size(); ++i) {
    const IntegerLayer& layer = network.layers[i];
    module.register_parameter(
        fmt::format("weight{}", i),
        at::tensor(layer.weights).reshape({layer.inputs, layer.outputs}).to(at::kFloat), false);
    module.register_parameter(fmt::format("bias{}", i), at::tensor(layer.biases).to(at::kFloat),
                              false);
  }
  module.define(network.rules.bitboards("TorchScript").visit([&](const auto& game) {
    return add_game(module, game);
  }));
}

}  // namespace noughts
