#include "model/model_file.hpp"

#include "model/archive.hpp"
#include "model/libtorch_loader.hpp"
#include "model/network_json.hpp"
#include "model/value_network_json.hpp"
#include "support/input_file.hpp"
#include "support/json.hpp"
#include "support/module.hpp"
#include "support/output_file.hpp"
#include "support/unicode.hpp"

namespace noughts {
namespace {

const TorchScriptFunctions& torchscript() {
  return load_torch_module<TorchScriptFunctions>("model_torch", "noughts_torchscript");
}

const ArchiveFunctions& archive() {
  return load_module<ArchiveFunctions>("model_archive", "noughts_archive", "libzip");
}

void read_weights(const ScriptModule& module, Network& network) {
  const auto read = [&](const std::string& name, std::vector<float>& values) {
    std::vector<float> stored = module.parameter(name);
    if (stored.size() != values.size())
      fail("the module's {} does not have the size that its noughts.json gives.", name);
    values = std::move(stored);
  };
  for (std::size_t i = 0; i < network.layers.size(); ++i) {
    read(fmt::format("weight{}", i), network.layers[i].weights);
    read(fmt::format("bias{}", i), network.layers[i].biases);
  }
  require_finite(network);
}

void read_weights(const ScriptModule& module, ValueNetwork& network) {
  for (std::size_t i = 0; i < network.layers.size(); ++i) {
    at_place(fmt::format("layer {}", i + 1), [&] {
      fill_layer(network, i, module.parameter(fmt::format("weight{}", i)),
                 module.parameter(fmt::format("bias{}", i)));
    });
  }
}

ModelFile parse_metadata(std::string_view text, const GivenRules& given) {
  const Json document = parse_json(text);
  if (text_member(document, "kind") == kValueNetworkKind)
    return {.value_network = blank_value_network(document, given)};
  return {.network = blank_network(document)};
}

}  // namespace

ModelFile parse_model_file(const std::string& bytes, const GivenRules& given) {
  if (is_archive(bytes)) {
    fail(
        "this is an archive, as TorchScript is. That is a program, so it is run only from a file "
        "whose name ends in .pt. If you trust it, give it such a name.");
  }
  const std::string text = decode_text(bytes);
  if (!trim(text).starts_with('{')) {
    fail(
        "this is neither TorchScript nor JSON. A model comes from 'noughts train', as .pt or "
        ".json, and a table from 'noughts selfplay'.");
  }
  const Json document = parse_json(text);
  if (text_member(document, "kind") == ValueTable::kKind)
    return {.table = ValueTable::from_json(document)};
  if (document["kind"] == kValueNetworkKind)
    return {.value_network = value_network_from_json(document, given)};
  return {.network = network_from_json(document)};
}

ModelFile parse_trusted_model_file(const std::string& bytes, const GivenRules& given) {
  if (!is_archive(bytes)) {
    archive().check_seal(bytes);  // The damage may be in the first two bytes.
    return parse_model_file(bytes, given);
  }
  const std::optional<std::string> metadata = archive().check_entries(bytes);
  ModelFile file = metadata
                       ? at_place("noughts.json", [&] { return parse_metadata(*metadata, given); })
                       : ModelFile();
  archive().check_seal(bytes);
  file.module = torchscript().load(bytes);
  if (file.network) read_weights(*file.module, *file.network);
  if (file.value_network) read_weights(*std::exchange(file.module, nullptr), *file.value_network);
  return file;
}

ModelFile load_model_file(const std::string& path, const GivenRules& given) {
  refuse_rules_file(path, "a model");
  const std::string bytes = read_whole_file(path);
  const auto parse = file_extension(path) == ".pt" ? parse_trusted_model_file : parse_model_file;
  return at_place(input_name(path), [&] { return parse(bytes, given); });
}

std::optional<Rules> ModelFile::rules() const {
  if (network) return network->rules;
  if (value_network) return value_network->rules;
  if (table) return table->rules();
  return std::nullopt;
}

std::optional<std::string> bundled_path(const Rules& rules) {
  if (!rules.is_built_in()) return std::nullopt;
  const std::filesystem::path path = library_folder() / "bundled" / (rules.name() + ".json");
  return std::filesystem::exists(path) ? std::optional(path.string()) : std::nullopt;
}

std::string torchscript_bytes(const ValueNetwork& network) {
  return archive().seal(torchscript().save_values(network));
}

std::string torchscript_bytes(const Network& network) {
  return archive().seal(torchscript().save(network));
}

void require_torchscript() { torchscript(); }

}  // namespace noughts
