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

Json position_view(const Rules& rules, const Game& game) {
  Game replayed(rules);
  const auto name_of = [starter = replayed.side()](Side side) {
    return side == starter ? "first" : "second";
  };
  Json view{
      {"moves", game.record().played},   {"cells", game.cells()},    {"outcome", nullptr},
      {"to_move", name_of(game.side())}, {"options", Json::array()}, {"movers", Json::array()}};
  if (const std::optional<Outcome> outcome = game.outcome()) {
    view["to_move"] = nullptr;
    view["outcome"] =
        outcome == Outcome::kDraw
            ? "draw"
            : name_of(outcome == win_for(Side::kFirst) ? Side::kFirst : Side::kSecond);
  }
  for (std::optional<Side> last; const Move move : game.record().moves()) {
    if (std::exchange(last, replayed.side()) != replayed.side())
      view["turn"] = {{"before", replayed.cells()}};
    view["turn"]["moves"].push_back(move);
    view["movers"].push_back(name_of(replayed.side()));
    replayed.play(move);
  }
  for (const Move move : game.legal_moves()) {
    Json& option = view["options"].emplace_back(Json{{"move", move}});
    // A rules file may have a thousand steps on a large board.
    if (rules.file() != nullptr && move < rules.file()->definition().first_button()) continue;
    Game next = game;
    next.play(move);
    option["after"] = next.cells();
  }
  return view;
}

void add_hints(Json& view, const Game& game, Player& player,
               const std::vector<std::optional<int>>& solved) {
  const Evaluation evaluation = player.is_foreign() && player.shows() == Shows::kNothing
                                    ? Evaluation()
                                    : player.evaluate(game);
  if (evaluation.move && game.is_legal(*evaluation.move)) view["preferred"] = *evaluation.move;
  view["may_stray"] = player.is_random();
  for (Json& option : view["options"]) {
    const auto move = option["move"].get<Move>();
    if (const std::optional<int> score = solved.empty() ? std::nullopt : solved[move]) {
      option["result"] = result_word(*score);
      option["prospect"] =
          *score == 0 ? "draw"
                      : prospect_text(*player.rules().bitboards(), game.position(), *score);
    }
  }
}

}  // namespace noughts
