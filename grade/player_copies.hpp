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
  [[nodiscard]] std::vector<Evaluation> evaluate_all(std::span<const Turn> turns,
                                                     const Progress& progress);
  /// The same for a player that may need the moves so far.
  [[nodiscard]] std::vector<Evaluation> evaluate_games(std::span<const Game* const> games,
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
