#include "grade/grade.hpp"

#include <algorithm>
#include <cmath>

#include "grade/arena.hpp"
#include "infer/simple_players.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

void count(Tally& tally, const Player& player, const TestPosition& test, const Policy& policy) {
  const Rules& rules = player.rules();
  const auto chance = [&](MoveSet moves) { return static_cast<double>(policy.chance_of(moves)); };
  tally.positions += 1;
  (player.lacks(test.turn) ? tally.missing : tally.illegal) += policy.illegal();
  tally.keeps_result += chance(test.keeping);
  if (test.ranked) tally.quickest += chance(test.ranked->quickest);
  if (counts_margin(rules)) {
    for (const Move move : Members(test.ranked ? test.legal : 0))
      tally.margin_lost += chance(bit(move)) * (test.ranked->score - test.ranked->margins[move]);
    return;
  }
  const MoveSet wins = rules.winning_moves(test.turn.position);
  const MoveSet blocks = rules.blocking_moves(test.turn.position);
  if (wins != 0) {
    tally.missed_wins = tally.missed_wins.value_or(0) + (1 - chance(wins));
  } else if (size_of(blocks) == 1 &&
             rules.winning_moves(rules.play(test.turn.position, lowest(blocks)).position) == 0) {
    tally.missed_blocks = tally.missed_blocks.value_or(0) + (1 - chance(blocks));
  }
}

int sign(int score) { return (score > 0 ? 1 : 0) - (score < 0 ? 1 : 0); }

std::optional<int> result_of(const TestPosition& test, Move move) {
  if (!test.ranked) return std::nullopt;
  return size_of(test.ranked->winning & bit(move)) + size_of(test.ranked->not_losing & bit(move)) -
         1;
}

void sort_gravest_first(std::vector<Mistake>& mistakes) {
  const auto rank = [](const Mistake& mistake) {
    const int change =
        mistake.result ? *mistake.result - sign(mistake.test.ranked.value().score) : 0;
    return std::tuple(change, -mistake.margin_lost().value_or(0),
                      mistake.test.turn.position.marks());
  };
  std::stable_sort(mistakes.begin(), mistakes.end(),
                   [&](const Mistake& a, const Mistake& b) { return rank(a) < rank(b); });
}

Odds sampled_odds(Player& player, Side side, const GradeSettings& settings, std::string& error) {
  RandomPlayer random(player.rules());
  const Outcome win = win_for(side);
  const Outcome loss = win_for(other(side));
  Odds odds{.games = settings.games};
  const auto keep_shortest_loss = [&](const GameRecord& game) {
    if (game.outcome == loss && (!odds.losing_line || game.length < odds.losing_line->length))
      odds.losing_line = game;
  };
  const Match match{.games = settings.games,
                    .seed = settings.seed,
                    .explore = {settings.explore, settings.explore},
                    .progress = settings.progress,
                    .forfeits = true};
  const MatchResult played = side == Side::kFirst
                                 ? play_match(player, random, match, keep_shortest_loss)
                                 : play_match(random, player, match, keep_shortest_loss);
  if (error.empty()) error = played.illegal_move;
  const auto share = [&](Outcome outcome) {
    return static_cast<double>(played.counts.of(outcome)) / static_cast<double>(settings.games);
  };
  odds.win = share(win);
  odds.draw = share(Outcome::kDraw);
  odds.loss = share(loss);
  return odds;
}

Policies policies_of(const Rules& rules, const std::vector<Turn>& turns,
                     const std::vector<Evaluation>& evaluation, double explore) {
  Policies policies;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    policies.try_emplace(turns[i], rules.legal_moves(turns[i].position), evaluation[i], explore);
  }
  return policies;
}

