// Highway compiles this file once for each instruction set, and picks one when the program runs.

#include "train/fused_kernel.hpp"

#include <algorithm>
#include <utility>

// The kernel keeps arrays of vectors, which these instruction sets' sizeless vectors cannot form.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "train/fused_kernel.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace noughts::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, 16>;
using Words = hn::RebindToSigned<Floats>;
using Vector = hn::Vec<Floats>;
using WordVector = hn::Vec<Words>;
using Row = TileRow<float>;

constexpr Floats kF;
constexpr Words kW;
constexpr std::size_t kLanes = hn::MaxLanes(kF);
/// Units whose sums are kept in registers together: enough to hide the latency of a multiply-add.
constexpr int kBlock = 9;
constexpr float kLowest = -3e38F;

HWY_INLINE Vector load(const Row& row, std::size_t at) { return hn::Load(kF, &row.lanes[at]); }
HWY_INLINE void store(Vector value, Row& row, std::size_t at) {
  hn::Store(value, kF, &row.lanes[at]);
}
HWY_INLINE Vector all(float value) { return hn::Set(kF, value); }
HWY_INLINE float total(Vector value) { return hn::GetLane(hn::SumOfLanes(kF, value)); }

HWY_INLINE hn::Mask<Floats> has_bit(WordVector sets, int index) {
  return hn::RebindMask(kF, hn::TestBit(sets, hn::Set(kW, static_cast<std::int32_t>(1U << index))));
}

/// e^x for x <= 40, to 2e-7 of its value, and e^-40 below -40, which keeps all products clear of
/// the slow denormal numbers. Highway's own Exp takes three times as many instructions.
HWY_INLINE Vector exponential(Vector x) {
  // e^x = 2^n * 2^f, with n whole. Adding 1.5 * 2^23 rounds to n, and leaves it in the low bits.
  const Vector log2_e = all(1.44269504F);
  const Vector rounder = all(0x1.8p23F);
  x = hn::Max(x, all(-40));
  const Vector rounded = hn::MulAdd(x, log2_e, rounder);
  const Vector f = hn::MulSub(x, log2_e, hn::Sub(rounded, rounder));
  Vector power = hn::MulAdd(all(1.32647272e-3F), f, all(9.67151264e-3F));
  power = hn::MulAdd(power, f, all(5.55073374e-2F));
  power = hn::MulAdd(power, f, all(2.40222421e-1F));
  power = hn::MulAdd(power, f, all(6.93146978e-1F));
  power = hn::MulAdd(power, f, all(1));
  return hn::BitCast(kF,
                     hn::Add(hn::BitCast(kW, power), hn::ShiftLeft<23>(hn::BitCast(kW, rounded))));
}

/// 1 / x, by an estimate and a step of Newton's method, which is faster than dividing.
HWY_INLINE Vector reciprocal(Vector x) {
#if HWY_ARCH_X86
  const Vector estimate = hn::ApproximateReciprocal(x);
  return hn::MulAdd(estimate, hn::NegMulAdd(x, estimate, all(1)), estimate);
#else
  return hn::Div(all(1), x);  // Other processors' estimates are too rough for one step.
#endif
}

/// A tile's examples, a bit a cell. Lanes past `size` have no weight.
struct Tile {
  std::size_t size = 0;
  TileRow<std::int32_t> ones;    ///< The cells that are encoded as 1.
  TileRow<std::int32_t> others;  ///< The other marks.
  TileRow<std::int32_t> labels;
  Row weights;
  Row wrong;
};

void gather(const FusedState& state, const Batch& batch, std::size_t first, Tile& tile) {
  tile.size = std::min(kTileExamples, batch.picks.size() - first);
  const bool raw = state.raw;
  const Example* const examples = batch.examples.data();
  const std::uint32_t* const picks = &batch.picks[first];
  for (std::size_t i = 0; i < tile.size; ++i) {
    const Example& example = examples[picks[i]];
    const Position position = example.position;
    const Bitboard ones =
        raw && size_of(position.occupied()) % 2 == 1 ? position.opponent : position.mover;
    tile.ones.lanes[i] = static_cast<std::int32_t>(ones);
    tile.others.lanes[i] = static_cast<std::int32_t>(ones ^ position.occupied());
    tile.labels.lanes[i] = static_cast<std::int32_t>(example.labels);
    tile.weights.lanes[i] = example.weight;
  }
  for (std::size_t i = tile.size; i % kLanes != 0; ++i) {
    tile.ones.lanes[i] = tile.others.lanes[i] = 0;
    tile.labels.lanes[i] = 1;
    tile.weights.lanes[i] = 0;
  }
}

