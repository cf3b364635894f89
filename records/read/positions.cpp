#include <limits>

#include "records/read/read_row.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

std::optional<MoveSet> read_flags(const RowColumns& row) {
  const ItemList flags = row.entries(Role::kFlag);
  if (std::ssize(flags) != row.rules.moves())
    return row.refuse("the row has {} 0s and 1s for {} moves.", flags.size(), row.rules.moves());
  MoveSet moves = 0;
  for (Move move = 0; move < row.rules.moves(); ++move) {
    const std::optional<bool> flag = flags[move]->flag();
    if (!flag) return row.refuse("{} is neither 0 nor 1.", in_quotes(flags[move]->text));
    if (*flag) moves |= bit(move);
  }
  return moves;
}

std::optional<MoveSet> read_labels(const RowColumns& row) {
  const BitboardRules& rules = row.rules;
  const Layout& layout = row.layout;
  if (layout.has(Role::kFlag)) return read_flags(row);
  if (layout.has(Role::kRow)) {
    const auto index = [&](const Field* field) {
      return field == nullptr ? -1 : field->whole_number().value_or(-1) - layout.first_cell;
    };
    const auto cell = rules.cell_at(index(row.one(Role::kRow)), index(row.one(Role::kColumn)));
    if (!cell) return row.refuse("the move is not a row and column of the board.");
    return bit(*cell % rules.moves());  // With gravity, that leaves the column.
  }
  const Role role = layout.has(Role::kBest) ? Role::kBest : Role::kMove;
  const std::optional<WrittenMoves> written = read_moves(row, role);
  if (!written) return std::nullopt;
  if (role == Role::kMove && written->moves.size() > 1)
    return row.refuse("{} is not one move.", in_quotes(row.one(role)->text));
  MoveSet moves = 0;
  for (const Move move : written->moves) {
    const bool on_board = move >= 0 && move < rules.moves();
    if (!on_board || has(moves, move))
      return row.refuse("the best move, {} {}, is {}.", rules.move_noun(),
                        rules.move_name(move, layout.first_cell),
                        on_board ? "listed twice" : "not on the board");
    moves |= bit(move);
  }
  return moves;
}

/// The moves that cannot be made must all have the same entry.
std::optional<Record> read_scores(const RowColumns& row, const Board& board) {
  const BitboardRules& rules = row.rules;
  const ItemList scores = row.entries(Role::kScore);
  if (std::ssize(scores) != rules.moves())
    return row.refuse("the row has {} for {} moves.", count_of(scores.size(), "score"),
                      rules.moves());
  const MoveSet legal = rules.legal_moves(board.position);
  const double sign = row.layout.scores_for_x && board.to_move() == Mark::kO ? -1 : 1;
  double best = -std::numeric_limits<double>::infinity();
  for (Move move = 0; move < rules.moves(); ++move) {
    const Item& score = *scores[move];
    if (has(legal, move) ? !score.number : score.symbol != scores[lowest(~legal)]->symbol)
      return row.refuse("{} is not a score for {} {}, which is {}.", in_quotes(score.text),
                        rules.move_noun(), move, has(legal, move) ? "free" : "taken");
    if (has(legal, move)) best = std::max(best, sign * *score.number);
  }
  Record record{.position = {board}};
  for (const Move move : Members(legal)) {
    const double value = sign * *scores[move]->number;
    if (value == best) record.position.moves |= bit(move);
    if (outcome_of_lead(value) == outcome_of_lead(best)) record.keeping |= bit(move);
  }
  return record;
}

std::optional<Board> board_for(const BitboardRules& rules, Marks marks, Mark mover) {
  if (rules.why_unreachable(marks.x, marks.o, {.to_move = mover})) return std::nullopt;
  return rules.board_of(marks.x, marks.o, {.to_move = mover});
}

/// The move of either side that makes `after` of `before`.
std::optional<Record> move_between(const BitboardRules& rules, Marks before, Marks after) {
  for (const Mark mover : {Mark::kX, Mark::kO}) {
    const std::optional<Board> board = board_for(rules, before, mover);
    for (const Move move : Members(board ? rules.legal_moves(board->position) : 0)) {
      const Board next{next_turn(rules, *board, move), board->starter};
      if (Marks{next.marks(Mark::kX), next.marks(Mark::kO)} == after)
        return Record{.position = {*board, bit(move)}, .keeping = bit(move)};
    }
  }
  return std::nullopt;
}

