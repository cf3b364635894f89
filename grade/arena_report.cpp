#include "grade/arena_report.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "support/columns.hpp"
#include "support/escaping.hpp"
#include "support/json.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

using TableRow = std::vector<std::string>;

constexpr std::array<std::pair<Outcome, std::string_view>, 3> kColumns{
    {{Outcome::kFirstWins, "first_wins"},
     {Outcome::kDraw, "draws"},
     {Outcome::kSecondWins, "second_wins"}}};

double share_of(const MatchResult& match, Outcome outcome) {
  return static_cast<double>(match.counts.of(outcome)) / static_cast<double>(match.counts.games());
}

std::string match_json(const MatchResult& match, const std::string& first,
                       const std::string& second) {
  const GameCounts& counts = match.counts;
  Json line{{"first", first}, {"second", second}, {"games", counts.games()}};
  const auto sample = static_cast<double>(match.independent_games());
  Json intervals;
  for (const auto& [outcome, key] : kColumns) {
    const Interval interval = interval_of(share_of(match, outcome) * sample, sample);
    line[std::string(key)] = counts.of(outcome);
    intervals[std::string(key)] = {interval.low, interval.high};
  }
  line["intervals"] = intervals;
  line["varied"] = match.varied();
  line["distinct"] = match.distinct_games();
  if (match.resigned > 0) line["resigned"] = match.resigned;
  return json_line(line);
}

std::string versus(const ArenaReport& report, const Pairing& pairing, std::size_t first) {
  return printable(report.names[pairing.players[first]] + " v. " +
                   report.names[pairing.players[1 - first]]);
}

std::string matches_text(const ArenaReport& report) {
  std::vector<TableRow> rows{
      {"first v. second", "first wins", "draws", "second wins", "different games"}};
  for (const Pairing& pairing : report.pairings) {
    for (const std::size_t first : {0, 1}) {
      const MatchResult& match = pairing.matches[first];
      TableRow& row = rows.emplace_back(1, versus(report, pairing, first));
      const auto sample = static_cast<double>(match.independent_games());
      for (const auto& column : kColumns) {
        const double share = share_of(match, column.first);
        row.push_back(match.varied() ? share_text(share * sample, sample) : percent(share));
      }
      row.push_back(match.varied() || match.counts.games() == 1 ? thousands(match.distinct_games())
                                                                : "one game, repeated");
    }
  }
  return align_columns(rows);
}

std::string pairings_text(const ArenaReport& report) {
  std::vector<TableRow> rows{{"over both sides", "games counted", "score of the first named"}};
  for (const Pairing& pairing : report.pairings) {
    const Interval interval = pairing.scores.interval();
    rows.push_back({versus(report, pairing, 0), thousands(pairing.standing.games()),
                    fmt::format("{} ({:.1f}-{:.1f})", percent(pairing.scores.mean),
                                100 * interval.low, 100 * interval.high)});
  }
  return align_columns(rows);
}

/// Whether the games bound a player's rating from below, and from above. A chain of players, each
/// of whom took a point from the next, must lead from it to every other, and from every other to
/// it.
std::array<bool, 2> is_bounded(const ArenaReport& report, std::size_t player) {
  std::array<bool, 2> bounded{};
  for (const std::size_t above : {0, 1}) {
    std::set<std::size_t> reached{player};
    for (std::size_t before = 0; std::exchange(before, reached.size()) < reached.size();) {
      for (const Pairing& pairing : report.pairings) {
        if (pairing.scores.mean > 0 && reached.contains(pairing.players[above]))
          reached.insert(pairing.players[1 - above]);
        if (pairing.scores.mean < 1 && reached.contains(pairing.players[1 - above]))
          reached.insert(pairing.players[above]);
      }
    }
    bounded[above] = reached.size() == report.names.size();
  }
  return bounded;
}

