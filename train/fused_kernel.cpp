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
/// The sums of kBlock units, kAbreast times over, stay in registers together, so that each number
/// that is loaded serves several multiply-adds.
constexpr int kBlock = 9;
constexpr int kAbreast = kLanes == 16 ? 2 : 1;  // AVX-512 has twice the registers.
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

/// Adds the total of the lanes of `vectors[i]` to `totals[i]`, for each of N. Folding the vectors
/// into each other takes a third of the instructions that N separate totals do.
template <int N, int kCount = N, std::size_t kLanesEach = kLanes>
HWY_INLINE void add_totals(const Vector* vectors, float* HWY_RESTRICT totals) {
  if constexpr (kLanesEach == 1) {
    HWY_ALIGN float lanes[kCount * kLanes];
    for (int i = 0; i < kCount; ++i) hn::Store(vectors[i], kF, lanes + i * kLanes);
    for (int i = 0; i < N; ++i) totals[i] += lanes[i];
  } else {
#if HWY_TARGET != HWY_SCALAR
    Vector folded[(kCount + 1) / 2];
    for (int i = 0; i < kCount; i += 2) {
      const Vector low = vectors[i];
      const Vector high = vectors[std::min(i + 1, kCount - 1)];
      folded[i / 2] = hn::Add(hn::ConcatEven(kF, high, low), hn::ConcatOdd(kF, high, low));
    }
    add_totals<N, (kCount + 1) / 2, kLanesEach / 2>(folded, totals);
#endif
  }
}

