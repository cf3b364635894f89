#pragma once

#include <string>

#include "export/exported_player.hpp"

namespace noughts {

enum class ExportFormat { kOnnx, kHeader, kLibrary, kJavaScript, kPage, kJson, kTorchScript, kCsv };
inline constexpr Names<ExportFormat, 8> kExportFormatNames{
    {"onnx", "h", "c", "js", "html", "json", "pt", "csv"}};

/// Any format but CSV.
[[nodiscard]] std::string export_player(const ExportedPlayer& player, ExportFormat format,
                                        const std::string& name = "noughts");

}  // namespace noughts
