#include "grade/grade.hpp"

#include <algorithm>
#include <cmath>

#include "game/text/game_text.hpp"
#include "grade/arena.hpp"
#include "infer/simple_players.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

void count(Tally& tally, const Player& player, const TestPosition& test, const Policy& policy) {
  const auto chance = [&](std::span<const Move> moves) {
    return static_cast<double>(policy.chance_of(moves));
  };
  tally.positions += 1;
  (player.lacks(test.game) ? tally.missing : tally.illegal) += policy.illegal();
  tally.keeps_result += chance(test.keeping);
  if (!test.results.empty()) tally.quickest += chance(test.best);
  if (!test.wins.empty())
    tally.missed_wins = tally.missed_wins.value_or(0) + (1 - chance(test.wins));
  if (!test.blocks.empty())
    tally.missed_blocks = tally.missed_blocks.value_or(0) + (1 - chance(test.blocks));
  for (std::size_t i = 0; counts_margin(player.rules()) && i < test.results.size(); ++i)
    tally.margin_lost += chance(std::array{test.game.nth_move(i)}) *
                         (std::ranges::max(test.results) - test.results[i]);
}

Mistake mistake_of(const Rules& rules, const TestPosition& test, Move move) {
  const Game& game = test.game;
  Mistake mistake{position_text(game), game.side(),
                  rules.file() != nullptr ? game.record().length() : game.position().marks(), move,
                  test.best};
  if (test.results.empty()) return mistake;
  const MoveList legal = game.legal_moves();
  mistake.result = test.results[std::ranges::find(legal, move) - legal.begin()];
  mistake.best_result = std::ranges::max(test.results);
  return mistake;
}

void sort_gravest_first(std::vector<Mistake>& mistakes) {
  std::ranges::stable_sort(mistakes, {}, [](const Mistake& mistake) {
    const int result = mistake.result.value_or(0);
    return std::tuple(std::clamp(result, -1, 1) - std::clamp(mistake.best_result, -1, 1),
                      result - mistake.best_result, mistake.lateness);
  });
}

Odds sampled_odds(Player& player, Side side, const GradeSettings& settings, std::string& error) {
  RandomPlayer random(player.rules());
  const Outcome win = win_for(side);
  const Outcome loss = win_for(other(side));
  Odds odds{.games = settings.games.value_or(kUsualGamesAgainstRandom)};
  const auto keep_shortest_loss = [&](const GameRecord& game) {
    if (game.outcome == loss && (!odds.losing_line || game.length() < odds.losing_line->length()))
      odds.losing_line = game;
  };
  const Match match{.games = odds.games,
                    .seed = settings.seed,
                    .explore = {settings.explore, settings.explore},
                    .progress = settings.progress,
                    .forfeits = true};
  const MatchResult played = side == Side::kFirst
                                 ? play_match(player, random, match, keep_shortest_loss)
                                 : play_match(random, player, match, keep_shortest_loss);
  if (error.empty()) error = played.illegal_move;
  const auto share = [&](Outcome outcome) {
    return static_cast<double>(played.counts.of(outcome)) / static_cast<double>(odds.games);
  };
  odds.win = share(win);
  odds.draw = share(Outcome::kDraw);
  odds.loss = share(loss);
  return odds;
}

/// Gathers all that a player answers in `settings.repeat` rounds. An illegal answer stands alone.
std::vector<Evaluation> ask(Player& player, GamePointers games, const GradeSettings& settings,
                            std::optional<std::string>& inconsistent) {
  std::vector<Evaluation> all = evaluate_with_progress(player, games, settings.progress);
  if (settings.repeat == 1 && !inconsistent) inconsistent = find_inconsistency(player, games, all);
  for (int round = 1; round < settings.repeat && (player.is_foreign() || player.samples());
       ++round) {
    if (settings.progress) {
      settings.progress(static_cast<double>(round) / settings.repeat,
                        fmt::format("round {} of {}", round + 1, settings.repeat));
    }
    const std::vector<Evaluation> again = player.evaluate_all(games);
    for (std::size_t i = 0; i < games.size(); ++i) {
      if (again[i].move == all[i].move) continue;
      if (!inconsistent) inconsistent = position_phrase(*games[i]);
      const MoveList before = Policy(*games[i], all[i], 0).chosen();
      const MoveList now = Policy(*games[i], again[i], 0).chosen();
      if (now.empty()) {
        all[i] = again[i];
      } else if (!before.empty()) {
        all[i].choices.clear();
        std::ranges::set_union(before, now, std::back_inserter(all[i].choices));
      }
    }
  }
  return all;
}

