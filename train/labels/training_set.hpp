#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "game/game_counts.hpp"
#include "train/labels/example.hpp"

namespace noughts {

/// What is known of the data that a run read.
struct DataSummary {
  GameCounts games;
  /// Games that stop early, which serve only as starts for playouts.
  std::uint64_t unfinished = 0;
  std::uint64_t positions = 0;  ///< Rows of files of positions.
  std::uint64_t checksum = 0;   ///< Of the games and positions as read, however they were spelled.
  /// Of labels that are backed up: the legal moves of their positions that no game made.
  std::uint64_t moves_unseen = 0;

  void add(const GameRecord& game, bool is_finished = true) {
    is_finished ? games.add(game.outcome) : void(++unfinished);
    std::uint64_t moves = 1;
    for (const Move move : game.moves()) moves = moves * 67 + move;  // A prime above any move.
    checksum = scramble(checksum + moves);
  }
};

/// Examples, each oriented as the network will see it.
struct TrainingSet : DataSummary {
  std::vector<Example> examples;
  std::vector<Example> held_out;
  /// What the user should know of these labels.
  std::vector<std::string> notes;
};

/// The sum of the examples' counts.
[[nodiscard]] inline std::uint64_t count_examples(const std::vector<Example>& examples) {
  std::uint64_t total = 0;
  for (const Example& example : examples) total += example.count;
  return total;
}

}  // namespace noughts
