#include "export/source/constants.hpp"
#include "model/rounded_network.hpp"

namespace noughts {
namespace {

constexpr std::string_view kC =
#include "export/templates/c/move_network.h.in.inc"
    ;
constexpr std::string_view kJs =
#include "export/templates/js/move_network.js.in.inc"
    ;

constexpr std::string_view kLinesJs =
#include "export/templates/js/k_in_a_row.js.in.inc"
    ;

/// Enough of the rules to tell when the game is over, and for the network's inputs.
void add_lines(Draft& draft, const KInARow& rules) {
  const bool threats = draft.features.contains("threats");
  if (draft.language == Language::kC) {
    Constants constants(draft);
    add_line_constants(constants, rules, threats);
    draft.parts.push_back(constants.take());
    draft.add_engine_part("sets.h");
    draft.add_engine_part("lines.h");
    if (threats) draft.add_engine_part("threats.h");
    return;
  }
  std::vector<int> lines;
  for (const Bitboard line : rules.lines()) {
    for (const int cell : Members(line)) lines.push_back(cell);
  }
  std::vector<std::string> terms(rules.line());
  for (int i = 0; i < rules.line(); ++i) terms[i] = fmt::format("weights[LINES[at + {}]]", i);
  draft.values.insert({{"LINE_TOTAL", join(terms, " + ")},
                       {"LINE", std::to_string(rules.line())},
                       {"LINES", draft.list(lines, rules.line())}});
  if (rules.gravity()) draft.features.insert("gravity");
  draft.add_template(kLinesJs);
}

std::string numbers_text(const std::vector<float>& numbers, std::size_t row,
                         std::string_view indent, bool c_floats = false) {
  std::vector<std::string> items;
  for (const float number : numbers) {
    std::string& item = items.emplace_back(fmt::format("{}", number));
    if (c_floats) item += item.find_first_of(".e") == std::string::npos ? ".0f" : "f";
  }
  return Draft::list_text(items, row, indent);
}

void add_c_arrays(Draft& draft, const std::vector<Layer>& layers, bool int8) {
  std::vector<std::string> arrays;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const auto add = [&](std::string_view kind, const std::vector<float>& numbers, int row) {
      arrays.push_back(fmt::format("static const {} {}_{}{}[{}] {}_FLASH = {{\n{}\n}};",
                                   int8 ? "signed char" : "float", draft.values.at("name"), kind,
                                   i + 1, numbers.size(), draft.values.at("NAME"),
                                   numbers_text(numbers, row, "    ", !int8)));
    };
    add("weights", layers[i].weights, layers[i].inputs);
    add("biases", layers[i].biases, layers[i].outputs);
  }
  draft.values["WEIGHTS"] = join(arrays, "\n");
  draft.values["NUMBER"] = int8 ? "signed char" : "float";
}

void add_c_floats(Draft& draft, const Network& network) {
  add_c_arrays(draft, network.layers, false);
  const std::string& name = draft.values.at("name");
  std::vector<std::string> buffers;
  std::vector<std::string> calls;
  std::string input = "inputs";
  for (std::size_t i = 1; i <= network.layers.size(); ++i) {
    const Layer& layer = network.layers[i - 1];
    const bool hidden = i < network.layers.size();
    const std::string output = hidden ? fmt::format("hidden{}", i) : "outputs";
    buffers.push_back(fmt::format("  float {}[{}];", output, layer.outputs));
    calls.push_back(fmt::format("  {0}_layer({0}_weights{1}, {0}_biases{1}, {2}, {3}, {4}, {5});",
                                name, i, input, layer.inputs, output, layer.outputs));
    if (hidden) calls.push_back(fmt::format("  {}_activate({}, {});", name, output, layer.outputs));
    input = output;
  }
  draft.values["BUFFERS"] = join(buffers, "\n");
  draft.values["LAYERS"] = join(calls, "\n");
}

void add_c_integers(Draft& draft, const Network& network) {
  const RoundedNetwork rounded(network);
  add_c_arrays(draft, rounded.layers(), true);
  draft.values["SIGMOID"] = draft.list(rounded.sigmoid(), 16);
  draft.values["SIGMOID_COUNT"] = std::to_string(rounded.sigmoid().size());
}

void add_javascript_layers(Draft& draft, const Network& network) {
  std::vector<std::string> layers;
  layers.reserve(network.layers.size());
  for (const Layer& layer : network.layers) {
    layers.push_back(
        fmt::format("  {{\n    weights: [\n{}\n    ],\n    biases: [\n{}\n    ],\n  }},",
                    numbers_text(layer.weights, layer.inputs, "      "),
                    numbers_text(layer.biases, layer.outputs, "      ")));
  }
  draft.values["LAYERS"] = join(layers, "\n");
}

}  // namespace

void add_move_network(Draft& draft, const Network& network, bool int8) {
  const Symmetries symmetries(network.rules);
  std::vector<int> turns;
  for (int turn = 0; turn < symmetries.size(); ++turn) {
    for (const int cell : Members(network.rules.all_cells()))
      turns.push_back(symmetries.image(turn, cell));
  }
  draft.values.insert({{"SHAPE", network.shape()},
                       {"INPUTS", std::to_string(network.layers.front().inputs)},
                       {"HIDDEN", std::to_string(network.layers.front().outputs)},
                       {"TURN_COUNT", std::to_string(symmetries.size())},
                       {"TURNS", draft.list(turns, network.rules.cells())}});
  draft.features.insert({int8 ? "int8" : "floats", kEncodingNames.of(network.encoding),
                         kActivationNames.of(network.activation)});
  if (count_planes(network.encoding) > 1) draft.features.insert("flags");
  if (network.encoding == Encoding::kPlanes) draft.features.insert("threats");
  if (network.symmetry) draft.features.insert("symmetry");

  if (draft.language == Language::kJavaScript) {
    add_javascript_layers(draft, network);
  } else if (int8) {
    add_c_integers(draft, network);
  } else {
    add_c_floats(draft, network);
  }
  if (!draft.features.contains("boards")) add_lines(draft, network.rules);
  draft.add_template(draft.language == Language::kC ? kC : kJs);
}

}  // namespace noughts
