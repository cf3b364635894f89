#include "records/choose/position_layouts.hpp"

#include <functional>
#include <set>

#include "records/choose/board_layouts.hpp"
#include "records/choose/sides.hpp"
#include "records/read/row_columns.hpp"

namespace noughts {
namespace {

/// A row may have hundreds of columns, and every pair of them would take minutes to try. So only so
/// many ways to read the position are tried, and labels with no name only so near to an edge.
constexpr std::size_t kMostTried = 16;

std::vector<Layout> move_notations_of(const Sample& sample, const Layout& layout) {
  std::vector<Layout> layouts = with_move_styles(sample, layout);
  if (layout.score_per_move) add_variants(layouts, [](Layout& l) { l.scores_for_x = true; });
  if (layout.has_board() && (layout.has(Role::kMove) || layout.has(Role::kRow)))
    add_variants(layouts, [](Layout& l) { l.after_move = true; });
  // A column is nearly always open, but many boards never show its move as their last by chance.
  if (sample.is_large())
    std::stable_partition(layouts.begin(), layouts.end(), std::mem_fn(&Layout::after_move));
  return layouts;
}

/// Puts roles into the columns of a layout that have none yet, and no name that says otherwise.
class Placer {
 public:
  Placer(const Sample& sample, const Layout& position)
      : sample_(sample),
        position_(position),
        named_(sample.names.size() == position.columns.size()) {}

  /// `roles` from `first` on, if those columns are free.
  void add(std::size_t first, const std::vector<Role>& roles, bool score_per_move = false) {
    Layout layout = position_;
    layout.score_per_move = score_per_move;
    for (std::size_t i = 0; i < roles.size(); ++i) {
      if (!is_free(first + i)) return;
      layout.columns[first + i] = roles[i];
    }
    layouts.push_back(layout);
  }
  /// One column of `role` in place of all from `first` on but the last `after`.
  void add_wide(std::size_t first, std::size_t after, Role role, Role last = Role::kSkip) {
    const std::size_t width = position_.columns.size();
    for (std::size_t column = first; column < width; ++column) {
      if (position_.columns[column] != Role::kSkip || (column + after < width && !is_free(column)))
        return;
    }
    if (first + after >= width || position_.has(Role::kMoves)) return;
    Layout& layout = layouts.emplace_back(position_);
    layout.columns.resize(first + 1 + after);
    layout.columns[first] = role;
    if (role == Role::kSkip) layout.wide_skip = first;
    if (after > 0) layout.columns.back() = last;
  }

  std::vector<Layout> layouts;

 private:
  [[nodiscard]] bool is_free(std::size_t column) const {
    if (column >= position_.columns.size() || position_.columns[column] != Role::kSkip ||
        (column == 0 && sample_.options.index))
      return false;
    const std::optional<Role> name = named_ ? sample_.names.role(column) : std::nullopt;
    return name != Role::kSkip && name != Role::kSide && name != Role::kStarter &&
           name != Role::kResult;
  }

