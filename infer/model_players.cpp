#include "infer/model_players.hpp"

#include <algorithm>

#include "game/move_choice.hpp"
#include "model/board_input.hpp"

namespace noughts {
namespace {

Evaluation by_values(const BitboardRules& rules, Position position, std::vector<float> values) {
  const Move best = best_move(rules.legal_moves(position), values);
  return {best, std::move(values)};
}

}  // namespace

Evaluation NetworkPlayer::evaluate(const Game& game) {
  return by_values(bitboards(), game.position(), pass_.probabilities(game.position()));
}

Evaluation RoundedPlayer::evaluate(const Game& game) {
  return by_values(bitboards(), game.position(), rounded_.ranks(game.position()));
}

Evaluation TablePlayer::evaluate(const Game& game) {
  return by_values(bitboards(), game.position(), table_.scores(game.position()));
}

std::vector<Evaluation> ScriptPlayer::evaluate_all(GamePointers games) {
  const std::vector<Turn> turns = turns_of(games);
  std::vector<Evaluation> all;
  all.reserve(turns.size());
  while (all.size() < turns.size()) {
    const auto some =
        std::span(turns).subspan(all.size(), std::min(kBoardsPerCall, turns.size() - all.size()));
    const PlainTensor boards{{std::ssize(some), bitboards().cells()},
                             board_inputs<double>(bitboards(), some, BoardInput::kRaw)};
    at_place(printable(name()), [&] {
      const std::vector<PlainTensor> output = file_.module->forward(boards, NumberType::kFloat32);
      if (output.empty() || output[0].numbers.size() != some.size() * bitboards().moves())
        fail("the module's forward does not match its noughts.json.");
      auto row = output[0].numbers.begin();
      for (const Turn& turn : some) {
        all.push_back(by_foreign_scores(bitboards(), turn, {row, row + bitboards().moves()}));
        all.back().masked.reset();  // Its forward has masked them already.
        row += bitboards().moves();
      }
    });
  }
  return all;
}

}  // namespace noughts
