#include "export/source/part.hpp"

namespace noughts {
namespace {

constexpr std::string_view kKInARowC =
#include "export/templates/c/k_in_a_row.h.in.inc"
    ;
constexpr std::string_view kKInARowJs =
#include "export/templates/js/k_in_a_row.js.in.inc"
    ;
constexpr std::string_view kOthelloC =
#include "export/templates/c/othello.h.in.inc"
    ;
constexpr std::string_view kOthelloJs =
#include "export/templates/js/othello.js.in.inc"
    ;

std::string set_text(Bitboard cells) { return fmt::format("{:#x}u", cells); }

/// The cells for which `wanted(row, column)` holds.
Bitboard cells_where(const Grid& grid, const auto& wanted) {
  Bitboard cells = 0;
  for (const int cell : Members(grid.all_cells())) {
    if (wanted(cell / grid.columns(), cell % grid.columns())) cells |= bit(cell);
  }
  return cells;
}

void add_game(Draft& draft, const KInARow& rules) {
  std::vector<int> lines;
  std::map<int, Bitboard> starts_by_step;
  for (const Bitboard line : rules.lines()) {
    for (const int cell : Members(line)) lines.push_back(cell);
    starts_by_step[nth_member(line, 1) - lowest(line)] |= bit(lowest(line));
  }
  int direction = 0;
  for (const auto& [step, starts] : starts_by_step)
    draft.values[fmt::format("DIRECTION{}", ++direction)] =
        fmt::format("{}, {}", set_text(starts), step);
  while (direction < 4) draft.values[fmt::format("DIRECTION{}", ++direction)] = "0, 0";

  std::vector<std::string> terms(rules.line());
  for (int i = 0; i < rules.line(); ++i) terms[i] = fmt::format("weights[LINES[at + {}]]", i);
  draft.values.insert({{"LINE_TOTAL", join(terms, " + ")},
                       {"LINE", std::to_string(rules.line())},
                       {"LINES", draft.list(lines, rules.line())},
                       {"BOTTOM_ROW", set_text(rules.playable(0))}});
  draft.add(kKInARowC, kKInARowJs);
}

void add_game(Draft& draft, const Othello& rules) {
  draft.values["INNER_COLUMNS"] = set_text(cells_where(
      rules, [&](int /*row*/, int column) { return column > 0 && column < rules.columns() - 1; }));
  draft.add(kOthelloC, kOthelloJs);
}

}  // namespace

void add_rules(Draft& draft, const BitboardRules& rules) {
  const Turn start = first_turn(rules);
  std::string start_text;
  for (const int cell : Members(rules.all_cells())) start_text += std::to_string(start.at(cell));
  const Bitboard of_move_0 = cells_where(
      rules, [&](int row, int column) { return column == 0 && (row == 0 || rules.gravity()); });
  draft.values.insert({{"GAME", rules.name()},
                       {"MOVE", std::string(rules.move_noun())},
                       {"ROWS", std::to_string(rules.rows())},
                       {"COLUMNS", std::to_string(rules.columns())},
                       {"CELLS", std::to_string(rules.cells())},
                       {"MOVES", std::to_string(rules.moves())},
                       // A small board's sets take less code on an 8-bit processor.
                       {"BITS", rules.cells() <= 16 ? "uint16_t" : "uint64_t"},
                       {"ALL", set_text(rules.all_cells())},
                       {"CELLS_OF_MOVE_0", set_text(of_move_0)},
                       {"START", start_text},
                       {"FIRST_MARKS", set_text(start.position.mover)},
                       {"SECOND_MARKS", set_text(start.position.opponent)}});
  if (rules.gravity()) draft.features.insert("gravity");
  if (!counts_margin(rules)) draft.features.insert("wins_alike");
  rules.visit([&](const auto& game) { add_game(draft, game); });
}

}  // namespace noughts
