#pragma once

#include <atomic>
#include <mutex>

#include "game/game.hpp"
#include "play/page/grader.hpp"
#include "play/page/roster.hpp"
#include "play/page/watch.hpp"

namespace noughts {

/// The players of one game, and the requests that play it. It keeps no game: each request brings
/// all its moves, and they are replayed by the rules, so tabs cannot disturb each other.
class Room {
 public:
  /// `options.rules` are the game's. `given` may be null.
  Room(const PlayerOptions& options, std::unique_ptr<Player> given, std::uint64_t seed);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Roster& roster() { return roster_; }
  [[nodiscard]] Grader& grader() { return grader_; }

  /// {moves}
  [[nodiscard]] Json position(const Json& request) const;
  /// {player, moves}: the same, with the proved results and the move that the player prefers.
  [[nodiscard]] Json hints(const Json& request);
  /// {player, moves, explore}: the position after the player's move, and `why` it made that one.
  [[nodiscard]] Json reply(const Json& request);
  /// {moves}: the lines of `noughts review --json`.
  [[nodiscard]] Json review(const Json& request, const Watch& watch) const;
  /// {player, moves, draw_reward}: a copy of a TD table learns from that finished game.
  [[nodiscard]] Json learn(const Json& request);

 private:
  [[nodiscard]] Game replay(const Json& request) const;
  [[nodiscard]] std::vector<std::optional<int>> solve(const Game& game);

  Rules rules_;
  Roster roster_;
  Grader grader_;

  std::atomic<int> replies_under_way_ = 0;
  std::mutex solver_mutex_;
  std::unique_ptr<Solver> solver_;
  std::mutex random_mutex_;
  Random random_;
};

}  // namespace noughts
