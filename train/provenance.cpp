#include "train/provenance.hpp"

#include <algorithm>
#include <cmath>

#include "model/network_json.hpp"
#include "model/value_network_json.hpp"
#include "support/gzip.hpp"
#include "support/json.hpp"
#include "train/recipe_settings.hpp"

namespace noughts {
namespace {

/// A whole number is written without a fraction.
Json value_json(const RecipeSetting::Value& value) {
  const double* real = std::get_if<double>(&value);
  if (real != nullptr && *real == std::trunc(*real) && *real < 1e16) return std::llround(*real);
  return std::visit([](const auto& plain) { return Json(plain); }, value);
}

Json common_sections(const Settings& settings, const DataSummary& data, std::uint64_t steps) {
  Json recipe{{"name", settings.name}};
  for (const RecipeSetting& setting : recipe_settings()) {
    if (setting.applies_to(settings)) recipe[setting.name] = value_json(setting.value_in(settings));
  }
  if (settings.labels != Labels::kPlayout) recipe["holdout"] = settings.holdout;
  if (settings.holdout_seed) recipe["holdout_seed"] = settings.split_seed();
  if (settings.seconds) recipe["time"] = value_json(*settings.seconds);
  recipe["steps"] = steps;
  recipe["seed"] = settings.seed;
  return {{"recipe", recipe},
          {"data",
           {{"games", data.games.games() + data.unfinished},
            {"first_wins", data.games.of(Outcome::kFirstWins)},
            {"second_wins", data.games.of(Outcome::kSecondWins)},
            {"draws", data.games.of(Outcome::kDraw)}}}};
}

std::string checksum_text(const DataSummary& data) { return fmt::format("{:016x}", data.checksum); }

}  // namespace

Provenance record_provenance(const Settings& settings, const TrainingSet& data, std::uint64_t steps,
                             const std::optional<Network>& start) {
  Json sections = common_sections(settings, data, steps);
  if (start) sections["recipe"]["from"] = "crc32 " + crc32_text(network_text(*start));

  Json sides = Json::array();
  for (const Side side : {Side::kFirst, Side::kSecond}) {
    const auto of_side = [&](const Example& example) {
      return KInARow::turn_of(example.position).side == side;
    };
    if (std::ranges::any_of(data.examples, of_side) || (start && start->provenance.saw(side))) {
      sides.push_back(kSideNames.of(side));
    }
  }
  sections["data"].update({{"positions", data.positions},
                           {"examples", count_examples(data.examples)},
                           {"checksum", checksum_text(data)},
                           {"sides_seen", sides}});
  return Provenance(sections);
}

Provenance record_provenance(const Settings& settings, const DataSummary& data, std::uint64_t steps,
                             const std::optional<ValueNetwork>& start) {
  Json sections = common_sections(settings, data, steps);
  if (start) sections["recipe"]["from"] = "crc32 " + crc32_text(network_text(*start));
  sections["data"]["checksum"] = checksum_text(data);
  return Provenance(sections);
}

std::optional<Recipe> recipe_of(const Provenance& provenance) {
  if (!provenance.sections().contains("recipe")) return std::nullopt;
  const Json& stored = provenance.sections()["recipe"];
  RecipeChanges changes;
  for (const RecipeSetting& setting : recipe_settings()) {
    if (!stored.contains(setting.name)) continue;
    const Json& value = stored[setting.name];
    changes[setting.name] = at_place(setting.name, [&] {
      return setting.parse(value.is_string() ? value.get<std::string>() : json_text(value));
    });
  }
  return changed(recipe_named(text_member(stored, "name")), changes);
}

}  // namespace noughts
