#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/network.hpp"

namespace noughts {

enum class Labels {
  kWinner,   ///< Each move of each game's winner.
  kBackup,   ///< The best moves of each position, backed up through the graph of the moves seen.
  kGiven,    ///< The moves that a file of positions gives.
  kFitted,   ///< A value for each recorded move, backed up by the network itself.
  kPlayout,  ///< A value for each position of games that the network plays on from recorded ones.
};
inline constexpr Names<Labels, 5> kLabelsNames{{"winner", "backup", "given", "fitted", "playout"}};

enum class Symmetry {
  kOff,
  kOn,       ///< The model rotates or mirrors each board to one orientation; where it cannot, as
             ///< kAugment.
  kAugment,  ///< The model is trained on all orientations.
};
inline constexpr Names<Symmetry, 3> kSymmetryNames{{"off", "on", "augment"}};

enum class Init { kClassic, kNormal, kScaled };
inline constexpr Names<Init, 3> kInitNames{{"classic", "normal", "scaled"}};

enum class Optimizer { kSgd, kAdam };
inline constexpr Names<Optimizer, 2> kOptimizerNames{{"sgd", "adam"}};

enum class Schedule { kConstant, kCosine };
inline constexpr Names<Schedule, 2> kScheduleNames{{"constant", "cosine"}};

/// A way to train, as a set of values. Each has a flag of its name, which recipe_settings.cpp
/// explains.
struct Recipe {
  std::string_view name;

  // The data.
  Labels labels = Labels::kWinner;
  Encoding encoding = Encoding::kRaw;
  Symmetry symmetry = Symmetry::kOff;
  bool mask = false;

  // The network.
  std::vector<int> hidden{9};
  Activation activation = Activation::kSigmoid;
  Init init = Init::kClassic;

  // The steps.
  Optimizer optimizer = Optimizer::kSgd;
  double lr = 0.05;
  Schedule schedule = Schedule::kConstant;
  double momentum = 0;
  std::optional<std::uint64_t> batch = 200;  ///< None means all examples.
  double boost = 0;

  // Values as labels.
  double discount = 0.98;
  std::uint64_t sample = 1'000'000;

  // Playouts.
  double explore = 0.15;
  double lambda = 0.7;
  double reuse = 1;
  std::uint64_t buffer = 200'000;

  /// Whether one network can get all labels right, so that training can stop when it does.
  [[nodiscard]] bool labels_agree() const {
    return labels == Labels::kBackup || labels == Labels::kGiven;
  }
  /// Whether the labels are right moves, rather than values.
  [[nodiscard]] bool has_right_moves() const { return labels != Labels::kFitted; }

  /// A network of the right shape, with all weights 0.
  [[nodiscard]] Network blank_network(const KInARow& rules) const {
    Network network{rules, encoding, symmetry == Symmetry::kOn && can_orient(rules, encoding),
                    activation};
    network.set_hidden(hidden);
    return network;
  }
};

/// The classic recipe: the values above.
inline const Recipe kImitate{.name = "imitate"};

inline const Recipe kRetrograde{.name = "retrograde",
                                .labels = Labels::kBackup,
                                .encoding = Encoding::kSigned,
                                .symmetry = Symmetry::kOn,
                                .mask = true,
                                .init = Init::kNormal,
                                .lr = 1,
                                .momentum = 0.9,
                                .batch = std::nullopt,
                                .boost = 0.1};

inline const Recipe kSupervised = [] {
  Recipe recipe = kRetrograde;
  recipe.name = "supervised";
  recipe.labels = Labels::kGiven;
  return recipe;
}();

inline const Recipe kFittedQ{.name = "fitted-q",
                             .labels = Labels::kFitted,
                             .encoding = Encoding::kPlanes,
                             .symmetry = Symmetry::kAugment,
                             .mask = true,
                             .hidden = {256, 128},
                             .activation = Activation::kRelu,
                             .init = Init::kScaled,
                             .optimizer = Optimizer::kAdam,
                             .lr = 0.002,
                             .schedule = Schedule::kCosine,
                             .batch = 1024};

inline const Recipe kPlayout{.name = "playout",
                             .labels = Labels::kPlayout,
                             .symmetry = Symmetry::kAugment,
                             .hidden = {128, 32},
                             .optimizer = Optimizer::kAdam,
                             .lr = 0.003,
                             .schedule = Schedule::kCosine,
                             .batch = 2048,
                             .discount = 0.99,
                             .sample = 100'000};

/// The same for a rules file of so many cells. Its positions pick more rows and cost more to play,
/// so it gets a narrower network, and learns from fewer and fresher examples.
inline Recipe playout_for_file(int cells) {
  constexpr int kSmallBoard = 30;
  Recipe recipe = kPlayout;
  if (cells > kSmallBoard) recipe.hidden = {64, 32};
  recipe.lr = 0.002;
  recipe.batch = 512;
  recipe.explore = 0.05;
  recipe.reuse = 2;
  recipe.buffer = 20'000;
  return recipe;
}

inline constexpr std::array kRecipes{&kImitate, &kRetrograde, &kSupervised, &kFittedQ, &kPlayout};

/// Everything that decides what training makes of its data: a recipe, and one run of it.
struct Settings : Recipe {
  std::optional<std::uint64_t> epochs;
  std::optional<std::uint64_t> steps;
  double holdout = 0;
  std::uint64_t seed = 0;
  /// A limit on the time, which takes the place of `steps` and `epochs`.
  std::optional<double> seconds;
  /// That of an earlier run, whose split into trained and held-out positions this one keeps.
  std::optional<std::uint64_t> holdout_seed;

  [[nodiscard]] std::uint64_t split_seed() const { return holdout_seed.value_or(seed); }
};

}  // namespace noughts
