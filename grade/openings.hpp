#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"

namespace noughts {

/// The first moves of each game of a match, which are made for the players. None ends the game.
class Openings {
 public:
  /// Every game begins at the start.
  Openings() = default;
  /// One move list per line.
  [[nodiscard]] static Openings from_file(const Rules& rules, const std::string& path,
                                          std::optional<int> first_cell);
  /// Opening i is `moves` random moves, and depends on the seed and i alone.
  [[nodiscard]] static Openings random(const Rules& rules, int moves, std::uint64_t seed);

  /// The same with one whole turn of each side, which is fair however many moves a turn has.
  [[nodiscard]] static Openings one_turn_each(std::uint64_t seed);

  /// How many came from a file.
  [[nodiscard]] std::size_t listed() const { return listed_.size(); }
  /// Game `index` after its opening. With a file, `index` must be below listed().
  [[nodiscard]] Game start(const Rules& rules, std::uint64_t index) const;

 private:
  std::vector<GameRecord> listed_;
  int random_moves_ = 0;
  bool one_turn_each_ = false;
  std::uint64_t seed_ = 0;
};

}  // namespace noughts
