#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grade/arena_report.hpp"
#include "infer/load_player.hpp"
#include "support/listener.hpp"
#include "support/option_table.hpp"

namespace noughts {

struct ArenaRequest {
  std::vector<std::string> names;
  /// By their places among the names: players that have been loaded already.
  std::map<std::size_t, PlayerSource> loaded;
  std::optional<std::uint64_t> games;
  /// At most one of these two is set.
  std::string openings_file;
  int opening_moves = 0;
  std::optional<int> first_cell;
  double explore = 0;
  std::optional<std::uint64_t> seed;
  int threads = 1;
  std::string records;
  bool elo = false;
  PlayerOptions players;
};

void add_arena_options(OptionTable& table, ArenaRequest& request);

/// Lets every pair of players play each other. One that fails is among the report's failures.
[[nodiscard]] ArenaReport run_arena(const ArenaRequest& request, const Listener& listener);

}  // namespace noughts
