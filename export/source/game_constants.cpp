// What the engine is told of a game, and of how to search it.

#include "export/source/constants.hpp"
#include "search/move_lore.hpp"
#include "search/skill.hpp"

namespace noughts {
namespace {

/// The cells for which `wanted(row, column)` holds.
Bitboard cells_where(const Grid& grid, const auto& wanted) {
  Bitboard cells = 0;
  for (const int cell : Members(grid.all_cells())) {
    if (wanted(cell / grid.columns(), cell % grid.columns())) cells |= bit(cell);
  }
  return cells;
}

void add_grid(Constants& constants, const Grid& grid) {
  constants.add_type_of_sets(grid);
  constants.add_number("cells", grid.cells());
  constants.add_set("all", grid.all_cells());
}

/// What bitboards.h and game.h read.
void add_moves(Constants& constants, const BitboardRules& rules) {
  std::vector<int> worth;
  for (const int cell : Members(rules.all_cells())) worth.push_back(rules.cell_worth(cell));
  std::vector<std::string> names;
  names.reserve(rules.moves());
  for (Move move = 0; move < rules.moves(); ++move) names.push_back(rules.move_name(move, 0));
  constants.add_set("cells_of_move_0", cells_where(rules, [&](int row, int column) {
                      return column == 0 && (row == 0 || rules.gravity());
                    }));
  constants.add_table<std::int16_t>("worth", worth, rules.columns());
  constants.add_names("names", names);
}

void add_game(Constants& constants, const KInARow& rules) {
  add_line_constants(constants, rules, true);
  add_moves(constants, rules);
}

void add_game(Constants& constants, const Othello& rules) {
  add_grid(constants, rules);
  constants.add_number("columns", rules.columns());
  constants.add_number("gravity", 0);
  constants.add_set("inner_columns", cells_where(rules, [&](int /*row*/, int column) {
                      return column > 0 && column < rules.columns() - 1;
                    }));
  constants.add_set("black_start", rules.start().mover);
  constants.add_set("white_start", rules.start().opponent);
  add_moves(constants, rules);
}

void add_game(Constants& constants, const RulesFile& rules) {
  std::vector<std::string> names = rules.definition().cell_names;
  names.insert(names.end(), rules.definition().buttons.begin(), rules.definition().buttons.end());
  constants.add_number("cells", rules.cells());
  constants.add_number("longest_game", kLongestGame);
  constants.add_names("names", names);
}

void add_skill_constants(Constants& constants, const Rules& rules) {
  std::vector<int> depths;
  std::vector<int> turns;
  std::vector<std::int64_t> nodes;
  for (int effort = 0; effort < kEfforts; ++effort) {
    const SearchLimits limits = effort_limits(rules, effort);
    depths.push_back(limits.depth);
    turns.push_back(limits.turns.value_or(kMaxCells));
    nodes.push_back(static_cast<std::int64_t>(limits.nodes));
  }
  constants.add_number("tolerance", effort_limits(rules, 1).tolerance.value_or(0));
  constants.add_number("efforts_select", effort_limits(rules, 1).selective ? 1 : 0);
  constants.add_table<std::int16_t>("effort_depths", depths);
  constants.add_table<std::int16_t>("effort_turns", turns);
  constants.add_table<std::int32_t>("effort_nodes", nodes);
  constants.add_table<std::int16_t>("edges", edge_flags(rules));
  for (const auto& [name, habit] : {std::pair("careless", &Habits::careless),
                                    {"unwary", &Habits::unwary},
                                    {"effort", &Habits::effort}}) {
    std::vector<int> by_skill;
    for (int skill = 0; skill <= kHighestSkill; ++skill)
      by_skill.push_back(habits_of(skill).*habit);
    constants.add_table<std::int16_t>(name, by_skill);
  }
}

}  // namespace

void add_line_constants(Constants& constants, const KInARow& rules, bool threats) {
  std::map<int, Bitboard> starts_by_step;
  for (const Bitboard line : rules.lines())
    starts_by_step[nth_member(line, 1) - lowest(line)] |= bit(lowest(line));
  std::array<Bitboard, 4> starts{};
  std::array<int, 4> steps{};
  for (std::size_t direction = 0; const auto& [step, cells] : starts_by_step) {
    steps.at(direction) = step;
    starts.at(direction++) = cells;
  }
  add_grid(constants, rules);
  constants.add_number("line", rules.line());
  constants.add_table<Bitboard>("starts", starts);
  constants.add_table<std::int16_t>("steps", steps);
  if (!threats) return;
  constants.add_number("columns", rules.columns());
  constants.add_number("gravity", rules.gravity() ? 1 : 0);
  constants.add_set("grounded", rules.playable(0));
}

void add_game_constants(Constants& constants, const Rules& rules) {
  rules.visit([&](const auto& game) { add_game(constants, game); });
  constants.add_number("move_numbers", rules.moves());
  constants.add_capacity("most_cells", rules.cells());
  constants.add_capacity("most_moves", most_moves_of(rules));
}

void add_search_constants(Constants& constants, const Rules& rules) {
  constants.add_number("proved", kProvedScore);
  constants.add_number("counts_margin", counts_margin(rules) ? 1 : 0);
  rules.visit([&]<typename G>(const G& /*game*/) {
    constants.add_number("depth_worth_ordering", MoveLore<G>::kDepthWorthOrdering);
    constants.add_number("gap_per_reduction", MoveLore<G>::kGapPerReduction);
    constants.add_number("swing_per_move", MoveLore<G>::kSwingPerMove != 0
                                               ? MoveLore<G>::kSwingPerMove
                                               : 3 * kProvedScore);
  });
  add_skill_constants(constants, rules);
}

}  // namespace noughts
