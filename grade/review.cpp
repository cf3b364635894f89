#include "grade/review.hpp"

#include <algorithm>
#include <cmath>

#include "model/value_network.hpp"
#include "search/solver.hpp"
#include "support/escaping.hpp"

namespace noughts {
namespace {

// Counts, and not seconds, so that a review is the same each time.
constexpr const char* kNodesOfASearch = "100000";
constexpr const char* kNodesOfASlowSearch = "5000";
constexpr Budget kBudgetOfTheSolver{.positions = 3'000'000};
/// Earlier positions are harder still.
constexpr int kMostFailuresOfTheSolver = 2;

// How far the prospects fall, on their scale from -1 to 1.
constexpr double kFallOfAMistake = 0.25;
constexpr double kFallOfABlunder = 0.6;
/// Below this, a game is as good as lost.
constexpr double kHopeless = -0.9;

/// From -1 to 1, also where a value is a margin.
double prospects_of(const Rules& rules, Worth worth) {
  if (!counts_margin(rules)) return worth.value;
  return value_of_score(static_cast<int>(worth.value * rules.points_per_margin()));
}

double fall_of(const Rules& rules, const ReviewedMove& move) {
  return prospects_of(rules, move.best_worth) - prospects_of(rules, move.worth);
}

MoveVerdict verdict_on(const Rules& rules, const ReviewedMove& move) {
  const auto& [side, played, worth, best, best_worth, verdict] = move;
  if (played == best) return MoveVerdict::kBest;

  const bool was_lost =
      best_worth.is_proved ? best_worth.value < 0 : prospects_of(rules, best_worth) < kHopeless;
  const bool worsens_result =
      best_worth.is_proved
          ? worth.is_proved && (worth.value < 0 || (worth.value == 0 && best_worth.value > 0))
          : worth.is_proved && worth.value < 0 && !counts_margin(rules);
  const double fall = fall_of(rules, move);
  if (!was_lost && (worsens_result || fall >= kFallOfABlunder)) return MoveVerdict::kBlunder;
  return fall >= kFallOfAMistake ? MoveVerdict::kMistake : MoveVerdict::kGood;
}

/// The last blunder of the side that is behind at the end, or else its worst mistake.
std::optional<std::size_t> turning_point_of(const Review& review) {
  const ReviewedMove& last = review.moves.back();
  const Side behind = last.worth.value < 0 ? last.side : other(last.side);
  std::optional<std::size_t> found;
  const auto weight = [&](std::size_t place) {
    const ReviewedMove& move = review.moves[place];
    const bool is_blunder = move.verdict == MoveVerdict::kBlunder;
    return std::pair(is_blunder,
                     is_blunder ? static_cast<double>(place) : fall_of(review.rules, move));
  };
  for (std::size_t place = 0; place < review.moves.size(); ++place) {
    const ReviewedMove& move = review.moves[place];
    if (move.verdict < MoveVerdict::kMistake || (move.side != behind && last.worth.value != 0))
      continue;
    if (!found || weight(place) > weight(*found)) found = place;
  }
  return found;
}

/// Says what positions are worth to the side to move. It is asked about the later ones first.
class Judge {
 public:
  struct Opinion {
    Worth worth;
    Move best = 0;
  };

  explicit Judge(Player& player) : player_(player), rules_(player.rules()) {
    if (rules_.bitboards() != nullptr) solver_ = Solver::make(*rules_.bitboards());
  }

  Opinion of(const Game& game) {
    if (game.outcome()) {
      return {proved(game.visit([](const auto& rules, const auto& position) {
        return score_of_result(rules, position);
      }))};
    }
    if (solver_ && failures_ < kMostFailuresOfTheSolver) {
      if (const auto best = solver_->best_move(game.position(), kBudgetOfTheSolver))
        return {proved(as_search_score(game.position(), best->second)), best->first};
      ++failures_;
    }
    const Evaluation evaluation = ask_player(game, false);
    const int score = evaluation.search.value().score;
    const int sign = std::clamp(score, -1, 1);
    const Move best = evaluation.move.value();
    if (!counts_margin(rules_))
      return {evaluation.search->is_exact ? proved(score) : Worth{value_of_score(score)}, best};
    // A search that finds a win may not have found the largest.
    const double margin = std::abs(score) > kProvedScore ? score - sign * kProvedScore
                                                         : 1.0 * score / rules_.points_per_margin();
    const double most = rules_.cells();
    return {{std::clamp(margin, -most, most)}, best};
  }

  /// The best of the moves other than `played`, of which there must be one.
  Opinion of_the_rest(const Game& game, Move played) {
    const std::vector<float> values = ask_player(game, true).values;
    MoveList moves = game.legal_moves();
    std::erase(moves, played);
    const Move best = std::ranges::max(moves, {}, [&](Move move) { return values[move]; });
    return after(game, best);
  }

