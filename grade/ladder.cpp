#include "grade/ladder.hpp"

#include <cmath>
#include <limits>

#include "grade/tournament.hpp"
#include "infer/search_player.hpp"
#include "support/machine.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr std::uint64_t kFewestPlayouts = 10;
/// A game of `mcts` takes time in proportion to its playouts, times the square of its length.
constexpr std::uint64_t kMostWork = 50'000'000;

/// Between two rungs, a score is taken to fall in a straight line with the logarithm of the
/// playouts.
double playouts_at_half(const std::vector<Ladder::Rung>& rungs, const auto& score_of) {
  const auto lost =
      std::ranges::find_if(rungs, [&](const Ladder::Rung& rung) { return score_of(rung) < 0.5; });
  if (lost == rungs.begin()) return 0;
  if (lost == rungs.end()) return std::numeric_limits<double>::infinity();
  const double above = score_of(lost[-1]) - 0.5;
  return static_cast<double>(lost[-1].playouts) *
         std::pow(10, above / (above + 0.5 - score_of(*lost)));
}

Ladder::Rung play_itself(Player& player, const Tournament& plan) {
  const MatchResult played = play_match(
      player, player,
      {2 * plan.games, plan.seed, {plan.explore, plan.explore}, plan.progress, &plan.openings});
  const GameCounts& counts = played.counts;
  const Side starter = Game(player.rules()).side();
  const double score = Standing{counts.of(win_for(starter)), counts.of(Outcome::kDraw),
                                counts.of(win_for(other(starter)))}
                           .score();
  const auto games = static_cast<double>(played.independent_games());
  return {0, counts.games(), score, interval_of(score * games, games)};
}

}  // namespace

Ladder::Equal Ladder::equal() const {
  return {playouts_at_half(rungs, [](const Rung& rung) { return rung.score; }),
          {playouts_at_half(rungs, [](const Rung& rung) { return rung.interval.low; }),
           playouts_at_half(rungs, [](const Rung& rung) { return rung.interval.high; })}};
}

Ladder climb_ladder(Player& player, std::uint64_t games, double explore, std::uint64_t seed,
                    const Progress& progress) {
  const Rules& rules = player.rules();
  std::string doing = "against itself";
  const Tournament plan{games, seed, explore, Openings::one_turn_each(seed),
                        [&](double share, const std::string& /*words*/) {
                          if (progress) progress(share, doing);
                        }};
  Ladder ladder{.first_side = play_itself(player, plan)};

  const std::uint64_t most =
      std::max(10 * kFewestPlayouts, kMostWork / rules.usual_length() / rules.usual_length());
  for (std::uint64_t playouts = kFewestPlayouts; playouts <= most; playouts *= 10) {
    doing = fmt::format("against mcts with {}", count_of(playouts, "playout"));
    MctsPlayer rival(rules, {.nodes = playouts});
    rival.set_explore(0);
    std::array players{PlayerCopies(player), PlayerCopies(rival)};
    for (int thread = 1; thread < usable_cores(); ++thread)
      players[1].add(std::make_unique<MctsPlayer>(rival));
    const TournamentResult result = play_tournament(players, plan);
    if (result.pairings.empty()) throw Error(result.errors[0] + result.errors[1]);

    const Pairing& pairing = result.pairings.front();
    ladder.rungs.push_back({playouts, 2 * games, pairing.scores.mean, pairing.scores.interval()});
    ladder.lost_a_game = ladder.lost_a_game || pairing.standing.losses > 0;
    if (ladder.rungs.back().interval.high < 0.5) break;
  }
  return ladder;
}

}  // namespace noughts
