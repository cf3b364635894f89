#include "play/page/position_view.hpp"

#include "game/board.hpp"
#include "infer/answer.hpp"
#include "search/solver.hpp"

namespace noughts {

Json cells_of(const BitboardRules& rules, const Turn& turn) {
  Json cells = Json::array();
  for (int cell = 0; cell < rules.cells(); ++cell) cells.push_back(turn.at(cell));
  return cells;
}

Json members_of(std::uint64_t set) {
  Json list = Json::array();
  for (const int member : Members(set)) list.push_back(member);
  return list;
}

Json position_view(const BitboardRules& rules, const Game& game) {
  constexpr Names<Outcome, 3> kWinners{{"first", "second", "draw"}};
  const Position position = game.position();
  Json view{{"moves", std::vector<int>(game.record().moves().begin(), game.record().moves().end())},
            {"cells", cells_of(rules, game.turn())},
            {"outcome", game.outcome() ? Json(kWinners.of(*game.outcome())) : Json()},
            {"line", members_of(rules.winning_cells(position))},
            {"options", Json::array()},
            {"to_move", game.outcome() ? Json() : Json(kSideNames.of(game.turn().side))},
            {"movers", Json::array()}};
  for_each_move(rules, game.record(), [&](const Turn& turn, Move /*move*/) {
    view["movers"].push_back(kSideNames.of(turn.side));
  });
  for (const Move move : game.legal_moves()) {
    Game next = game;
    next.play(move);
    view["options"].push_back({{"move", move},
                               {"cell", rules.cell_of(position, move)},
                               {"after", cells_of(rules, next.turn())}});
  }
  return view;
}

void add_hints(Json& view, const Game& game, Player& player,
               const std::vector<std::optional<int>>& solved) {
  const Evaluation evaluation = player.is_foreign() && player.shows() == Shows::kNothing
                                    ? Evaluation()
                                    : player.evaluate(game);
  if (evaluation.move) view["preferred"] = *evaluation.move;
  for (Json& option : view["options"]) {
    const auto move = option["move"].get<Move>();
    if (const std::optional<int> score = solved[move]) {
      option["result"] = result_word(*score);
      option["prospect"] =
          *score == 0 ? "draw"
                      : prospect_text(*player.rules().bitboards(), game.position(), *score);
    }
  }
}

}  // namespace noughts
