#pragma once

#include "model/value_network.hpp"
#include "train/recipe_settings.hpp"

namespace noughts {

/// The recipe for going on from the weights of `start`: `named`, else its own, else `fallback`,
/// with `changes`. Throws Error if those ask for another shape of network.
[[nodiscard]] Recipe recipe_to_resume(const Network& start, const std::optional<Recipe>& named,
                                      const Recipe& fallback, const RecipeChanges& changes);

[[nodiscard]] Recipe recipe_to_resume(const ValueNetwork& start, const std::optional<Recipe>& named,
                                      const RecipeChanges& changes);

/// Gives `settings` the split of the run that made `start`, so that what it never trained on stays
/// held out. `asked` is a share that the user gave instead.
void resume_holdout(const Provenance& start, std::optional<double> asked, Settings& settings);

/// A warning, if `start` may have been trained on some of what a run holds out. `planned` is what
/// that run will record.
[[nodiscard]] std::optional<std::string> holdout_doubt(const Provenance& start,
                                                       const Provenance& planned);

}  // namespace noughts
