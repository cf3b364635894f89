#include "records/move_file.hpp"

#include "records/record_reader.hpp"
#include "support/limits.hpp"
#include "support/numbers.hpp"

namespace noughts {

MoveTable read_move_file(const std::string& path, const Rules& rules, const Notes& notes) {
  // The reader's own note is about flags, which a player has none of.
  RecordReader reader(path, rules, {.to_move = Mark::kX, .as_player = true},
                      [](const std::string& /*note*/) {});
  if (!reader.holds_positions()) {
    fail("{} holds games, and a player's file has rows of board,move. Train on it instead.",
         input_name(path));
  }
  if (reader.layout().first_cell != 0)
    notes(fmt::format("the moves of {} are read as counting from 1.", input_name(path)));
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
