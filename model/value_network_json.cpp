#include "model/value_network_json.hpp"

#include "model/network_json.hpp"
#include "model/rules_json.hpp"
#include "support/gzip.hpp"
#include "support/json.hpp"
#include "support/limits.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// A file has the lowest version that can hold it, so that as many releases as possible read it.
constexpr int kVersionWithBitboards = 2;
constexpr int kVersionWithRulesFile = 3;

/// Over each layer's weights and then its biases, as little-endian 32-bit numbers, and then over
/// any "inputs" as JSON with no spaces.
std::string weights_checksum(const ValueNetwork& network) {
  std::string bytes;
  const auto append = [&](std::int32_t number) {
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(number >> shift);
  };
  for (const IntegerLayer& layer : network.layers) {
    std::ranges::for_each(layer.weights, append);
    std::ranges::for_each(layer.biases, append);
  }
  if (network.patterns) bytes += json_text(patterns_json(*network.patterns));
  return crc32_text(bytes);
}

Json metadata_json(const ValueNetwork& network) {
  const RulesFile* const file = network.rules.file();
  Json document = start_document(kValueNetworkKind,
                                 file != nullptr ? kVersionWithRulesFile : kVersionWithBitboards);
  document["rules"] = file != nullptr ? rules_stamp(*file) : rules_json(*network.rules.bitboards());
  document.update(network.provenance.sections());
  if (file != nullptr) document["inputs"] = patterns_json(*network.patterns);
  for (const IntegerLayer& layer : network.layers) {
    document["layers"].push_back({{"inputs", layer.inputs}, {"outputs", layer.outputs}});
  }
  return document;
}

}  // namespace

std::string metadata_text(const ValueNetwork& network) { return json_page(metadata_json(network)); }

ValueNetwork blank_value_network(const Json& document, const GivenRules& given) {
  require_document(document, kValueNetworkKind, kVersionWithRulesFile);
  const Json& layers = list_member(document, "layers");
  std::vector<int> hidden;
  for (std::size_t i = 0; i + 1 < layers.size(); ++i)
    hidden.push_back(int_member(layers[i], "outputs", 1, limits::kLayerUnits));
  const Json& stored = member(document, "rules");
  const Rules rules = stored.contains("fingerprint") ? Rules(rules_of_stamp(stored, given))
                                                     : Rules(rules_from_json(stored));
  ValueNetwork network(rules, hidden,
                       rules.file() != nullptr
                           ? patterns_from_json(member(document, "inputs"), *rules.file())
                           : nullptr);
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const IntegerLayer& layer = network.layers[i];
    if (member(layers[i], "inputs") != layer.inputs ||
        member(layers[i], "outputs") != layer.outputs) {
      fail("layer {} does not fit: it must have {} inputs and {} outputs.", i + 1, layer.inputs,
           layer.outputs);
    }
  }
  network.provenance = Provenance(document);
  return network;
}

std::string network_text(const ValueNetwork& network) {
  Json document = metadata_json(network);
  for (std::size_t i = 0; i < network.layers.size(); ++i) {
    const IntegerLayer& layer = network.layers[i];
    Json rows = Json::array();
    for (auto row = layer.weights.begin(); row != layer.weights.end(); row += layer.outputs) {
      rows.push_back(std::vector<int>(row, row + layer.outputs));
    }
    document["layers"][i]["weights"] = std::move(rows);
    document["layers"][i]["biases"] = layer.biases;
  }
  document["weights_crc32"] = weights_checksum(network);
  return json_page(document);
}

ValueNetwork value_network_from_json(const Json& document, const GivenRules& given) {
  ValueNetwork network = blank_value_network(document, given);
  for (std::size_t i = 0; i < network.layers.size(); ++i) {
    at_place(fmt::format("layer {}", i + 1), [&] {
      const IntegerLayer& layer = network.layers[i];
      const Json& stored = document["layers"][i];
      std::vector<float> weights(layer.weights.size());
      std::vector<float> biases(layer.outputs);
      read_rows(stored, weights, layer.outputs);
      read_numbers(member(stored, "biases"), biases, "\"biases\"");
      fill_layer(network, i, weights, biases);
    });
  }
  require_checksum(document, weights_checksum(network));
  return network;
}

void fill_layer(ValueNetwork& network, std::size_t layer, const std::vector<float>& weights,
                const std::vector<float>& biases) {
  const auto fill = [](auto& to, const std::vector<float>& from, int largest) {
    const auto fits = [&](float number) {
      return number == std::trunc(number) && std::abs(number) <= static_cast<float>(largest);
    };
    if (from.size() != to.size() || !std::ranges::all_of(from, fits)) {
      fail("it needs {} from -{} to {}.", count_of(to.size(), "whole number"), thousands(largest),
           thousands(largest));
    }
    to.assign(from.begin(), from.end());
  };
  fill(network.layers[layer].weights, weights, ValueNetwork::kScales[layer].largest_weight);
  fill(network.layers[layer].biases, biases, ValueNetwork::kScales[layer].largest_bias);
}

std::string describe(const ValueNetwork& network) {
  return fmt::format("rules     {}\nlayers    {} patterns-{}-1, in integers: {}\n{}",
                     network.rules.name(), network.layers[0].inputs, join(network.hidden(), "-"),
                     count_of(network.parameters(), "parameter"), network.provenance.text());
}

}  // namespace noughts
