#include "records/choose/layouts.hpp"

namespace noughts {
namespace {

/// Whether one of `moves` misses a win at once, or gives the opponent one that could be stopped.
bool is_blunder(const BitboardRules& rules, Position position, MoveSet moves) {
  const MoveSet wins = rules.winning_moves(position);
  const MoveSet good = wins != 0 ? wins : rules.safe_moves(position);
  return good != 0 && (moves & ~good) != 0;
}

/// Whether the moves are clearly better for the side that is not to move, in the rows where `side`
/// is and `starter` started. It is a sign test at three standard deviations, and the rows for it
/// must also outnumber those against it `ratio` times.
bool suit_the_other_side(const BitboardRules& rules, const FittingRows& rows, Side side,
                         Mark starter, int ratio) {
  int better = 0;
  int worse = 0;
  for (const Record& record : rows.records) {
    const auto& [board, moves] = record.position;
    if (moves == 0 || board.side != side || board.starter != starter) continue;
    const bool ours = is_blunder(rules, board.position, moves);
    const bool theirs = is_blunder(rules, {board.position.opponent, board.position.mover}, moves);
    better += ours && !theirs ? 1 : 0;
    worse += theirs && !ours ? 1 : 0;
  }
  return better > ratio * worse && (better - worse) * (better - worse) >= 9 * (better + worse);
}

/// The readings in which `column` has `role`, with each symbol that could be X in it. Only one if
/// it calls the sides what the board does, or by their names.
Readings with_side_in(const Sample& sample, Layout layout, std::size_t column, Role role,
                      std::size_t least, bool by_name_only) {
  std::map<std::string, std::size_t> counts;
  layout.either_side = true;
  for (const FittingRows rows(sample, layout); const auto& [field, record] : rows.column(column)) {
    if (!is_over(sample.rules, record->position.board.position)) ++counts[field->symbol];
  }
  layout.either_side = false;
  layout.columns[column] = role;
  Layouts named{layout};
  if (layout.x_side.empty() &&
      counts.size() == counts.count(layout.x_symbol) + counts.count(layout.o_symbol))
    named.emplace_back(layout).x_side = layout.x_symbol;
  Readings readings = sample.best_of(named, std::max(least, sample.rows.size() / 2 + 1));
  if (!readings.empty()) return {readings.front()};
  if (by_name_only || counts.size() > 2) return {};
  Layouts others;
  for (const std::string& symbol : by_frequency(counts))
    others.emplace_back(layout).x_side = symbol;
  return sample.best_of(others, least);
}

/// The readings with a column that says who moves or who started, and agrees with the counts of
/// marks. Any column of two symbols agrees with boards whose counts are equal, and where only one
/// side is ever ahead, it may just repeat the counts. So it takes names, or both sides as
/// `leaders`.
Readings with_side_column(const Sample& sample, const Reading& reading, int leaders) {
  const Layout& layout = reading.layout;
  for (const Role role : {Role::kSide, Role::kStarter}) {
    const std::size_t given = layout.first(role);
    if (given == layout.columns.size()) continue;
    const Readings found = with_side_in(sample, layout, given, role, 0, false);
    return found.empty() ? Readings{reading} : found;
  }
  if (sample.options.columns) return {};
  for (const auto& [role, named] : {std::pair(Role::kSide, true),
                                    {Role::kStarter, true},
                                    {Role::kSide, false},
                                    {Role::kStarter, false}}) {
    if (!named && is_crowded(sample, layout)) break;
    const std::size_t least = reading.fitting - reading.fitting / (named ? 5 : 20);
    const bool by_name_only = named ? leaders == 1 : leaders < 2 || sample.is_tiny();
    for (std::size_t column = 0; column < layout.columns.size(); ++column) {
      const std::optional<Role> name = sample.name(layout, column).role;
      if (layout.columns[column] != Role::kSkip || name.has_value() != named ||
          name.value_or(role) != role)
        continue;
      if (Readings found = with_side_in(sample, layout, column, role, least, by_name_only);
          !found.empty())
        return found;
    }
  }
  return {};
}

/// Where the counts say nothing, each board must come with its side, or all must have the same.
Readings with_one_side(const Sample& sample, const Reading& reading) {
  Layouts layouts{reading.layout};
  for (const Mark mark : {Mark::kX, Mark::kO}) {
    if (sample.options.to_move.value_or(mark) == mark && reading.layout.has_labels())
      layouts.emplace_back(reading.layout).mover_when_level = mark;
  }
  const std::size_t least = sample.options.to_move ? 1 : reading.fitting - sample.slack();
  Readings found = sample.best_of(layouts, std::max<std::size_t>(least, 1));
  for (Reading& one : found) one.doubt = reading.doubt;
  return found.empty() ? Readings{reading} : found;
}

/// `reading` has the likelier mover for equal counts. The moves may show that it is the other, or
/// that they are all one side's.
Readings checked_by_moves(const Sample& sample, Reading reading, int leaders) {
  Layout& layout = reading.layout;
  const Mark likelier = layout.mover_when_level.value();
  const FittingRows rows(sample, layout);
  Readings readings{reading};
  for (const Mark ahead : {Mark::kX, Mark::kO}) {
    if (sample.options.columns || !suit_the_other_side(sample.rules, rows, Side::kSecond, ahead, 3))
      continue;
    readings[0].doubt =
        fmt::format("the moves look like {0}'s even where it is not {0}'s turn", letter(ahead));
    readings.insert(readings.begin(), readings[0])->layout.owner = ahead;
    return readings;
  }
  if (sample.options.to_move) return readings;
  if (suit_the_other_side(sample.rules, rows, Side::kFirst, likelier, 1)) {
    readings[0].layout.mover_when_level = other(likelier);
  } else if (leaders == 0 && !layout.has(Role::kCell) && sample.columns_named(Role::kX).empty() &&
             !sample.options.columns) {
    // Planes with no names do not say which is X's, so the moves must.
    layout.mover_when_level = other(likelier);
    if (!suit_the_other_side(sample.rules, FittingRows(sample, layout), Side::kFirst,
                             other(likelier), 1))
      readings.push_back(reading);
  }
  return readings;
}

}  // namespace

Readings with_sides(const Sample& sample, Reading reading) {
  Layout& layout = reading.layout;
  const FittingRows either(sample, layout);
  layout.either_side = false;
  if (!layout.has_board() || layout.after_move || layout.has(Role::kNext)) return {reading};
  std::array<std::size_t, 2> leads{};  // In how many rows X is a mark ahead, and in how many O is.
  for (const Record& record : either.records) {
    const Board& board = record.position.board;
    if (board.side == Side::kSecond) ++leads[static_cast<int>(board.starter)];
  }
  const bool counts_tell = !sample.rules.notation().shows_side;
  const int leaders = counts_tell ? (leads[0] > 0 ? 1 : 0) + (leads[1] > 0 ? 1 : 0) : 2;
  if (Readings found = with_side_column(sample, reading, leaders); !found.empty()) {
    for (Reading& one : found) {
      if (!reading.doubt.empty()) one.doubt = left_over(sample, one.layout);
    }
    // The board's own symbols, in a column with no name, may as well say who won.
    const Layout& sided = found[0].layout;
    if (leaders == 0 && !sided.x_side.empty() && !sample.options.columns &&
        !sample.name(sided, std::min(sided.first(Role::kSide), sided.first(Role::kStarter))).role)
      found.push_back(reading);
    return found;
  }
  if (!counts_tell) return with_one_side(sample, reading);

  // The side that is ahead in the other rows started. But where -1 is always ahead, +1 is rather
  // whoever is to move.
  const Mark likelier = leads[1] > 10 * leads[0] && layout.o_symbol != "-1" ? Mark::kO : Mark::kX;
  layout.mover_when_level = sample.options.to_move.value_or(layout.owner.value_or(likelier));
  if (sample.options.as_player || layout.owner || !layout.has_labels()) return {reading};
  return checked_by_moves(sample, reading, leaders);
}

}  // namespace noughts
