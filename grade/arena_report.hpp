#pragma once

#include <string>
#include <vector>

#include "grade/ratings.hpp"

namespace noughts {

struct ArenaReport {
  /// Of the players that played to the end.
  std::vector<std::string> names;
  std::vector<Pairing> pairings;
  /// One per player, or none.
  std::vector<Rating> ratings;
  /// The name and the error of each of the others.
  std::vector<std::pair<std::string, std::string>> failures;

  /// Adds the result of a tournament between players of those names.
  void add(const std::vector<std::string>& players, TournamentResult result);
};

/// A line for each pairing and side, and then one for each rating and each failure.
[[nodiscard]] std::string arena_json(const ArenaReport& report);
/// Three tables: each match, each pairing, and the standings.
[[nodiscard]] std::string arena_text(const ArenaReport& report);

}  // namespace noughts
