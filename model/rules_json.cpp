#include "model/rules_json.hpp"

namespace noughts {

namespace {

Json game_json(const KInARow& rules) {
  return {{"rows", rules.rows()},
          {"columns", rules.columns()},
          {"line", rules.line()},
          {"gravity", rules.gravity()}};
}

Json game_json(const Othello& rules) {
  return {{"game", rules.name()}, {"rows", rules.rows()}, {"columns", rules.columns()}};
}

}  // namespace

Json rules_json(const BitboardRules& rules) {
  return rules.visit([](const auto& game) { return game_json(game); });
}

BitboardRules rules_from_json(const Json& object) {
  if (object.contains("game")) return BitboardRules::parse(text_member(object, "game"));
  return KInARow{int_member(object, "rows", 1, kMaxCells),
                 int_member(object, "columns", 1, kMaxCells),
                 int_member(object, "line", 1, kMaxCells), bool_member(object, "gravity")};
}

}  // namespace noughts
