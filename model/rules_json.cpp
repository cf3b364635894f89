#include "model/rules_json.hpp"

namespace noughts {

Json rules_json(const Rules& rules) {
  return {{"rows", rules.rows()},
          {"columns", rules.columns()},
          {"line", rules.line()},
          {"gravity", rules.gravity()}};
}

Rules rules_from_json(const Json& object) {
  return {int_member(object, "rows", 1, kMaxCells), int_member(object, "columns", 1, kMaxCells),
          int_member(object, "line", 1, kMaxCells), bool_member(object, "gravity")};
}

}  // namespace noughts
