#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/network.hpp"

namespace noughts {

enum class Recipe { kImitate, kRetrograde, kSupervised, kFittedQ };
inline constexpr Names<Recipe, 4> kRecipeNames{{"imitate", "retrograde", "supervised", "fitted-q"}};

enum class Labels {
  kWinner,  ///< Each move of each game's winner.
  kBackup,  ///< The best moves of each position, backed up through the graph of the moves seen.
  kGiven,   ///< The moves that a table of positions gives.
  kFitted,  ///< A value for each recorded move, backed up by the network itself.
};
inline constexpr Names<Labels, 4> kLabelsNames{{"winner", "backup", "given", "fitted"}};

enum class Symmetry {
  kOff,
  kOn,       ///< The model turns each board to one orientation; where it cannot, as kAugment.
  kAugment,  ///< The model is trained on all orientations.
};
inline constexpr Names<Symmetry, 3> kSymmetryNames{{"off", "on", "augment"}};

enum class Init { kClassic, kNormal, kScaled };
inline constexpr Names<Init, 3> kInitNames{{"classic", "normal", "scaled"}};

enum class Optimizer { kSgd, kAdam };
inline constexpr Names<Optimizer, 2> kOptimizerNames{{"sgd", "adam"}};

enum class Schedule { kConstant, kCosine };
inline constexpr Names<Schedule, 2> kScheduleNames{{"constant", "cosine"}};

/// Everything that decides what training makes of its data. The defaults are `imitate`.
struct Settings {
  Recipe recipe = Recipe::kImitate;
  Labels labels = Labels::kWinner;
  Encoding encoding = Encoding::kRaw;
  Symmetry symmetry = Symmetry::kOff;
  bool mask = false;
  std::vector<int> hidden{9};
  Activation activation = Activation::kSigmoid;
  Init init = Init::kClassic;
  Optimizer optimizer = Optimizer::kSgd;
  double lr = 0.05;
  Schedule schedule = Schedule::kConstant;
  double momentum = 0;
  std::optional<std::uint64_t> batch = 200;  ///< None means all examples.
  double boost = 0;
  double discount = 0.98;
  std::uint64_t sample = 1'000'000;

  std::optional<std::uint64_t> epochs;
  std::optional<std::uint64_t> steps;
  double holdout = 0;
  std::uint64_t seed = 0;

  /// Whether one network can get all labels right, so that training can stop when it does.
  [[nodiscard]] bool labels_agree() const {
    return labels == Labels::kBackup || labels == Labels::kGiven;
  }
  /// A network of the right shape, with all weights 0.
  [[nodiscard]] Network blank_network(const Rules& rules) const;
};

/// One of the settings for which a recipe gives a default.
struct RecipeFlag {
  std::string name;
  std::string placeholder;
  std::string help;
  std::function<void(Settings&, const std::string&)> set;
  std::function<std::string(const Settings&)> show;
};

[[nodiscard]] const std::vector<RecipeFlag>& recipe_flags();

/// The text of some of those flags, by name.
using Overrides = std::map<std::string, std::string>;

[[nodiscard]] Settings make_settings(Recipe recipe, const Overrides& overrides = {});

}  // namespace noughts
