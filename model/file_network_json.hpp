#pragma once

#include <memory>
#include <optional>

#include "game/rules.hpp"
#include "model/file_patterns.hpp"
#include "support/json.hpp"

namespace noughts {

// The two parts of a model that only the network of a rules file has: "rules" and "inputs".

/// The rules that a user has named for a model. Its file cannot name them, since a model is data.
struct GivenRules {
  std::optional<Rules> rules;
  /// Whether they may behave otherwise than in the model's training, so long as the board and the
  /// pieces are the same.
  bool may_differ = false;
};

[[nodiscard]] Json rules_stamp(const RulesFile& rules);
/// Returns the given rules. Throws Error unless they are those of `stamp`.
[[nodiscard]] RulesFile rules_of_stamp(const Json& stamp, const GivenRules& given);

[[nodiscard]] Json patterns_json(const FilePatterns& patterns);
/// Throws Error unless they are whole, and fit the board and the pieces of `rules`.
[[nodiscard]] std::shared_ptr<const FilePatterns> patterns_from_json(const Json& inputs,
                                                                     const RulesFile& rules);

}  // namespace noughts
