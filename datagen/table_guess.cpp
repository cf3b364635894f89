#include "datagen/table_guess.hpp"

#include <algorithm>
#include <set>

#include "datagen/table_candidates.hpp"

namespace noughts {
namespace {

using Moves = TableReading::Moves;

constexpr std::size_t kFinalists = 8;

/// What the rows come to under one reading.
struct Trial {
  TableReading reading;
  std::size_t fitting = 0;
  /// For each row, whether one of its moves lets the opponent win at once.
  std::vector<bool> blunders;
  bool excludes_a_move = false;
  std::set<int> move_counts;
};

bool is_blunder(const Rules& rules, Position position, Move move) {
  const Position next = play(rules, position, move);
  return !outcome_of(rules, next) && winning_moves(rules, next) != 0;
}

/// Nothing once `needed` good rows are out of reach.
std::optional<Trial> try_reading(const Rules& rules, const TableReading& reading, const Rows& rows,
                                 std::size_t needed) {
  Trial trial{reading, rows.size()};
  for (const Row& row : rows) {
    const std::optional<LabelledPosition> read = read_position(rules, reading, row);
    if (!read && --trial.fitting < needed) return std::nullopt;
    bool blunder = false;
    if (read && read->moves != 0) {
      const Position position = read->board.position;
      for (const Move move : Members(read->moves))
        blunder = blunder || is_blunder(rules, position, move);
      trial.excludes_a_move = trial.excludes_a_move || read->moves != open_moves(rules, position);
      trial.move_counts.insert(size_of(read->moves));
    }
    trial.blunders.push_back(blunder);
  }
  return trial;
}

/// A sign test at three standard deviations, since moves played at random favour neither reading.
bool plays_clearly_better(const Trial& one, const Trial& other) {
  int lead = 0;
  int differences = 0;
  for (std::size_t i = 0; i < one.blunders.size(); ++i) {
    if (one.blunders[i] == other.blunders[i]) continue;
    ++differences;
    lead += other.blunders[i] ? 1 : -1;
  }
  return lead > 0 && lead * lead >= 9 * differences;
}

/// Flags for all the free cells are a mask, and a list of one length is a column for each move.
bool is_plausible(const Trial& trial, std::size_t rows) {
  if (trial.reading.moves == Moves::kList) return trial.move_counts.size() > 1 || rows == 1;
  return trial.excludes_a_move || trial.move_counts.empty() || rows < 3;
}

/// The readings of the board and the moves that most rows fit, by the rules alone.
std::vector<Trial> find_finalists(const Rules& rules, const TableReadings& boards, const Rows& rows,
                                  const ReadingOptions& options) {
  std::vector<Trial> finalists;
  std::size_t most = rows.size() / 2 + 1;
  for (const TableReading& board : boards) {
    for (const TableReading& reading : move_readings(rules, board, rows, options)) {
      const std::optional<Trial> trial = try_reading(rules, reading, rows, most);
      if (!trial || !is_plausible(*trial, rows.size())) continue;
      if (trial->fitting > most) finalists.clear();
      most = trial->fitting;
      // The first move of a list is no rival to the list.
      const bool in_list = !finalists.empty() && finalists[0].reading.moves == Moves::kList;
      if (finalists.size() < kFinalists && !in_list) finalists.push_back(*trial);
    }
  }
  return finalists;
}

/// Headers are matched from the right, since a board in one field has a single name.
bool is_named_best(const TableReading& reading, const Row& header) {
  const std::size_t from_end = reading.width - reading.move_column;
  if (from_end > header.size()) return false;
  const std::string& name = header[header.size() - from_end].text;
  return name.find("best") != std::string::npos || name.find("optimal") != std::string::npos;
}

/// Whether some row holds marks of both sides, which padding and flags cannot pass for.
bool shows_a_game(const Rules& rules, const TableReading& reading, const Rows& rows) {
  return std::any_of(rows.begin(), rows.end(), [&](const Row& row) {
    const std::optional<Board> board = read_board(rules, reading, row);
    return board && size_of(board->position.opponent) > 1;
  });
}

}  // namespace

std::optional<TableGuess> guess_table_reading(const Rules& rules, std::span<const Row> sample,
                                              const Row& header, const ReadingOptions& options) {
  Rows rows;
  for (const Row& row : sample) rows.push_back(spread_boards(rules, row));
  const TableReadings boards = board_readings(rules, rows, options);
  std::vector<Trial> finalists = find_finalists(rules, boards, rows, options);
  std::stable_partition(finalists.begin(), finalists.end(),
                        [&](const Trial& trial) { return is_named_best(trial.reading, header); });

  std::optional<Trial> best;
  for (const Trial& finalist : finalists) {
    for (const TableReading& reading : side_readings(rules, finalist.reading, rows, options)) {
      // A side column may have a few bad rows of its own and still be one.
      const std::size_t allowance = reading.side_column ? finalist.fitting / 100 : 0;
      const auto trial = try_reading(rules, reading, rows, finalist.fitting - allowance);
      if (trial && (!best || plays_clearly_better(*trial, *best))) best = trial;
    }
  }
  if (best) return TableGuess{best->reading, best->fitting};
  for (const TableReading& board : boards) {
    if (shows_a_game(rules, board, rows)) return TableGuess{board};
  }
  return std::nullopt;
}

}  // namespace noughts
