// Highway compiles this file once for each instruction set, and picks one when the program runs.

#include "model/value_kernel.hpp"

#include <algorithm>
#include <cstring>

// The kernel keeps arrays of vectors, which these instruction sets' sizeless vectors cannot form.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/value_kernel.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace noughts::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Rows = std::span<const std::int32_t>;
constexpr std::size_t kBlock = ValueNetwork::kUnitsPerVector;
constexpr float kCeiling =
    static_cast<float>(ValueNetwork::kLargestFirst) / ValueNetwork::kScales[0].weight;
constexpr hn::CappedTag<std::int16_t, kBlock> kShorts;
constexpr hn::CappedTag<float, kBlock> kFloats;

/// Calls `work.run<N>(first)` over `count` units, in runs of N vectors that stay in registers.
template <std::size_t kLanes, typename Work>
HWY_INLINE void in_runs(std::size_t count, const Work& work) {
  std::size_t first = 0;
  for (; first + 8 * kLanes <= count; first += 8 * kLanes) work.template run<8>(first);
  for (; first + 6 * kLanes <= count; first += 6 * kLanes) work.template run<6>(first);
  for (; first + 4 * kLanes <= count; first += 4 * kLanes) work.template run<4>(first);
  for (; first < count; first += kLanes) work.template run<1>(first);
}

/// sums += the rows `added` - the rows `removed`
template <typename Tag>
struct AddRows {
  using Number = hn::TFromD<Tag>;
  static constexpr std::size_t kLanes = hn::MaxLanes(Tag());

  const Number* table;
  Rows added;
  Rows removed;
  std::span<Number> sums;

  template <int N>
  HWY_INLINE void run(std::size_t first) const {
    const Tag tag;
    hn::Vec<Tag> total[N];
    for (int i = 0; i < N; ++i) total[i] = hn::LoadU(tag, &sums[first + i * kLanes]);
    for (const std::size_t row : added) {
      const Number* from = table + row * sums.size() + first;
      for (int i = 0; i < N; ++i) total[i] = hn::Add(total[i], hn::LoadU(tag, from + i * kLanes));
    }
    for (const std::size_t row : removed) {
      const Number* from = table + row * sums.size() + first;
      for (int i = 0; i < N; ++i) total[i] = hn::Sub(total[i], hn::LoadU(tag, from + i * kLanes));
    }
    for (int i = 0; i < N; ++i) hn::StoreU(total[i], tag, &sums[first + i * kLanes]);
  }
};

/// outputs += the second layer's weights . inputs, two inputs to a multiplication.
struct SecondLayer {
  static constexpr hn::CappedTag<std::int32_t, kBlock / 2> kInts{};
  static constexpr std::size_t kLanes = hn::MaxLanes(kInts);

  const std::int16_t* pairs;
  std::span<const std::int16_t> inputs;
  std::span<std::int32_t> outputs;

  template <int N>
  HWY_INLINE void run(std::size_t first) const {
    const std::int16_t* weights = pairs + 2 * first;
#if HWY_TARGET == HWY_SCALAR
    for (std::size_t at = 0; at < inputs.size(); at += 2, weights += 2 * outputs.size()) {
      for (int i = 0; i < N; ++i)
        outputs[first + i] += weights[2 * i] * inputs[at] + weights[2 * i + 1] * inputs[at + 1];
    }
#else
    hn::Vec<decltype(kInts)> even[N];
    hn::Vec<decltype(kInts)> odd[N];
    for (int i = 0; i < N; ++i) even[i] = odd[i] = hn::Zero(kInts);
    for (std::size_t at = 0; at < inputs.size(); at += 2, weights += 2 * outputs.size()) {
      std::int32_t both = 0;
      std::memcpy(&both, &inputs[at], sizeof(both));
      const auto input = hn::BitCast(kShorts, hn::Set(kInts, both));
      for (int i = 0; i < N; ++i) {
        even[i] = hn::ReorderWidenMulAccumulate(
            kInts, input, hn::Load(kShorts, weights + 2 * i * kLanes), even[i], odd[i]);
      }
    }
    for (int i = 0; i < N; ++i) {
      std::int32_t* to = &outputs[first + i * kLanes];
      hn::StoreU(hn::Add(hn::LoadU(kInts, to), hn::RearrangeToOddPlusEven(even[i], odd[i])), kInts,
                 to);
    }
#endif
  }
};

