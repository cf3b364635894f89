#pragma once

#include <cstdint>
#include <vector>

#include "game/game.hpp"

namespace noughts {

/// Many games in little memory: a byte for each move that is below 128, and nine for each game.
class GameStore {
 public:
  void add(const GameRecord& game) {
    bytes_.push_back(static_cast<std::uint8_t>(game.outcome));
    for (Move move : game.moves()) {
      for (; move >= kMoreFollows; move /= kMoreFollows)
        bytes_.push_back(kMoreFollows + move % kMoreFollows);
      bytes_.push_back(move);
    }
    starts_.push_back(bytes_.size());
  }

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }

  /// An index past the end throws std::out_of_range.
  [[nodiscard]] GameRecord at(std::size_t index) const {
    std::size_t place = starts_.at(index);
    const std::size_t end = starts_.at(index + 1);
    GameRecord game{.outcome = static_cast<Outcome>(bytes_[place++])};
    game.played.reserve(end - place);
    for (Move move = 0, unit = 1; place < end; ++place) {
      move += bytes_[place] % kMoreFollows * std::exchange(unit, unit * kMoreFollows);
      if (bytes_[place] >= kMoreFollows) continue;
      game.played.push_back(std::exchange(move, 0));
      unit = 1;
    }
    return game;
  }

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(bytes_, starts_);
  }

 private:
  /// A move is written in this base, lowest digit first. Each digit but the last has this added.
  static constexpr int kMoreFollows = 128;

  std::vector<std::uint8_t> bytes_;
  std::vector<std::size_t> starts_{0};
};

}  // namespace noughts
