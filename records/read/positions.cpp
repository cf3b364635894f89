#include <limits>

#include "game/text/disc_board.hpp"
#include "records/read/parts.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

std::optional<MoveSet> read_labels(const Rules& rules, const Layout& layout, const RowColumns& row,
                                   std::string* why) {
  if (layout.has(Role::kFlag)) {
    const std::vector<const Item*> flags = row.entries(Role::kFlag);
    if (std::ssize(flags) != rules.moves())
      return refuse(why, "the row has {} 0s and 1s for {} moves.", flags.size(), rules.moves());
    return read_flags(flags, rules.moves(), why);
  }
  if (layout.has(Role::kRow)) {
    const auto index = [&](Role role) {
      return (row.one(role) == nullptr ? -1 : row.one(role)->whole_number().value_or(-1)) -
             layout.first_cell;
    };
    const std::optional<int> cell = rules.cell_at(index(Role::kRow), index(Role::kColumn));
    if (!cell) return refuse(why, "the move is not a row and column of the board.");
    return bit(rules.gravity() ? *cell % rules.columns() : *cell);
  }

  const bool several = layout.has(Role::kBest);
  const std::optional<WrittenMoves> written =
      read_moves(rules, layout, row.all(several ? Role::kBest : Role::kMove), true, why);
  if (!written) return std::nullopt;
  if (!several && written->moves.size() > 1)
    return refuse(why, "{} is not one move.", in_quotes(row.one(Role::kMove)->text));
  MoveSet moves = 0;
  for (const Move move : written->moves) {
    const std::string name = why == nullptr ? "" : rules.move_name(move, layout.first_cell);
    if (move < 0 || move >= rules.moves())
      return refuse(why, "the best move, {} {}, is not on the board.", rules.move_noun(), name);
    if (has(moves, move)) return refuse(why, "{} {} is listed twice.", rules.move_noun(), name);
    moves |= bit(move);
  }
  return moves;
}

/// The moves that cannot be made must all have the same entry.
std::optional<Record> read_scores(const Rules& rules, const Layout& layout,
                                  const std::vector<const Item*>& scores, Record record,
                                  std::string* why) {
  if (std::ssize(scores) != rules.moves())
    return refuse(why, "the row has {} for {} moves.", count_of(scores.size(), "score"),
                  rules.moves());
  const Board& board = record.position.board;
  const MoveSet legal = rules.legal_moves(board.position);
  const float sign = layout.scores_for_x && board.to_move() == Mark::kO ? -1 : 1;
  std::vector<double> values(scores.size());
  double best = -std::numeric_limits<double>::infinity();
  for (Move move = 0; move < rules.moves(); ++move) {
    const Item& score = *scores[move];
    if (has(legal, move) ? !score.number : score.symbol != scores[lowest(~legal)]->symbol) {
      return refuse(why, "{} is not a score for {} {}, which is {}.", in_quotes(score.text),
                    rules.move_noun(), move, has(legal, move) ? "free" : "taken");
    }
    if (has(legal, move)) best = std::max(best, values[move] = sign * *score.number);
  }
  for (const Move move : Members(legal)) {
    if (values[move] == best) record.position.moves |= bit(move);
    if (std::is_eq(values[move] <=> 0) == std::is_eq(best <=> 0) &&
        (values[move] > 0) == (best > 0))
      record.keeping |= bit(move);
  }
  return record;
}

/// The move of either side that makes `after` of `before`.
std::optional<Record> move_between(const Rules& rules, Marks before, Marks after) {
  for (const Mark mover : {Mark::kX, Mark::kO}) {
    if (rules.why_unreachable(before.x, before.o, {.to_move = mover})) continue;
    const Board board = rules.board_of(before.x, before.o, {.to_move = mover});
    for (const Move move : Members(rules.legal_moves(board.position))) {
      const Board next{next_turn(rules, board, move), board.starter};
      if (Marks{next.marks(Mark::kX), next.marks(Mark::kO)} == after)
        return Record{.position = {board, bit(move)}, .keeping = bit(move)};
    }
  }
  return std::nullopt;
}

/// The position before the row's move, which `after` already shows.
std::optional<Record> take_back(const Rules& rules, const Layout& layout, const RowColumns& row,
                                Marks after, std::string* why) {
  const std::optional<MoveSet> moves = read_labels(rules, layout, row, why);
  if (!moves) return std::nullopt;
  // A column is numbered like its top cell, and the move made the highest mark in it.
  const Bitboard occupied = after.x | after.o;
  Bitboard cell = *moves;
  while (rules.gravity() && cell != 0 && (cell & occupied) == 0) cell <<= rules.columns();
  std::optional<Record> record =
      size_of(cell) == 1 ? move_between(rules, {after.x & ~cell, after.o & ~cell}, after)
                         : std::nullopt;
  return record ? record : refuse(why, "the board does not show that move as the last one.");
}

