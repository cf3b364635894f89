#include "export/board_look.hpp"

#include <map>
#include <set>
#include "game/file/random_positions.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

std::string one_line(const std::string& text) { return join(split_words(text), " "); }

std::string title_of(const KInARow& rules) {
  const std::map<std::string, std::string> titles{{"tictactoe", "Tic-tac-toe"},
                                                  {"connect4", "Connect Four"}};
  const auto known = titles.find(rules.name());
  return known != titles.end() ? known->second : fmt::format("{} in a row", rules.line());
}

std::string title_of(const Othello& /*rules*/) { return "Othello"; }

std::string title_of(const RulesFile& rules) { return one_line(rules.title()); }

Json look_of(const KInARow& rules) {
  std::vector<std::vector<int>> lines;
  for (const Bitboard line : rules.lines()) {
    std::vector<int>& cells = lines.emplace_back();
    for (const int cell : Members(line)) cells.push_back(cell);
  }
  return {{"style", rules.gravity() ? "drops" : "marks"},
          {"title", title_of(rules)},
          {"goal", fmt::format("{} {} in a row: across, down or diagonally.",
                               rules.gravity() ? "Drop discs into the columns to get"
                                               : "Be the first to get",
                               rules.line())},
          {"lines", lines}};
}

Json look_of(const Othello& rules) {
  return {{"style", "discs"},
          {"title", title_of(rules)},
          {"goal", "Trap your opponent's discs between yours to flip them. The most discs win."}};
}

/// For each cell, the buttons that changed it in some random games.
std::vector<std::set<int>> buttons_by_cell(const RulesFile& rules) {
  std::vector<std::set<int>> buttons(rules.cells());
  if (rules.definition().buttons.empty()) return buttons;
  const int first_button = rules.definition().first_button();
  for_each_random_position(rules, usual_sample(rules),
                           [&](const RulesFile::Position& position, const MoveList& legal) {
                             for (const Move move : legal) {
                               if (move < first_button) continue;
                               const RulesFile::Position next = rules.play(position, move).position;
                               for (int cell = 0; cell < rules.cells(); ++cell) {
                                 if (rules.cells_of(next)[cell] != rules.cells_of(position)[cell])
                                   buttons[cell].insert(move - first_button);
                               }
                             }
                           });
  return buttons;
}

/// The pairs of neighbours that lie in different blocks, or that different buttons act on, as in
/// the quarters of a board that turn.
Json borders_of(const RulesFile& rules) {
  const std::vector<std::set<int>> buttons = buttons_by_cell(rules);
  const int blocks = rules.definition().blocks;
  Json borders = Json::array();
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const int row = cell / rules.columns();
    const int column = cell % rules.columns();
    for (const std::optional<int> next :
         {rules.cell_at(row, column + 1), rules.cell_at(row + 1, column)}) {
      if (next && blocks > 0 && (*next == cell + 1 ? column + 1 : row + 1) % blocks == 0)
        borders.push_back({cell, *next});
      if (!next || buttons[cell].empty() || buttons[*next].empty()) continue;
      if (std::ranges::find_first_of(buttons[cell], buttons[*next]) == buttons[cell].end())
        borders.push_back({cell, *next});
    }
  }
  return borders;
}

Json look_of(const RulesFile& rules) {
  const RulesDefinition& given = rules.definition();
  std::vector<int> edges;
  for (const char symbol : given.edges) edges.push_back(given.owner_of(symbol));
  return {{"edges", edges},
          {"crowned", given.crowned},
          {"blocks", given.blocks},
          {"style", given.look},
          {"title", title_of(rules)},
          {"goal", one_line(given.goal)},
          {"buttons", given.buttons},
          {"pieces", given.pieces},
          {"pairs", given.pairs},
          {"borders", borders_of(rules)},
          {"starter", rules.first_side() == Side::kFirst ? 1 : 2}};
}

}  // namespace

std::string game_title(const Rules& rules) {
  return rules.visit([](const auto& game) { return title_of(game); });
}

Json board_look(const Rules& rules, int first_cell) {
  Json look{{"rows", rules.rows()},
            {"columns", rules.columns()},
            {"buttons", Json::array()},
            {"pieces", "xo"},
            {"pairs", 1},
            {"starter", 1},
            {"edges", {0, 0, 0, 0}},
            {"crowned", ""},
            {"blocks", 0},
            {"lines", Json::array()},
            {"borders", Json::array()}};
  for (int cell = 0; cell < rules.cells(); ++cell)
    look["names"].push_back(rules.move_name(cell % rules.moves(), first_cell));
  look.update(rules.visit([](const auto& game) { return look_of(game); }));
  return look;
}

}  // namespace noughts
