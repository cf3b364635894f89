#include "infer/model_players.hpp"

#include <algorithm>

#include "game/move_choice.hpp"
#include "model/board_input.hpp"

namespace noughts {
namespace {

Evaluation by_values(const Rules& rules, Position position, std::vector<float> values) {
  const Move best = best_move(rules.legal_moves(position), values);
  return {best, std::move(values)};
}

}  // namespace

Evaluation NetworkPlayer::evaluate(const Turn& turn) {
  return by_values(rules(), turn.position, pass_.probabilities(turn.position));
}

Evaluation RoundedPlayer::evaluate(const Turn& turn) {
  return by_values(rules(), turn.position, rounded_.ranks(turn.position));
}

Evaluation TablePlayer::evaluate(const Turn& turn) {
  return by_values(rules(), turn.position, table_.scores(turn.position));
}

std::vector<Evaluation> ScriptPlayer::evaluate_all(std::span<const Turn> turns) {
  std::vector<Evaluation> all;
  all.reserve(turns.size());
  while (all.size() < turns.size()) {
    const auto some =
        turns.subspan(all.size(), std::min(kBoardsPerCall, turns.size() - all.size()));
    const PlainTensor boards{{std::ssize(some), rules().cells()},
                             board_inputs<double>(rules(), some, BoardInput::kRaw)};
    at_place(printable(name()), [&] {
      const std::vector<PlainTensor> output = file_.module->forward(boards, NumberType::kFloat32);
      if (output.empty() || output[0].numbers.size() != some.size() * rules().moves())
        fail("the module's forward does not match its noughts.json.");
      auto row = output[0].numbers.begin();
      for (const Turn& turn : some) {
        all.push_back(by_foreign_scores(rules(), turn, {row, row + rules().moves()}));
        all.back().masked.reset();  // Its forward has masked them already.
        row += rules().moves();
      }
    });
  }
  return all;
}

}  // namespace noughts
