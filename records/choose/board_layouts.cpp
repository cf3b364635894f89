#include "records/choose/layouts.hpp"

namespace noughts {
namespace {

/// A board of many columns is looked for only so near to an end of the row, or where the header's
/// numbers start again.
constexpr std::size_t kBoardReach = 12;
constexpr std::size_t kMostBoards = 8;

/// The boards that are tried, as --columns names them.
Layouts plain_boards(int cells) {
  const auto each_cell = [&](const std::string& roles) {
    return join(std::vector(cells, roles), ",");
  };
  Layouts boards;
  for (const std::string& columns : std::vector<std::string>{
           each_cell("cell"), fmt::format("x*{0},o*{0}", cells), each_cell("skip,x,o"),
           each_cell("x,o,skip"), each_cell("x,o"), "x,o", "board", "planes", "onehot"})
    boards.push_back(Layout::parse(columns));
  return boards;
}

/// The columns that the header calls a board, or else any that have no other name.
Layouts board_places(const Sample& sample, Layout blank) {
  const bool named = sample.names.size() == sample.width;
  if (named && !sample.columns_named(Role::kX).empty()) {
    for (const Role role : {Role::kX, Role::kO}) {
      for (const std::size_t column : sample.columns_named(role)) blank.columns[column] = role;
    }
    return {blank};
  }
  const bool board_is_named = named && !sample.columns_named(Role::kCell).empty();
  const Layouts boards = plain_boards(sample.rules.cells());
  const auto suits = [&](const ColumnName& name) {
    return board_is_named ? name.role == Role::kCell : !name.role;
  };
  Layouts places;
  for (std::size_t first = sample.options.index ? 1 : 0; first < sample.width; ++first) {
    const bool is_near = first <= kBoardReach || sample.name(blank, first).number.value_or(2) <= 1;
    for (const Layout& board : boards) {
      const std::size_t size = board.columns.size();
      const bool likely = std::cmp_less(size, sample.rules.cells())
                              ? sample.holds_lists(first)
                              : is_near || first + size + kBoardReach >= sample.width;
      if (likely && first + size <= sample.width &&
          (!named || std::ranges::all_of(std::span(sample.names).subspan(first, size), suits)))
        std::ranges::copy(board.columns, &places.emplace_back(blank).columns[first]);
    }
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
  const Layout blank{
      .columns = std::vector(sample.width, Role::kSkip), .games = false, .either_side = true};
  // Padding, masks and flags can pass for boards, but not for ones with all three symbols.
  const auto shows_all = [&](const Record& record) {
    const Position position = record.position.board.position;
    return position.mover != 0 && position.occupied() != sample.rules.all_cells();
  };
  Readings boards;
  for (const Layout& place : board_places(sample, blank)) {
    for (Reading board : sample.best_of(with_board_styles(sample, position_alone(place)))) {
      if (!sample.is_tiny() &&
          std::ranges::none_of(FittingRows(sample, board.layout).records, shows_all))
        continue;
      board.layout.columns = place.columns;
      board.layout.wide_skip.reset();
      boards.push_back(board);
    }
  }
  // Else the moves that lead to a position. They get no style yet, as the labels have a say in it.
  const bool may_be_moves = boards.empty() && !sample.options.as_player;
  for (std::size_t column = 0; may_be_moves && column < sample.width; ++column) {
    if (!sample.holds_lists(column)) continue;
    Layout played{.columns = blank.columns, .games = false};
    played.columns[column] = Role::kMoves;
    const Readings found = sample.best_of(with_move_styles(sample, played));
    if (!found.empty()) boards.push_back({played, found[0].fitting});
  }
  std::ranges::stable_partition(boards, [&](const auto& b) { return sample.is_explained_by(b); });
  boards.resize(std::min(boards.size(), kMostBoards));
  return boards;
}

}  // namespace noughts