void encode(FusedState& state, const Tile& tile) {
  const Vector other_value = all(state.raw ? 2 : -1);
  const int cells = state.layers.front().inputs;
  Row* const inputs = state.units.data();
  for (std::size_t at = 0, end = tile.size; at < end; at += kLanes) {
    const WordVector ones = hn::Load(kW, &tile.ones.lanes[at]);
    const WordVector others = hn::Load(kW, &tile.others.lanes[at]);
    for (int cell = 0; cell < cells; ++cell) {
      const Vector other = hn::IfThenElseZero(has_bit(others, cell), other_value);
      store(hn::IfThenElse(has_bit(ones, cell), all(1), other), inputs[cell], at);
    }
  }
}

/// Calls `step.run<N>(first)` over `count` units, in blocks whose size is known at compile time.
template <typename Step>
HWY_INLINE void in_blocks(int count, const Step& step) {
  int first = 0;
  for (; first + kBlock <= count; first += kBlock) step.template run<kBlock>(first);
  for (; first + 4 <= count; first += 4) step.template run<4>(first);
  for (; first < count; ++first) step.template run<1>(first);
}

enum class Finish { kNone, kSigmoid, kRelu };

/// One layer forwards: outputs = finish(weights . inputs + biases).
template <Finish kFinish>
struct Forward {
  const float* weights;
  int input_count;
  int output_count;
  const Row* inputs;
  Row* outputs;
  std::size_t size;

  template <int N>
  HWY_NOINLINE void run(int first) const {
    const Forward layer = *this;  // A copy, which the stores below cannot be thought to change.
    for (std::size_t at = 0; at < layer.size; at += kLanes) {
      const float* row = layer.weights + first;
      const float* biases =
          row + static_cast<std::ptrdiff_t>(layer.input_count) * layer.output_count;
      Vector sums[N];
      for (int o = 0; o < N; ++o) sums[o] = all(biases[o]);
      for (int i = 0; i < layer.input_count; ++i, row += layer.output_count) {
        const Vector input = load(layer.inputs[i], at);
        for (int o = 0; o < N; ++o) sums[o] = hn::MulAdd(all(row[o]), input, sums[o]);
      }
      for (int o = 0; o < N; ++o) {
        if constexpr (kFinish == Finish::kRelu) sums[o] = hn::Max(sums[o], all(0));
        if constexpr (kFinish == Finish::kSigmoid) {
          sums[o] = reciprocal(hn::Add(all(1), exponential(hn::Min(hn::Neg(sums[o]), all(40)))));
        }
        store(sums[o], layer.outputs[first + o], at);
      }
    }
  }
};

/// One layer backwards: the errors of its inputs, from those of its outputs.
struct Backward {
  const float* weights;
  int output_count;
  const Row* output_errors;
  const Row* inputs;
  Row* input_errors;
  bool relu;
  std::size_t size;

  template <int N>
  HWY_NOINLINE void run(int first) const {
    const Backward layer = *this;
    const float* rows = layer.weights + static_cast<std::ptrdiff_t>(first) * layer.output_count;
    for (std::size_t at = 0; at < layer.size; at += kLanes) {
      Vector sums[N];
      for (int i = 0; i < N; ++i) sums[i] = all(0);
      for (int o = 0; o < layer.output_count; ++o) {
        const Vector error = load(layer.output_errors[o], at);
        for (int i = 0; i < N; ++i)
          sums[i] = hn::MulAdd(all(rows[i * layer.output_count + o]), error, sums[i]);
      }
      for (int i = 0; i < N; ++i) {
        const Vector unit = load(layer.inputs[first + i], at);
        store(layer.relu ? hn::IfThenElseZero(hn::Gt(unit, all(0)), sums[i])
                         : hn::Mul(sums[i], hn::NegMulAdd(unit, unit, unit)),
              layer.input_errors[first + i], at);
      }
    }
  }
};

