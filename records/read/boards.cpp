#include "game/text/board_layout.hpp"
#include "game/text/disc_board.hpp"
#include "records/read/parts.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

std::optional<Marks> read_symbols(const Rules& rules, const Layout& layout,
                                  const std::vector<const Field*>& fields, std::string* why) {
  const bool split_already = std::ssize(fields) == rules.cells();
  const std::vector<std::string> cut =
      split_already ? std::vector<std::string>() : cell_symbols(rules, layout, fields);
  if (!split_already && cut.empty())
    return refuse(why, "the board does not have the {} cells of {}.", rules.cells(), rules.name());
  Marks marks;
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const std::string& symbol = split_already ? fields[cell]->symbol : cut[cell];
    if (symbol == layout.empty_symbol) continue;
    if (symbol == layout.x_symbol || symbol == layout.o_symbol) {
      (symbol == layout.x_symbol ? marks.x : marks.o) |= bit(cell);
    } else if (const auto number = parse_int(symbol);
               layout.x_symbol != "x" || (number != cell && number != cell + 1)) {
      // Among letters, a free cell may hold its own number.
      return refuse(why, "{} in cell {} is not a mark.", in_quotes(symbol), cell);
    }
  }
  return marks;
}

/// `order` has an x, an o and perhaps an e, for the planes or, if `one_hot`, for each cell's
/// entries.
std::optional<Marks> read_planes(const Rules& rules, const std::vector<const Item*>& entries,
                                 std::string_view order, bool one_hot, std::string* why) {
  const int cells = rules.cells();
  if (entries.size() != order.size() * cells)
    return refuse(why, "the board has {} 0s and 1s, where {} are needed.", entries.size(),
                  order.size() * cells);
  const auto plane = [&](char which) {
    return read_flags(entries, cells, why, order.find(which) * (one_hot ? 1 : cells),
                      one_hot ? order.size() : 1);
  };
  const auto x = plane('x');
  const auto o = x ? plane('o') : std::nullopt;
  if (!o) return std::nullopt;
  if ((*x & *o) != 0) return refuse(why, "a cell is marked for both sides.");
  return Marks{*x, *o};
}

Bitboard in_rows(const Grid& grid, CellOrder order, Bitboard listed) {
  Bitboard cells = 0;
  for (const int place : Members(listed)) {
    const bool by_rows = order == CellOrder::kRowsFromBottom;
    const int row = by_rows ? place / grid.columns() : place % grid.rows();
    const int column = by_rows ? place % grid.columns() : place / grid.rows();
    cells |=
        bit((order == CellOrder::kColumns ? row : grid.rows() - 1 - row) * grid.columns() + column);
  }
  return cells;
}

}  // namespace

std::vector<std::string> cell_symbols(const Rules& rules, const Layout& layout,
                                      const std::vector<const Field*>& fields) {
  std::vector<std::string> symbols;
  if (std::ssize(fields) == rules.cells()) {
    for (const Field* field : fields) symbols.push_back(field->symbol);
    return symbols;
  }
  std::vector<std::string_view> parts;
  parts.reserve(fields.size());
  for (const Field* field : fields) parts.emplace_back(field->written);
  std::string text = join(parts, "/");
  if (layout.lost_zeros && fields.size() == 1 && fields[0]->is_digits())
    text = fmt::format("{:0>{}}", fields[0]->text, rules.cells());
  if (fields.size() == 1 && side_after_cells(rules, fields[0]))
    text = fields[0]->text.substr(0, rules.cells());
  if (std::ssize(text) < rules.cells() - 1) return symbols;

  // In a list that was not quoted, a bracket of the whole row may be left on it.
  std::optional<std::vector<std::string>> cut = try_cut_into_cells(rules, text);
  if (!cut && fields.size() == 1) cut = try_cut_into_cells(rules, fields[0]->text);
  for (const std::string& symbol : cut.value_or(symbols)) symbols.push_back(Item(symbol).symbol);
  return symbols;
}

std::optional<Mark> side_after_cells(const Rules& rules, const Field* board) {
  const std::size_t cells = rules.cells();
  if (board == nullptr || !rules.notation().shows_side || board->text.find(' ') != cells)
    return std::nullopt;
  return colour_named(board->text.substr(cells + 1));
}

std::optional<Marks> read_marks(const Rules& rules, const Layout& layout, const RowColumns& row,
                                bool next, std::string* why) {
  std::optional<Marks> marks;
  if (layout.has(Role::kCell)) {
    marks = read_symbols(rules, layout, row.all(next ? Role::kNext : Role::kCell), why);
  } else if (layout.has(Role::kX) && !next) {
    std::vector<const Item*> entries = row.entries(Role::kX);
    std::ranges::copy(row.entries(Role::kO), std::back_inserter(entries));
    marks = read_planes(rules, entries, "xo", false, why);
  } else {
    const bool one_hot = layout.has(Role::kOneHot);
    const Role role = one_hot ? Role::kOneHot : Role::kPlanes;
    marks = read_planes(rules, row.entries(next ? Role::kNext : role),
                        layout.planes.empty() ? "xo" : layout.planes, one_hot, why);
  }
  if (!marks || layout.order == CellOrder::kRows) return marks;
  return Marks{in_rows(rules, layout.order, marks->x), in_rows(rules, layout.order, marks->o)};
}

std::optional<std::uint64_t> read_flags(const std::vector<const Item*>& entries, int count,
                                        std::string* why, std::size_t first, std::size_t step) {
  std::uint64_t set = 0;
  for (int i = 0; i < count; ++i) {
    const std::string& symbol = entries[first + i * step]->symbol;
    if (symbol == "1" || symbol == "true") {
      set |= bit(i);
    } else if (symbol != "0" && symbol != "false") {
      return refuse(why, "{} is neither 0 nor 1.", in_quotes(entries[first + i * step]->text));
    }
  }
  return set;
}

}  // namespace noughts
