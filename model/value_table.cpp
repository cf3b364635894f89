#include "model/value_table.hpp"

#include <algorithm>
#include <cmath>

#include "game/text/board_parser.hpp"
#include "game/text/board_text.hpp"
#include "model/rules_json.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr int kTableFormatVersion = 1;
constexpr float kUnseenStateValue = 0.5F;

}  // namespace

ValueTable::ValueTable(const KInARow& rules, TableMethod method, float draw_reward)
    : rules_(rules), method_(method), draw_reward_(draw_reward), symmetries_(rules) {
  if (!rules.is_small()) {
    fail(
        "{} is too large for a table, which needs an entry for every position and many visits to "
        "each. Tables take up to 12 cells (16 with gravity and over two rows). Train a network "
        "instead: noughts train --recipe playout.",
        rules.name());
  }
}

std::vector<float> ValueTable::scores(Position position) const {
  std::vector<float> scores(rules_.moves());
  const MoveSet moves = rules_.legal_moves(position);
  if (method_ == TableMethod::kTd) {
    for (const Move move : Members(moves))
      scores[move] = state_value(rules_.after_move(position, move));
    return scores;
  }
  const int symmetry = symmetries_.to_canonical(position);
  if (const auto entry = entries_.find(symmetries_.apply(symmetry, position));
      entry != entries_.end()) {
    for (const Move move : Members(moves))
      scores[move] = entry->second[symmetries_.image(symmetry, move)];
  }
  return scores;
}

void ValueTable::set_move_value(Position position, Move move, float value) {
  const Position canonical = symmetries_.canonical(position);
  std::vector<float>& values = entries_.try_emplace(canonical, rules_.moves()).first->second;
  for (int symmetry = 0; symmetry < symmetries_.size(); ++symmetry) {
    if (symmetries_.apply(symmetry, position) == canonical)
      values[symmetries_.image(symmetry, move)] = value;
  }
}

float ValueTable::state_value(Position position) const {
  if (is_over(rules_, position)) return rules_.margin(position) == 0 ? draw_reward_ : 1;
  const auto entry = entries_.find(symmetries_.canonical(position));
  return entry == entries_.end() ? kUnseenStateValue : entry->second[0];
}

void ValueTable::set_state_value(Position position, float value) {
  entries_[symmetries_.canonical(position)] = {value};
}

std::string ValueTable::text() const {
  Json document = start_document(kKind, kTableFormatVersion);
  document["rules"] = rules_json(rules_);
  document["method"] = kTableMethodNames.of(method_);
  if (method_ == TableMethod::kTd) document["draw_reward"] = json_number(draw_reward_);
  document["recipe"] = provenance.sections().value("recipe", Json::object());

  std::vector<std::pair<int, Position>> order;
  order.reserve(entries_.size());
  for (const auto& entry : entries_) order.emplace_back(entry.first.marks(), entry.first);
  std::sort(order.begin(), order.end());
  Json& rows = document["positions"] = Json::array();
  for (const auto& [marks, position] : order) {
    Json row{board_text(rules_, {KInARow::turn_of(position)})};
    const std::vector<float>& values = entries_.at(position);
    for (int i = 0; i < std::ssize(values); ++i) {
      const bool meant = method_ == TableMethod::kTd || has(rules_.open_moves(position), i);
      row.push_back(meant ? Json(json_number(values[i])) : Json());
    }
    rows.push_back(std::move(row));
  }
  return json_page(document);
}

ValueTable ValueTable::from_json(const Json& document) {
  require_document(document, kKind, kTableFormatVersion);
  const TableMethod method = kTableMethodNames.parse(text_member(document, "method"));
  const bool td = method == TableMethod::kTd;
  ValueTable table(rules_from_json(member(document, "rules")).k_in_a_row("a table"), method,
                   td ? static_cast<float>(real_member(document, "draw_reward", 0, 1)) : 0);
  table.provenance = Provenance(document);
  const int count = td ? 1 : table.rules_.moves();
  for (const Json& row : list_member(document, "positions")) {
    if (!row.is_array() || std::ssize(row) != count + 1 || !row[0].is_string()) {
      fail("each of \"positions\" must be a board and {}.", count_of(count, "value"));
    }
    const std::string board = row[0].get<std::string>();
    at_place("position " + in_quotes(board), [&] {
      const Position position = parse_board(table.rules_, board).board.position;
      const int symmetry = table.symmetries_.to_canonical(position);
      const auto [entry, is_new] =
          table.entries_.try_emplace(table.symmetries_.apply(symmetry, position), count);
      if (!is_new) fail("it is listed twice, counting its orientations as one.");
      for (const int i : Members(td ? 1 : table.rules_.open_moves(position))) {
        const Json& value = row[i + 1];
        if (!value.is_number() || std::abs(value.get<double>()) > 1e6)
          fail("a value is missing or out of range.");
        entry->second[td ? 0 : table.symmetries_.image(symmetry, i)] = value.get<float>();
      }
    });
  }
  return table;
}

}  // namespace noughts
