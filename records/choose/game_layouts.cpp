#include "records/choose/game_layouts.hpp"

#include <set>

#include "records/read/moves.hpp"

namespace noughts {
namespace {

constexpr std::size_t kMostOtherColumns = 16;
/// In fewer rows, a column of small numbers cannot be told from a fault.
constexpr std::size_t kRowsThatShowAColumn = 5;

constexpr std::array<std::array<double, 3>, 14> kResultNumbers{{{1, -1, 0},
                                                                {1, 2, 0},
                                                                {1, 0, 0.5},
                                                                {1, 2, 3},
                                                                {0, 1, 2},
                                                                {0, 1, -1},
                                                                {1, 0, 2},
                                                                {1, 0, -1},
                                                                {1, 2, -1},
                                                                {-1, 1, 0},
                                                                {2, 1, 0},
                                                                {2, 0, 1},
                                                                {0, 1, 0.5},
                                                                {1, 0, 0}}};

/// `layout` with each way to write its moves, and with the padding that most rows would have.
std::vector<Layout> notations_of(const Sample& sample, const Layout& layout) {
  std::map<std::pair<int, std::size_t>, std::size_t> endings;
  for (const Row* row : sample.probe()) {
    const std::vector<const Field*> fields =
        RowColumns(layout, *row, row->size(), std::nullopt).all(Role::kMoves);
    std::size_t length = 0;
    for (const Field* field : fields) length += field->items.size();
    if (fields.empty() || fields.back()->items.empty()) continue;
    const std::optional<int> last = fields.back()->items.back().whole_number();
    if (last && (*last <= 0 || *last >= sample.rules.moves())) ++endings[{*last, length}];
  }
  std::vector<Layout> layouts = with_move_styles(sample, layout);
  if (endings.empty()) return layouts;
  const auto [filler, length] = by_frequency(endings).front();
  const bool full = length % sample.rules.cells() == 0 && filler != 0;
  if (full || endings[{filler, length}] > 1)
    add_variants(layouts,
                 [padding = Layout::Padding{filler, length}](Layout& l) { l.padding = padding; });
  return layouts;
}

/// `layout` with each way to write its result.
std::vector<Layout> codings_of(const Sample& sample, const Layout& layout) {
  std::vector<Layout> layouts{layout};
  if (!layout.has(Role::kResult) || !layout.checks_result) return layouts;
  if (!layout.has(Role::kStarter)) layouts.emplace_back(layout).starter = Mark::kO;
  // Without its first move, a game that the second player won is still a game.
  const bool could_be_first_move = layout.columns[0] == Role::kResult && sample.rows.size() == 1 &&
                                   !sample.has_header && !sample.options.columns &&
                                   !sample.options.result;
  for (const auto& numbers :
       std::span(kResultNumbers).first(could_be_first_move ? 0 : kResultNumbers.size()))
    layouts.emplace_back(layout).result_numbers = numbers;
  return layouts;
}

/// A column beside the moves, and the game in its row.
struct Beside {
  const Field* field;
  GameRecord game;
};

std::vector<Beside> column_of(const Sample& sample, const Layout& layout, std::size_t column) {
  std::vector<Beside> fields;
  for (const Row& row : sample.rows) {
    std::size_t width = row.size();
    while (width > layout.columns.size() && row[width - 1].is_blank()) --width;
    const std::optional<Record> record = read_row(sample.rules, layout, row);
    if (record && width >= layout.columns.size())
      fields.push_back(
          {&row[column < layout.elastic() ? column : width - (layout.columns.size() - column)],
           record->game});
  }
  return fields;
}

/// `layout` with `column` as its result, if most of that column is words for results, or nearly all
/// of it is numbers that agree with the moves.
std::optional<Trial> as_result(const Sample& sample, Layout layout, std::size_t column) {
  const std::vector<Beside> fields = column_of(sample, layout, column);
  const auto count = [&](const auto& test) {
    return static_cast<std::size_t>(std::ranges::count_if(fields, test));
  };
  const std::size_t words = count([](const Beside& b) { return b.field->verdict.has_value(); });
  const bool named =
      sample.names.size() == layout.columns.size() && sample.names.role(column) == Role::kResult;
  const bool in_words = words > count([](const Beside& b) {
                          return !b.field->verdict && !b.field->is_blank() &&
                                 !(b.field->number && b.game.outcome == Outcome::kDraw);
                        });
  if (!in_words && count([](const Beside& b) { return b.field->number.has_value(); }) == 0)
    return std::nullopt;

  std::ranges::replace(layout.columns, Role::kResult, Role::kSkip);
  layout.columns[column] = Role::kResult;
  layout.checks_result = true;
  Contest contest(sample, in_words ? 0 : fields.size() - fields.size() / (named ? 2 : 10));
  for (const Layout& coding : codings_of(sample, layout)) {
    if (coding.result_numbers.has_value() != in_words) contest.enter({&coding, 1});
  }
  if (contest.finalists().empty()) return std::nullopt;

  // Where the sides take turns to start, a fixed starter makes half of the X and O results wrong.
  Trial best = contest.finalists().front();
  layout.starter.reset();
  const std::optional<Trial> either = in_words && fields.size() >= kRowsThatShowAColumn
                                          ? Contest(sample).score(layout)
                                          : std::nullopt;
  return either && either->fitting > best.fitting + fields.size() / 5 ? either : best;
}

/// Whether the moves are a transcript, to which no number can belong.
bool is_in_letters(const Sample& sample, const Layout& layout) {
  const std::size_t first = layout.elastic().value();
  return sample.rules.notation().lettered &&
         sample.is_most(std::ranges::count_if(sample.rows, [&](const Row& row) {
           return first < row.size() && is_letter(row[first].text[0]);
         }));
}

/// Whether skipping `column`, next to the moves, would hide a fault in every game: a move too many,
/// or results that do not go with the moves.
bool hides_a_fault(const Sample& sample, const Layout& layout, std::size_t column) {
  if (sample.names.size() == layout.columns.size() || (column == 0 && sample.options.index))
    return false;
  if (is_in_letters(sample, layout)) return false;
  const std::vector<Beside> fields = column_of(sample, layout, column);
  const auto all = [&](const auto& test) { return std::ranges::all_of(fields, test); };
  const bool first = column < layout.elastic();
  const auto is_move = [&](const Beside& b) {
    return b.field->whole_number() && std::abs(*b.field->number) <= sample.rules.moves();
  };
  const bool few = sample.rows.size() < kRowsThatShowAColumn;
  const bool stands_for_result = !first && layout.columns.size() == 2;
  if (fields.empty() || !(all(is_move) || (few && stands_for_result))) return false;
  const bool counts_up =
      std::ranges::adjacent_find(fields, std::greater_equal(),
                                 [](const Beside& b) { return b.field->number; }) == fields.end();
  if (first && counts_up && (fields.size() > 1 || sample.has_header)) return false;
  if (few) return sample.options.result != ResultPlace::kNone;

  std::set<double> values;
  std::set<Outcome> outcomes;
  std::set<std::pair<Outcome, double>> pairings;
  for (const Beside& b : fields) {
    values.insert(*b.field->number);
    outcomes.insert(b.game.outcome);
    pairings.emplace(b.game.outcome, *b.field->number);
  }
  const bool always_free = all([&](const Beside& b) {
    const double move = *b.field->number - layout.first_cell;
    return move >= 0 && move < sample.rules.moves() &&
           (sample.rules.gravity() || std::ranges::count(b.game.moves(), move) == 0);
  });
  const bool like_results = layout.columns.size() == 2 && values.size() <= 3 &&
                            pairings.size() > outcomes.size() &&
                            sample.options.result != ResultPlace::kNone;
  return values.size() > 1 && ((always_free && !first) || like_results);
}

/// The result that agrees with the most games. Of equals, the one that the header names, or else
/// the last.
std::optional<Trial> find_result(const Sample& sample, const Layout& layout) {
  const std::optional<ResultPlace> place = sample.options.result;
  std::optional<Trial> best;
  for (std::size_t column = layout.columns.size(); column-- > 0 && place != ResultPlace::kNone;) {
    const bool before = column < layout.elastic();
    if (column == layout.elastic() || (place && before != (place == ResultPlace::kFirst)) ||
        (column == 0 && sample.options.index))
      continue;
    std::optional<Trial> trial = as_result(sample, layout, column);
    if (trial && sample.names.size() == layout.columns.size() &&
        sample.names.role(column) == Role::kResult)
      return trial;
    if (trial && (!best || trial->fitting > best->fitting + sample.slack())) best = trial;
  }
  return best;
}

bool ends_with_result(const Row& row) {
  const auto last = std::find_if_not(row.rbegin(), row.rend() - 1, std::mem_fn(&Field::is_blank));
  return last != row.rend() - 1 && last->verdict;
}

/// Tries the moves with so many columns on each side. The last may be missing from a row, as a
/// draw's result often is.
void try_columns(const Sample& sample, std::size_t before, std::size_t after, Contest& contest) {
  const ReadingOptions& options = sample.options;
  const auto is_numbered = [](const Row& row) { return row[0].number.has_value(); };
  if (before < (options.index ? 1U : 0U) + (options.result == ResultPlace::kFirst ? 1U : 0U))
    return;
  if (after == 0 && sample.is_most(std::ranges::count_if(sample.rows, ends_with_result))) return;
  Layout layout{.columns = std::vector(before + 1 + after, Role::kSkip), .checks_result = false};
  layout.columns[before] = Role::kMoves;
  if (after > 0) layout.columns.back() = Role::kResult;

  for (Layout notation : notations_of(sample, layout)) {
    std::optional<Trial> trial = contest.score(notation);
    if (!trial) continue;
    const std::optional<Trial> labelled = find_result(sample, notation);
    const auto is_skipped = [&](std::size_t column) {
      return column < layout.columns.size() &&
             (!labelled || labelled->layout.columns[column] != Role::kResult);
    };
    if (after > 0 && is_skipped(before + after)) {
      notation.columns.back() = Role::kSkip;
      trial = contest.score(notation);
      if (!trial) continue;
    }
    const auto is_suspect = [&](std::size_t column) {
      return is_skipped(column) && hides_a_fault(sample, notation, column);
    };
    if (options.no_index && before > 0 && is_skipped(0) &&
        std::ranges::all_of(sample.rows, is_numbered))
      continue;
    if (!is_suspect(before - 1) && !is_suspect(before + 1)) contest.enter(*trial);
  }
}

/// The finalists that have the winner's columns, each with its result. Of those, the ones whose
/// results agree best.
std::vector<Trial> with_results(const Sample& sample, const std::vector<Trial>& finalists) {
  Contest contest(sample, 0);
  for (Trial trial : finalists) {
    if (trial.layout.columns != finalists[0].layout.columns) continue;
    if (const std::optional<Trial> labelled = find_result(sample, trial.layout)) {
      trial = *labelled;
    } else if (sample.options.result != ResultPlace::kNone) {
      // A result that turns up in a later row is still checked.
      std::ranges::replace(trial.layout.columns, Role::kResult, Role::kSkip);
      if (trial.layout.columns.back() == Role::kMoves && trial.layout.columns.size() == 1)
        trial.layout.columns.push_back(Role::kResult);
      trial.layout.checks_result = true;
    }
    contest.enter(trial);
  }
  return contest.finalists();
}

}  // namespace

std::vector<Trial> find_games(const Sample& sample) {
  Contest contest(sample);
  if (const std::vector<std::size_t> named = sample.names.columns(Role::kMoves); !named.empty()) {
    try_columns(sample, named.front(), sample.names.size() - 1 - named.back(), contest);
    // A header with several names for the moves may be of a row that is shorter than these.
    if (!contest.finalists().empty() && named.size() == 1)
      return with_results(sample, contest.finalists());
  }
  const std::size_t most_others = std::min(sample.width() - 1, kMostOtherColumns);
  for (std::size_t others = 0; others <= most_others && !contest.is_settled(); ++others) {
    for (std::size_t before = 0; before <= others && !contest.is_settled(); ++before)
      try_columns(sample, before, others - before, contest);
  }
  return with_results(sample, contest.finalists());
}

std::vector<Trial> complete_games(const Sample& sample, const Layout& given) {
  Contest contest(sample, 0);
  for (const Layout& layout : notations_of(sample, given))
    contest.enter(codings_of(sample, layout));
  return contest.finalists();
}

Layout plainest_games(const ReadingOptions& options) {
  Layout layout{.first_cell = options.first_cell.value_or(0),
                .checks_result = options.result != ResultPlace::kNone};
  if (options.result == ResultPlace::kFirst) layout.columns = {Role::kResult, Role::kMoves};
  if (options.index) layout.columns.insert(layout.columns.begin(), Role::kSkip);
  return layout;
}

}  // namespace noughts
