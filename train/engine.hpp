#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "train/labels/example.hpp"
#include "train/recipe.hpp"

namespace noughts {

enum class EngineKind { kAutograd, kFused };
inline constexpr Names<EngineKind, 2> kEngineNames{{"autograd", "fused"}};

/// The arithmetic of training. All else, from the first weights to the targets and the order of the
/// batches, is decided outside, so that every engine does the same run.
///
/// The loss is the weighted mean of minus the log of the labelled moves' total probability. For a
/// batch with targets it is the cross-entropy between a move's value and its target.
class Engine {
 public:
  virtual ~Engine() = default;

  [[nodiscard]] virtual EngineKind kind() const = 0;

  /// Takes `network`'s weights, and forgets all momentum.
  virtual void start(const Network& network) = 0;

  // One step of training is these three calls.
  virtual void zero_grad() = 0;
  /// Runs the batch forwards, returns its loss, and works out its gradient. Unless `wrong` is
  /// empty, it gets a 1 for each pick in which some other legal move scores as high as the best
  /// labelled one.
  virtual double backward(const Batch& batch, std::span<std::uint8_t> wrong) = 0;
  virtual void step(double rate) = 0;

  /// As backward(), with no gradient.
  virtual double evaluate(const Batch& batch, std::span<std::uint8_t> wrong) = 0;
  /// The score of each move in each position, row by row.
  [[nodiscard]] virtual std::vector<float> scores(std::span<const Position> positions) = 0;

  [[nodiscard]] virtual std::vector<Layer> weights() const = 0;
  [[nodiscard]] virtual std::vector<Layer> gradient() const = 0;
  /// The memory of the weights and of the optimizer's state, for a checkpoint to read or fill.
  [[nodiscard]] virtual std::vector<std::span<std::byte>> state() = 0;
};

/// Why the fused engine cannot train so, or nothing if it can.
[[nodiscard]] std::optional<std::string> why_not_fused(const KInARow& rules,
                                                       const Settings& settings);
[[nodiscard]] std::unique_ptr<Engine> make_engine(EngineKind kind, const KInARow& rules,
                                                  const Settings& settings, int threads = 1);

/// What train/torch/ exports, as `noughts_autograd`.
struct AutogradFunctions {
  std::unique_ptr<Engine> (*make)(const Settings& settings, int threads);
};

}  // namespace noughts
