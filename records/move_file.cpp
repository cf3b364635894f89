#include "records/move_file.hpp"

#include "records/record_reader.hpp"
#include "support/limits.hpp"
#include "support/numbers.hpp"

namespace noughts {

MoveTable read_move_file(const std::string& path, const BitboardRules& rules, const Notes& notes) {
  RecordReader reader(path, rules, {.as_player = true}, notes);
  if (!reader.holds_positions()) {
    fail("{} holds games, and a player's file has rows of board,move. Train on it instead.",
         input_name(path));
  }
  MoveTable table;
  for (LabelledPosition row; reader.next(row);) {
    if (row.moves != 0) table[row.board] |= row.moves;
    if (table.size() > limits::kListedPositions)
      fail("{}: past the limit of {} boards.", reader.place(), thousands(limits::kListedPositions));
  }
  if (table.empty()) fail("{} has no row with a board and a move.", input_name(path));
  return table;
}

}  // namespace noughts