/// e^-x for x >= -40, to 2e-7 of its value, and e^-40 above 40, which keeps all products clear of
/// the slow denormal numbers. Highway's own Exp takes three times as many instructions.
HWY_INLINE Vector falling_exponential(Vector x) {
  // e^-x = 2^n * 2^f, with n whole. Adding 1.5 * 2^23 rounds to n, and leaves it in the low bits.
  const Vector scale = all(-1.44269504F);
  const Vector rounder = all(0x1.8p23F);
  x = hn::Min(x, all(40));
  const Vector rounded = hn::MulAdd(x, scale, rounder);
  const Vector f = hn::MulSub(x, scale, hn::Sub(rounded, rounder));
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

using Tile = FusedTile;

void gather(const Batch& batch, std::size_t first, Tile& tile) {
  const std::size_t size = tile.size = std::min(kTileExamples, batch.picks.size() - first);
  const Example* const examples = batch.examples.data();
  const std::uint32_t* const picks = &batch.picks[first];
#pragma GCC unroll 4
  for (std::size_t i = 0; i < size; ++i) {
    const Example& example = examples[picks[i]];
    tile.mover.lanes[i] = static_cast<std::int32_t>(example.position.mover);
    tile.opponent.lanes[i] = static_cast<std::int32_t>(example.position.opponent);
    tile.labels.lanes[i] = static_cast<std::int32_t>(example.labels);
    tile.weights.lanes[i] = example.weight;
  }
  for (std::size_t i = size; i % kLanes != 0; ++i) {
    tile.mover.lanes[i] = tile.opponent.lanes[i] = 0;
    tile.labels.lanes[i] = 1;
    tile.weights.lanes[i] = 0;
  }
}

void encode(FusedState& state, Tile& tile) {
  const int cells = state.layers.front().inputs;
  const bool raw = state.raw;
  Row* const inputs = state.units.data();
  for (std::size_t at = 0, end = tile.size; at < end; at += kLanes) {
    const WordVector mover = hn::Load(kW, &tile.mover.lanes[at]);
    const WordVector opponent = hn::Load(kW, &tile.opponent.lanes[at]);
    WordVector parity = hn::Or(mover, opponent);
    hn::Store(hn::Not(parity), kW, &tile.free.lanes[at]);
    for (int shift = 16; shift > 0; shift /= 2)
      parity = hn::Xor(parity, hn::ShiftRightSame(parity, shift));
    const Vector own = raw ? hn::IfThenElse(has_bit(parity, 0), all(2), all(1)) : all(1);
    const Vector other = raw ? hn::Sub(all(3), own) : all(-1);
    WordVector cell_bit = hn::Set(kW, 1);
    for (int cell = 0; cell < cells; ++cell, cell_bit = hn::Add(cell_bit, cell_bit)) {
      const Vector rest =
          hn::IfThenElseZero(hn::RebindMask(kF, hn::TestBit(opponent, cell_bit)), other);
      store(hn::IfThenElse(hn::RebindMask(kF, hn::TestBit(mover, cell_bit)), own, rest),
            inputs[cell], at);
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

enum class Finish { kNone, kSigmoid, kRelu, kSigmoidSlope, kReluSlope };

/// targets = finish(weights . sources). Forwards, the sources are a layer's inputs with their row
/// of ones. Backwards, they are its outputs' errors, and the slopes are taken at `units`.
template <Finish kFinish>
struct Product {
  static constexpr bool kForward = kFinish < Finish::kSigmoidSlope;

  const float* weights;
  std::ptrdiff_t stride;  ///< From one input's weights to the next one's.
  int source_count;
  const Row* sources;
  const Row* units;
  Row* targets;
  std::size_t size;

  template <int N>
  HWY_NOINLINE void run(int first) const {
    const Product copy = *this;  // Which the stores cannot be thought to change.
    std::size_t at = 0;
    for (; at + (kAbreast - 1) * kLanes < copy.size; at += kAbreast * kLanes) {
      copy.block<N, kAbreast>(first, at);
    }
    if (kAbreast > 1 && at < copy.size) copy.block<N, 1>(first, at);
  }

  template <int N, int V>
  HWY_INLINE void block(int first, std::size_t at) const {
    const std::ptrdiff_t next_target = kForward ? 1 : stride;
    const std::ptrdiff_t next_source = kForward ? stride : 1;
    const float* row = weights + first * next_target;
    Vector sums[N][V];
    for (int t = 0; t < N; ++t) {
      for (Vector& sum : sums[t]) sum = all(kForward ? row[source_count * stride + t] : 0);
    }
    for (int s = 0; s < source_count; ++s, row += next_source) {
      Vector source[V];
      for (int v = 0; v < V; ++v) source[v] = load(sources[s], at + v * kLanes);
      for (int t = 0; t < N; ++t) {
        const Vector weight = all(row[t * next_target]);
        for (int v = 0; v < V; ++v) sums[t][v] = hn::MulAdd(weight, source[v], sums[t][v]);
      }
    }
#pragma GCC unroll 18
    for (int i = 0; i < N * V; ++i) finish(sums[i / V][i % V], first + i / V, at + i % V * kLanes);
  }

  HWY_INLINE void finish(Vector sum, int target, std::size_t at) const {
    if constexpr (kFinish == Finish::kRelu) sum = hn::Max(sum, all(0));
    if constexpr (kFinish == Finish::kSigmoid) {
      sum = reciprocal(hn::Add(all(1), falling_exponential(hn::Max(sum, all(-40)))));
    }
    if constexpr (!kForward) {
      const Vector unit = load(units[target], at);
      sum = kFinish == Finish::kReluSlope ? hn::IfThenElseZero(hn::Gt(unit, all(0)), sum)
                                          : hn::Mul(sum, hn::NegMulAdd(unit, unit, unit));
    }
    store(sum, targets[target], at);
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
    const Accumulate copy = *this;
    int input = 0;
    for (; input + kAbreast <= copy.input_count; input += kAbreast) {
      copy.block<N, kAbreast>(first, input);
    }
    if (kAbreast > 1 && input < copy.input_count) copy.block<N, 1>(first, input);
  }

  template <int N, int I>
  HWY_INLINE void block(int first, int first_input) const {
    Vector sums[I][N];
    for (auto& row : sums) {
      for (Vector& sum : row) sum = all(0);
    }
    for (std::size_t at = 0; at < size; at += kLanes) {
      Vector input[I];
      for (int i = 0; i < I; ++i) input[i] = load(inputs[first_input + i], at);
      for (int o = 0; o < N; ++o) {
        const Vector error = load(errors[first + o], at);
        for (int i = 0; i < I; ++i) sums[i][o] = hn::MulAdd(error, input[i], sums[i][o]);
      }
    }
    for (int i = 0; i < I; ++i) {
      add_totals<N>(sums[i], gradient + (first_input + i) * output_count + first);
    }
  }
};

/// Sets `shares` to e^(score - highest) for each of `moves` and to 0 for the others, and returns
/// the highest of their scores.
template <bool kAllMoves>
HWY_INLINE Vector exponentiate(const Row* scores, int count, WordVector moves, Vector* shares,
                               std::size_t at) {
  Vector highest = all(kLowest);
  for (int m = 0; m < count; ++m) {
    const Vector higher = hn::Max(highest, load(scores[m], at));
    highest = kAllMoves ? higher : hn::IfThenElse(has_bit(moves, m), higher, highest);
  }
#pragma GCC unroll 9
  for (int m = 0; m < count; ++m) {
    const Vector share = falling_exponential(hn::Sub(highest, load(scores[m], at)));
    shares[m] = kAllMoves ? share : hn::IfThenElseZero(has_bit(moves, m), share);
  }
  return highest;
}

/// Writes the outputs' errors: each move's probability, less its share of the labelled moves'
/// probability. `kMoves` is their number, so that the loops unroll, or else 0. With `kOwnScale`,
/// the labelled moves get a softmax of their own; without it, this gives up, and returns false,
/// if they score so far below the best that they need one.
template <int kMoves, bool kMask, bool kOwnScale>
HWY_NOINLINE bool softmax_errors(FusedState& state, Tile& tile) {
  const int count = kMoves > 0 ? kMoves : state.layers.back().outputs;
  const Row* const scores = &state.units[state.layers.back().first_output_row()];
  Row* const errors = &state.errors[state.layers.back().first_output_row()];
  Vector least = all(1);
  for (std::size_t at = 0, end = tile.size; at < end; at += kLanes) {
    const WordVector labels = hn::Load(kW, &tile.labels.lanes[at]);
    Vector shares[kMoves > 0 ? kMoves : 32];
    Vector own[kMoves > 0 ? kMoves : 32];
    const Vector highest =
        exponentiate<!kMask>(scores, count, hn::Load(kW, &tile.free.lanes[at]), shares, at);
    const Vector own_highest =
        kOwnScale ? exponentiate<false>(scores, count, labels, own, at) : highest;
    Vector whole = all(0);
    Vector labelled = all(0);
    for (int m = 0; m < count; ++m) {
      if (!kOwnScale) own[m] = hn::IfThenElseZero(has_bit(labels, m), shares[m]);
      whole = hn::Add(whole, shares[m]);
      labelled = hn::Add(labelled, own[m]);
    }
    least = hn::Min(least, labelled);

    const Vector per_labelled = reciprocal(labelled);
    const Vector up = hn::Mul(load(tile.weights, at), reciprocal(whole));
    const Vector down = hn::Mul(load(tile.weights, at), per_labelled);
    for (int m = 0; m < count; ++m)
      store(hn::MulSub(shares[m], up, hn::Mul(own[m], down)), errors[m], at);
    store(hn::Mul(whole, per_labelled), tile.odds, at);
    store(hn::Sub(highest, own_highest), tile.lead, at);
  }
  return hn::AllTrue(kF, hn::Gt(least, all(1e-9F)));
}

template <bool kMask>
void find_errors(FusedState& state, Tile& tile) {
  const bool done = state.layers.back().outputs == kBlock
                        ? softmax_errors<kBlock, kMask, false>(state, tile)
                        : softmax_errors<0, kMask, false>(state, tile);
  if (!done) softmax_errors<0, kMask, true>(state, tile);
}

void flag_wrong(const FusedState& state, Tile& tile, std::span<std::uint8_t> wrong) {
  const Row* const scores = &state.units[state.layers.back().first_output_row()];
  for (std::size_t at = 0; at < tile.size; at += kLanes) {
    const WordVector labels = hn::Load(kW, &tile.labels.lanes[at]);
    const WordVector rivals = hn::AndNot(labels, hn::Load(kW, &tile.free.lanes[at]));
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
  in_blocks(layer.outputs, Product<kFinish>{&state.weights[layer.first_weight], layer.outputs,
                                            layer.inputs, &state.units[layer.first_row], nullptr,
                                            &state.units[layer.first_output_row()], size});
}

template <Finish kFinish>
void backward_layer(FusedState& state, const FusedState::Shape& layer, std::size_t size) {
  in_blocks(layer.inputs,
            Product<kFinish>{&state.weights[layer.first_weight], layer.outputs, layer.outputs,
                             &state.errors[layer.first_output_row()], &state.units[layer.first_row],
                             &state.errors[layer.first_row], size});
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
    (state.relu ? backward_layer<Finish::kReluSlope>
                : backward_layer<Finish::kSigmoidSlope>)(state, *layer, size);
  }
}

}  // namespace

double pass(FusedState& state, const Batch& batch, std::span<std::uint8_t> wrong, bool learn) {
  if (learn) std::fill(state.gradient.begin(), state.gradient.end(), 0.0F);
  double loss = 0;
  double weight = 0;
  Tile& tile = state.tile;
  for (std::size_t first = 0; first < batch.picks.size(); first += kTileExamples) {
    gather(batch, first, tile);
    encode(state, tile);
    forward(state, tile.size);
    (state.mask ? find_errors<true> : find_errors<false>)(state, tile);
    if (!wrong.empty()) flag_wrong(state, tile, wrong.subspan(first));
    if (learn) backward(state, tile.size);

    Vector losses = all(0);
    Vector weights = all(0);
    for (std::size_t at = 0; at < tile.size; at += kLanes) {
      const Vector surprise = hn::Add(hn::Log(kF, load(tile.odds, at)), load(tile.lead, at));
      losses = hn::MulAdd(load(tile.weights, at), surprise, losses);
      weights = hn::Add(weights, load(tile.weights, at));
    }
    loss += total(losses);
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
