#include "train/resuming.hpp"

#include "support/input_file.hpp"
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

ModelFile load_start(const std::string& path, const std::optional<Rules>& rules) {
  ModelFile file = load_model_file(path, {rules, true});
  if (!file.network && !file.value_network) {
    fail("{} is {}, where a network from 'noughts train' is needed.", input_name(path),
         file.table ? "a table" : "a module with no noughts.json");
  }
  if (rules && rules != file.rules())
    fail("{} plays {}, not {}. Leave out --rules.", printable(path), file.rules()->name(),
         rules->name());
  return file;
}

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

void require_unseen_holdout(const Provenance& start, const Provenance& planned) {
  const auto require = [](bool same, std::string_view words) {
    if (same) return;
    fail(
        "the model of --from was trained with {}, so it may have seen the positions that would be "
        "held out. Use --holdout 0, or train without --from.",
        words);
  };
  const Json share = recorded(planned, "/recipe/holdout");
  if (share == 0) return;
  // A smaller share of the same split lies within the larger one.
  const Json earlier = recorded(start, "/recipe/holdout");
  require(earlier.is_number() && share <= earlier, "a smaller --holdout, or none");
  require(recorded(start, "/recipe/from").is_null() ||
              !recorded(start, "/recipe/holdout_seed").is_null(),
          "--from a model whose split it did not keep");
  for (const auto& [path, words] : {std::pair{"/data/checksum", "other data"},
                                    {"/recipe/labels", "other --labels"},
                                    {"/recipe/symmetry", "another --symmetry"},
                                    {"/recipe/sample", "another --sample"}}) {
    require(recorded(start, path) == recorded(planned, path), words);
  }
}

}  // namespace noughts
