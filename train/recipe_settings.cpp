#include "train/recipe_settings.hpp"

#include <algorithm>

#include "support/limits.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

using Value = RecipeSetting::Value;

template <typename T, typename Parse, typename ToValue>
RecipeSetting setting(const char* name, std::string placeholder, T Recipe::*field, Parse parse,
                      ToValue to_value, const char* help) {
  return {name, std::move(placeholder), help,
          [=](std::string_view text) -> RecipeChange {
            return [field, value = T(parse(text))](Recipe& recipe) { recipe.*field = value; };
          },
          [=](const Recipe& recipe) -> Value { return to_value(recipe.*field); }};
}

template <typename Enum, std::size_t N>
RecipeSetting choice(const char* name, Enum Recipe::*field, const Names<Enum, N>& names,
                     const char* help) {
  return setting(
      name, join(names.words, "|"), field, [=](std::string_view text) { return names.parse(text); },
      [=](Enum value) { return names.of(value); }, help);
}

RecipeSetting real(const char* name, double Recipe::*field, double most, const char* help) {
  return setting(
      name, "X", field, [=](std::string_view text) { return parse_real(text, 0, most); },
      std::identity(), help);
}

RecipeSetting count(const char* name, std::uint64_t Recipe::*field, std::uint64_t least,
                    const char* help) {
  const auto parse = [=](std::string_view text) {
    return parse_count(text, least, limits::kDistinctPositions);
  };
  return setting(name, "N", field, parse, std::identity(), help);
}

RecipeSetting only_for(std::vector<Labels> labels, RecipeSetting any) {
  any.labels = std::move(labels);
  return any;
}

std::vector<int> parse_sizes(std::string_view text) {
  std::vector<int> sizes;
  for (const std::string_view size : split(text, ",")) {
    sizes.push_back(static_cast<int>(parse_count(trim(size), 1, limits::kLayerUnits)));
  }
  return sizes;
}

Value sizes_value(const std::vector<int>& sizes) {
  return sizes.size() == 1 ? Value(static_cast<std::uint64_t>(sizes[0])) : Value(join(sizes, ","));
}

std::optional<std::uint64_t> parse_batch(std::string_view text) {
  if (text == "all") return std::nullopt;
  return parse_count(text, 1, limits::kDistinctPositions);
}

Value batch_value(std::optional<std::uint64_t> batch) {
  return batch ? Value(*batch) : Value("all");
}

}  // namespace

bool RecipeSetting::applies_to(const Recipe& recipe) const {
  return labels.empty() || std::ranges::count(labels, recipe.labels) > 0;
}

std::string RecipeSetting::text_in(const Recipe& recipe) const {
  return std::visit([](const auto& value) { return fmt::format("{}", value); }, value_in(recipe));
}

const std::vector<RecipeSetting>& recipe_settings() {
  // Those that only a network which scores moves has.
  const auto for_moves = [](RecipeSetting any) {
    return only_for({Labels::kWinner, Labels::kBackup, Labels::kGiven, Labels::kFitted},
                    std::move(any));
  };
  const auto for_values = [](RecipeSetting any) {
    return only_for({Labels::kFitted, Labels::kPlayout}, std::move(any));
  };
  const auto for_playouts = [](RecipeSetting any) {
    return only_for({Labels::kPlayout}, std::move(any));
  };
  static const std::vector<RecipeSetting> settings{
      choice("labels", &Recipe::labels, kLabelsNames,
             "Where the moves or values to learn come from"),
      for_moves(
          choice("encoding", &Recipe::encoding, kEncodingNames, "How a board becomes inputs")),
      choice("symmetry", &Recipe::symmetry, kSymmetryNames,
             "Treat rotated and mirrored boards as one"),
      for_moves(choice("mask", &Recipe::mask, kSwitchNames, "Leave illegal moves out of the loss")),
      setting("hidden", "N[,N...]", &Recipe::hidden, parse_sizes, sizes_value,
              "The units in each hidden layer"),
      for_moves(
          choice("activation", &Recipe::activation, kActivationNames, "Of the hidden layers")),
      for_moves(choice("init", &Recipe::init, kInitNames, "The first weights")),
      for_moves(choice("optimizer", &Recipe::optimizer, kOptimizerNames,
                       "How a step changes the weights")),
      real("lr", &Recipe::lr, 3e38, "The learning rate"),
      choice("schedule", &Recipe::schedule, kScheduleNames, "cosine lets the rate fall to 0"),
      for_moves(real("momentum", &Recipe::momentum, 1, "Of SGD")),
      setting("batch", "N|all", &Recipe::batch, parse_batch, batch_value,
              "Examples in each step, reshuffled each epoch"),
      for_moves(real("boost", &Recipe::boost, 1000,
                     "What an example's weight gains at each step that gets it wrong")),
      for_values(real("discount", &Recipe::discount, 1,
                      "For fitted-q and playout, what a result is worth one move earlier")),
      for_values(count("sample", &Recipe::sample, 4,
                       "For those, the most recorded positions kept for each move number")),
      for_playouts(
          real("explore", &Recipe::explore, 1, "In a playout, the chance of a random move")),
      for_playouts(real("lambda", &Recipe::lambda, 1,
                        "How much a target follows the playout, rather than the next estimate")),
      for_playouts(real("reuse", &Recipe::reuse, 1000,
                        "How often each position of a playout is trained on")),
      for_playouts(count("buffer", &Recipe::buffer, 1,
                         "How many of the latest such positions the batches are drawn from")),
  };
  return settings;
}

Recipe changed(Recipe recipe, const RecipeChanges& changes) {
  const Optimizer usual = recipe.optimizer;
  for (const auto& [name, change] : changes) change(recipe);
  // Adam's steps have the size of its rate, so a rate meant for SGD would be far too large.
  if (recipe.optimizer == Optimizer::kAdam && usual != Optimizer::kAdam &&
      !changes.contains("lr")) {
    recipe.lr = kFittedQ.lr;
  }
  return recipe;
}

void require_effect(const Settings& settings, const RecipeChanges& changes, bool fused) {
  const std::string run = changes.contains("labels")
                              ? "--labels " + kLabelsNames.of(settings.labels)
                              : fmt::format("--recipe {}", settings.name);
  const auto refuse = [&](bool given, std::string_view name, std::string_view what) {
    if (given) fail("--{} does not apply to {}. Leave it out.", name, what);
  };
  for (const RecipeSetting& setting : recipe_settings())
    refuse(changes.contains(setting.name) && !setting.applies_to(settings), setting.name, run);
  if (settings.labels == Labels::kPlayout) {
    refuse(settings.epochs.has_value(), "epochs", run);
    refuse(settings.holdout > 0, "holdout", run);
    refuse(fused, "engine fused", run);
  }
  if (settings.labels == Labels::kFitted) {
    refuse(changes.contains("boost") && settings.boost > 0, "boost", run);
    refuse(changes.contains("mask") && !settings.mask, "mask", run);
  }
  refuse(changes.contains("momentum") && settings.momentum > 0 &&
             settings.optimizer == Optimizer::kAdam,
         "momentum", "Adam");
}

std::vector<std::string_view> recipe_names() {
  std::vector<std::string_view> names(kRecipes.size());
  std::ranges::transform(kRecipes, names.begin(), &Recipe::name);
  return names;
}

const Recipe& recipe_named(std::string_view name) {
  const auto found = std::ranges::find(kRecipes, lower_case(name), &Recipe::name);
  if (found == kRecipes.end())
    fail("{} is not one of {}.", in_quotes(name), join(recipe_names(), ", "));
  return **found;
}

}  // namespace noughts
