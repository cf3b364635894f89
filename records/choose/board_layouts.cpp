#include "records/choose/layouts.hpp"
#include "records/read/row_columns.hpp"

namespace noughts {
namespace {

/// A board of many columns is looked for only so near to an end of the row, or where the header's
/// numbers start again.
constexpr std::size_t kBoardReach = 12;
constexpr std::size_t kMostBoards = 8;

/// Whether a column of digits could be boards whose leading zeros a spreadsheet has dropped.
bool has_lost_zeros(const Sample& sample, const Layout& layout) {
  const std::size_t column = layout.first(Role::kCell);
  std::size_t longest = 0;
  for (const Row& row : sample.rows) {
    if (column >= row.size() || !row[column].is_digits()) continue;
    const std::string& text = row[column].text;
    if (text.size() > 1 && text[0] == '0') return false;
    longest = std::max(longest, text.size());
  }
  return layout.count(Role::kCell) == 1 && std::cmp_equal(longest, sample.rules.cells());
}

/// The commonest first.
std::vector<std::string> cell_symbols_in(const Sample& sample, const Layout& layout) {
  std::map<std::string, std::size_t> counts;
  for (std::size_t i = 0; i < sample.rows.size(); i += sample.rows.size() / 16 + 1) {
    const Row& row = sample.rows[i];
    RowColumns columns{sample.rules, layout, row};
    columns.match(layout.elastic() ? row.size() : std::min(row.size(), layout.columns.size()));
    for (const std::string& symbol : cell_symbols(columns, Role::kCell)) ++counts[symbol];
  }
  return by_frequency(counts);
}

/// Each choice of which of a board's three commonest symbols is the empty cell, the likeliest
/// first.
std::vector<Layout> with_symbols(const Sample& sample, Layout layout) {
  layout.lost_zeros = has_lost_zeros(sample, layout);
  std::vector<std::string> symbols = cell_symbols_in(sample, layout);
  const auto shows = [&](const char* symbol) { return std::ranges::count(symbols, symbol) > 0; };
  const bool letters = shows("x") || shows("o");
  symbols.resize(std::min<std::size_t>(symbols.size(), 3));
  for (const char* usual :
       letters || shows("") ? std::array{"x", "o", ""} : std::array{"1", "2", "0"}) {
    if (symbols.size() < 3 && !shows(usual))
      symbols.emplace_back(usual);  // A small table may not show all three.
  }
  constexpr std::array<std::string_view, 7> kOrder{"", "0", "x", "1", "o", "2", "-1"};
  std::ranges::stable_sort(
      symbols, {}, [&](const std::string& symbol) { return std::ranges::find(kOrder, symbol); });

  std::vector<Layout> layouts;
  for (std::size_t empty = 0; empty < (symbols[0].empty() ? 1 : 3); ++empty) {
    if (symbols[empty] == "x" || symbols[empty] == "o") continue;
    Layout& variant = layouts.emplace_back(layout);
    variant.empty_symbol = symbols[empty];
    variant.x_symbol = symbols[empty == 0 ? 1 : 0];
    variant.o_symbol = symbols[empty == 2 ? 1 : 2];
    if (variant.x_symbol == "0") std::swap(variant.x_symbol, variant.o_symbol);
  }
  if (letters) layouts.push_back(layout);
  if (!letters && sample.is_tiny() && !sample.options.columns) layouts.resize(1);
  return layouts;
}

/// The columns that could hold a board: those that the header names, or else any that have no other
/// name.
std::vector<Layout> board_places(const Sample& sample) {
  const std::size_t width = sample.width;
  const std::size_t cells = sample.rules.cells();
  const ColumnNames& names = sample.names;
  const bool named = names.size() == width;
  const Layout blank{
      .columns = std::vector(width, Role::kSkip), .games = false, .either_side = true};
  std::vector<Layout> places;
  if (named && !names.columns(Role::kX).empty()) {
    Layout& planes = places.emplace_back(blank);
    for (const Role role : {Role::kX, Role::kO}) {
      for (const std::size_t column : names.columns(role)) planes.columns[column] = role;
    }
    return places;
  }

  const bool board_is_named = named && !names.columns(Role::kCell).empty();
  // `count` columns from `first` on take the roles of `cycle` in turn, each `run` times in a row.
  const auto add = [&](std::size_t first, std::size_t count, const std::vector<Role>& cycle,
                       std::size_t run = 1) {
    if (first + count > width ||
        (count >= cells && std::min(first, width - first - count) > kBoardReach &&
         !(named && names.number(first).value_or(2) <= 1)))
      return;
    Layout layout = blank;
    for (std::size_t i = 0; i < count; ++i) {
      const std::optional<Role> name = sample.name(blank, first + i);
      if ((name || board_is_named) && name != Role::kCell) return;
      layout.columns[first + i] = cycle[i / run % cycle.size()];
    }
    places.push_back(layout);
  };
  for (std::size_t first = sample.options.index ? 1 : 0; first < width; ++first) {
    add(first, cells, {Role::kCell});
    add(first, 2 * cells, {Role::kX, Role::kO}, cells);
    add(first, 3 * cells, {Role::kSkip, Role::kX, Role::kO});
    add(first, 3 * cells, {Role::kX, Role::kO, Role::kSkip});
    add(first, 2 * cells, {Role::kX, Role::kO});
    if (!holds_lists(sample, first)) continue;
    add(first, 2, {Role::kX, Role::kO});
    for (const Role role : {Role::kCell, Role::kPlanes, Role::kOneHot}) add(first, 1, {role});
  }
  return places;
}

/// `layout` with all that follows its position skipped, however many fields that is.
Layout position_alone(Layout layout) {
  while (layout.columns.back() == Role::kSkip) layout.columns.pop_back();
  layout.wide_skip = layout.columns.size();
  layout.columns.push_back(Role::kSkip);
  return layout;
}

}  // namespace

Readings find_boards(const Sample& sample) {
  Readings boards;
  // Padding, masks and flags can pass for boards, but not for ones with all three symbols.
  const auto shows_all = [&](const Record& record) {
    const Position position = record.position.board.position;
    return position.mover != 0 && position.occupied() != sample.rules.all_cells();
  };
  for (const Layout& place : board_places(sample)) {
    for (Reading board : best_fitting(sample, with_board_styles(sample, position_alone(place)))) {
      if (!sample.is_tiny() &&
          std::ranges::none_of(FittingRows(sample, board.layout).records, shows_all))
        continue;
      board.layout.columns = place.columns;
      board.layout.wide_skip.reset();
      boards.push_back(board);
    }
  }
  for (std::size_t column = 0; column < sample.width && !sample.options.as_player; ++column) {
    if (!holds_lists(sample, column) || (!boards.empty() && boards[0].layout.has_board())) continue;
    Layout played{.columns = std::vector(sample.width, Role::kSkip), .games = false};
    played.columns[column] = Role::kMoves;
    // With no style yet, since the labels have a say in that.
    if (const Readings found = best_fitting(sample, with_move_styles(sample, played));
        !found.empty())
      boards.push_back({played, found[0].fitting});
  }
  std::ranges::stable_partition(boards,
                                [&](const Reading& r) { return sample.is_nearly_all(r.fitting); });
  boards.resize(std::min(boards.size(), kMostBoards));
  return boards;
}

std::vector<Layout> with_board_styles(const Sample& sample, const Layout& layout) {
  std::vector<Layout> layouts;
  if (layout.has(Role::kCell)) {
    layouts = with_symbols(sample, layout);
  } else if (layout.has(Role::kX) || !layout.planes.empty()) {
    layouts = {layout};
  } else {
    for (const char* order : {"xo", "xoe", "exo", "xeo"})
      layouts.emplace_back(layout).planes = order;
  }
  // Without gravity, each order gives a board as good as the next.
  if (!sample.rules.gravity() || layout.order != CellOrder::kRows) return layouts;
  for (const CellOrder order :
       {CellOrder::kRowsFromBottom, CellOrder::kColumnsFromBottom, CellOrder::kColumns}) {
    add_variants(layouts, [&](Layout& variant) { variant.order = order; });
  }
  return layouts;
}

bool holds_lists(const Sample& sample, std::size_t column) {
  return sample.most([&](const Row& row) {
    if (column >= row.size()) return false;
    const Field& field = row[column];
    return field.items.size() > 1 ||
           (field.is_digits() ? field.text.size() > 1 : field.written.size() > 3 && !field.number);
  });
}

}  // namespace noughts
