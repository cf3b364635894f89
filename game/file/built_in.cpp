#include "game/file/built_in.hpp"

#include <mutex>

#include "built_in/declarations.inc"
#include "game/file/random_positions.hpp"

namespace noughts {
namespace {

struct CompiledIn {
  std::string_view name;
  const noughts_rules* compiled;
  std::string_view source;
  /// Made on first use, which plays some random games.
  std::optional<RulesFile> rules;
};

std::vector<CompiledIn>& compiled_in() {
  static std::vector<CompiledIn> all{
#include "built_in/rows.inc"
  };
  return all;
}

/// The tests put each through the checker, so that is not done here.
RulesFile rules_of(CompiledIn& game) {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (game.rules) return *game.rules;
  RulesDefinition definition(*game.compiled);
  definition.source = game.source;
  RulesFacts facts{.has_steps = game.compiled->uses_of_step > 0,
                   .either_side_can_start = true,
                   .is_built_in = true};
  facts.mean_length = mean_length_of({std::string(game.name), definition, facts});
  return game.rules.emplace(std::string(game.name), definition, facts);
}

}  // namespace

std::vector<std::string> built_in_rules_names() {
  std::vector<std::string> names;
  for (const CompiledIn& game : compiled_in()) names.emplace_back(game.name);
  return names;
}

std::optional<RulesFile> built_in_rules(std::string_view name) {
  const auto found = std::ranges::find(compiled_in(), name, &CompiledIn::name);
  return found == compiled_in().end() ? std::nullopt : std::optional(rules_of(*found));
}

std::optional<RulesFile> built_in_rules_titled(std::string_view title) {
  const auto found = std::ranges::find(compiled_in(), title,
                                       [](const CompiledIn& game) { return game.compiled->title; });
  return found == compiled_in().end() ? std::nullopt : std::optional(rules_of(*found));
}

}  // namespace noughts
