#pragma once

#include <optional>
#include <string>

#include "game/board.hpp"
#include "infer/load_player.hpp"

namespace noughts {

enum class Starter { kPerson, kComputer, kAlternate };
inline constexpr Names<Starter, 3> kStarterNames{{"me", "computer", "alternate"}};

struct PlayOptions {
  std::optional<std::string> player;
  std::optional<int> level;
  /// Where games in the terminal start.
  std::optional<std::string> moves;
  double explore = 0;
  std::optional<std::uint64_t> seed;
  Mark mark = Mark::kX;
  Starter starter = Starter::kPerson;
  int first_cell = 1;
  bool web = false;
  std::optional<int> port;
  PlayerOptions players;
};

inline constexpr int kUsualLevel = 3;
inline constexpr int kDefaultPort = 8333;

}  // namespace noughts
