#include "train/tabular/selfplay.hpp"

#include <algorithm>
#include <cmath>

#include "game/game_counts.hpp"
#include "game/move_choice.hpp"
#include "support/json.hpp"
#include "support/numbers.hpp"
#include "train/random_streams.hpp"

namespace noughts {
namespace {

constexpr std::uint64_t kEpisodeRows = 100;
constexpr std::uint64_t kEpisodesPerReport = 2048;

std::vector<Position> positions_of(const KInARow& rules, const GameRecord& game) {
  std::vector<Position> positions{rules.start()};
  for (const Move move : game.moves())
    positions.push_back(rules.after_move(positions.back(), move));
  return positions;
}

double learn_move_values(ValueTable& table, const GameRecord& game, float rate) {
  const std::vector<Position> positions = positions_of(table.rules(), game);
  double change = 0;
  float target = game.outcome == Outcome::kDraw ? 0 : 1;
  for (std::size_t number = game.length(); number-- > 0;) {
    const Move move = game.played[number];
    const float old_value = table.scores(positions[number])[move];
    table.set_move_value(positions[number], move, old_value + rate * (target - old_value));
    change += std::abs(rate * (target - old_value));
    const std::vector<float> values = table.scores(positions[number]);
    target = 0 - values[best_move(table.rules().legal_moves(positions[number]), values)];
  }
  return change;
}

double learn_state_values(ValueTable& table, const GameRecord& game, float rate) {
  const std::vector<Position> positions = positions_of(table.rules(), game);
  const float others_reward = game.outcome == Outcome::kDraw ? table.draw_reward() : 0;
  double change = 0;
  for (std::size_t number = game.length() - 1; number > 0; --number) {
    const float old_value = table.state_value(positions[number]);
    const float target =
        number + 2 <= game.played.size() ? table.state_value(positions[number + 2]) : others_reward;
    table.set_state_value(positions[number], old_value + rate * (target - old_value));
    change += std::abs(rate * (target - old_value));
  }
  return change;
}

/// Ties are broken at random, so that moves with no value yet all get tried.
GameRecord play_itself(const BitboardRules& rules, const ValueTable& table, double explore,
                       Random& random) {
  Game game(rules);
  while (!game.outcome()) {
    MoveSet moves = rules.legal_moves(game.position());
    if (!random.chance(explore)) {
      const std::vector<float> values = table.scores(game.position());
      const float best = values[best_move(moves, values)];
      for (const Move move : Members(moves)) {
        if (values[move] < best) moves ^= bit(move);
      }
    }
    game.play(random_move(moves, random));
  }
  return game.record();
}

double exploration_at(const SelfplaySettings& settings, std::uint64_t episode) {
  if (settings.explore == 0 || settings.episodes == 1) return settings.explore;
  const double done = static_cast<double>(episode) / static_cast<double>(settings.episodes - 1);
  // An exponential never reaches 0, so an end of 0 is approached as one of 0.001.
  const double end = std::max(settings.explore_end, std::min(settings.explore, 0.001));
  return settings.explore * std::pow(end / settings.explore, done);
}

}  // namespace

SelfplaySettings SelfplaySettings::defaults(TableMethod method) {
  if (method == TableMethod::kQ) return {};
  return {.method = method, .episodes = 20'000, .lr = 0.1, .explore = 0.3, .explore_end = 0.3};
}

void SelfplaySettings::set_exploration(std::optional<double> first, std::optional<double> last) {
  explore = first.value_or(explore);
  explore_end =
      last.value_or(method == TableMethod::kTd ? explore : std::min(explore, explore_end));
}

double learn_from(ValueTable& table, const GameRecord& game, double rate) {
  const auto learn = table.method() == TableMethod::kQ ? learn_move_values : learn_state_values;
  return learn(table, game, static_cast<float>(rate)) / game.length();
}

SelfplayResult selfplay(const KInARow& rules, const SelfplaySettings& settings,
                        const Progress& progress, const std::function<bool()>& should_stop,
                        const std::function<void(const SelfplayResult&)>& on_episode) {
  SelfplayResult result{
      .table = ValueTable(rules, settings.method, static_cast<float>(settings.draw_reward)),
      .curve = Curve("episode",
                     {{"change", "mean change of a value", ""},
                      {"first_wins", "share", "first wins"},
                      {"second_wins", "share", "second wins"},
                      {"draws", "share", "draws"},
                      {"explore", "share", "exploration"}},
                     (settings.episodes + kEpisodeRows - 1) / kEpisodeRows)};
  Random random(settings.seed, kSelfplayStream);
  const BitboardRules any_rules = rules;
  GameCounts recent;
  double change = 0;
  for (bool last = settings.episodes == 0; !last;) {
    const double explore = exploration_at(settings, result.episodes);
    const GameRecord game = play_itself(any_rules, result.table, explore, random);
    change += learn_from(result.table, game, settings.lr);
    recent.add(game.outcome);
    last = ++result.episodes == settings.episodes || (should_stop && should_stop());
    if (on_episode) on_episode(result);
    if (progress && result.episodes % kEpisodesPerReport == 0) {
      progress(static_cast<double>(result.episodes) / static_cast<double>(settings.episodes),
               count_of(result.episodes, "episode"));
    }
    if (!result.curve.is_due(result.episodes) && !last) continue;

    const auto games = static_cast<double>(recent.games());
    const auto share = [&](Outcome outcome) {
      return static_cast<double>(recent.of(outcome)) / games;
    };
    result.curve.add(result.episodes,
                     {change / games, share(Outcome::kFirstWins), share(Outcome::kSecondWins),
                      share(Outcome::kDraw), explore});
    recent = {};
    change = 0;
  }
  result.table.provenance = Provenance(Json{{"recipe",
                                             {{"episodes", result.episodes},
                                              {"lr", settings.lr},
                                              {"explore", settings.explore},
                                              {"explore_end", settings.explore_end},
                                              {"seed", settings.seed}}}});
  return result;
}

}  // namespace noughts
