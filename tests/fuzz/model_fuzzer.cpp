// JSON models and tables, and the checks on an archive that come before LibTorch sees it.

#include "export/source_export.hpp"
#include "model/forward_pass.hpp"
#include "model/model_file.hpp"
#include "model/network_json.hpp"
#include "model/rounded_network.hpp"
#include "model/value_evaluator.hpp"
#include "model/value_network_json.hpp"
#include "support/json.hpp"
#include "tests/fuzz/fuzzer.hpp"

void noughts::fuzz(const BitboardRules& /*rules*/, std::uint8_t /*flags*/, std::string_view bytes) {
  const ModelFile file = parse_trusted_model_file(std::string(bytes));
  if (file.table)
    hold(ValueTable::from_json(parse_json(file.table->text())).scores({}) ==
         file.table->scores({}));
  if (const auto& values = file.value_network) {
    hold(parse_model_file(network_text(*values)).value_network->layers == values->layers);
    static_cast<void>(ValueEvaluator(*values).score(values->rules.bitboards()->start()));
  }
  if (!file.network) return;
  const Network& network = *file.network;
  hold(network_from_json(parse_json(network_text(network))).layers == network.layers);
  hold(!describe(network).empty());
  hold(std::ssize(ForwardPass(network).probabilities({})) == network.rules.moves());
  if (RoundedNetwork::supports(network)) hold(!int8_header(network, "fuzzed").empty());
}
