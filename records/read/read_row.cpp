#include "records/read/read_row.hpp"

#include "records/read/parts.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

bool agrees(Verdict verdict, std::optional<Mark> starter, Outcome outcome) {
  switch (verdict) {
    case Verdict::kFirstWon:
      return outcome == Outcome::kFirstWins;
    case Verdict::kSecondWon:
      return outcome == Outcome::kSecondWins;
    case Verdict::kDraw:
      return outcome == Outcome::kDraw;
    case Verdict::kFirstDidNotWin:
      return outcome != Outcome::kFirstWins;
    default:
      if (!starter) return outcome != Outcome::kDraw;
      return outcome == ((verdict == Verdict::kXWon) == (starter == Mark::kX)
                             ? Outcome::kFirstWins
                             : Outcome::kSecondWins);
  }
}

bool check_result(const Rules& rules, const Layout& layout, const RowColumns& row,
                  const WrittenMoves& written, Outcome outcome, std::string* why) {
  std::optional<Mark> starter = written.first_mark ? written.first_mark : layout.starter;
  if (const Field* named = row.one(Role::kStarter)) starter = side_named(rules, layout, *named);

  const Field* result = row.one(Role::kResult);
  const bool given = result != nullptr && !result->is_blank();
  const std::optional<Verdict> verdict = given ? result->verdict : written.verdict;
  if (!layout.checks_result || (!given && !verdict)) return true;
  std::optional<bool> right;
  if (verdict) {
    right = agrees(*verdict, starter, outcome);
  } else if (const std::optional<double> number = result->number; number && layout.result_numbers) {
    right = (*layout.result_numbers)[static_cast<int>(outcome)].value_or(*number) == *number;
  }
  if (!right) {
    refuse(why, "{} is not a result. Write win, lose or draw.", in_quotes(result->text));
  } else if (!*right) {
    refuse(why, "the label {}contradicts the moves, by which {}.",
           given ? in_quotes(result->text) + ' ' : "", kOutcomePhrases.of(outcome));
  }
  return right.value_or(false);
}

std::optional<Record> read_move_row(const Rules& rules, const Layout& layout, const RowColumns& row,
                                    std::string* why) {
  const std::optional<WrittenMoves> written =
      read_moves(rules, layout, row.all(Role::kMoves), false, why);
  if (!written) return std::nullopt;
  const std::string_view marked =
      written->first_mark ? "the moves are not a whole game in which X and O take turns: " : "";
  if (!written->marks_alternate) return refuse(why, "{}one of them moves twice.", marked);

  Game game(rules);
  for (const Move move : written->moves) {
    if (!game.try_play(move))
      return why == nullptr
                 ? std::nullopt
                 : refuse(why, "{}{}", marked, game.why_illegal(move, layout.first_cell));
  }
  if (!layout.games)
    return label_position(rules, layout, row, {game.turn(), written->first_mark.value_or(Mark::kX)},
                          why);
  if (!game.outcome()) {
    return refuse(why,
                  "{}the game is unfinished: after {} nobody has won, and cells are still free.",
                  marked, count_of(game.record().length, "move"));
  }
  if (!check_result(rules, layout, row, *written, *game.outcome(), why)) return std::nullopt;
  return Record{game.record()};
}

/// Reads the first `width` fields. A row of moves may lack its result or its score.
std::optional<Record> read_width(const Rules& rules, const Layout& layout, const Row& row,
                                 std::size_t width, std::string* why) {
  const RowColumns whole(layout, row, width, std::nullopt);
  const auto read = [&](const RowColumns& columns, std::string* cause) -> std::optional<Record> {
    if (!columns.fits())
      return refuse(cause, "the row has {}, where {} are expected.", count_of(width, "field"),
                    layout.columns.size());
    return layout.has(Role::kMoves) ? read_move_row(rules, layout, columns, cause)
                                    : read_board_row(rules, layout, columns, cause);
  };
  const Role optional = layout.games ? Role::kResult : Role::kScore;
  if (!layout.has(Role::kMoves) || layout.count(optional) != 1 || layout.score_per_move)
    return read(whole, why);

  const RowColumns without(layout, row, width, optional);
  const Field* last = whole.one(optional);
  if (!layout.games) {
    // Only a position in one field leaves room for a score, which would otherwise be its last move.
    const std::vector<const Field*> moves = whole.all(Role::kMoves);
    const bool scored = moves.size() == 1 &&
                        (moves[0]->items.size() > 1 ||
                         (moves[0]->text.size() > 1 && rules.moves() + layout.first_cell <= 10) ||
                         layout.columns.size() > 2);
    return read(scored ? whole : without, why);
  }
  const bool may_be_move = last == nullptr || std::ranges::any_of(last->text, is_digit);
  const bool is_move = last == nullptr || (may_be_move && !last->verdict && layout.checks_result &&
                                           !layout.result_numbers);
  if (is_move) return read(without, why);
  std::optional<Record> record = read(whole, why);
  if (record || !may_be_move) return record;
  // Among numbers only a draw may lack its result, or a game that is cut short could pass.
  record = read(without, nullptr);
  return record && (!layout.result_numbers || record->game.outcome == Outcome::kDraw)
             ? record
             : std::nullopt;
}

}  // namespace

std::optional<Record> read_row(const Rules& rules, const Layout& layout, const Row& row,
                               std::string* why) {
  if (layout.has(Role::kObf)) return read_obf_row(rules, row, why);
  // A spreadsheet adds empty fields to the end of a short row, but the last columns can be empty
  // too.
  std::size_t filled = row.size();
  while (filled > 0 && row[filled - 1].is_blank()) --filled;
  const std::size_t likelier =
      row.size() == layout.columns.size()
          ? row.size()
          : std::max(filled, layout.elastic() ? 0 : std::min(row.size(), layout.columns.size()));
  std::optional<Record> record = read_width(rules, layout, row, likelier, why);
  for (std::size_t width = filled;
       !record && width <= std::min(row.size(), filled + layout.columns.size()); ++width) {
    if (width != likelier && layout.elastic())
      record = read_width(rules, layout, row, width, nullptr);
  }
  return record;
}

}  // namespace noughts
