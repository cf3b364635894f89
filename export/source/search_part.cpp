#include "export/source/part.hpp"
#include "model/patterns.hpp"
#include "search/levels.hpp"

namespace noughts {
namespace {

constexpr std::string_view kSearchC =
#include "export/templates/c/search.h.in.inc"
    ;
constexpr std::string_view kSearchJs =
#include "export/templates/js/search.js.in.inc"
    ;
constexpr std::string_view kNetworkC =
#include "export/templates/c/value_network.h.in.inc"
    ;
constexpr std::string_view kNetworkJs =
#include "export/templates/js/value_network.js.in.inc"
    ;
constexpr std::string_view kWeightsC =
#include "export/templates/c/value_weights.h.in.inc"
    ;
constexpr std::string_view kWeightsJs =
#include "export/templates/js/value_weights.js.in.inc"
    ;

void add_patterns(Draft& draft, const Patterns& patterns) {
  std::vector<std::size_t> first_places{0};
  std::vector<int> windows;
  std::vector<int> powers;
  for (const int cell : Members(patterns.rules().all_cells())) {
    for (const Patterns::Place place : patterns.places_of(cell)) {
      windows.push_back(place.window);
      powers.push_back(place.power);
    }
    first_places.push_back(windows.size());
  }
  std::vector<int> offsets(patterns.offsets().begin(), patterns.offsets().end());
  for (int& offset : offsets) offset = std::max(offset, -1);
  draft.values.insert({{"WINDOWS", std::to_string(patterns.windows())},
                       {"PLANES", std::to_string(patterns.planes())},
                       {"WINDOW_ROWS", std::to_string(patterns.first_row_of_plane(0))},
                       {"TABLE_ROWS", std::to_string(patterns.rows())},
                       {"FIRST_PLACES", draft.list(first_places)},
                       {"PLACE_WINDOWS", draft.list(windows)},
                       {"PLACE_POWERS", draft.list(powers)},
                       {"FIRST_ROWS", draft.list(patterns.first_rows())},
                       {"EMPTY_WINDOWS", draft.list(std::span(patterns.empty_board()))},
                       {"OFFSETS", draft.list(offsets)}});
}

/// A line for each row, with no spaces, since this is nearly all of the file.
std::string table_text(const std::vector<std::int16_t>& weights, std::size_t width) {
  std::vector<std::string> rows;
  for (std::size_t at = 0; at < weights.size(); at += width)
    rows.push_back(fmt::format("{},", join(std::span(weights).subspan(at, width), ",")));
  return join(rows, "\n");
}

void add_weights(Draft& draft, const ValueNetwork& network) {
  const auto& [first, second, last] = network.layers;
  std::vector<std::int16_t> dense = second.weights;
  if (draft.language == Language::kC) {
    // With a row for each output, a compiler can turn its sum into vector instructions.
    for (int input = 0; input < second.inputs; ++input) {
      for (int output = 0; output < second.outputs; ++output)
        dense[output * second.inputs + input] = second.weights[input * second.outputs + output];
    }
  }
  draft.values.insert({{"WIDTH", std::to_string(first.outputs)},
                       {"SECOND_WIDTH", std::to_string(second.outputs)},
                       {"TABLE", table_text(first.weights, first.outputs)},
                       {"BIASES1", draft.list(first.biases)},
                       {"WEIGHTS2", draft.list(dense)},
                       {"BIASES2", draft.list(second.biases)},
                       {"WEIGHTS3", draft.list(last.weights)},
                       {"BIAS3", std::to_string(last.biases[0])},
                       {"LARGEST_FIRST", std::to_string(ValueNetwork::kLargestFirst)},
                       {"SECOND_SHIFT", std::to_string(ValueNetwork::kSecondShift)},
                       {"LARGEST_SECOND", std::to_string(ValueNetwork::kLargestSecond)},
                       {"SCORE_SHIFT", std::to_string(ValueNetwork::kScoreShift)},
                       {"LARGEST_ESTIMATE", std::to_string(kLargestEstimate)}});
}

}  // namespace

void add_search(Draft& draft, const BitboardRules& rules, const ValueNetwork* network) {
  std::vector<int> worth;
  for (const int cell : Members(rules.all_cells())) worth.push_back(rules.cell_worth(cell));
  std::vector<int> depths;
  std::vector<int> tolerances;
  for (int level = 1; level <= kHighestLevel; ++level) {
    depths.push_back(level_limits(rules, level).depth);
    tolerances.push_back(level_limits(rules, level).tolerance.value_or(0));
  }
  draft.values.insert({{"PROVED", std::to_string(kProvedScore)},
                       {"WORTH", draft.list(worth, rules.columns())},
                       {"LEVEL_COUNT", std::to_string(kHighestLevel)},
                       {"LEVEL_DEPTHS", join(depths, ", ")},
                       {"LEVEL_TOLERANCES", join(tolerances, ", ")},
                       {"LEVEL_NODES", std::to_string(level_limits(rules, kHighestLevel).nodes)}});
  draft.features.insert({"search", "threats"});
  if (network == nullptr) return draft.add(kSearchC, kSearchJs);

  add_patterns(draft, Patterns(rules));
  add_weights(draft, *network);
  draft.features.insert("value_network");
  draft.add(kNetworkC, kNetworkJs);
  draft.add(kSearchC, kSearchJs);
  draft.add(kWeightsC, kWeightsJs);
}

}  // namespace noughts
