#include "records/read/read_row.hpp"

#include <algorithm>

#include "support/numbers.hpp"

namespace noughts {
namespace {

/// Why the row's result is not `outcome`. Empty if it is, or if the row gives none.
std::string result_fault(const RowColumns& row, const WrittenMoves& written, Outcome outcome) {
  const Layout& layout = row.layout;
  std::optional<Mark> starter = written.marks.empty() ? layout.starter : written.marks[0];
  if (const Field* named = row.one(Role::kStarter)) starter = side_named(row, *named);
  const Field* result = row.one(Role::kResult);
  const bool given = result != nullptr && !result->is_blank();
  const std::optional<Verdict> verdict = given ? result->verdict : written.verdict;
  if (!layout.checks_result || (!given && !verdict)) return "";
  if (!verdict && !(result->number && layout.result_numbers))
    return in_quotes(result->text) + " is not a result. Write win, lose or draw.";
  if (verdict ? agrees(*verdict, starter, outcome)
              : (*layout.result_numbers)[static_cast<int>(outcome)].value_or(*result->number) ==
                    result->number)
    return "";
  return fmt::format("the label {}contradicts the moves, by which {}.",
                     given ? in_quotes(result->text) + ' ' : "", kOutcomePhrases.of(outcome));
}

std::optional<Record> read_move_row(const RowColumns& row) {
  const std::optional<WrittenMoves> written = read_moves(row, Role::kMoves);
  if (!written) return std::nullopt;
  const std::vector<Mark>& marks = written->marks;
  const std::string_view marked =
      marks.empty() ? "" : "the moves are not a whole game in which X and O take turns: ";
  if (std::ranges::adjacent_find(marks) != marks.end())
    return row.refuse("{}one of them moves twice.", marked);

  Game game(row.rules);
  for (const Move move : written->moves) {
    if (game.try_play(move)) continue;
    if (row.why == nullptr) return std::nullopt;
    return row.refuse("{}{}", marked, game.why_illegal(move, row.layout.first_cell));
  }
  if (!row.layout.games)
    return label_position(row, {game.turn(), marks.empty() ? Mark::kX : marks[0]});
  if (!game.outcome())
    return row.refuse(
        "{}the game is unfinished: after {} nobody has won, and cells are still free.", marked,
        count_of(game.record().length(), "move"));
  const std::string fault = result_fault(row, *written, *game.outcome());
  return fault.empty() ? std::optional(Record{game.record()}) : row.refuse("{}", fault);
}

/// Whether the field that `row` takes for its result or its score is rather its last move.
bool lacks_last_column(const RowColumns& row) {
  const Layout& layout = row.layout;
  if (const Field* last = row.one(Role::kResult); layout.games)
    return last == nullptr || (std::ranges::any_of(last->text, is_digit) && !last->verdict &&
                               layout.checks_result && !layout.result_numbers);
  // Only a position in one field leaves room for a score.
  const FieldList moves = row.all(Role::kMoves);
  return moves.size() != 1 ||
         !(moves[0]->items.size() > 1 || layout.columns.size() > 2 ||
           (moves[0]->text.size() > 1 && row.rules.moves() + layout.first_cell <= 10));
}

/// Reads the first `width` fields. A row of moves may lack its result or its score.
std::optional<Record> read_width(RowColumns row, std::size_t width) {
  const Layout& layout = row.layout;
  const Role last = layout.games ? Role::kResult : Role::kScore;
  const bool may_lack = layout.has(Role::kMoves) && layout.has(last) && !layout.score_per_move;
  bool matches = row.match(width);
  if (may_lack && lacks_last_column(row)) matches = row.match(width, last);
  if (!matches)
    return row.refuse("the row has {}, where {} are expected.", count_of(width, "field"),
                      layout.columns.size());
  if (!layout.has(Role::kMoves)) return read_board_row(row);
  std::optional<Record> record = read_move_row(row);
  const bool may_end_early =
      layout.games && layout.first(Role::kResult) > layout.first(Role::kMoves);
  const Field* result = may_end_early ? row.one(Role::kResult) : nullptr;
  if (record || result == nullptr || std::ranges::none_of(result->text, is_digit)) return record;

  // Among numbers only a draw may lack its result, and only at the end of the row. Otherwise a game
  // that is cut short could pass.
  row.why = nullptr;
  row.match(width, last);
  record = read_move_row(row);
  if (record && layout.result_numbers && record->game.outcome != Outcome::kDraw) record.reset();
  return record;
}

}  // namespace

bool RowColumns::match(std::size_t width, std::optional<Role> omitted) {
  const std::optional<std::size_t> elastic = layout.elastic();
  const std::size_t others = layout.columns.size() - (elastic ? 1 : 0) - (omitted ? 1 : 0);
  roles.clear();
  if (elastic ? width < others : width > others) return false;
  roles = layout.columns;
  if (elastic) {
    const auto place = roles.erase(roles.begin() + static_cast<std::ptrdiff_t>(*elastic));
    roles.insert(place, width - others, layout.columns[*elastic]);
  }
  if (omitted) std::erase(roles, *omitted);
  roles.resize(width);
  return true;
}

FieldList RowColumns::all(Role role) const {
  FieldList found;
  found.reserve(roles.size());
  for (std::size_t i = 0; i < roles.size(); ++i) {
    if (roles[i] == role) found.push_back(&fields[i]);
  }
  return found;
}

const Field* RowColumns::one(Role role) const {
  const auto found = std::ranges::find(roles, role);
  return found == roles.end() ? nullptr : &fields[found - roles.begin()];
}

ItemList RowColumns::entries(Role role) const {
  const FieldList found = all(role);
  if (found.size() != 1) return {found.begin(), found.end()};
  ItemList items;
  for (const Item& item : found[0]->items) items.push_back(&item);
  return items;
}

std::optional<Record> read_row(const BitboardRules& rules, const Layout& layout, const Row& row,
                               std::string* why) {
  if (layout.has(Role::kObf)) return read_obf_row({rules, layout, row, why});
  // A spreadsheet adds empty fields to a short row, but the last columns can be empty too.
  const std::size_t columns = layout.columns.size();
  std::size_t filled = row.size();
  while (filled > 0 && row[filled - 1].is_blank()) --filled;
  const std::size_t likelier =
      layout.elastic() && row.size() != columns ? filled : std::clamp(columns, filled, row.size());
  std::optional<Record> record = read_width({rules, layout, row, why}, likelier);
  const std::size_t widest = std::min(row.size(), filled + columns);
  for (std::size_t width = filled; !record && layout.elastic() && width <= widest; ++width) {
    if (width != likelier) record = read_width({rules, layout, row}, width);
  }
  return record;
}

}  // namespace noughts
