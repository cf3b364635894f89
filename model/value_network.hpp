#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include <memory>
#include "game/rules.hpp"
#include "model/file_patterns.hpp"
#include "model/provenance.hpp"

namespace noughts {

/// output[o] = biases[o] + the sum over i of weights[i * outputs + o] * input[i]
struct IntegerLayer {
  int inputs = 0;
  int outputs = 0;
  std::vector<std::int16_t> weights;
  std::vector<std::int32_t> biases;

  bool operator==(const IntegerLayer&) const = default;
};

/// What a layer's whole numbers stand for, and the bounds that keep its sums within 32 bits.
struct LayerScale {
  int weight;  ///< A weight of this much stands for 1.
  int bias;
  int largest_weight;
  int largest_bias;
};

/// A network that says how good a position is for the side to move. It is all whole numbers, so
/// that every runtime gets the same score:
///
///     sums   = biases + the rows that a position picks          16 bits; 128 stands for 1
///     first  = clamp(sums, 0, 2047)
///     second = clamp((biases + weights . first) >> 7, 0, 8191)         256 stands for 1
///     score  = (bias + weights . second) >> 8                          256 stands for 1
struct ValueNetwork {
  static constexpr std::array<LayerScale, 3> kScales{{{128, 128, 32'767, 32'767},
                                                      {256, 128 * 256, 1023, 1 << 24},
                                                      {256, 256 * 256, 2047, 1 << 24}}};
  static constexpr int kLargestFirst = 2047;
  static constexpr int kSecondShift = 7;
  static constexpr int kLargestSecond = 8191;
  static constexpr int kScoreShift = 8;
  static constexpr int kScoreOfOne = 256;
  /// Both hidden layers come in whole vectors of this many units.
  static constexpr int kUnitsPerVector = 16;
  static constexpr std::array kWidest{512, 64};

  /// All weights are 0. Throws Error unless `hidden` is two sizes within the limits.
  /// A rules file needs `inputs`, and no other game has any.
  ValueNetwork(const Rules& game, const std::vector<int>& hidden,
               std::shared_ptr<const FilePatterns> inputs = nullptr);

  /// Throws that Error.
  static void require_hidden(const std::vector<int>& hidden);

  [[nodiscard]] std::vector<int> hidden() const { return {layers[0].outputs, layers[1].outputs}; }
  [[nodiscard]] std::size_t parameters() const;

  Rules rules;
  std::shared_ptr<const FilePatterns> patterns;
  std::array<IntegerLayer, 3> layers;
  Provenance provenance;
};

/// A score as a value from -1, a sure loss, to 1, a sure win.
[[nodiscard]] inline float value_of_score(int score) {
  return std::tanh(static_cast<float>(score) / (2 * ValueNetwork::kScoreOfOne));
}

/// The way back. A sure result gets the score of a very likely one.
[[nodiscard]] inline int score_of_value(double value) {
  constexpr double kLikeliest = 1 - 1e-7;
  return static_cast<int>(std::lround(2 * ValueNetwork::kScoreOfOne *
                                      std::atanh(std::clamp(value, -kLikeliest, kLikeliest))));
}

}  // namespace noughts
