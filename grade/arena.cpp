#include "grade/arena.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "grade/distinct_counter.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr std::uint64_t kGamesAbreast = 256;
/// Keeps a match's games apart from datagen's games of the same seed.
constexpr std::uint64_t kFirstMatchStream = std::uint64_t{1} << 61;

struct LiveGame {
  Game game;
  Random random;
  std::optional<Side> forfeited_by;

  [[nodiscard]] bool goes_on() const { return !game.outcome() && !forfeited_by; }
};

/// Makes a move in each game in which it is the turn of `side`.
void move_everywhere(std::vector<LiveGame>& games, Side side, PlayerCopies& copies,
                     const Match& match, const Progress& progress, MatchResult& result) {
  const Player& player = copies.player();
  const double explore = player.explore_or(match.explore[static_cast<int>(side)]);
  std::vector<std::pair<PositionKey, LiveGame*>> due;
  for (LiveGame& live : games) {
    if (live.goes_on() && live.game.side() == side) due.emplace_back(live.game.key().first, &live);
  }
  // Games that stand alike need only one answer, which matters to a slow search.
  const bool asks_each = (player.is_foreign() && !player.takes_batches()) || player.samples();
  std::vector<std::pair<PositionKey, LiveGame*>> different = due;
  std::ranges::sort(different);
  const auto key_of = &std::pair<PositionKey, LiveGame*>::first;
  different.erase(std::ranges::unique(different, {}, key_of).begin(), different.end());

  std::vector<const Game*> asked;
  std::vector<std::uint64_t> seeds;
  for (const auto& [key, live] : asks_each ? due : different) {
    asked.push_back(&live->game);
    if (player.samples()) seeds.push_back(live->random.bits());
  }
  const std::vector<Evaluation> all = copies.evaluate_all(asked, seeds, progress);

  std::vector<std::optional<Move>> moves_made(different.size());
  for (std::size_t i = 0; i < due.size(); ++i) {
    LiveGame& live = *due[i].second;
    const auto index = static_cast<std::size_t>(
        std::ranges::lower_bound(different, due[i].first, {}, key_of) - different.begin());
    const Evaluation& evaluation = all[asks_each ? i : index];
    if (evaluation.unproved()) ++result.unproved;
    if (evaluation.resigns) {
      ++result.resigned;
      live.forfeited_by = side;
      continue;
    }
    if (match.forfeits && Policy(live.game, evaluation, explore).illegal() > 0) {
      if (result.illegal_move.empty())
        result.illegal_move = illegal_move_text(player, live.game, evaluation.move.value());
      live.forfeited_by = side;
      continue;
    }
    const Move move = choose_move(player, live.game, evaluation, explore, live.random);
    if (std::exchange(moves_made[index], move).value_or(move) != move) result.by_chance = true;
    live.game.play(move);
  }
}

}  // namespace

MatchResult play_match(PlayerCopies& first, PlayerCopies& second, const Match& match,
                       const std::function<void(const GameRecord&)>& visit) {
  const Rules& rules = first.player().rules();
  MatchResult result;
  DistinctCounter distinct;
  while (result.counts.games() < match.games) {
    std::vector<LiveGame> live_games;
    for (std::uint64_t i = result.counts.games();
         i < match.games && live_games.size() < kGamesAbreast; ++i) {
      live_games.push_back({match.openings ? match.openings->start(rules, i) : Game(rules),
                            Random(match.seed, kFirstMatchStream + i)});
    }
    int move = 0;
    const auto report = [&](double share_of_move, const std::string& words) {
      if (!match.progress) return;
      const double share_of_games = std::min((move + share_of_move) / rules.usual_length(), 1.0);
      const double games = static_cast<double>(result.counts.games()) +
                           share_of_games * static_cast<double>(live_games.size());
      match.progress(games / static_cast<double>(match.games),
                     fmt::format("move {}, {}", move + 1, words));
    };
    for (Side side = Side::kFirst; std::ranges::any_of(live_games, &LiveGame::goes_on);
         side = other(side), ++move) {
      PlayerCopies& mover = side == Side::kFirst ? first : second;
      try {
        move_everywhere(live_games, side, mover, match, report, result);
      } catch (const RulesFault&) {
        throw;  // It is no fault of the player.
      } catch (const Error& error) {
        throw PlayerError(mover.player(), error.what());
      }
      report(1, count_of(result.counts.games(), "game") + " over");
    }
    for (const LiveGame& live : live_games) {
      GameRecord game = live.game.record();
      if (live.forfeited_by) game.outcome = win_for(other(*live.forfeited_by));
      distinct.add(fingerprint_of(game), static_cast<std::size_t>(game.outcome));
      result.counts.add(game.outcome);
      if (visit) visit(game);
    }
  }
  const auto counts = distinct.counts();
  for (std::size_t kind = 0; kind < result.distinct.size(); ++kind)  // An estimate can be too high.
    result.distinct[kind] = std::min(counts[kind], result.counts.of(static_cast<Outcome>(kind)));
  return result;
}

MatchResult play_match(Player& first, Player& second, const Match& match,
                       const std::function<void(const GameRecord&)>& visit) {
  PlayerCopies first_alone(first);
  PlayerCopies second_alone(second);
  return play_match(first_alone, second_alone, match, visit);
}

void note_if_slow(const Player& player, std::uint64_t games, const Notes& notes) {
  const double moves =
      static_cast<double>(games) * player.rules().usual_length() / 4;  // A rough guess.
  if (player.seconds_a_move() * moves < 60) return;
  notes(fmt::format(
      "{} searches for up to {:g} s a move, so {} can take long. Lower --games or that time.",
      printable(player.name()), player.seconds_a_move(), count_of(games, "game")));
}

Interval interval_of(double count, double total) {
  constexpr double kZ = kDeviationsFor95;
  if (total == 0) return {0, 1};
  const double middle = (count + kZ * kZ / 2) / (total + kZ * kZ);
  const double spread =
      kZ / (total + kZ * kZ) * std::sqrt(count * (total - count) / total + kZ * kZ / 4);
  return {count <= 0 ? 0 : middle - spread, count >= total ? 1 : middle + spread};
}

std::string share_text(double count, double total) {
  if (total == 0) return "-";
  const Interval interval = interval_of(count, total);
  return fmt::format("{} ({:.1f}-{:.1f})", percent(count / total), 100 * interval.low,
                     100 * interval.high);
}

}  // namespace noughts
