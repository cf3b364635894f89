#pragma once

#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "infer/load_player.hpp"

namespace noughts {

/// A player, and a copy of it for each further thread. The threads share out the positions of a
/// batch and nothing else, so their number changes no game.
class PlayerCopies {
 public:
  /// `player` must outlive this.
  explicit PlayerCopies(Player& player) : player_(&player) {}

  void add(std::unique_ptr<Player> copy) { copies_.push_back(std::move(copy)); }

  [[nodiscard]] const Player& player() const { return *player_; }
  /// Only the calling thread calls `progress`. If several positions fail, the first one's error is
  /// thrown.
  /// A player that samples needs a seed for each game.
  [[nodiscard]] std::vector<Evaluation> evaluate_all(GamePointers games,
                                                     std::span<const std::uint64_t> seeds,
                                                     const Progress& progress);

 private:
  std::vector<Evaluation> share_out(std::size_t count,
                                    const std::function<Evaluation(Player&, std::size_t)>& evaluate,
                                    const Progress& progress);

  Player* player_;
  std::vector<std::unique_ptr<Player>> copies_;
  /// In the last batch. Threads are not started for less work than starting them takes.
  double seconds_per_position_ = std::numeric_limits<double>::infinity();
};

/// Copies of each of `entrants`, which all have a player, for up to `threads` threads. One that
/// cannot have that many gets a note.
[[nodiscard]] std::vector<PlayerCopies> make_copies(const std::vector<Entrant>& entrants,
                                                    int threads, const Notes& notes);

}  // namespace noughts
