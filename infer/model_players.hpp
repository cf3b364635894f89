#pragma once

#include <memory>

#include "infer/player.hpp"
#include "model/forward_pass.hpp"
#include "model/model_file.hpp"
#include "model/rounded_network.hpp"

namespace noughts {

/// Enough to hide the cost of a call to LibTorch, and few enough for the tensors to stay in the
/// cache.
inline constexpr std::size_t kBoardsPerCall = 2048;

/// A network, run by our own forward pass.
class NetworkPlayer final : public Player {
 public:
  NetworkPlayer(std::string name, const Network& network)
      : Player(std::move(name), network.rules), pass_(network) {}
  [[nodiscard]] Shows shows() const override { return Shows::kProbabilities; }
  [[nodiscard]] const Network* network() const override { return &pass_.network(); }
  Evaluation evaluate(const Game& game) override;

 private:
  ForwardPass pass_;
};

/// A network as `export --int8` writes it.
class RoundedPlayer final : public Player {
 public:
  explicit RoundedPlayer(const Network& network)
      : Player("int8", network.rules), rounded_(network) {}
  Evaluation evaluate(const Game& game) override;

 private:
  RoundedNetwork rounded_;
};

/// A TorchScript file of ours, run by its own `forward`.
class ScriptPlayer final : public Player {
 public:
  ScriptPlayer(std::string name, const Rules& rules, ModelFile file)
      : Player(std::move(name), rules), file_(std::move(file)) {}

  [[nodiscard]] Shows shows() const override { return Shows::kProbabilities; }
  [[nodiscard]] const Network* network() const override { return &file_.network.value(); }
  [[nodiscard]] bool takes_batches() const override { return true; }
  Evaluation evaluate(const Game& game) override { return evaluate_all(std::array{&game}).front(); }
  std::vector<Evaluation> evaluate_all(GamePointers games) override;

 private:
  ModelFile file_;
};

class TablePlayer final : public Player {
 public:
  TablePlayer(std::string name, const ValueTable& table)
      : Player(std::move(name), table.rules()), table_(table) {}
  [[nodiscard]] Shows shows() const override { return Shows::kScores; }
  Evaluation evaluate(const Game& game) override;
  [[nodiscard]] ValueTable& table() { return table_; }

 private:
  ValueTable table_;
};

}  // namespace noughts
