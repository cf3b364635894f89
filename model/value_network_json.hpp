#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

#include "model/file_network_json.hpp"
#include "model/value_network.hpp"

namespace noughts {

inline constexpr std::string_view kValueNetworkKind = "noughts-value-network";

/// Everything about a network but its weights: the noughts.json inside a .pt file.
[[nodiscard]] std::string metadata_text(const ValueNetwork& network);
/// The network that such a document describes, with all weights 0.
[[nodiscard]] ValueNetwork blank_value_network(const nlohmann::ordered_json& document,
                                               const GivenRules& given = {});

/// The same document with the weights in it: a .json model.
[[nodiscard]] std::string network_text(const ValueNetwork& network);
[[nodiscard]] ValueNetwork value_network_from_json(const nlohmann::ordered_json& document,
                                                   const GivenRules& given = {});

/// Sets a layer's weights and biases. Throws Error unless they are as many as it has, and whole
/// numbers within its bounds.
void fill_layer(ValueNetwork& network, std::size_t layer, const std::vector<float>& weights,
                const std::vector<float>& biases);

/// The layers, the recipe and the data, for a person.
[[nodiscard]] std::string describe(const ValueNetwork& network);

}  // namespace noughts
