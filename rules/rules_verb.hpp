#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/rules.hpp"
#include "support/json.hpp"
#include "support/listener.hpp"
#include "support/option_table.hpp"

namespace noughts {

struct RulesRequest {
  std::optional<std::string> game;
  std::optional<int> paths;
  std::string new_file;
  std::optional<std::string> like;
};

struct RulesReport {
  Json json;
  std::string text;
};

void add_rules_verb_options(OptionTable& table, RulesRequest& request);

/// Checks and describes a game, or writes a new rules file, or else lists the games.
[[nodiscard]] RulesReport run_rules(const RulesRequest& request, const Listener& listener);

}  // namespace noughts