/// Adds each weight's gradient: its input times its output's error, summed over the tile.
struct Accumulate {
  float* gradient;
  int input_count;  ///< With the row of ones.
  int output_count;
  const Row* inputs;
  const Row* errors;
  std::size_t size;

  template <int N>
  HWY_NOINLINE void run(int first) const {
    const Accumulate layer = *this;
    for (int i = 0; i < layer.input_count; ++i) {
      Vector sums[N];
      for (int o = 0; o < N; ++o) sums[o] = all(0);
      for (std::size_t at = 0; at < layer.size; at += kLanes) {
        const Vector input = load(layer.inputs[i], at);
        for (int o = 0; o < N; ++o)
          sums[o] = hn::MulAdd(load(layer.errors[first + o], at), input, sums[o]);
      }
      for (int o = 0; o < N; ++o)
        layer.gradient[i * layer.output_count + first + o] += total(sums[o]);
    }
  }
};

struct Shares {
  Vector highest;
  Vector sum;
};

/// Writes e^(score - highest) for each of `moves` to `shares`, and 0 for the other moves.
HWY_INLINE Shares exponentiate(const Row* scores, int count, WordVector moves, Vector* shares,
                               std::size_t at) {
  Shares result{all(kLowest), all(0)};
  for (int m = 0; m < count; ++m) {
    result.highest = hn::Max(result.highest,
                             hn::IfThenElse(has_bit(moves, m), load(scores[m], at), all(kLowest)));
  }
  for (int m = 0; m < count; ++m) {
    const Vector below = hn::Min(hn::Sub(load(scores[m], at), result.highest), all(0));
    shares[m] = hn::IfThenElseZero(has_bit(moves, m), exponential(below));
    result.sum = hn::Add(result.sum, shares[m]);
  }
  return result;
}

WordVector legal_moves_at(const Tile& tile, std::size_t at) {
  return hn::Not(hn::Or(hn::Load(kW, &tile.ones.lanes[at]), hn::Load(kW, &tile.others.lanes[at])));
}

/// Returns the tile's weighted loss, and writes the outputs' errors: each move's probability, less
/// its share of the labelled moves' probability.
float softmax_loss(FusedState& state, const Tile& tile) {
  const int count = state.layers.back().outputs;
  const Row* const scores = &state.units[state.layers.back().first_output_row()];
  Row* const errors = &state.errors[state.layers.back().first_output_row()];
  Vector loss = all(0);
  Vector shares[32];
  Vector own_shares[32];
  for (std::size_t at = 0, end = tile.size; at < end; at += kLanes) {
    const WordVector labels = hn::Load(kW, &tile.labels.lanes[at]);
    const Shares whole = exponentiate(
        scores, count, state.mask ? legal_moves_at(tile, at) : hn::Set(kW, -1), shares, at);
    Shares labelled{whole.highest, all(0)};
    for (int m = 0; m < count; ++m) {
      labelled.sum = hn::Add(labelled.sum, hn::IfThenElseZero(has_bit(labels, m), shares[m]));
    }
    const Vector* label_shares = shares;
    if (!hn::AllTrue(kF, hn::Gt(labelled.sum, all(1e-9F)))) {
      // The labels score so far below the best that they need a scale of their own.
      labelled = exponentiate(scores, count, labels, own_shares, at);
      label_shares = own_shares;
    }

    const Vector weight = load(tile.weights, at);
    const Vector per_labelled = reciprocal(labelled.sum);
    const Vector surprise = hn::Add(hn::Log(kF, hn::Mul(whole.sum, per_labelled)),
                                    hn::Sub(whole.highest, labelled.highest));
    loss = hn::MulAdd(weight, surprise, loss);

    const Vector up = hn::Mul(weight, reciprocal(whole.sum));
    const Vector down = hn::Mul(weight, per_labelled);
    for (int m = 0; m < count; ++m) {
      const Vector pull = hn::IfThenElseZero(has_bit(labels, m), hn::Mul(label_shares[m], down));
      store(hn::MulSub(shares[m], up, pull), errors[m], at);
    }
  }
  return total(loss);
}