  const Sample& sample_;
  const Layout& position_;
  bool named_;
};

std::vector<Layout> named_labels(const Sample& sample, const Layout& position) {
  Placer placer(sample, position);
  if (sample.names.size() != position.columns.size()) return {};
  for (const Role name : {Role::kBest, Role::kMove}) {
    for (const std::size_t column : sample.names.columns(name)) {
      for (const Role role : {Role::kMove, Role::kBest, Role::kFlag}) placer.add(column, {role});
    }
  }
  const std::vector<std::size_t> rows = sample.names.columns(Role::kRow);
  const std::vector<std::size_t> columns = sample.names.columns(Role::kColumn);
  if (rows.size() == 1 && columns.size() == 1) {
    Layout& layout = placer.layouts.emplace_back(position);
    layout.columns[rows[0]] = Role::kRow;
    layout.columns[columns[0]] = Role::kColumn;
  }
  return placer.layouts;
}

/// Where `count` columns could start and lie near the position or an end of the row.
std::vector<std::size_t> near_an_edge(const Layout& position, std::size_t count) {
  const std::span<const Role> roles(position.columns);
  std::vector<std::size_t> starts;
  for (std::size_t column = 0; column < roles.size(); ++column) {
    if (column < kMostTried || column + count + kMostTried > roles.size() ||
        std::ranges::any_of(roles.subspan(column - kMostTried, count + 2 * kMostTried),
                            [](Role role) { return role != Role::kSkip; }))
      starts.push_back(column);
  }
  return starts;
}

/// Those that the most of a row must agree with come first, since they fit by chance least.
std::vector<Layout> unnamed_labels(const Sample& sample, const Layout& position) {
  Placer placer(sample, position);
  const std::size_t width = position.columns.size();
  const std::size_t moves = sample.rules.moves();
  const auto everywhere = [&](const std::vector<Role>& roles, bool scores = false) {
    for (const std::size_t column : near_an_edge(position, roles.size()))
      placer.add(column, roles, scores);
  };
  const std::size_t board = width - position.count(Role::kSkip);
  if (position.has_board()) everywhere(std::vector(board, Role::kNext));
  for (const std::size_t count : {moves, std::size_t{1}})
    everywhere(std::vector(count, Role::kFlag));
  for (const std::size_t count : {moves, std::size_t{1}})
    everywhere(std::vector(count, Role::kScore), true);
  for (const std::size_t column : near_an_edge(position, moves)) {
    for (const std::size_t after : {0, 1, 2}) placer.add_wide(column, after, Role::kBest);
  }
  everywhere({Role::kBest});
  if (!sample.rules.gravity()) {
    everywhere({Role::kRow, Role::kColumn});
    everywhere({Role::kColumn, Role::kRow});
  }
  everywhere({Role::kMove});
  // The move may follow a list of something else, such as the legal moves.
  const auto is_ragged = [&](const Row& row) { return row.size() != width; };
  if (!sample.is_most(std::ranges::count_if(sample.rows, is_ragged))) return placer.layouts;
  for (const std::size_t column : near_an_edge(position, moves))
    placer.add_wide(column, 1, Role::kSkip, Role::kMove);
  return placer.layouts;
}

/// Whether the labels choose among the moves. All the legal moves are a mask, a list that is always
/// as long is rather a column for each of several things, and scores of 0 and 1 alone are flags.
bool is_a_choice(const Sample& sample, const Layout& layout) {
  bool excludes = false;
  bool graded = false;
  std::set<int> counts;
  for (const Row& row : sample.rows) {
    const std::optional<Record> record = read_row(sample.rules, layout, row);
    if (!record || record->position.moves == 0) continue;
    excludes = excludes ||
               record->position.moves != sample.rules.legal_moves(record->position.board.position);
    counts.insert(size_of(record->position.moves));
    for (const Item* score :
         RowColumns(layout, row, row.size(), std::nullopt).entries(Role::kScore))
      graded = graded || (score->number != 0.0 && score->number != 1.0);
  }
  const bool is_list = counts.size() > 1 || (sample.rows.size() == 1 && counts != std::set{1});
  return excludes && (is_list || !layout.has(Role::kBest)) && (graded || !layout.score_per_move);
}

void enter_labels(const Sample& sample, const Layout& position, bool named, Contest& contest) {
  for (const Layout& labels :
       named ? named_labels(sample, position) : unnamed_labels(sample, position)) {
    for (const Layout& layout : move_notations_of(sample, labels)) {
      if (contest.is_settled() && contest.finalists().size() >= kMostTried) return;
      const std::optional<Trial> trial = contest.score(layout);
      if (trial && (named || is_a_choice(sample, layout))) contest.enter(*trial);
    }
  }
}

/// Finished boards need no move.
std::vector<Trial> finished_only(const Sample& sample, const std::vector<Trial>& boards) {
  for (const Trial& board : boards) {
    const auto is_finished = [&](const Row& row) {
      const std::optional<Record> record = read_row(sample.rules, board.layout, row);
      return record && is_over(sample.rules, record->position.board.position);
    };
    const std::size_t finished = std::ranges::count_if(sample.rows, is_finished);
    if (sample.is_most(finished) && finished + sample.slack() >= board.fitting)
      return {{board.layout, finished}};
  }
  return {};
}

/// Positions with no labels. A lone number after one is its score.
std::vector<Trial> to_grade(const Sample& sample, const std::vector<Layout>& positions) {
  Contest contest(sample);
  if (sample.names.columns(Role::kMoves).size() != 1)
    contest.enter(with_move_styles(sample, Layout::parse("moves,score")));
  for (const Layout& position : positions) {
    Placer placer(sample, position);
    const std::size_t width = position.columns.size();
    for (std::size_t column = 0; column < width; ++column) {
      placer.add(column, std::vector(sample.rules.moves(), Role::kScore), true);
      if (sample.names.size() == width ? sample.names.role(column) == Role::kScore
                                       : position.count(Role::kSkip) == 1)
        placer.add(column, {Role::kScore});
    }
    placer.layouts.push_back(position);
    for (const Layout& layout : placer.layouts) contest.enter(with_move_styles(sample, layout));
  }
  if (contest.finalists().empty()) return {};
  return rank_with_sides(sample, {contest.finalists().front()});
}

}  // namespace

std::vector<Trial> find_positions(const Sample& sample, const std::vector<Trial>& boards) {
  std::vector<Layout> positions;
  positions.reserve(boards.size());
  for (const Trial& board : boards) positions.push_back(board.layout);
  const auto is_list = [&](std::size_t column) {
    return sample.is_most(std::ranges::count_if(sample.rows, [&](const Row& row) {
      if (column >= row.size()) return false;
      const Field& field = row[column];
      return field.items.size() > 1 ||
             field.text.size() > (field.is_digits() ? 1 : std::string_view("x10").size());
    }));
  };
  for (std::size_t column = 0, width = sample.width(); column < width && boards.empty(); ++column) {
    Layout position{.columns = std::vector(width, Role::kSkip), .games = false};
    position.columns[column] = Role::kMoves;
    const auto fits = [&](const Layout& layout) {
      return Contest(sample).score(layout).has_value();
    };
    if (is_list(column) && std::ranges::any_of(with_move_styles(sample, position), fits))
      positions.push_back(position);
  }
  positions.resize(std::min(positions.size(), kMostTried));

  for (const bool named : {true, false}) {
    if (!named && sample.options.to_grade) break;
    Contest contest(sample);
    for (const Layout& position : positions) enter_labels(sample, position, named, contest);
    if (!contest.finalists().empty()) return rank_with_sides(sample, contest.finalists());
  }
  return sample.options.to_grade ? to_grade(sample, positions) : finished_only(sample, boards);
}

std::vector<Trial> complete_positions(const Sample& sample, const Layout& given) {
  Contest contest(sample, 0);
  for (const Layout& board :
       given.has_board() ? with_board_styles(sample, given) : std::vector{given}) {
    for (Layout layout : move_notations_of(sample, board)) {
      // The symbols of the sides are settled later, so they must not count yet.
      for (const Role role : {Role::kSide, Role::kStarter})
        std::ranges::replace(layout.columns, role, Role::kSkip);
      contest.enter({&layout, 1});
    }
  }
  std::vector<Trial> finalists = contest.finalists();
  for (Trial& trial : finalists) trial.layout.columns = given.columns;
  return rank_with_sides(sample, finalists);
}

}  // namespace noughts
