#include "game/text/board_drawing.hpp"

#include <algorithm>

namespace noughts {
namespace {

struct CellText {
  std::string text;
  std::string_view style;  ///< An ANSI code.
};

std::vector<CellText> cell_texts(const BitboardRules& rules, const Board& board,
                                 const Drawing& drawing) {
  std::vector<CellText> cells(rules.cells(), {".", "2"});
  const Bitboard won = rules.winning_cells(board.position);
  for (const int cell : Members(board.position.occupied())) {
    cells[cell] = has(board.marks(Mark::kX), cell) ? CellText{"X", "1;36"} : CellText{"O", "1;33"};
    if (has(won, cell)) cells[cell].style = "1;7";
  }
  for (const Move move : Members(rules.legal_moves(board.position))) {
    CellText& cell = cells[rules.cell_of(board.position, move)];
    if (!drawing.captions.empty()) cell.text = drawing.captions[move];
    if (move == drawing.chosen) cell = {fmt::format("[{}]", cell.text), "1;32"};
  }
  return cells;
}

/// Odd, so that a mark stands in the middle.
std::size_t field_width(const std::vector<CellText>& cells) {
  std::size_t width = 3;
  for (const CellText& cell : cells) {
    width = std::max(width, cell.text.size() + (cell.text.starts_with('[') ? 0 : 2));
  }
  return width | 1;
}

/// With letters above the columns and numbers before the rows, and no lines between the cells.
///
///        a  b  c  d
///     1  .  +  .  .
///     2  +  ○  ●  .
std::string draw_discs(const BitboardRules& rules, const Board& board, const Drawing& drawing) {
  const std::vector<CellText> cells = cell_texts(rules, board, drawing);
  const std::size_t width = field_width(cells);
  std::string text = "  ";
  for (int column = 0; column < rules.columns(); ++column)
    text += fmt::format("{:^{}}", static_cast<char>('a' + column), width);
  const auto end_line = [&] { text.erase(text.find_last_not_of(' ') + 1) += '\n'; };
  end_line();

  for (int row = 0; row < rules.rows(); ++row) {
    text += fmt::format("{} ", row + 1);
    for (int column = 0; column < rules.columns(); ++column) {
      const CellText& cell = cells[row * rules.columns() + column];
      const bool black = cell.text == "X";
      std::string field = fmt::format("{:^{}}", cell.text, width);
      if (black || cell.text == "O") field = replace_all(field, cell.text, black ? "●" : "○");
      // On green, so that black is dark whatever the terminal's own colours are.
      text += drawing.colour ? fmt::format("\x1b[{};42m{}\x1b[0m", black ? "30" : "1;97", field)
                             : field;
    }
    end_line();
  }
  return text + fmt::format("\n● Black (X) {}   ○ White (O) {}{}\n", size_of(board.marks(Mark::kX)),
                            size_of(board.marks(Mark::kO)),
                            is_over(rules, board.position)
                                ? ""
                                : fmt::format("   {} to move", letter(board.to_move())));
}

}  // namespace

std::string draw_board(const BitboardRules& rules, const Board& board, const Drawing& drawing) {
  if (rules.notation().black_and_white) return draw_discs(rules, board, drawing);
  const std::vector<CellText> cells = cell_texts(rules, board, drawing);
  const std::size_t width = field_width(cells);

  std::vector<std::string> rows;
  for (int row = 0; row < rules.rows(); ++row) {
    std::vector<std::string> fields;
    for (int column = 0; column < rules.columns(); ++column) {
      const CellText& cell = cells[row * rules.columns() + column];
      const std::string field = fmt::format("{:^{}}", cell.text, width);
      fields.push_back(drawing.colour ? fmt::format("\x1b[{}m{}\x1b[0m", cell.style, field)
                                      : field);
    }
    const std::string line = join(fields, "|");
    rows.push_back(line.substr(0, line.find_last_not_of(' ') + 1) + '\n');
  }
  const std::vector<std::string> dashes(rules.columns(), std::string(width, '-'));
  std::string text = join(rows, join(dashes, "+") + '\n');
  if (rules.gravity()) {
    std::string numbers;
    for (int column = 0; column < rules.columns(); ++column) {
      numbers += fmt::format("{:^{}} ", column + drawing.first_cell, width);
    }
    text += numbers.substr(0, numbers.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

}  // namespace noughts
