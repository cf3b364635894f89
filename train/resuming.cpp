#include "train/resuming.hpp"

#include "support/json.hpp"
#include "train/provenance.hpp"

namespace noughts {
namespace {

/// Null if the file does not say.
Json recorded(const Provenance& provenance, const std::string& path) {
  const Json::json_pointer pointer(path);
  return provenance.sections().contains(pointer) ? provenance.sections()[pointer] : Json();
}

}  // namespace

Recipe recipe_to_resume(const Network& start, const std::optional<Recipe>& named,
                        const Recipe& fallback, const RecipeChanges& changes) {
  const std::optional<Recipe> own = named ? std::nullopt : recipe_of(start.provenance);
  Recipe recipe = named.value_or(own.value_or(fallback));
  recipe.hidden = start.hidden();
  recipe.encoding = start.encoding;
  recipe.activation = start.activation;
  if (recipe.blank_network(start.rules).symmetry != start.symmetry) {
    recipe.symmetry = start.symmetry ? Symmetry::kOn : Symmetry::kAugment;
  }
  recipe = changed(recipe, changes);

  if (recipe.labels == Labels::kPlayout)
    fail("it scores moves, and playouts train a network that scores positions. Leave out --from.");
  const Network wanted = recipe.blank_network(start.rules);
  if (start.hidden() != wanted.hidden() || start.encoding != wanted.encoding ||
      start.symmetry != wanted.symmetry || start.activation != wanted.activation) {
    fail(
        "its weights fit only its own --hidden, --encoding, --symmetry and --activation. Leave "
        "those out.");
  }
  return recipe;
}

Recipe recipe_to_resume(const ValueNetwork& start, const std::optional<Recipe>& named,
                        const RecipeChanges& changes) {
  Recipe recipe = named ? *named : recipe_of(start.provenance).value_or(kPlayout);
  recipe.hidden = start.hidden();
  recipe = changed(recipe, changes);
  if (recipe.labels != Labels::kPlayout)
    fail("it is a value network, which only --recipe playout trains.");
  if (recipe.hidden != start.hidden())
    fail("its weights fit only its own --hidden. Leave that out.");
  return recipe;
}

void resume_holdout(const Provenance& start, std::optional<double> asked, Settings& settings) {
  const Json share = recorded(start, "/recipe/holdout");
  const double own = share.is_number() ? std::clamp(share.get<double>(), 0.0, 1.0) : 0;
  settings.holdout = asked.value_or(own);
  if (own == 0 || settings.holdout == 0) return;
  for (const char* path : {"/recipe/seed", "/recipe/holdout_seed"}) {
    if (const Json seed = recorded(start, path); seed.is_number_unsigned())
      settings.holdout_seed = seed.get<std::uint64_t>();
  }
}

std::optional<std::string> holdout_doubt(const Provenance& start, const Provenance& planned) {
  if (recorded(planned, "/recipe/holdout") == 0) return std::nullopt;
  for (const auto& [path, words] : {std::pair{"/recipe/holdout", "another --holdout, or none"},
                                    {"/data/checksum", "other data"},
                                    {"/recipe/labels", "other --labels"},
                                    {"/recipe/symmetry", "another --symmetry"},
                                    {"/recipe/sample", "another --sample"}}) {
    if (recorded(start, path) == recorded(planned, path)) continue;
    return fmt::format(
        "the model of --from was trained with {}, so this is another split. It has probably seen "
        "positions that are now held out, and the held-out figures will look too good.",
        words);
  }
  return std::nullopt;
}

}  // namespace noughts
