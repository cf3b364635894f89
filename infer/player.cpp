#include "infer/player.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "game/board.hpp"
#include "game/move_choice.hpp"
#include "game/text/board_text.hpp"
#include "game/text/game_text.hpp"
#include "game/text/move_list.hpp"
#include "support/interruption.hpp"

namespace noughts {

std::vector<const Game*> pointers_to(std::span<const Game> games) {
  std::vector<const Game*> pointers(games.size());
  std::ranges::transform(games, pointers.begin(), [](const Game& game) { return &game; });
  return pointers;
}

std::vector<Turn> turns_of(GamePointers games) {
  std::vector<Turn> turns(games.size());
  std::ranges::transform(games, turns.begin(), &Game::turn);
  return turns;
}

std::vector<Evaluation> Player::evaluate_all(GamePointers games) {
  std::vector<Evaluation> all;
  all.reserve(games.size());
  for (const Game* game : games) {
    InterruptionCheck::run();
    all.push_back(evaluate(*game));
  }
  return all;
}

Evaluation by_foreign_scores(const BitboardRules& rules, const Turn& turn,
                             std::span<const double> scores) {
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

std::vector<Evaluation> evaluate_with_progress(Player& player, GamePointers games,
                                               const Progress& progress) {
  if (!progress || player.seconds_a_move() == 0) return player.evaluate_all(games);
  std::vector<Evaluation> all;
  for (const Game* game : games) {
    progress(static_cast<double>(all.size()) / static_cast<double>(games.size()),
             fmt::format("position {} of {}", all.size() + 1, games.size()));
    all.push_back(player.evaluate(*game));
  }
  return all;
}

std::optional<std::string> find_inconsistency(Player& player, GamePointers games,
                                              const std::vector<Evaluation>& evaluation) {
  if (!player.is_foreign() && !player.samples()) return std::nullopt;
  // The opposite order also catches a player that goes by what came before.
  const std::vector<Evaluation> again =
      player.evaluate_all(std::vector(games.rbegin(), games.rend()));
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (again[games.size() - 1 - i].move != evaluation[i].move) return position_phrase(*games[i]);
  }
  return std::nullopt;
}

std::string inconsistency_text(std::string_view player, std::string_view position,
                               std::string_view outcome) {
  return fmt::format("{} answered {} in two different ways, so {} is only a sample of its play.",
                     printable(player), position, outcome);
}

Policy::Policy(const Game& game, const Evaluation& evaluation, double explore)
    : legal_moves_(game.move_count()),
      chosen_(evaluation.choices),
      explore_(evaluation.move ? explore : 1) {
  if (chosen_.empty() && evaluation.move && game.is_legal(*evaluation.move))
    chosen_ = {*evaluation.move};
}

long double Policy::chance_of(std::span<const Move> moves) const {
  const auto among = std::ranges::count_if(
      chosen_, [&](Move move) { return std::ranges::binary_search(moves, move); });
  const long double chosen =
      static_cast<long double>(among) / std::max<std::size_t>(chosen_.size(), 1);
  const long double at_random = static_cast<long double>(moves.size()) / legal_moves_;
  return chosen + explore_ * (at_random - chosen);
}

Move Policy::draw(const Game& game, Random& random) const {
  if (explore_ > 0 && random.chance(explore_)) return game.random_move(random);
  return chosen_[chosen_.size() > 1 ? random.below(chosen_.size()) : 0];
}

Move choose_move(const Player& player, const Game& game, const Evaluation& evaluation,
                 double explore, Random& random) {
  if (evaluation.resigns) throw Resignation(printable(player.name()) + " resigns.");
  const Policy policy(game, evaluation, player.explore_or(explore));
  if (policy.illegal() > 0) throw Error(illegal_move_text(player, game, evaluation.move.value()));
  return policy.draw(game, random);
}

std::string illegal_move_text(const Player& player, const Game& game, Move move) {
  const BitboardRules& rules = player.rules().bitboards("a player that answers with numbers");
  const Turn turn = game.turn();
  if (player.lacks(game) && !rules.is_small())
    return fmt::format("{} has no move for the board '{}'.", printable(player.name()),
                       board_text(rules, {turn}));
  if (player.lacks(game)) {
    return fmt::format(
        "{} has no move for the board '{}'. 'noughts export random{} -o boards.csv' lists every "
        "board to answer.",
        printable(player.name()), board_text(rules, {turn}),
        rules == BitboardRules() ? "" : " --rules " + rules.name());
  }
  if (rules.notation().lettered) {
    return fmt::format(
        "{} picked {} on the board '{}', which is not legal. The legal moves are {}.",
        printable(player.name()), rules.move_name(move, 0), board_text(rules, {turn}),
        move_names(rules, game.legal_moves(), 0, " "));
  }
  const std::string_view taken = rules.gravity() ? "full" : "occupied";
  return fmt::format(
      "{0} picked {1} {2} on the board '{3}', which is {4}. It must answer a free {1}, from 0 to "
      "{5}.",
      printable(player.name()), rules.move_noun(), move, board_text(rules, {turn}),
      move >= 0 && move < rules.moves() ? taken : "off the board", rules.moves() - 1);
}

}  // namespace noughts
