#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "grade/arena.hpp"
#include "grade/pair_scores.hpp"

namespace noughts {

struct Standing {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;

  void add(const Standing& more);
  [[nodiscard]] std::uint64_t games() const { return wins + draws + losses; }
  /// A win counts 1 and a draw 1/2.
  [[nodiscard]] double score() const;
  /// The opponent's standing in the same games.
  [[nodiscard]] Standing reversed() const { return {losses, draws, wins}; }
};

/// Two players' games from both sides.
struct Pairing {
  /// Their places in the list of players.
  std::array<std::size_t, 2> players{};
  /// In match i, players[i] is first.
  std::array<MatchResult, 2> matches;
  /// These two are for players[0], and count a repeated game once unless a player uses chance.
  /// Then a repeat is a fresh sample, and leaving it out would favour the unlikely games.
  Standing standing;
  PairScores scores;
};

struct Tournament {
  /// For each pairing and side.
  std::uint64_t games = 1000;
  std::uint64_t seed = 0;
  double explore = 0;
  /// Game i of every match has opening i.
  Openings openings;
  Progress progress;
};

struct TournamentResult {
  /// Of the players that played to the end.
  std::vector<Pairing> pairings;
  /// For each player, why it dropped out, or nothing.
  std::vector<std::string> errors;
};

/// Every player meets every other. A player that fails drops out, and none of its games counts.
/// At the end, `visit` gets each finished game that does count, one match after another. Until then
/// they wait in a temporary file.
[[nodiscard]] TournamentResult play_tournament(
    std::span<PlayerCopies> players, const Tournament& tournament,
    const std::function<void(const GameRecord&)>& visit = {});

}  // namespace noughts