struct SpreadSlope {
  static constexpr std::size_t kLanes = hn::MaxLanes(kFloats);

  Rows picked;
  const float* units;
  const float* slopes;
  float* of_table;
  std::span<float> of_biases;

  template <int N>
  HWY_INLINE void run(std::size_t first) const {
    hn::Vec<decltype(kFloats)> part[N];
    for (int i = 0; i < N; ++i) {
      const auto unit = hn::LoadU(kFloats, units + first + i * kLanes);
      const auto free =
          hn::And(hn::Gt(unit, hn::Zero(kFloats)), hn::Lt(unit, hn::Set(kFloats, kCeiling)));
      part[i] = hn::IfThenElseZero(free, hn::LoadU(kFloats, slopes + first + i * kLanes));
    }
    const auto add_to = [&](float* to) HWY_ATTR {
      for (int i = 0; i < N; ++i)
        hn::StoreU(hn::Add(hn::LoadU(kFloats, to + i * kLanes), part[i]), kFloats, to + i * kLanes);
    };
    float* const table = of_table + first;
    const std::size_t width = of_biases.size();
    add_to(&of_biases[first]);
    for (const std::size_t row : picked) add_to(table + row * width);
  }
};

const std::int16_t* numbers_in(const std::vector<ValueWeights::Block>& blocks) {
  return reinterpret_cast<const std::int16_t*>(blocks.data());
}

}  // namespace

int score(const ValueWeights& weights, Rows added, Rows removed, std::span<std::int16_t> sums) {
  using Update = AddRows<std::remove_const_t<decltype(kShorts)>>;
  in_runs<Update::kLanes>(sums.size(), Update{numbers_in(weights.rows), added, removed, sums});

  HWY_ALIGN_MAX std::int16_t first[ValueNetwork::kWidest[0]];
  for (std::size_t at = 0; at < sums.size(); at += Update::kLanes) {
    const auto positive = hn::Max(hn::LoadU(kShorts, &sums[at]), hn::Zero(kShorts));
    hn::Store(hn::Min(positive, hn::Set(kShorts, ValueNetwork::kLargestFirst)), kShorts,
              first + at);
  }

  std::int32_t second[ValueNetwork::kWidest[1]];
  const std::size_t units = weights.second_biases.size();
  std::copy_n(weights.second_biases.begin(), units, second);
  in_runs<SecondLayer::kLanes>(
      units, SecondLayer{numbers_in(weights.pairs), {first, sums.size()}, {second, units}});

  std::int32_t total = weights.last.biases[0];
  for (std::size_t unit = 0; unit < units; ++unit) {
    total += weights.last.weights[unit] *
             std::min(std::max(second[unit] >> ValueNetwork::kSecondShift, 0),
                      ValueNetwork::kLargestSecond);
  }
  return total >> ValueNetwork::kScoreShift;
}

void gather(PickedRows picked, const float* table, std::span<const float> biases,
            std::span<float> units) {
  using Sum = AddRows<std::remove_const_t<decltype(kFloats)>>;
  const std::size_t width = biases.size();
  for (std::size_t position = 0; position * width < units.size(); ++position) {
    const std::span<float> sums = units.subspan(position * width, width);
    std::copy(biases.begin(), biases.end(), sums.begin());
    in_runs<Sum::kLanes>(width, Sum{table, picked.of(position), {}, sums});
    for (std::size_t at = 0; at < width; at += Sum::kLanes) {
      const auto positive = hn::Max(hn::LoadU(kFloats, &sums[at]), hn::Zero(kFloats));
      hn::StoreU(hn::Min(positive, hn::Set(kFloats, kCeiling)), kFloats, &sums[at]);
    }
  }
}

void scatter(PickedRows picked, std::span<const float> units, std::span<const float> slopes,
             float* of_table, std::span<float> of_biases) {
  const std::size_t width = of_biases.size();
  for (std::size_t position = 0; position * width < units.size(); ++position) {
    in_runs<SpreadSlope::kLanes>(
        width, SpreadSlope{picked.of(position), &units[position * width], &slopes[position * width],
                           of_table, of_biases});
  }
}

