#include "game/k_in_a_row.hpp"

#include <algorithm>
#include <utility>

#include "support/error.hpp"
#include "support/escaping.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

constexpr int kMaxSide = 32;

/// Inlined, so that the loops unroll where `line` is a constant.
[[gnu::always_inline]] inline Bitboard completing_along(Bitboard marks, Bitboard starts, int step,
                                                        int line) {
  Bitboard cells = 0;
#pragma GCC unroll 4
  for (int gap = 0; gap < line; ++gap) {
    Bitboard filled = starts;
#pragma GCC unroll 4
    for (int i = 0; i < line; ++i) {
      if (i != gap) filled &= marks >> (i * step);
    }
    cells |= filled << (gap * step);
  }
  return cells;
}

/// Likewise. The starts of the lines that hold nothing but `marks`.
[[gnu::always_inline]] inline Bitboard filled_along(Bitboard marks, Bitboard starts, int step,
                                                    int line) {
#pragma GCC unroll 4
  for (int i = 0; i < line; ++i) starts &= marks >> (i * step);
  return starts;
}

Mark side_to_move(const KInARow& rules, Bitboard x, Bitboard o, const BoardOptions& options) {
  if (size_of(x) != size_of(o)) return size_of(x) < size_of(o) ? Mark::kX : Mark::kO;
  // With equal counts, a line of X shows that X moved last, and so that O started.
  return options.to_move.value_or(rules.has_line(x) ? Mark::kO : Mark::kX);
}

std::string number_word(int number) { return number == 2 ? "two" : std::to_string(number); }

}  // namespace

KInARow::KInARow(int rows, int columns, int line, bool gravity)
    : BitboardGrid(rows, columns), line_(line), gravity_(gravity) {
  if (std::min(rows, columns) < 2 || std::max(rows, columns) > kMaxSide || cells() > kMaxCells) {
    fail("a board needs at least 2 rows and 2 columns, and at most {} cells; {}x{} is not one.",
         kMaxCells, rows, columns);
  }
  if (line < 2 || line > std::max(rows, columns)) {
    fail("on a {}x{} board a line has 2 to {} cells, not {}.", rows, columns,
         std::max(rows, columns), line);
  }
  constexpr std::array<std::pair<int, int>, 4> kHeadings{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};
  for (int cell = 0; cell < cells(); ++cell) {
    const int row = cell / columns;
    const int column = cell % columns;
    if (cell < moves()) all_moves_ |= bit(cell);
    if (!gravity || row == rows - 1) grounded_ |= bit(cell);
    if (gravity && column == 0) first_move_cells_ |= bit(cell);
    for (std::size_t i = 0; i < kHeadings.size(); ++i) {
      const auto [down, right] = kHeadings[i];
      const int last_column = column + (line - 1) * right;
      if (row + (line - 1) * down < rows && last_column >= 0 && last_column < columns) {
        directions_[i] = {down * columns + right, directions_[i].starts | bit(cell)};
      }
    }
  }
}

std::optional<KInARow> KInARow::parse(std::string name) {
  if (name == "tictactoe") return KInARow();
  if (name == "connect4") return KInARow(6, 7, 4, true);

  const bool gravity = name.ends_with('g');
  if (gravity) name.pop_back();
  const std::vector<std::string_view> parts = split(name, "xk");
  if (parts.size() != 3 || name.find('x') > name.find('k') || name.find('k') == kNowhere)
    return std::nullopt;
  const auto rows = parse_int(parts[0]);
  const auto columns = parse_int(parts[1]);
  const auto line = parse_int(parts[2]);
  if (!rows || !columns || !line) return std::nullopt;
  return KInARow(*rows, *columns, *line, gravity);
}

std::string KInARow::name() const {
  if (*this == KInARow()) return "tictactoe";
  if (*this == parse("connect4")) return "connect4";
  return fmt::format("{}x{}k{}{}", rows(), columns(), line_, gravity_ ? "g" : "");
}

int KInARow::symmetries() const {
  if (gravity_) return 2;
  return rows() == columns() ? 8 : 4;
}

Bitboard KInARow::winning_cells(Position position) const {
  Bitboard won = 0;
  for (const Bitboard line : lines()) {
    if ((position.opponent & line) == line) won |= line;
  }
  return won;
}

std::vector<float> KInARow::rate_moves(Position position) const {
  std::vector<float> scores(moves());
  const Bitboard open = playable(position.occupied());
  for (const auto [step, starts] : directions_) {
    const Bitboard unopposed = filled_along(~position.opponent, starts, step, line_);
    for (int i = 0; i < line_; ++i) {
      for (const int cell : Members(unopposed << (i * step) & open)) scores[move_to(cell)] += 1;
    }
  }
  for (const Move move : Members(blocking_moves(position))) scores[move] = 50;
  for (const Move move : Members(winning_moves(position))) scores[move] = 99;
  return scores;
}

