#include "rules/examples.hpp"

#include <array>

#include "game/file/built_in.hpp"
#include "support/error.hpp"
#include "support/escaping.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

constexpr auto kExamples = std::to_array<std::pair<std::string_view, std::string_view>>({
    {
        "tictactoe",
#include "rules/tictactoe.c.inc"
    },
    {
        "connect4",
#include "rules/connect4.c.inc"
    },
    {
        "othello",
#include "rules/othello.c.inc"
    },
    {
        "breakthrough",
#include "rules/breakthrough.c.inc"
    },
    {
        "pentago",
#include "rules/pentago.c.inc"
    },
    {
        "squava",
#include "rules/squava.c.inc"
    },
    {
        "amazons",
#include "rules/amazons.c.inc"
    },
});

}  // namespace

std::vector<std::string> example_names() {
  std::vector<std::string> names;
  for (const auto& example : kExamples) names.emplace_back(example.first);
  std::ranges::copy(built_in_rules_names(), std::back_inserter(names));
  return names;
}

std::string example_named(std::string_view name) {
  for (const auto& [known, text] : kExamples) {
    if (known == replace_all(lower_case(name), "-", "")) return std::string(text);
  }
  if (const std::optional<RulesFile> game = built_in_rules(lower_case(name)))
    return game->definition().source;
  fail("there is no example {}. They are {}.", in_quotes(name), join(example_names(), ", "));
}

}  // namespace noughts
