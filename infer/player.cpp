#include "infer/player.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "game/board.hpp"
#include "game/move_choice.hpp"
#include "game/text/board_text.hpp"
#include "game/text/move_list.hpp"
#include "support/interruption.hpp"

namespace noughts {

std::vector<Evaluation> Player::evaluate_all(std::span<const Turn> turns) {
  std::vector<Evaluation> all;
  all.reserve(turns.size());
  for (const Turn& turn : turns) {
    InterruptionCheck::run();
    all.push_back(evaluate(turn));
  }
  return all;
}

Evaluation by_foreign_scores(const Rules& rules, const Turn& turn, std::span<const double> scores) {
  for (Move move = 0; move < rules.moves(); ++move) {
    if (scores[move] < std::numeric_limits<double>::infinity()) continue;
    fail("the score of {} on the board '{}' is {}. A score must be a finite number, or -inf.",
         move_phrase(rules, move, 0), board_text(rules, {turn}),
         std::isnan(scores[move]) ? "NaN" : "inf");
  }
  const MoveSet legal = rules.legal_moves(turn.position);
  Move best = lowest(legal);
  for (const Move move : Members(legal)) {
    if (scores[move] > scores[best]) best = move;
  }
  return {.move = best,
          .values = {scores.begin(), scores.begin() + rules.moves()},
          .masked = std::ranges::max(scores) > scores[best]};
}

std::vector<Evaluation> evaluate_with_progress(Player& player, std::span<const Turn> turns,
                                               const Progress& progress) {
  if (!progress || player.seconds_a_move() == 0) return player.evaluate_all(turns);
  std::vector<Evaluation> all;
  for (const Turn& turn : turns) {
    progress(static_cast<double>(all.size()) / static_cast<double>(turns.size()),
             fmt::format("position {} of {}", all.size() + 1, turns.size()));
    all.push_back(player.evaluate(turn));
  }
  return all;
}

std::optional<Turn> find_inconsistency(Player& player, std::vector<Turn> turns,
                                       const std::vector<Evaluation>& evaluation) {
  if (!player.is_foreign()) return std::nullopt;
  // The opposite order also catches a player that goes by what came before.
  std::reverse(turns.begin(), turns.end());
  const std::vector<Evaluation> again = player.evaluate_all(turns);
  for (std::size_t i = turns.size(); i-- > 0;) {
    if (again[i].move != evaluation[turns.size() - 1 - i].move) return turns[i];
  }
  return std::nullopt;
}

std::string inconsistency_text(std::string_view player, const Rules& rules, const Turn& turn,
                               std::string_view outcome) {
  return fmt::format(
      "{} answered the board '{}' in two different ways, so {} is only a sample of its "
      "play.",
      printable(player), board_text(rules, {turn}), outcome);
}

Policy::Policy(MoveSet legal, const Evaluation& evaluation, double explore)
    : legal_(legal), explore_(evaluation.move ? explore : 1) {
  if (evaluation.move && *evaluation.move >= 0 && *evaluation.move < kMaxCells)
    chosen_ = (bit(*evaluation.move) | evaluation.choices) & legal;
}

long double Policy::chance_of(MoveSet moves) const {
  const long double chosen =
      static_cast<long double>(size_of(moves & chosen_)) / std::max(size_of(chosen_), 1);
  const long double at_random = static_cast<long double>(size_of(moves & legal_)) / size_of(legal_);
  return chosen + explore_ * (at_random - chosen);
}

Move Policy::draw(Random& random) const {
  if (explore_ > 0 && random.chance(explore_)) return random_move(legal_, random);
  return size_of(chosen_) > 1 ? random_move(chosen_, random) : lowest(chosen_);
}

Move choose_move(const Player& player, const Turn& turn, const Evaluation& evaluation,
                 double explore, Random& random) {
  if (evaluation.resigns) throw Resignation(printable(player.name()) + " resigns.");
  const Policy policy(player.rules().legal_moves(turn.position), evaluation,
                      player.explore_or(explore));
  if (policy.illegal() > 0) throw Error(illegal_move_text(player, turn, evaluation.move.value()));
  return policy.draw(random);
}

std::string illegal_move_text(const Player& player, const Turn& turn, Move move) {
  const Rules& rules = player.rules();
  if (player.lacks(turn) && !rules.is_small())
    return fmt::format("{} has no move for the board '{}'.", printable(player.name()),
                       board_text(rules, {turn}));
  if (player.lacks(turn)) {
    return fmt::format(
        "{} has no move for the board '{}'. 'noughts export random{} -o boards.csv' lists every "
        "board to answer.",
        printable(player.name()), board_text(rules, {turn}),
        rules == Rules() ? "" : " --rules " + rules.name());
  }
  if (rules.notation().lettered) {
    return fmt::format(
        "{} picked {} on the board '{}', which is not legal. The legal moves are {}.",
        printable(player.name()), rules.move_name(move, 0), board_text(rules, {turn}),
        move_names(rules, rules.legal_moves(turn.position), 0, " "));
  }
  const std::string_view taken = rules.gravity() ? "full" : "occupied";
  return fmt::format(
      "{0} picked {1} {2} on the board '{3}', which is {4}. It must answer a free {1}, from 0 to "
      "{5}.",
      printable(player.name()), rules.move_noun(), move, board_text(rules, {turn}),
      move >= 0 && move < rules.moves() ? taken : "off the board", rules.moves() - 1);
}

}  // namespace noughts
