#pragma once

#include <span>
#include <string>
#include <vector>

#include "infer/player.hpp"
#include "model/board_input.hpp"
#include "model/script_module.hpp"

namespace noughts {

/// One way to call a TorchScript module that somebody else made.
struct ModuleCall {
  enum class Batching { kMany, kOne, kNone };

  /// TorchScript does not record what a module expects, so this tries the usual shapes and types,
  /// and keeps the first that gives a number for each move. Throws Error, with what went in and
  /// what came out, if none does.
  [[nodiscard]] static ModuleCall find(ScriptModule& module, const BitboardRules& rules,
                                       const InputLayout& input);

  /// "float32 [N, 9]"
  [[nodiscard]] std::string text() const;
  /// A row for each of `turns`: a score for each move, and then one for a pass if the module has
  /// it.
  [[nodiscard]] std::vector<std::vector<double>> scores(ScriptModule& module,
                                                        const BitboardRules& rules,
                                                        std::span<const Turn> turns) const;

  InputLayout input;
  std::vector<std::int64_t> board_shape;
  NumberType type = NumberType::kFloat32;
  Batching batching = Batching::kMany;
};

}  // namespace noughts