/// Gathers all that a player answers in `settings.repeat` rounds. An illegal answer stands alone.
std::vector<Evaluation> ask(Player& player, const std::vector<Turn>& turns,
                            const GradeSettings& settings, std::optional<Turn>& inconsistent) {
  std::vector<Evaluation> all = evaluate_with_progress(player, turns, settings.progress);
  if (settings.repeat == 1 && !inconsistent) inconsistent = find_inconsistency(player, turns, all);
  for (int round = 1; round < settings.repeat && player.is_foreign(); ++round) {
    if (settings.progress) {
      settings.progress(static_cast<double>(round) / settings.repeat,
                        fmt::format("round {} of {}", round + 1, settings.repeat));
    }
    const std::vector<Evaluation> again = player.evaluate_all(turns);
    for (std::size_t i = 0; i < turns.size(); ++i) {
      if (again[i].move == all[i].move) continue;
      if (!inconsistent) inconsistent = turns[i];
      const MoveSet legal = player.rules().legal_moves(turns[i].position);
      const MoveSet before = Policy(legal, all[i], 0).possible();
      const MoveSet now = Policy(legal, again[i], 0).possible();
      if (now == 0) {
        all[i] = again[i];
      } else if (before != 0) {
        all[i].choices = before | now;
      }
    }
  }
  return all;
}

void add_answer(Grade& result, const Player& player, const TestPosition& test,
                const Evaluation& evaluation, double explore) {
  const Policy policy(test.legal, evaluation, player.explore_or(explore));
  count(result.all, player, test, policy);
  if (test.is_critical()) count(result.critical, player, test, policy);
  if (evaluation.unproved()) ++result.unproved;
  if (evaluation.masked) result.masked = result.masked.value_or(0) + (*evaluation.masked ? 1 : 0);
  if (policy.illegal() > 0 || (policy.possible() & ~test.best()) != 0) result.perfect = false;
  if (!evaluation.move) return;

  const MoveSet chosen = Policy(test.legal, evaluation, 0).possible();
  if (chosen == 0) {
    if (result.error.empty()) result.error = illegal_move_text(player, test.turn, *evaluation.move);
    return;
  }
  // A search's own move is its best one. Anybody else stands for all their answers.
  const MoveSet wrong = (evaluation.search ? bit(*evaluation.move) : chosen) & ~test.best();
  if (wrong != 0) result.mistakes.push_back({test, lowest(wrong), result_of(test, lowest(wrong))});
}

}  // namespace

std::string verdict_of(const Grade& grade, const TestSet& test_set) {
  if (!grade.error.empty()) return "error";
  if (!grade.never_loses()) return "can be beaten";
  if (grade.first.games > 0 || grade.inconsistent) return "no loss seen";
  return grade.perfect && test_set.whole ? "perfect" : "never loses";
}

Grade grade(Player& player, const TestSet& test_set, const GradeSettings& settings) {
  const Rules& rules = test_set.rules;
  std::vector<Turn> turns(test_set.positions.size());
  std::ranges::transform(test_set.positions, turns.begin(), &TestPosition::turn);
  Grade result{player.name()};
  std::vector<Evaluation> evaluation = ask(player, turns, settings, result.inconsistent);
  for (std::size_t i = 0; i < turns.size(); ++i)
    add_answer(result, player, test_set.positions[i], evaluation[i], settings.explore);
  sort_gravest_first(result.mistakes);
  if (result.all.missing > 1)
    result.error +=
        fmt::format(" It lacks {} in all.", thousands(std::llround(result.all.missing)));

  if (!rules.is_small()) {
    result.first = sampled_odds(player, Side::kFirst, settings, result.error);
    result.second = sampled_odds(player, Side::kSecond, settings, result.error);
    return result;
  }
  if (!test_set.whole) {
    turns = live_turns(rules);
    evaluation = ask(player, turns, settings, result.inconsistent);
  }
  const Policies policies =
      policies_of(rules, turns, evaluation, player.explore_or(settings.explore));
  result.first = exact_odds(rules, policies, Side::kFirst);
  result.second = exact_odds(rules, policies, Side::kSecond);
  return result;
}

}  // namespace noughts
