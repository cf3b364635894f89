#include "datagen/table_guess.hpp"

#include <algorithm>
#include <map>
#include <vector>

namespace noughts {
namespace {

using TableReadings = std::vector<TableReading>;
using Rows = std::vector<Row>;
using Moves = TableReading::Moves;

/// Besides the board and its moves: an index, the side to move, a value and the like.
constexpr std::size_t kOtherColumns = 6;

/// Commonest first.
template <typename Key>
std::vector<Key> by_frequency(const std::map<Key, std::size_t>& counts) {
  std::vector<Key> keys;
  keys.reserve(counts.size());
  for (const auto& entry : counts) keys.push_back(entry.first);
  std::stable_sort(keys.begin(), keys.end(),
                   [&](const Key& a, const Key& b) { return counts.at(a) > counts.at(b); });
  return keys;
}

std::vector<std::string> signs_in(const Rows& rows, std::size_t first, std::size_t count) {
  std::map<std::string, std::size_t> counts;
  for (const Row& row : rows) {
    for (std::size_t i = first; i < std::min(row.size(), first + count); ++i)
      ++counts[sign_of(row[i])];
  }
  return by_frequency(counts);
}

/// Each choice of which of a board's three signs is the empty cell, the likeliest first.
void add_sign_readings(TableReadings& readings, TableReading reading,
                       std::vector<std::string> signs) {
  signs.resize(std::min<std::size_t>(signs.size(), 3));
  for (const char* usual : {"x", "o", "1", "2", "0"}) {  // A small table may not show all three.
    if (signs.size() < 3 && std::count(signs.begin(), signs.end(), usual) == 0 &&
        is_letter(usual[0]) == (std::count(signs.begin(), signs.end(), "") > 0)) {
      signs.emplace_back(usual);
    }
  }
  if (signs.size() < 3) return;
  const auto rank = [](const std::string& sign) {
    constexpr std::array<std::string_view, 7> kOrder{"", "0", "x", "1", "o", "2", "-1"};
    return std::find(kOrder.begin(), kOrder.end(), sign) - kOrder.begin();
  };
  std::stable_sort(signs.begin(), signs.end(),
                   [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  for (std::size_t empty = 0; empty < (signs[0].empty() ? 1 : 3); ++empty) {
    if (signs[empty] == "x" || signs[empty] == "o") continue;
    reading.empty_sign = signs[empty];
    reading.x_sign = signs[empty == 0 ? 1 : 0];
    reading.o_sign = signs[empty == 2 ? 1 : 2];
    if (reading.x_sign == "0") std::swap(reading.x_sign, reading.o_sign);
    readings.push_back(reading);
  }
}

TableReadings board_readings(const Rules& rules, const Rows& rows, std::size_t width,
                             const ReadingOptions& options) {
  const std::size_t cells = rules.cells();
  TableReadings readings;
  for (std::size_t column = options.index ? 1 : 0; column <= 3 && column + cells <= width;
       ++column) {
    if (column + 2 * cells <= width) readings.push_back({width, column, true});
    add_sign_readings(readings, {width, column}, signs_in(rows, column, cells));
  }
  std::erase_if(readings, [&](const TableReading& reading) {
    const auto reachable = [&](const Row& row) { return has_reachable_board(rules, reading, row); };
    return 2 * std::count_if(rows.begin(), rows.end(), reachable) <= std::ssize(rows);
  });
  return readings;
}

bool is_spare(const Rules& rules, const TableReading& reading, std::size_t column) {
  const auto within = [&](std::size_t first, std::size_t count) {
    return column >= first && column < first + count;
  };
  const std::size_t cells = rules.cells();
  const std::array<std::size_t, 4> move_columns{0, 1, static_cast<std::size_t>(rules.moves()),
                                                reading.width};
  return column < reading.width &&
         !within(reading.board_column, reading.planes ? 2 * cells : cells) &&
         !within(reading.move_column, move_columns[static_cast<int>(reading.moves)]);
}

TableReadings move_readings(const Rules& rules, const TableReading& board,
                            const ReadingOptions& options) {
  TableReadings readings{board};
  for (const Moves moves : {Moves::kFlags, Moves::kOne, Moves::kList}) {
    for (std::size_t column = options.index ? 1 : 0; column < board.width; ++column) {
      const std::size_t last = moves == Moves::kFlags ? column + rules.moves() - 1 : column;
      const bool after_board = column > board.board_column;
      if (!is_spare(rules, board, column) || !is_spare(rules, board, last) ||
          (moves != Moves::kOne && !after_board)) {
        continue;
      }
      for (int first_cell = 0; first_cell <= (moves == Moves::kFlags ? 0 : 1); ++first_cell) {
        if (moves != Moves::kFlags && options.first_cell.value_or(first_cell) != first_cell)
          continue;
        TableReading& reading = readings.emplace_back(board);
        reading.moves = moves;
        reading.move_column = column;
        reading.first_cell = first_cell;
      }
    }
  }
  return readings;
}

/// A column that names the side comes first, since later rows may need it.
TableReadings side_readings(const Rules& rules, const TableReading& base, const Rows& rows,
                            const ReadingOptions& options) {
  TableReadings readings;
  for (std::size_t column = 0; column < base.width && !options.to_move; ++column) {
    if (!is_spare(rules, base, column)) continue;
    const std::vector<std::string> signs = signs_in(rows, column, 1);
    if (signs.size() < 2 || signs.size() > 3) continue;
    for (const std::string& sign : signs) {
      readings.emplace_back(base).side_column = column;
      readings.back().x_to_move = sign;
    }
  }
  for (const Mark mark : {Mark::kX, Mark::kO}) {
    if (options.to_move.value_or(mark) == mark) readings.emplace_back(base).moves_when_level = mark;
  }
  return readings;
}

/// Whether `move` lets the opponent win at once.
bool is_blunder(const Rules& rules, Position position, Move move) {
  const Position next = play(rules, position, move);
  return !outcome_of(rules, next) && winning_moves(rules, next) != 0;
}

/// The good rows, and then minus the blunders among their moves.
using Fit = std::pair<std::size_t, int>;

Fit fit_of(const Rules& rules, const TableReading& reading, const Rows& rows, std::size_t needed) {
  Fit fit{rows.size(), 0};
  for (const Row& row : rows) {
    const std::optional<LabelledPosition> read = read_position(rules, reading, row);
    if (!read && --fit.first < needed) return {0, 0};
    for (const Move move : Members(read ? read->moves : 0)) {
      if (is_blunder(rules, read->board.position, move)) --fit.second;
    }
  }
  return fit;
}

}  // namespace

std::optional<TableReading> guess_table_reading(const Rules& rules, std::span<const Row> sample,
                                                const ReadingOptions& options) {
  Rows rows;
  std::map<std::size_t, std::size_t> widths;
  for (const Row& row : sample) ++widths[rows.emplace_back(spread_boards(rules, row)).size()];
  const std::size_t width = by_frequency(widths).front();
  if (width > 2UL * rules.cells() + rules.moves() + kOtherColumns) return std::nullopt;

  // First the board and the moves, by the rules alone; then who is to move, among the best of
  // those.
  TableReadings finalists;
  std::size_t most = rows.size() / 2 + 1;
  for (const TableReading& board : board_readings(rules, rows, width, options)) {
    for (const TableReading& reading : move_readings(rules, board, options)) {
      const std::size_t fitting = fit_of(rules, reading, rows, most).first;
      if (fitting > most) finalists.clear();
      if (fitting >= most && finalists.size() < 8) finalists.push_back(reading);
      most = std::max(most, fitting);
    }
  }
  std::optional<TableReading> best;
  Fit best_fit{0, 0};
  for (const TableReading& finalist : finalists) {
    for (const TableReading& reading : side_readings(rules, finalist, rows, options)) {
      // A side column may have a few bad rows of its own and still be one.
      const std::size_t allowance = reading.side_column ? most / 100 : 0;
      Fit fit = fit_of(rules, reading, rows, most - allowance);
      if (fit.first == 0) continue;
      fit.first = most;
      if (fit > best_fit) std::tie(best, best_fit) = std::pair(reading, fit);
    }
  }
  return best;
}

}  // namespace noughts
