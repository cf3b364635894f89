#pragma once

#include <string>

#include "train/labels/training_set.hpp"
#include "train/recipe.hpp"

namespace noughts {

// Whether some data suits a recipe, and what to do if it does not.

/// Throws Error if labels that are backed up from results lack a kind of result. Adds a note to
/// `set` if they only lack some moves.
void check_labels(const KInARow& rules, const Settings& settings, TrainingSet& set);

/// Throws an Error for `what`, such as "--recipe playout", which cannot use a table of positions.
[[noreturn]] void refuse_positions(const Rules& rules, std::string_view what);

/// The command that makes so many games with every result.
[[nodiscard]] std::string datagen_command(const Rules& rules, std::uint64_t games);

/// The one that makes a strong player of that game from such games.
[[nodiscard]] const Recipe& strong_recipe(const Rules& rules);

}  // namespace noughts
