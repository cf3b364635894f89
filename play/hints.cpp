#include "play/hints.hpp"

#include "infer/answer.hpp"
#include "infer/minimax_player.hpp"
#include "infer/search_player.hpp"
#include "support/columns.hpp"
#include "support/escaping.hpp"

namespace noughts {
namespace {

std::unique_ptr<Player> adviser_for(const Player& opponent, double seconds) {
  if (const BitboardRules* rules = opponent.rules().bitboards())
    return std::make_unique<MinimaxPlayer>("minimax", *rules, std::nullopt, seconds);
  const SearchLimits limits{.seconds = seconds / 4, .selective = true};
  if (const ValueNetwork* network = opponent.value_network())
    return std::make_unique<SearchPlayer>("search", *network, limits);
  return std::make_unique<MctsPlayer>(opponent.rules(), limits);
}

}  // namespace

Hints::Hints(Player& opponent, double seconds, int first_cell)
    : opponent_(opponent), adviser_(adviser_for(opponent, seconds)), first_cell_(first_cell) {
  adviser_->give_all_values(true);
}

std::string Hints::prospect(const Game& game, const Evaluation& evaluation, Move move) const {
  const BitboardRules* const rules = opponent_.rules().bitboards();
  if (rules == nullptr) return fmt::format("about {:+.2f}", evaluation.values[move] + 0.0F);
  if (has(evaluation.undecided, move)) return "unknown";
  return prospect_text(*rules, game.position(), static_cast<int>(evaluation.values[move]));
}

std::string Hints::best_move(const Game& game) {
  const Evaluation evaluation = adviser_->evaluate(game);
  const Move move = evaluation.move.value();
  return fmt::format("Hint: play {} ({}).\n", opponent_.rules().move_name(move, first_cell_),
                     evaluation.unproved() ? "not proved" : prospect(game, evaluation, move));
}

std::string Hints::all_moves(const Game& game) {
  const BitboardRules* const rules = opponent_.rules().bitboards();
  const Evaluation advice = adviser_->evaluate(game);
  const std::vector<std::string> own =
      opponent_.shows() == Shows::kNothing || rules == nullptr
          ? std::vector<std::string>()
          : captions_of(opponent_.shows(), opponent_.evaluate(game));
  std::vector<std::vector<std::string>> rows{{"move", "from -1, a loss, to +1"}};
  if (rules != nullptr) rows = {{std::string(rules->move_noun()), "in best play"}};
  if (!own.empty()) rows[0].push_back(printable(opponent_.name()));
  for (const Move move : game.legal_moves()) {
    rows.push_back({opponent_.rules().move_name(move, first_cell_), prospect(game, advice, move)});
    if (!own.empty()) rows.back().push_back(own[move]);
  }
  return align_columns(rows);
}

}  // namespace noughts
