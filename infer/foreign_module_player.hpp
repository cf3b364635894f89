#pragma once

#include <memory>

#include "infer/module_call.hpp"

namespace noughts {

/// A TorchScript module that somebody else made.
class ForeignModulePlayer final : public Player {
 public:
  /// Throws Error as checked_call() does.
  ForeignModulePlayer(std::string name, const BitboardRules& rules,
                      std::shared_ptr<ScriptModule> module,
                      const std::optional<InputLayout>& input);

  /// What it is fed and how its answer is read, as a sentence that follows its name.
  [[nodiscard]] std::string description() const;

  [[nodiscard]] Shows shows() const override { return shows_; }
  [[nodiscard]] bool is_foreign() const override { return true; }
  [[nodiscard]] bool takes_batches() const override { return true; }
  Evaluation evaluate(const Game& game) override { return evaluate_all(std::array{&game}).front(); }
  std::vector<Evaluation> evaluate_all(GamePointers games) override;

 private:
  std::shared_ptr<ScriptModule> module_;
  ModuleCall call_;
  Shows shows_ = Shows::kScores;
  bool scores_a_pass_ = false;
};

}  // namespace noughts