void flag_wrong(const FusedState& state, Tile& tile, std::span<std::uint8_t> wrong) {
  const Row* const scores = &state.units[state.layers.back().first_output_row()];
  for (std::size_t at = 0; at < tile.size; at += kLanes) {
    const WordVector labels = hn::Load(kW, &tile.labels.lanes[at]);
    const WordVector rivals = hn::AndNot(labels, legal_moves_at(tile, at));
    Vector best_label = all(kLowest);
    Vector best_rival = all(kLowest);
    for (int m = 0; m < state.layers.back().outputs; ++m) {
      const Vector score = load(scores[m], at);
      best_label = hn::Max(best_label, hn::IfThenElse(has_bit(labels, m), score, all(kLowest)));
      best_rival = hn::Max(best_rival, hn::IfThenElse(has_bit(rivals, m), score, all(kLowest)));
    }
    store(hn::IfThenZeroElse(hn::Gt(best_label, best_rival), all(1)), tile.wrong, at);
  }
  for (std::size_t i = 0; i < tile.size; ++i)
    wrong[i] = static_cast<std::uint8_t>(tile.wrong.lanes[i]);
}

template <Finish kFinish>
void forward_layer(FusedState& state, const FusedState::Shape& layer, std::size_t size) {
  in_blocks(layer.outputs, Forward<kFinish>{&state.weights[layer.first_weight], layer.inputs,
                                            layer.outputs, &state.units[layer.first_row],
                                            &state.units[layer.first_output_row()], size});
}

void forward(FusedState& state, std::size_t size) {
  for (const FusedState::Shape& layer : state.layers) {
    if (&layer == &state.layers.back()) {
      forward_layer<Finish::kNone>(state, layer, size);
    } else if (state.relu) {
      forward_layer<Finish::kRelu>(state, layer, size);
    } else {
      forward_layer<Finish::kSigmoid>(state, layer, size);
    }
  }
}

void backward(FusedState& state, std::size_t size) {
  for (auto layer = state.layers.rbegin(); layer != state.layers.rend(); ++layer) {
    const Row* const inputs = &state.units[layer->first_row];
    const Row* const errors = &state.errors[layer->first_output_row()];
    in_blocks(layer->outputs, Accumulate{&state.gradient[layer->first_weight], layer->inputs + 1,
                                         layer->outputs, inputs, errors, size});
    if (layer->first_row == 0) break;
    in_blocks(layer->inputs, Backward{&state.weights[layer->first_weight], layer->outputs, errors,
                                      inputs, &state.errors[layer->first_row], state.relu, size});
  }
}

}  // namespace

double pass(FusedState& state, const Batch& batch, std::span<std::uint8_t> wrong, bool learn) {
  if (learn) std::fill(state.gradient.begin(), state.gradient.end(), 0.0F);
  double loss = 0;
  double weight = 0;
  Tile tile;
  for (std::size_t first = 0; first < batch.picks.size(); first += kTileExamples) {
    gather(state, batch, first, tile);
    encode(state, tile);
    forward(state, tile.size);
    loss += softmax_loss(state, tile);
    if (!wrong.empty()) flag_wrong(state, tile, wrong.subspan(first));
    if (learn) backward(state, tile.size);

    Vector weights = all(0);
    for (std::size_t at = 0; at < tile.size; at += kLanes)
      weights = hn::Add(weights, load(tile.weights, at));
    weight += total(weights);
  }
  if (learn) {
    const auto per_weight = static_cast<float>(1 / weight);
    for (float& slope : state.gradient) slope *= per_weight;
  }
  return loss / weight;
}

void descend(FusedState& state, float rate, float momentum) {
  for (std::size_t i = 0; i < state.weights.size(); ++i) {
    state.velocity[i] = momentum * state.velocity[i] + state.gradient[i];
    state.weights[i] -= rate * state.velocity[i];
  }
}

}  // namespace noughts::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace noughts {

HWY_EXPORT(pass);
HWY_EXPORT(descend);

double fused_pass(FusedState& state, const Batch& batch, std::span<std::uint8_t> wrong,
                  bool learn) {
  return HWY_DYNAMIC_DISPATCH(pass)(state, batch, wrong, learn);
}

void fused_descend(FusedState& state, float rate, float momentum) {
  HWY_DYNAMIC_DISPATCH(descend)(state, rate, momentum);
}

}  // namespace noughts
#endif
