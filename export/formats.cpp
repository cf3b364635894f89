#include "export/formats.hpp"

#include "export/onnx_writer.hpp"
#include "export/source_export.hpp"
#include "export/web_page.hpp"
#include "model/model_file.hpp"
#include "model/network_json.hpp"
#include "model/value_network_json.hpp"
#include "support/module.hpp"

namespace noughts {

std::string export_player(const ExportedPlayer& player, ExportFormat format,
                          const std::string& name) {
  if (format == ExportFormat::kHeader) return c_header(player, name);
  if (format == ExportFormat::kLibrary) return c_library(player, name);
  if (format == ExportFormat::kJavaScript) return javascript_module(player, name);
  if (format == ExportFormat::kPage) return web_page(player);
  if (format == ExportFormat::kOnnx)
    return load_module<OnnxFunctions>("export_onnx", "noughts_onnx", "ONNX").save(player);
  const auto save = [&](const auto& network) {
    return format == ExportFormat::kTorchScript ? torchscript_bytes(network)
                                                : network_text(network);
  };
  return player.values != nullptr ? save(*player.values) : save(*player.moves);
}

}  // namespace noughts