int KInARow::estimate(Position position) const {
  const auto worth_of = [&](Bitboard own, Bitboard other) {
    int worth = 0;
    for (const auto [step, starts] : directions_) {
      // The starts of the unopposed lines that lack exactly 0, 1, 2 and 3 marks.
      std::array<Bitboard, 4> lacking{filled_along(~other, starts, step, line_)};
      for (int shift = 0; shift < line_ * step; shift += step) {
        const Bitboard filled = own >> shift;
        for (int n = 3; n > 0; --n) lacking[n] = (lacking[n] & filled) | (lacking[n - 1] & ~filled);
        lacking[0] &= filled;
      }
      constexpr std::array kWorth{0, 160, 64, 16};
      for (int n = 1; n <= std::min(3, line_ - 1); ++n) worth += kWorth[n] * size_of(lacking[n]);
    }
    return worth;
  };
  return worth_of(position.mover, position.opponent) - worth_of(position.opponent, position.mover);
}

int KInARow::cell_worth(int cell) const {
  return static_cast<int>(std::ranges::count_if(
      windows(), [&](const Window& window) { return has(window.cells, cell); }));
}

std::vector<Window> KInARow::windows() const {
  constexpr int kLongest = 6;
  std::vector<Window> all;
  for (const Bitboard run : KInARow(rows(), columns(), std::min(line_, kLongest), gravity_).lines())
    all.push_back({run, Window::kLine});
  return all;
}

FeaturePlanes KInARow::feature_planes(Position position) const {
  const Bitboard open = playable(position.occupied());
  const Bitboard free = all_cells() & ~position.occupied();
  const Bitboard wins = completing(position.mover) & free;
  const Bitboard threats = completing(position.opponent) & free;
  return {position.mover,
          position.opponent,
          open,
          wins,
          threats,
          open & wins,
          open & ~safe(open, threats),
          open & two_short(position.mover, free),
          open & two_short(position.opponent, free)};
}

std::optional<std::string> KInARow::why_unreachable(Bitboard x, Bitboard o,
                                                    const BoardOptions& options) const {
  const bool x_line = has_line(x);
  const bool o_line = has_line(o);
  if (x_line && o_line) return "both sides have a line, which no game can reach.";

  const Mark mover = side_to_move(*this, x, o, options);
  const int lead = std::abs(size_of(x) - size_of(o));
  if (lead > 1 && !options.allow_unreachable) {
    return fmt::format(
        "{} is {} marks ahead, which no game can reach. Use --allow-unreachable to answer for {} "
        "anyway.",
        letter(other(mover)), number_word(lead), letter(mover));
  }
  if (options.to_move.value_or(mover) != mover) {
    return fmt::format("{0} is already {1} ahead, so it is not {0}'s move. Leave out --to-move.",
                       letter(other(mover)), lead == 1 ? "a mark" : number_word(lead) + " marks");
  }
  if (mover == Mark::kX ? x_line : o_line) {
    return fmt::format("{} moved after {} had won.", letter(other(mover)), letter(mover));
  }
  if (const Bitboard floating = gravity() ? (x | o) << columns() & ~(x | o) : 0;
      (floating & all_cells()) != 0) {
    return fmt::format("a mark floats above an empty cell in row {}. Give the rows from the top.",
                       lowest(floating) / columns() + 1);
  }
  return std::nullopt;
}

Board KInARow::board_of(Bitboard x, Bitboard o, const BoardOptions& options) const {
  const Mark mover = side_to_move(*this, x, o, options);
  const Turn turn = turn_of(mover == Mark::kX ? Position{x, o} : Position{o, x});
  return {turn, turn.side == Side::kFirst ? mover : other(mover)};
}

MoveSet KInARow::moves_onto(Position position, Bitboard targets) const {
  MoveSet found = 0;
  for (const int cell : Members(targets & playable(position.occupied())))
    found |= bit(move_to(cell));
  return found;
}

bool KInARow::has_line(Bitboard marks) const {
  const auto any_of_length = [&](int line) __attribute__((always_inline)) {
    Bitboard found = 0;
#pragma GCC unroll 4
    for (const auto [step, starts] : directions_) found |= filled_along(marks, starts, step, line);
    return found != 0;
  };
  if (line_ == 3) return any_of_length(3);
  return line_ == 4 ? any_of_length(4) : any_of_length(line_);
}

Bitboard KInARow::completing(Bitboard marks) const {
  Bitboard cells = 0;
  for (const auto [step, starts] : directions_) {
    cells |= line_ == 4 ? completing_along(marks, starts, step, 4)
                        : completing_along(marks, starts, step, line_);
  }
  return cells;
}

Bitboard KInARow::two_short(Bitboard marks, Bitboard free) const {
  Bitboard cells = 0;
  for (const auto [step, starts] : directions_) {
    // The starts of the lines that have, so far, none, one and two free cells among their marks.
    Bitboard none = starts;
    Bitboard one = 0;
    Bitboard two = 0;
    for (int shift = 0; shift < line_ * step; shift += step) {
      two = (two & marks >> shift) | (one & free >> shift);
      one = (one & marks >> shift) | (none & free >> shift);
      none &= marks >> shift;
    }
    for (int shift = 0; shift < line_ * step; shift += step) cells |= two << shift;
  }
  return cells & free;
}

std::vector<Bitboard> KInARow::lines() const {
  std::vector<Bitboard> all;
  for (const auto [step, starts] : directions_) {
    for (const int start : Members(starts)) {
      Bitboard& cells = all.emplace_back();
      for (int i = 0; i < line_; ++i) cells |= bit(start + i * step);
    }
  }
  return all;
}

}  // namespace noughts
