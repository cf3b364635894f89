#pragma once

#include <ATen/ops/tensor.h>
#include <torch/csrc/jit/api/module.h>

#include "model/patterns.hpp"
#include "model/torch/tensors.hpp"
#include "model/value_network.hpp"
#include "support/text_template.hpp"

namespace noughts {

at::Tensor whole_numbers(const auto& numbers) {
  return at::tensor(std::vector<std::int64_t>(numbers.begin(), numbers.end()));
}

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
  module.register_buffer("empty_board", whole_numbers(patterns.empty_board()));
  module.register_buffer("first_rows", whole_numbers(patterns.first_rows()));
  module.register_buffer("offsets", whole_numbers(patterns.offsets()));
  return fill_template(kTemplate,
                       {{"CELLS", std::to_string(rules.cells())},
                        {"SIZE", std::to_string(rules.rows())},
                        {"WINDOW_ROWS", std::to_string(patterns.first_row_of_plane(0))}},
                       {});
}

inline std::string add_game(torch::jit::Module& module, const RulesFile& rules,
                            const FilePatterns& patterns) {
  constexpr std::string_view kTemplate =
#include "model/torch/observation_values.py.in.inc"
      ;
  const FlatPatterns flat(patterns, rules.definition());
  const std::int64_t views = std::ssize(patterns.views);
  module.register_buffer("view_of", whole_numbers(patterns.view_of));
  module.register_buffer("second_side_sources", whole_numbers(flat.second_side_sources));
  module.register_buffer("cells", whole_numbers(flat.cells));
  module.register_buffer("powers", whole_numbers(flat.powers));
  module.register_buffer("rows", whole_numbers(flat.rows));
  module.register_buffer(
      "starts", whole_numbers(flat.starts).reshape({views, std::ssize(flat.starts) / views}));
  module.register_buffer("planes_read", whole_numbers(flat.planes_read));
  module.register_buffer(
      "plane_rows",
      whole_numbers(flat.plane_rows).reshape({views, std::ssize(flat.plane_rows) / views}));
  return fill_template(
      kTemplate,
      {{"SHAPE", fmt::format("{}, {}, {}", flat.planes, rules.rows(), rules.columns())},
       {"PIECES", std::to_string(flat.pieces)},
       {"WINDOW_SIZE", std::to_string(flat.window_size)},
       {"ROW_OF_SECOND_SIDE", std::to_string(patterns.row_of_second_side())}},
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
  const RulesFile* const file = network.rules.file();
  module.define(file != nullptr ? add_game(module, *file, *network.patterns)
                                : network.rules.bitboards()->visit(
                                      [&](const auto& game) { return add_game(module, game); }));
}

}  // namespace noughts
