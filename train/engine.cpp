#include "train/engine.hpp"

#include "model/libtorch_loader.hpp"
#include "train/fused/fused_engine.hpp"

namespace noughts {

std::optional<std::string> why_not_fused(const KInARow& rules, const Settings& settings) {
  if (settings.labels == Labels::kFitted) return "fitted labels";
  if (settings.optimizer != Optimizer::kSgd)
    return "the optimizer " + kOptimizerNames.of(settings.optimizer);
  if (count_planes(settings.encoding) > 1)
    return "the encoding " + kEncodingNames.of(settings.encoding);
  if (rules.cells() > kMostFusedCells) return fmt::format("more than {} cells", kMostFusedCells);
  return std::nullopt;
}

std::unique_ptr<Engine> make_engine(EngineKind kind, const KInARow& rules, const Settings& settings,
                                    int threads) {
  if (kind == EngineKind::kAutograd) {
    return load_torch_module<AutogradFunctions>("train_torch", "noughts_autograd")
        .make(settings, threads_with_room(threads));
  }
  if (const auto obstacle = why_not_fused(rules, settings)) {
    fail("the fused engine does not support {}. Use --engine autograd.", *obstacle);
  }
  return make_fused_engine(settings);
}

}  // namespace noughts
