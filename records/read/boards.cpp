#include "game/text/board_layout.hpp"
#include "game/text/disc_board.hpp"
#include "records/read/read_row.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// The cell that a board in that `order` lists at `place`.
int cell_listed_at(const Grid& grid, CellOrder order, int place) {
  if (order == CellOrder::kRows) return place;
  const bool by_rows = order == CellOrder::kRowsFromBottom;
  const int row = by_rows ? place / grid.columns() : place % grid.rows();
  const int column = by_rows ? place % grid.columns() : place / grid.rows();
  return (order == CellOrder::kColumns ? row : grid.rows() - 1 - row) * grid.columns() + column;
}

std::optional<Marks> read_symbols(const RowColumns& row, Role role) {
  const Layout& layout = row.layout;
  const std::vector<std::string> symbols = cell_symbols(row, role);
  if (symbols.empty())
    return row.refuse("the board does not have the {} cells of {}.", row.rules.cells(),
                      row.rules.name());
  Marks marks;
  for (int place = 0; place < row.rules.cells(); ++place) {
    const std::string& symbol = symbols[place];
    if (symbol == layout.empty_symbol) continue;
    if (symbol == layout.x_symbol || symbol == layout.o_symbol) {
      (symbol == layout.x_symbol ? marks.x : marks.o) |=
          bit(cell_listed_at(row.rules, layout.order, place));
    } else if (const auto number = parse_int(symbol);
               layout.x_symbol != "x" || (number != place && number != place + 1)) {
      // Among letters, a free cell may hold its own number.
      return row.refuse("{} in cell {} is not a mark.", in_quotes(symbol), place);
    }
  }
  return marks;
}

std::optional<Marks> read_planes(const RowColumns& row, bool next) {
  const Layout& layout = row.layout;
  ItemList entries;
  for (const Role role : {Role::kX, Role::kO, Role::kPlanes, Role::kOneHot})
    std::ranges::copy(row.entries(role), std::back_inserter(entries));
  if (next) entries = row.entries(Role::kNext);
  const std::string order = layout.planes.empty() ? "xo" : layout.planes;
  const std::size_t cells = row.rules.cells();
  if (entries.size() != order.size() * cells)
    return row.refuse("the board has {} 0s and 1s, where {} are needed.", entries.size(),
                      order.size() * cells);
  const bool one_hot = layout.has(Role::kOneHot);
  Marks marks;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const char plane = order[one_hot ? i % order.size() : i / cells];
    const int place = static_cast<int>(one_hot ? i / order.size() : i % cells);
    if (plane == 'e') continue;
    const std::optional<bool> flag = entries[i]->flag();
    if (!flag) return row.refuse("{} is neither 0 nor 1.", in_quotes(entries[i]->text));
    if (*flag)
      (plane == 'x' ? marks.x : marks.o) |= bit(cell_listed_at(row.rules, layout.order, place));
  }
  if ((marks.x & marks.o) != 0) return row.refuse("a cell is marked for both sides.");
  return marks;
}

}  // namespace

std::vector<std::string> cell_symbols(const RowColumns& row, Role role) {
  const BitboardRules& rules = row.rules;
  const FieldList fields = row.all(role);
  const bool one_each = std::ssize(fields) == rules.cells();
  std::vector<std::string> parts;
  parts.reserve(fields.size());
  for (const Field* field : fields) parts.push_back(one_each ? field->symbol : field->written);
  if (one_each) return parts;

  std::string text = join(parts, "/");
  const Field* only = fields.size() == 1 ? fields[0] : nullptr;
  if (row.layout.lost_zeros && only != nullptr && only->is_digits())
    text = fmt::format("{:0>{}}", only->text, rules.cells());
  if (side_after_cells(rules, only)) text = only->text.substr(0, rules.cells());
  if (std::ssize(text) < rules.cells() - 1) return {};
  // In a list that was not quoted, a bracket of the whole row may be left on it.
  std::optional<std::vector<std::string>> cut = try_cut_into_cells(rules, text);
  if (!cut && only != nullptr) cut = try_cut_into_cells(rules, only->text);
  if (!cut) return {};
  for (std::string& symbol : *cut) symbol = Item(symbol).symbol;
  return *cut;
}

std::optional<Marks> read_marks(const RowColumns& row, bool next) {
  const std::optional<Marks> marks = row.layout.has(Role::kCell)
                                         ? read_symbols(row, next ? Role::kNext : Role::kCell)
                                         : read_planes(row, next);
  return marks ? if_reachable(row, *marks) : std::nullopt;
}

std::optional<Marks> if_reachable(const RowColumns& row, Marks marks) {
  const std::optional<std::string> cause = row.rules.why_unreachable(marks.x, marks.o, {});
  if (!cause) return marks;
  return row.refuse("{}", cause->substr(0, cause->find('.') + 1));  // Its advice is for infer.
}

std::optional<Mark> side_named(const RowColumns& row, const Field& field) {
  if (const std::string& x = row.layout.x_side; !x.empty() && x != "x" && !field.is_blank())
    return field.symbol == x ? Mark::kX : Mark::kO;
  const bool is_mark = field.text == "x" || field.text == "o";
  return is_mark || row.rules.notation().black_and_white ? colour_named(field.text) : std::nullopt;
}

std::optional<Mark> side_after_cells(const BitboardRules& rules, const Field* board) {
  const std::size_t cells = rules.cells();
  if (board == nullptr || !rules.notation().shows_side || board->text.find(' ') != cells)
    return std::nullopt;
  return colour_named(board->text.substr(cells + 1));
}

}  // namespace noughts