void add_answer(Grade& result, const Player& player, const TestPosition& test,
                const Evaluation& evaluation, const Policy& policy) {
  count(result.all, player, test, policy);
  if (test.is_critical()) count(result.critical, player, test, policy);
  if (evaluation.unproved()) ++result.unproved;
  if (evaluation.masked) result.masked = result.masked.value_or(0) + (*evaluation.masked ? 1 : 0);
  const auto is_wrong = [&](Move move) { return !contains(test.best, move); };
  const auto may_err = [&](Move move) { return policy.allows(move) && is_wrong(move); };
  result.perfect = result.perfect && policy.illegal() == 0 &&
                   std::ranges::none_of(test.game.legal_moves(), may_err);
  if (!evaluation.move) return;

  if (policy.chosen().empty()) {
    if (result.error.empty()) result.error = illegal_move_text(player, test.game, *evaluation.move);
    return;
  }
  // A search's own move is its best one. Anybody else stands for all their answers.
  const std::span<const Move> meant =
      evaluation.search ? std::span(&*evaluation.move, 1) : policy.chosen();
  if (const auto wrong = std::ranges::find_if(meant, is_wrong); wrong != meant.end())
    result.mistakes.push_back(mistake_of(player.rules(), test, *wrong));
}

/// For a test set that is only a part of its graph.
std::vector<Policy> ask_everywhere(Player& player, const PositionGraph& graph,
                                   const GradeSettings& settings, Grade& result) {
  std::vector<Game> games;
  games.reserve(graph.size());
  PositionGraph::Walker walker(graph);
  for (std::size_t number = 0; number < graph.size(); ++number)
    games.push_back(walker.go_to(number));
  std::vector<Policy> policies;
  for (const Evaluation& evaluation :
       ask(player, pointers_to(games), settings, result.inconsistent))
    policies.emplace_back(games[policies.size()], evaluation, player.explore_or(settings.explore));
  return policies;
}

/// Returns the policy in each position of the graph, if the test set is the whole of it.
std::vector<Policy> examine(Player& player, const TestSet& test_set, const GradeSettings& settings,
                            Grade& result) {
  std::vector<Policy> policies(test_set.whole ? test_set.graph->size() : 0);
  test_set.for_each_part([&](std::span<const TestPosition> part) {
    GradeSettings of_part = settings;
    of_part.progress = [&](double share, const std::string& words) {
      if (settings.progress)
        settings.progress((result.all.positions + share * static_cast<double>(part.size())) /
                              static_cast<double>(test_set.size()),
                          words);
    };
    if (part.size() < test_set.size()) of_part.progress(0, "grading");
    std::vector<const Game*> games;
    for (const TestPosition& test : part) games.push_back(&test.game);
    const std::vector<Evaluation> evaluations = ask(player, games, of_part, result.inconsistent);
    for (std::size_t i = 0; i < part.size(); ++i) {
      Policy policy(part[i].game, evaluations[i], player.explore_or(settings.explore));
      add_answer(result, player, part[i], evaluations[i], policy);
      if (test_set.whole) policies[test_set.graph->number_of(part[i].game)] = std::move(policy);
    }
  });
  return policies;
}

}  // namespace

std::string verdict_of(const Grade& grade, const TestSet& test_set) {
  if (!grade.error.empty()) return "error";
  if (grade.ladder) return grade.ladder->lost_a_game ? "can be beaten" : "no loss seen";
  if (!grade.never_loses()) return "can be beaten";
  if (grade.first.games > 0 || grade.inconsistent) return "no loss seen";
  return grade.perfect && test_set.whole ? "perfect" : "never loses";
}

Grade grade(Player& player, const TestSet& test_set, const GradeSettings& settings) {
  Grade result{player.name()};
  player.reseed(settings.seed);
  if (test_set.size() == 0) {
    result.ladder = climb_ladder(player, settings.games.value_or(kUsualLadderGames),
                                 settings.explore, settings.seed, settings.progress);
    return result;
  }
  std::vector<Policy> policies = examine(player, test_set, settings, result);
  sort_gravest_first(result.mistakes);
  if (result.all.missing > 1)
    result.error +=
        fmt::format(" It lacks {} in all.", thousands(std::llround(result.all.missing)));

  if (!test_set.graph) {
    result.first = sampled_odds(player, Side::kFirst, settings, result.error);
    result.second = sampled_odds(player, Side::kSecond, settings, result.error);
    return result;
  }
  if (!test_set.whole) policies = ask_everywhere(player, *test_set.graph, settings, result);
  result.first = exact_odds(*test_set.graph, policies, Side::kFirst);
  result.second = exact_odds(*test_set.graph, policies, Side::kSecond);
  return result;
}

}  // namespace noughts
