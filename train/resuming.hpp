#pragma once

#include "model/model_file.hpp"
#include "train/recipe_settings.hpp"

namespace noughts {

/// The network to go on from. Throws Error if it does not play `rules`.
[[nodiscard]] ModelFile load_start(const std::string& path, const std::optional<Rules>& rules);

/// The recipe for going on from the weights of `start`: `named`, else its own, else `fallback`,
/// with `changes`. Throws Error if those ask for another shape of network.
[[nodiscard]] Recipe recipe_to_resume(const Network& start, const std::optional<Recipe>& named,
                                      const Recipe& fallback, const RecipeChanges& changes);

[[nodiscard]] Recipe recipe_to_resume(const ValueNetwork& start, const std::optional<Recipe>& named,
                                      const RecipeChanges& changes);

/// Gives `settings` the split of the run that made `start`, so that what it never trained on stays
/// held out. `asked` is a share that the user gave instead.
void resume_holdout(const Provenance& start, std::optional<double> asked, Settings& settings);

/// Throws Error if `start` may have been trained on some of what a run holds out. `planned` is what
/// that run will record.
void require_unseen_holdout(const Provenance& start, const Provenance& planned);

}  // namespace noughts