std::optional<Board> choose_side(const Rules& rules, const Layout& layout, const RowColumns& row,
                                 Marks marks, std::string* why) {
  const auto board_with = [&](Mark mover) -> std::optional<Board> {
    if (rules.why_unreachable(marks.x, marks.o, {.to_move = mover})) return std::nullopt;
    return rules.board_of(marks.x, marks.o, {.to_move = mover});
  };
  const Field* starter = row.one(Role::kSide) == nullptr ? row.one(Role::kStarter) : nullptr;
  const Field* named = starter != nullptr ? starter : row.one(Role::kSide);
  std::optional<Mark> mark = side_after_cells(rules, row.one(Role::kCell));
  if (!mark && named != nullptr) mark = side_named(rules, layout, *named);
  if (!mark && named != nullptr) return refuse(why, "{} is not a side.", in_quotes(named->text));
  if (!mark) {
    const std::optional<Mark> mover = layout.owner ? layout.owner : layout.mover_when_level;
    if (rules.notation().shows_side && !mover)
      return refuse(why, "the row does not say who is to move, and the discs cannot tell.");
    const std::optional<Board> board = board_with(mover.value_or(Mark::kX));
    return board ? board : rules.board_of(marks.x, marks.o, {});
  }
  for (const Mark mover : {*mark, other(*mark)}) {
    const std::optional<Board> board = board_with(mover);
    if (board && (starter == nullptr ? mover : board->starter) == mark) return board;
  }
  return refuse(why, "{} is said to {}, but the counts of marks say otherwise.", letter(*mark),
                starter == nullptr ? "move" : "have started");
}

}  // namespace

std::optional<Mark> side_named(const Rules& rules, const Layout& layout, const Field& field) {
  if (layout.x_side.empty() || layout.x_side == "x") {
    if (rules.notation().black_and_white) return colour_named(field.text);
    if (field.text == "x" || field.text == "o") return kMarkNames.parse(field.text);
    return std::nullopt;
  }
  if (field.is_blank()) return std::nullopt;
  return field.symbol == layout.x_side ? Mark::kX : Mark::kO;
}

std::optional<Record> read_board_row(const Rules& rules, const Layout& layout,
                                     const RowColumns& row, std::string* why) {
  const std::optional<Marks> marks = read_marks(rules, layout, row, false, why);
  if (!marks) return std::nullopt;
  if (const auto cause = rules.why_unreachable(marks->x, marks->o, {})) {
    return refuse(why, "{}", cause->substr(0, cause->find('.') + 1));  // Its advice is for infer.
  }
  if (layout.after_move) return take_back(rules, layout, row, *marks, why);
  const Board board = rules.board_of(marks->x, marks->o, {});
  if (is_over(rules, board.position)) return Record{.position = {board}};

  if (layout.has(Role::kNext)) {
    const std::optional<Marks> next = read_marks(rules, layout, row, true, why);
    if (!next) return std::nullopt;
    if (auto record = move_between(rules, *marks, *next)) return record;
    return refuse(why, "no move leads from the first board to the second.");
  }
  if (layout.either_side) {
    const auto label_for = [&](Mark mover) {
      return label_position(rules, layout, row, rules.board_of(marks->x, marks->o, {mover}), why);
    };
    const std::optional<Record> usual = label_for(board.to_move());
    return usual ? usual : label_for(other(board.to_move()));
  }
  const std::optional<Board> with_side = choose_side(rules, layout, row, *marks, why);
  if (with_side && layout.owner == other(with_side->to_move()))
    return Record{.position = {*with_side}};
  return with_side ? label_position(rules, layout, row, *with_side, why) : std::nullopt;
}

std::optional<Record> label_position(const Rules& rules, const Layout& layout,
                                     const RowColumns& row, const Board& board, std::string* why) {
  Record record{.position = {board}};
  const MoveSet legal = rules.legal_moves(board.position);
  if (legal == 0) return record;
  if (layout.score_per_move)
    return read_scores(rules, layout, row.entries(Role::kScore), record, why);
  if (const Field* score = row.one(Role::kScore); score != nullptr && !score->is_blank()) {
    record.score = score->whole_number();
    if (!record.score || std::abs(*record.score) > rules.cells())
      return refuse(why, "the score {0} is not a whole number from -{1} to {1}.",
                    in_quotes(score->text), rules.cells());
  }
  if (!layout.has_labels()) return record;

  const std::optional<MoveSet> moves = read_labels(rules, layout, row, why);
  if (!moves) return std::nullopt;
  if (*moves == 0) return refuse(why, "{}", kRowHasNoMove);
  if (const MoveSet taken = *moves & ~legal; taken != 0) {
    return refuse(why, "the best move, {}, is not {}.",
                  move_phrase(rules, lowest(taken), layout.first_cell),
                  rules.notation().lettered ? "legal" : "free");
  }
  record.position.moves = record.keeping = *moves;
  return record;
}

}  // namespace noughts