std::string standings_text(const ArenaReport& report) {
  std::vector<Standing> standings(report.names.size());
  // Pairs count very different numbers of games, so a score over all games would be unfair.
  std::vector<double> scores(report.names.size());
  const auto opponents = static_cast<double>(report.names.size() - 1);
  for (const Pairing& pairing : report.pairings) {
    scores[pairing.players[0]] += pairing.scores.mean;
    scores[pairing.players[1]] += 1 - pairing.scores.mean;
    standings[pairing.players[0]].add(pairing.standing);
    standings[pairing.players[1]].add(pairing.standing.reversed());
  }
  const bool rated = !report.ratings.empty();
  const auto merit = [&](std::size_t i) { return rated ? report.ratings[i].elo : scores[i]; };
  std::vector<std::size_t> order(standings.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return merit(a) > merit(b); });

  std::vector<TableRow> rows{{"player", "wins", "draws", "losses", "mean score"}};
  if (rated) rows[0].emplace_back("Elo");
  for (const std::size_t i : order) {
    const Standing& standing = standings[i];
    rows.push_back({printable(report.names[i]), thousands(standing.wins), thousands(standing.draws),
                    thousands(standing.losses), percent(scores[i] / opponents)});
    if (!rated) continue;
    const Rating& rating = report.ratings[i];
    const std::array<bool, 2> bounded = is_bounded(report, i);
    const double endless = std::numeric_limits<double>::infinity();
    rows.back().push_back(fmt::format("{:+} ({:+.0f} to {:+.0f})", std::lround(rating.elo),
                                      bounded[0] ? rating.interval.low : -endless,
                                      bounded[1] ? rating.interval.high : endless));
  }
  for (const auto& failure : report.failures)
    rows.push_back({printable(failure.first), "", "", "", "error"});
  return align_columns(rows);
}

}  // namespace

void ArenaReport::add(const std::vector<std::string>& players, TournamentResult result) {
  std::vector<std::size_t> places(players.size());
  for (std::size_t i = 0; i < players.size(); ++i) {
    places[i] = names.size();
    if (result.errors[i].empty()) {
      names.push_back(players[i]);
    } else {
      failures.emplace_back(players[i], result.errors[i]);
    }
  }
  for (Pairing& pairing : result.pairings) {
    for (std::size_t& player : pairing.players) player = places[player];
    pairings.push_back(std::move(pairing));
  }
}

std::string arena_json(const ArenaReport& report) {
  std::string text;
  for (const Pairing& pairing : report.pairings) {
    const auto [a, b] = pairing.players;
    text += match_json(pairing.matches[0], report.names[a], report.names[b]);
    text += match_json(pairing.matches[1], report.names[b], report.names[a]);
  }
  for (std::size_t i = 0; i < report.ratings.size(); ++i) {
    const Rating& rating = report.ratings[i];
    text += json_line({{"player", report.names[i]},
                       {"elo", rating.elo},
                       {"elo_interval", {rating.interval.low, rating.interval.high}},
                       {"elo_bounded", is_bounded(report, i)}});
  }
  for (const auto& [name, error] : report.failures)
    text += json_line({{"player", name}, {"error", error}});
  return text;
}

std::string arena_text(const ArenaReport& report) {
  if (report.pairings.empty()) return "";
  const std::uint64_t games = report.pairings.front().matches[0].counts.games();
  std::string text = fmt::format("{} for each pair and side, with 95% intervals\n\n{}\n{}\n{}",
                                 count_of(games, "game"), matches_text(report),
                                 pairings_text(report), standings_text(report));
  const auto has_repeats = [&](const Pairing& pairing) {
    return pairing.standing.games() < 2 * games;
  };
  if (std::ranges::any_of(report.pairings, has_repeats)) {
    text +=
        "\nBetween players that use no chance, a repeated game counts once. In the mean score,\n"
        "every opponent has the same weight.\n";
  }
  std::uint64_t resigned = 0;
  for (const Pairing& pairing : report.pairings)
    resigned += pairing.matches[0].resigned + pairing.matches[1].resigned;
  if (resigned > 0) {
    text += fmt::format("\n{} ended by resignation. --records saves only finished games.\n",
                        count_of(resigned, "game"));
  }
  return text;
}

}  // namespace noughts
