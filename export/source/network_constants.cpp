// A value network, laid out as export/engine/network.h reads it.

#include <numeric>

#include "export/source/constants.hpp"
#include "model/patterns.hpp"
#include "search/alpha_beta.hpp"

namespace noughts {
namespace {

/// `empty_windows` and `offsets` are those of all views. An offset below 0 picks no row.
void add_windows(Constants& constants, const WindowRows& windows,
                 std::span<const std::int32_t> empty_windows,
                 std::span<const std::int32_t> offsets) {
  std::vector<std::size_t> first_places{0};
  std::vector<int> place_windows;
  std::vector<int> powers;
  for (int cell = 0; cell < windows.cells(); ++cell) {
    for (const WindowRows::Place place : windows.places_of(cell)) {
      place_windows.push_back(place.window);
      powers.push_back(place.power);
    }
    first_places.push_back(powers.size());
  }
  std::vector<int> from_one(offsets.size());
  std::ranges::transform(offsets, from_one.begin(),
                         [](int offset) { return std::max(offset + 1, 0); });

  constants.add_capacity("most_windows", windows.windows());
  constants.add_number("windows", windows.windows());
  constants.add_table<std::int32_t>("first_place", first_places);
  constants.add_table<std::uint16_t>("place_window", place_windows);
  constants.add_table<std::uint16_t>("place_power", powers);
  constants.add_table<std::int32_t>("first_row", windows.first_rows());
  constants.add_table<std::int32_t>("empty_window", empty_windows);
  constants.add_table<std::uint16_t>("offset", from_one);
}

void add_inputs(Constants& constants, const Patterns& patterns) {
  add_windows(constants, patterns, patterns.empty_board(), patterns.offsets());
  constants.add_number("window_rows", patterns.first_row_of_plane(0));
}

void add_inputs(Constants& constants, const FilePatterns& patterns, const RulesDefinition& rules) {
  constexpr int kDigits = kMostPieces + 1;
  constexpr std::size_t kPlanes = kFirstFeature + kMostFeatures;
  const FlatPatterns flat(patterns, rules);
  add_windows(constants, patterns.window_rows_of(0, flat.pieces + 1), flat.starts, flat.rows);

  std::vector<int> seen_as(rules.cells());
  std::iota(seen_as.begin(), seen_as.end(), 0);
  seen_as.insert(seen_as.end(), patterns.second_side_cells.begin(),
                 patterns.second_side_cells.end());
  std::array<int, std::size_t{2} * kDigits> digits{};
  for (int piece = 0; piece <= flat.pieces; ++piece) {
    digits.at(piece) = piece;
    digits.at(kDigits + piece) = rules.twin_of(piece);
  }
  std::vector<int> plane_rows(patterns.views.size() * kPlanes, -1);
  for (int view = 0; view < std::ssize(patterns.views); ++view) {
    for (std::size_t place = 0; place < patterns.planes.size(); ++place)
      plane_rows[view * kPlanes + patterns.planes[place]] =
          patterns.first_row_of_plane(place, view);
  }
  constants.add_capacity("most_views", patterns.views.size());
  constants.add_number("window_rows", patterns.window_rows);
  constants.add_number("reads_moves", patterns.reads_moves() ? 1 : 0);
  constants.add_table<std::uint16_t>("seen_as", seen_as);
  constants.add_table<std::int16_t>("digit", digits, kDigits);
  constants.add_table<std::int16_t>("view_of", patterns.view_of);
  constants.add_table<std::int32_t>("plane_rows", plane_rows, kPlanes);
}

}  // namespace

void add_network_constants(Constants& constants, const ValueNetwork& network) {
  if (const RulesFile* const file = network.rules.file()) {
    add_inputs(constants, *network.patterns, file->definition());
  } else {
    add_inputs(constants, Patterns(*network.rules.bitboards()));
  }

  const auto& [first, second, last] = network.layers;
  std::vector<std::int16_t> by_output(second.weights.size());
  for (int input = 0; input < second.inputs; ++input) {
    for (int output = 0; output < second.outputs; ++output)
      by_output[output * second.inputs + input] = second.weights[input * second.outputs + output];
  }
  constants.add_capacity("widest", first.outputs);
  constants.add_capacity("widest_second", second.outputs);
  constants.add_number("width", first.outputs);
  constants.add_number("second_width", second.outputs);
  constants.add_number("largest_estimate", kLargestEstimate);
  constants.add_number("last_bias", last.biases[0]);
  constants.add_table<std::int16_t>("last_weights", last.weights);
  constants.add_table<std::int32_t>("second_biases", second.biases);
  constants.add_table<std::int16_t>("second_weights", by_output, second.inputs);
  constants.add_table<std::int16_t>("first_biases", first.biases);
  constants.add_table<std::int16_t>("table", first.weights, first.outputs);
}

}  // namespace noughts