  /// What a move is worth by the position that it leads to. That none is better is not proved.
  Opinion after(Game game, Move move) {
    const Side side = game.side();
    game.play(move);
    const Worth worth = of(game).worth;
    return {{(game.side() == side ? worth : -worth).value}, move};
  }

 private:
  /// `score` is a search's.
  [[nodiscard]] Worth proved(int score) const {
    const int sign = std::clamp(score, -1, 1);
    if (counts_margin(rules_)) return {static_cast<double>(score - sign * kProvedScore), true};
    return {static_cast<double>(sign), true, score};
  }

  [[nodiscard]] int as_search_score(Position position, int solved) const {
    const int sign = std::clamp(solved, -1, 1);
    if (counts_margin(rules_)) return solved + sign * kProvedScore;
    const int free_at_end =
        rules_.cells() - position.marks() - moves_to_end(rules_, position, solved);
    return sign * (kProvedScore + 1 + free_at_end);
  }

  Evaluation ask_player(const Game& game, bool all_values) {
    player_.reseed(0);
    player_.give_all_values(all_values);
    Evaluation evaluation = player_.evaluate(game);
    if (evaluation.search) return evaluation;
    fail(
        "{} does not judge positions, and this game is too large for the solver. Use bundled, mcts "
        "or a network from --recipe playout.",
        printable(player_.name()));
  }

  Player& player_;
  const Rules& rules_;
  std::unique_ptr<Solver> solver_;
  int failures_ = 0;
};

/// `worth` is that of `move`, by the position that it led to.
ReviewedMove review_move(Judge& judge, const Game& game, Move move, Worth worth) {
  const Rules rules = game.rules();
  Judge::Opinion opinion = game.move_count() == 1 ? Judge::Opinion{worth, move} : judge.of(game);
  const auto falls = [&] {
    return prospects_of(rules, opinion.worth) - prospects_of(rules, worth) >= kFallOfAMistake;
  };
  if (opinion.best == move && opinion.worth.is_proved) worth = opinion.worth;
  // The move was judged one move later, where more is known. To be fair, so is the one it should
  // have been. If the judge would have made the same move, that is the best of the rest.
  if (!opinion.worth.is_proved && falls())
    opinion =
        opinion.best == move ? judge.of_the_rest(game, move) : judge.after(game, opinion.best);
  const bool all_wins_are_alike = !counts_margin(rules);
  if (opinion.worth.is_proved) {
    // No move is better than the best.
    if (worth.value > opinion.worth.value) worth = {opinion.worth.value};
    worth.is_proved = worth.is_proved || (all_wins_are_alike && opinion.worth.value < 0);
    if (worth.is_proved &&
        std::pair(worth.value, worth.haste) >= std::pair(opinion.worth.value, opinion.worth.haste))
      opinion = {worth, move};
  } else if (worth.is_proved && worth.value == (all_wins_are_alike ? 1 : rules.cells())) {
    opinion = {worth, move};
  } else if (opinion.best == move || worth.value >= opinion.worth.value) {
    opinion = {{worth.value}, move};
  }
  ReviewedMove reviewed{game.side(), move, worth, opinion.best, opinion.worth};
  reviewed.verdict = verdict_on(rules, reviewed);
  return reviewed;
}

}  // namespace

std::unique_ptr<Player> reviewer_from(PlayerSource source) {
  PlayerSpec& spec = source.spec;
  const bool searches = source.file.value_network || source.function || spec.base == "heuristic" ||
                        spec.base == "mcts";
  if (searches && !spec.search)
    spec = spec.with({{"nodes", spec.base == "mcts" || source.function ? kNodesOfASlowSearch
                                                                       : kNodesOfASearch}});
  spec.skill.reset();
  return source.make_again();
}

Review review_game(Player& reviewer, std::span<const Move> moves, const Progress& progress) {
  if (moves.empty()) fail("there is no move to review.");
  std::vector<Game> games{Game(reviewer.rules())};
  for (const Move move : moves) {
    Game next = games.back();
    next.play(move);
    games.push_back(std::move(next));
  }

  Review review{reviewer.rules(), std::vector<ReviewedMove>(moves.size())};
  review.outcome = games.back().outcome();
  Judge judge(reviewer);
  Worth after = judge.of(games.back()).worth;
  for (std::size_t place = moves.size(); place-- > 0;) {
    progress(1 - static_cast<double>(place + 1) / static_cast<double>(moves.size()),
             fmt::format("move {}", place + 1));
    const bool moves_again = games[place + 1].side() == games[place].side();
    review.moves[place] =
        review_move(judge, games[place], moves[place], moves_again ? after : -after);
    after = review.moves[place].best_worth;
  }
  review.turning_point = turning_point_of(review);
  return review;
}

}  // namespace noughts
