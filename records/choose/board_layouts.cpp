#include "records/choose/layouts.hpp"

namespace noughts {
namespace {

/// As --columns has them, with N for the number of cells. "..." repeats the roles for each cell.
constexpr std::array<std::string_view, 9> kPlainBoards{"cell*N",      "x*N,o*N", "skip,x,o...",
                                                       "x,o,skip...", "x,o...",  "x,o",
                                                       "board",       "planes",  "onehot"};

/// A board of many columns is looked for only so near to an end of the row, or where the header's
/// numbers start again.
constexpr std::size_t kBoardReach = 12;
constexpr std::size_t kMostBoards = 8;

std::vector<Role> roles_of(std::string_view board, int cells) {
  const std::vector parts(board.ends_with("...") ? cells : 1, trim(board, "."));
  return Layout::parse(replace_all(join(parts, ","), "N", std::to_string(cells))).columns;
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
  const auto suits = [&](const ColumnName& name) {
    return board_is_named ? name.role == Role::kCell : !name.role;
  };
  Layouts places;
  for (std::size_t first = sample.options.index ? 1 : 0; first < sample.width; ++first) {
    const bool is_near = first <= kBoardReach || sample.name(blank, first).number.value_or(2) <= 1;
    for (const std::string_view board : kPlainBoards) {
      const std::vector<Role> roles = roles_of(board, sample.rules.cells());
      const std::size_t end = first + roles.size();
      if (end > sample.width ||
          (roles.size() <= 2 ? !sample.holds_lists(first)
                             : !is_near && end + kBoardReach < sample.width) ||
          (named &&
           !std::ranges::all_of(std::span(sample.names).subspan(first, roles.size()), suits)))
        continue;
      std::ranges::copy(roles, &places.emplace_back(blank).columns[first]);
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