void add(const float* one, const float* other, std::span<float> sum) {
  for (std::size_t at = 0; at < sum.size(); at += hn::Lanes(kFloats))
    hn::StoreU(hn::Add(hn::LoadU(kFloats, one + at), hn::LoadU(kFloats, other + at)), kFloats,
               &sum[at]);
}

void round_sum(const float* one, const float* other, std::span<std::int16_t> sum) {
  constexpr LayerScale kScale = ValueNetwork::kScales[0];
  const hn::Rebind<std::int16_t, decltype(kFloats)> shorts;
  const auto largest = hn::Set(kFloats, kScale.largest_weight);
  for (std::size_t at = 0; at < sum.size(); at += hn::Lanes(kFloats)) {
    const auto scaled =
        hn::Mul(hn::Add(hn::LoadU(kFloats, one + at), hn::LoadU(kFloats, other + at)),
                hn::Set(kFloats, kScale.weight));
    hn::StoreU(hn::DemoteTo(shorts, hn::NearestInt(hn::Clamp(scaled, hn::Neg(largest), largest))),
               shorts, &sum[at]);
  }
}

void adam(const float* slopes, AdamStep step, float* averages, std::span<float> weights) {
  const auto all = [](float number) HWY_ATTR { return hn::Set(kFloats, number); };
  const auto follow = [&](float* average, auto latest, float decay) HWY_ATTR {
    const auto next =
        hn::MulAdd(all(decay), hn::LoadU(kFloats, average), hn::Mul(all(1 - decay), latest));
    hn::StoreU(next, kFloats, average);
    return next;
  };
  for (std::size_t at = 0; at < weights.size(); at += hn::Lanes(kFloats)) {
    const auto slope = hn::LoadU(kFloats, slopes + at);
    const auto mean = follow(averages + at, slope, AdamStep::kMeanDecay);
    const auto square =
        follow(averages + weights.size() + at, hn::Mul(slope, slope), AdamStep::kSquareDecay);
    const auto size = hn::Add(hn::Sqrt(hn::Mul(square, all(step.square_scale))), all(1e-8F));
    hn::StoreU(hn::NegMulAdd(all(step.rate), hn::Div(mean, size), hn::LoadU(kFloats, &weights[at])),
               kFloats, &weights[at]);
  }
}

}  // namespace noughts::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace noughts {

HWY_EXPORT(score);
HWY_EXPORT(gather);
HWY_EXPORT(scatter);
HWY_EXPORT(add);
HWY_EXPORT(round_sum);
HWY_EXPORT(adam);

namespace {

int update_and_score(const ValueWeights& weights, std::span<const std::int32_t> added,
                     std::span<const std::int32_t> removed, std::span<std::int16_t> sums) {
  return HWY_DYNAMIC_DISPATCH(score)(weights, added, removed, sums);
}

void sum_rows(PickedRows picked, const float* table, std::span<const float> biases,
              std::span<float> units) {
  HWY_DYNAMIC_DISPATCH(gather)(picked, table, biases, units);
}

void spread_slopes(PickedRows picked, std::span<const float> units, std::span<const float> slopes,
                   float* of_table, std::span<float> of_biases) {
  HWY_DYNAMIC_DISPATCH(scatter)(picked, units, slopes, of_table, of_biases);
}

void add_rows(const float* one, const float* other, std::span<float> sum) {
  HWY_DYNAMIC_DISPATCH(add)(one, other, sum);
}

void round_rows(const float* one, const float* other, std::span<std::int16_t> sum) {
  HWY_DYNAMIC_DISPATCH(round_sum)(one, other, sum);
}

void take_adam_step(const float* slopes, AdamStep step, float* averages, std::span<float> weights) {
  HWY_DYNAMIC_DISPATCH(adam)(slopes, step, averages, weights);
}

}  // namespace

extern "C" const ValueKernel noughts_value_kernel{update_and_score, sum_rows,   spread_slopes,
                                                  add_rows,         round_rows, take_adam_step};

}  // namespace noughts
#endif
