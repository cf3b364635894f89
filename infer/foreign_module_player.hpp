#pragma once

#include <memory>

#include "infer/player.hpp"
#include "model/board_input.hpp"
#include "model/script_module.hpp"

namespace noughts {

/// A TorchScript module that somebody else made. TorchScript does not record what a module expects,
/// so the usual ways to call one are tried, and the first that gives a number for each move is
/// kept.
class ForeignModulePlayer final : public Player {
 public:
  /// Throws Error, with what went in and what came out, if no way works.
  ForeignModulePlayer(std::string name, const Rules& rules, std::unique_ptr<ScriptModule> module,
                      BoardInput input);

  /// What it is fed and how its answer is read, as a sentence that follows its name.
  [[nodiscard]] std::string description() const;

  [[nodiscard]] Shows shows() const override { return shows_; }
  [[nodiscard]] bool is_foreign() const override { return true; }
  [[nodiscard]] bool takes_batches() const override { return true; }
  Evaluation evaluate(const Turn& turn) override { return evaluate_all({&turn, 1}).front(); }
  std::vector<Evaluation> evaluate_all(std::span<const Turn> turns) override;

 private:
  enum class Batching { kMany, kOne, kNone };

  struct Call {
    std::vector<std::int64_t> board_shape;
    NumberType type;
    Batching batching;

    /// "float32 [N, 9]"
    [[nodiscard]] std::string text() const;
  };

  /// The most usual first.
  [[nodiscard]] std::vector<Call> ways_to_call() const;
  /// A row of scores for each of `turns`, which must fit one such call.
  [[nodiscard]] std::vector<float> scores(const Call& call, std::span<const Turn> turns);

  std::unique_ptr<ScriptModule> module_;
  BoardInput input_;
  Call call_{};
  Shows shows_ = Shows::kScores;
};

}  // namespace noughts
