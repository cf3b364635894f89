#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "game/game.hpp"
#include "game/game_counts.hpp"
#include "grade/openings.hpp"
#include "grade/player_copies.hpp"
#include "infer/player.hpp"
#include "support/progress.hpp"

namespace noughts {

struct Match {
  std::uint64_t games = 1000;
  std::uint64_t seed = 0;
  /// The chance of a random move, for the first player and for the second.
  std::array<double, 2> explore{};
  Progress progress;
  /// Without them, every game begins at the start.
  const Openings* openings = nullptr;
  /// Whether an illegal move loses its game, rather than ending the match with a PlayerError.
  bool forfeits = false;
};

struct MatchResult {
  GameCounts counts;
  /// How many different games ended in each Outcome. Past a million in all, these are estimates.
  std::array<std::uint64_t, 3> distinct{};
  /// Whether a player was seen to use chance: games that it was given together, in the same
  /// position, went on with different moves.
  bool by_chance = false;
  /// Moves for which a search ran out of time.
  std::uint64_t unproved = 0;
  /// Games that a player gave up, and so lost.
  std::uint64_t resigned = 0;
  /// Describes the first move that forfeited a game.
  std::string illegal_move;

  [[nodiscard]] std::uint64_t distinct_games() const {
    return distinct[0] + distinct[1] + distinct[2];
  }
  [[nodiscard]] bool varied() const { return distinct_games() > 1; }
  /// The size of the sample. Where no player uses chance, a repeated game says nothing new.
  [[nodiscard]] std::uint64_t independent_games() const {
    return by_chance ? counts.games() : distinct_games();
  }
};

/// A player could not go on with a match.
class PlayerError : public Error {
 public:
  PlayerError(const Player& culprit, const std::string& cause) : Error(cause), player(&culprit) {}

  const Player* player;
};

/// Plays the match, many games abreast so that a network gets its boards in batches. `visit` gets
/// each game, in order. One that was forfeited or resigned has its outcome, but is unfinished.
MatchResult play_match(PlayerCopies& first, PlayerCopies& second, const Match& match,
                       const std::function<void(const GameRecord&)>& visit = {});
/// The same on one thread.
MatchResult play_match(Player& first, Player& second, const Match& match,
                       const std::function<void(const GameRecord&)>& visit = {});

/// Says so if `games` could take `player` long, and what to do about it.
void note_if_slow(const Player& player, std::uint64_t games, const Notes& notes);

/// 95% of a normal distribution is within this many standard deviations of its mean.
inline constexpr double kDeviationsFor95 = 1.959964;

struct Interval {
  double low;
  double high;
};

/// Wilson's 95% interval for a share, which stays sensible at 0 and at all.
[[nodiscard]] Interval interval_of(double count, double total);
/// "91.6% (89.7-93.2)"
[[nodiscard]] std::string share_text(double count, double total);

}  // namespace noughts
