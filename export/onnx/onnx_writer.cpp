#include "export/onnx_writer.hpp"

#include <onnx/checker.h>

#include "export/onnx/player_graphs.hpp"
#include "model/network_json.hpp"
#include "model/value_network_json.hpp"
#include "support/licence.hpp"

namespace noughts {
namespace {

constexpr int kOpset = 13;
constexpr int kIrVersion = 7;  // The one that came with that opset, so that older runtimes load it.

std::string model_bytes(const auto& network, const char* description) {
  onnx::ModelProto model;
  model.set_ir_version(kIrVersion);
  model.set_producer_name("noughts");
  model.set_doc_string(fmt::format("{} {} {}", description, kTermsOfUse, kCopyright));
  model.add_opset_import()->set_version(kOpset);
  onnx::StringStringEntryProto& metadata = *model.add_metadata_props();
  metadata.set_key("noughts.json");
  metadata.set_value(metadata_text(network));
  model.mutable_graph()->set_name("noughts");
  build_graph(*model.mutable_graph(), network);
  onnx::checker::check_model(model);
  return model.SerializeAsString();
}

std::string save(const ExportedPlayer& player) {
  if (player.rules().file() != nullptr) {
    return model_bytes(*player.values,
                       "observation: planes of 0 and 1 for each position of a game that goes on. "
                       "value: for the side to move, from -1 to 1.");
  }
  if (player.values != nullptr) {
    return model_bytes(
        *player.values,
        "board: a row of cells for each position; 1 the side to move, -1 the other, 0 empty. "
        "value: for the side to move, from -1 to 1.");
  }
  return model_bytes(*player.moves,
                     "board: a row of cells for each position; 0 empty, 1 the player who started, "
                     "2 or -1 the other. "
                     "probabilities: one for each move, 0 where it is illegal.");
}

}  // namespace

extern "C" const OnnxFunctions noughts_onnx{save};

}  // namespace noughts
