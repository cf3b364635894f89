#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "train/recipe.hpp"

namespace noughts {

using RecipeChange = std::function<void(Recipe&)>;

/// One of a recipe's values, as a flag sets it and a model's file holds it.
struct RecipeSetting {
  using Value = std::variant<std::uint64_t, double, std::string>;

  std::string name;
  std::string placeholder;
  std::string help;
  /// Throws Error for text that is not such a value.
  std::function<RecipeChange(std::string_view)> parse;
  std::function<Value(const Recipe&)> value_in;
  /// The only labels that it matters to. Empty if it matters to all.
  std::vector<Labels> labels;

  [[nodiscard]] bool applies_to(const Recipe& recipe) const;
  [[nodiscard]] std::string text_in(const Recipe& recipe) const;
};

[[nodiscard]] const std::vector<RecipeSetting>& recipe_settings();

/// Changes to some of those values, by the setting's name.
using RecipeChanges = std::map<std::string, RecipeChange>;

[[nodiscard]] Recipe changed(Recipe recipe, const RecipeChanges& changes);

/// Throws Error for a value that the run would ignore, since that is a mistake. `fused` is whether
/// that engine was asked for.
void require_effect(const Settings& settings, const RecipeChanges& changes, bool fused);

[[nodiscard]] std::vector<std::string_view> recipe_names();
/// Throws Error if there is none.
[[nodiscard]] const Recipe& recipe_named(std::string_view name);

}  // namespace noughts
