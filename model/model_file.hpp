#pragma once

#include <memory>
#include <optional>
#include <string>

#include "model/file_network_json.hpp"
#include "model/network.hpp"
#include "model/script_module.hpp"
#include "model/value_network.hpp"
#include "model/value_table.hpp"

namespace noughts {

/// What a .pt or .json file holds. A .pt of ours has both a network and a module; a module that
/// somebody scripted in Python has no network.
struct ModelFile {
  std::optional<Network> network;
  std::shared_ptr<ScriptModule> module;
  std::optional<ValueTable> table;
  std::optional<ValueNetwork> value_network;  ///< It needs no module, whatever its file.

  /// Nothing for a module that somebody scripted.
  [[nodiscard]] std::optional<Rules> rules() const;
};

/// Reads JSON, and so runs nothing.
[[nodiscard]] ModelFile parse_model_file(const std::string& bytes, const GivenRules& given = {});
/// The same, or TorchScript, which is a program. LibTorch is loaded only for a sound archive.
[[nodiscard]] ModelFile parse_trusted_model_file(const std::string& bytes,
                                                 const GivenRules& given = {});
/// Only a file whose name ends in .pt is trusted.
[[nodiscard]] ModelFile load_model_file(const std::string& path, const GivenRules& given = {});
/// The file of the ready-made network for a game, if there is one.
[[nodiscard]] std::optional<std::string> bundled_path(const Rules& rules);

[[nodiscard]] std::string torchscript_bytes(const Network& network);
[[nodiscard]] std::string torchscript_bytes(const ValueNetwork& network);
/// Throws Error if this build cannot write TorchScript, so that it can be asked before training.
void require_torchscript();

}  // namespace noughts
