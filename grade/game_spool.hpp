#pragma once

#include <cstdio>
#include <functional>
#include <memory>

#include "game/game.hpp"

namespace noughts {

/// Keeps any number of games for later, in a temporary file that has no name.
class GameSpool {
 public:
  GameSpool();

  void add(const GameRecord& game);
  [[nodiscard]] std::uint64_t size() const { return size_; }
  /// Gives each game and its number, from 0. No game may be added afterwards.
  void read(const std::function<void(std::uint64_t, const GameRecord&)>& visit);

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::uint64_t size_ = 0;
};

}  // namespace noughts
