#include "grade/tournament.hpp"

#include <algorithm>

#include "grade/distinct_counter.hpp"
#include "grade/game_spool.hpp"
#include "support/listener.hpp"

namespace noughts {
namespace {

/// Joins each game of a pairing's second match with the same game of its first, to measure how much
/// the pairs' scores vary. The first million pairs are plenty for that.
class PairCollector {
 public:
  /// `side` is the side of the player whose scores these are. All its games as first come first.
  void add(Side side, const GameRecord& game) {
    const std::size_t half_points = game.outcome == Outcome::kDraw  ? 1
                                    : game.outcome == win_for(side) ? 2
                                                                    : 0;
    if (side == Side::kFirst) {
      if (as_first_.size() < kMostPairs) as_first_.push_back({fingerprint_of(game), half_points});
    } else if (joined_ < as_first_.size()) {
      const FirstGame& first = as_first_[joined_++];
      ++all_[first.half_points + half_points];
      distinct_.add(scramble(first.fingerprint) + fingerprint_of(game),
                    first.half_points + half_points);
    }
  }

  double variance(bool with_repeats) {
    const auto counts = with_repeats ? all_ : distinct_.counts();
    double pairs = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t half_points = 0; half_points <= 4; ++half_points) {
      const auto count = static_cast<double>(counts[half_points]);
      const double score = static_cast<double>(half_points) / 4;
      pairs += count;
      sum += count * score;
      squares += count * score * score;
    }
    return std::max(0.0, squares / pairs - (sum / pairs) * (sum / pairs));
  }

 private:
  static constexpr std::size_t kMostPairs = 1'000'000;

  struct FirstGame {
    std::uint64_t fingerprint;
    std::size_t half_points;
  };

  std::vector<FirstGame> as_first_;
  std::size_t joined_ = 0;
  /// Both count pairs by their half points.
  std::array<std::uint64_t, DistinctCounter::kKinds> all_{};
  DistinctCounter distinct_{kMostPairs};
};

Standing standing_of_first(const MatchResult& match, bool with_repeats) {
  const auto count = [&](Outcome outcome) {
    return with_repeats ? match.counts.of(outcome)
                        : match.distinct[static_cast<std::size_t>(outcome)];
  };
  return {count(Outcome::kFirstWins), count(Outcome::kDraw), count(Outcome::kSecondWins)};
}

void sum_up(Pairing& pairing, PairCollector& pairs) {
  const bool with_repeats = pairing.matches[0].by_chance || pairing.matches[1].by_chance;
  const Standing as_first = standing_of_first(pairing.matches[0], with_repeats);
  const Standing as_second = standing_of_first(pairing.matches[1], with_repeats).reversed();
  pairing.standing = as_first;
  pairing.standing.add(as_second);
  pairing.scores = {static_cast<double>(std::min(as_first.games(), as_second.games())),
                    (as_first.score() + as_second.score()) / 2, pairs.variance(with_repeats)};
}

bool is_finished(const Rules& rules, const GameRecord& record) {
  return Game(rules, record.moves()).outcome().has_value();
}

}  // namespace

void Standing::add(const Standing& more) {
  wins += more.wins;
  draws += more.draws;
  losses += more.losses;
}

double Standing::score() const {
  return static_cast<double>(2 * wins + draws) / static_cast<double>(2 * games());
}

TournamentResult play_tournament(std::span<PlayerCopies> players, const Tournament& tournament,
                                 const std::function<void(const GameRecord&)>& visit) {
  const auto matches = static_cast<double>(players.size() * (players.size() - 1));
  double matches_over = 0;
  const Progress report = tournament.progress ? tournament.progress : Listener().progress;
  const Progress progress = [&](double share, const std::string& words) {
    report((matches_over + share) / matches, words);
  };
  Random seeds(tournament.seed);
  std::optional<GameSpool> spool;
  if (visit) spool.emplace();
  /// For each pairing that began, its players and the size of the spool when it ended.
  std::vector<std::pair<std::array<std::size_t, 2>, std::uint64_t>> spooled;
  const auto play = [&](std::size_t first, std::size_t second, std::uint64_t seed, Side side,
                        PairCollector& pairs) {
    const Match match{tournament.games,
                      seed,
                      {tournament.explore, tournament.explore},
                      progress,
                      &tournament.openings};
    MatchResult played =
        play_match(players[first], players[second], match, [&](const GameRecord& game) {
          pairs.add(side, game);
          if (spool && is_finished(players[first].player().rules(), game)) spool->add(game);
        });
    ++matches_over;
    return played;
  };

  TournamentResult result{.errors = std::vector<std::string>(players.size())};
  const auto is_void = [&](const std::array<std::size_t, 2>& pair) {
    return !result.errors[pair[0]].empty() || !result.errors[pair[1]].empty();
  };
  for (std::size_t a = 0; a < players.size(); ++a) {
    for (std::size_t b = a + 1; b < players.size(); ++b) {
      const std::array<std::uint64_t, 2> seed{seeds.bits(), seeds.bits()};
      Pairing pairing{{a, b}};
      try {
        if (is_void(pairing.players)) continue;
        PairCollector pairs;
        pairing.matches[0] = play(a, b, seed[0], Side::kFirst, pairs);
        pairing.matches[1] = play(b, a, seed[1], Side::kSecond, pairs);
        sum_up(pairing, pairs);
        result.pairings.push_back(pairing);
      } catch (const PlayerError& error) {
        result.errors[error.player == &players[a].player() ? a : b] = error.what();
      }
      if (spool) spooled.emplace_back(pairing.players, spool->size());
    }
  }
  std::erase_if(result.pairings, [&](const Pairing& pairing) { return is_void(pairing.players); });
  if (spool) {
    spool->read([&, owner = spooled.begin()](std::uint64_t number, const GameRecord& game) mutable {
      while (number >= owner->second) ++owner;
      if (!is_void(owner->first)) visit(game);
    });
  }
  return result;
}

}  // namespace noughts