/// The position before the row's move, which `after` already shows.
std::optional<Record> take_back(const RowColumns& row, Marks after) {
  const std::optional<MoveSet> moves = read_labels(row);
  if (!moves) return std::nullopt;
  // A column is numbered like its top cell, and the move made the highest mark in it.
  Bitboard cell = *moves;
  while (row.rules.gravity() && cell != 0 && (cell & (after.x | after.o)) == 0)
    cell <<= row.rules.columns();
  const auto record = move_between(row.rules, {after.x & ~cell, after.o & ~cell}, after);
  return record ? record : row.refuse("the board does not show that move as the last one.");
}

/// Who moves is what the row says, else what the layout says, as far as the counts allow.
std::optional<Board> board_with_side(const RowColumns& row, Marks marks) {
  const BitboardRules& rules = row.rules;
  const Field* starter = row.one(Role::kSide) == nullptr ? row.one(Role::kStarter) : nullptr;
  const Field* named = starter != nullptr ? starter : row.one(Role::kSide);
  std::optional<Mark> said = side_after_cells(rules, row.one(Role::kCell));
  if (!said && named != nullptr) said = side_named(row, *named);
  if (!said && named != nullptr) return row.refuse("{} is not a side.", in_quotes(named->text));
  const std::optional<Mark> usual =
      row.layout.owner ? row.layout.owner : row.layout.mover_when_level;
  if (!said && !usual && rules.notation().shows_side)
    return row.refuse("the row does not say who is to move, and the discs cannot tell.");

  const Mark likelier = said.value_or(usual.value_or(Mark::kX));
  for (const Mark mover : {likelier, other(likelier)}) {
    const std::optional<Board> board = board_for(rules, marks, mover);
    if (board && (!said || said == (starter == nullptr ? mover : board->starter))) return board;
  }
  return row.refuse("{} is said to {}, but the counts of marks say otherwise.", letter(likelier),
                    starter == nullptr ? "move" : "have started");
}

}  // namespace

std::optional<Record> read_board_row(const RowColumns& row) {
  const BitboardRules& rules = row.rules;
  const std::optional<Marks> marks = read_marks(row, false);
  if (!marks) return std::nullopt;
  if (row.layout.after_move) return take_back(row, *marks);
  const Board usual = rules.board_of(marks->x, marks->o, {});
  if (is_over(rules, usual.position)) return Record{.position = {usual}};
  if (row.layout.has(Role::kNext)) {
    const std::optional<Marks> next = read_marks(row, true);
    if (!next) return std::nullopt;
    const std::optional<Record> record = move_between(rules, *marks, *next);
    return record ? record : row.refuse("no move leads from the first board to the second.");
  }
  if (row.layout.either_side) {
    if (auto record = label_position(row, usual)) return record;
    return label_position(row, rules.board_of(marks->x, marks->o, {other(usual.to_move())}));
  }
  const std::optional<Board> board = board_with_side(row, *marks);
  if (board && row.layout.owner == other(board->to_move())) return Record{.position = {*board}};
  return board ? label_position(row, *board) : std::nullopt;
}

std::optional<Record> label_position(const RowColumns& row, const Board& board) {
  const BitboardRules& rules = row.rules;
  Record record{.position = {board}};
  const MoveSet legal = rules.legal_moves(board.position);
  if (legal == 0) return record;
  if (row.layout.score_per_move) return read_scores(row, board);
  if (const Field* score = row.one(Role::kScore); score != nullptr && !score->is_blank()) {
    record.score = score->whole_number();
    if (!record.score || std::abs(*record.score) > rules.cells())
      return row.refuse("the score {0} is not a whole number from -{1} to {1}.",
                        in_quotes(score->text), rules.cells());
  }
  if (!row.layout.has_labels()) return record;

  const std::optional<MoveSet> moves = read_labels(row);
  if (!moves) return std::nullopt;
  if (*moves == 0) return row.refuse("{}", kRowHasNoMove);
  if (const MoveSet taken = *moves & ~legal; taken != 0)
    return row.refuse("the best move, {}, is not {}.",
                      move_phrase(rules, lowest(taken), row.layout.first_cell),
                      rules.notation().lettered ? "legal" : "free");
  record.position.moves = record.keeping = *moves;
  return record;
}

}  // namespace noughts
