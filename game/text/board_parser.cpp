#include "game/text/board_parser.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "game/text/board_layout.hpp"
#include "game/text/disc_board.hpp"
#include "support/limits.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

struct Marks {
  Bitboard x = 0;
  Bitboard o = 0;
  bool zero_as_o = false;
  bool mixed_blanks = false;
};

/// The cells of a board, by the kind of symbol that each holds.
struct SortedCells {
  Bitboard x = 0;
  Bitboard o = 0;
  Bitboard blank = 0;
  std::map<int, Bitboard> numbers;
  std::set<std::string> blank_symbols;  ///< Those that can be seen.

  [[nodiscard]] Bitboard holding(int number) const {
    const auto found = numbers.find(number);
    return found == numbers.end() ? 0 : found->second;
  }
};

[[noreturn]] void fail_at(const BitboardRules& rules, int cell, std::string_view symbol,
                          std::string_view problem) {
  fail("{} in row {}, column {} (cell {}) {}", in_quotes(symbol), cell / rules.columns() + 1,
       cell % rules.columns() + 1, cell, problem);
}

SortedCells sort_symbols(const BitboardRules& rules, const std::vector<std::string>& symbols) {
  SortedCells cells;
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const std::string symbol = lower_case(symbols[cell]);
    if (symbol == "x") {
      cells.x |= bit(cell);
    } else if (symbol == "o") {
      cells.o |= bit(cell);
    } else if (is_blank_symbol(symbol)) {
      cells.blank |= bit(cell);
      if (!symbol.empty()) cells.blank_symbols.insert(symbol);
    } else if (const std::optional<int> number = parse_int(symbol)) {
      cells.numbers[*number] |= bit(cell);
    } else {
      fail_at(rules, cell, symbols[cell], "is not a mark. Write each cell as x, o or '.'.");
    }
  }
  return cells;
}

/// Whether each number but 0 is that of its own cell, when `first` is the top left one's.
bool numbered_from(const SortedCells& cells, int first) {
  return std::all_of(cells.numbers.begin(), cells.numbers.end(), [&](const auto& entry) {
    return entry.first == 0 ||
           (size_of(entry.second) == 1 && lowest(entry.second) + first == entry.first);
  });
}

/// X and O are letters, and numbers can only stand in free cells.
std::optional<Marks> read_letters(const SortedCells& cells) {
  const bool from_zero = numbered_from(cells, 0);
  if (!from_zero && !numbered_from(cells, 1)) return std::nullopt;
  Bitboard zeros = cells.holding(0);
  const bool numbered = cells.numbers.size() > (zeros == 0 ? 0 : 1);
  if (numbered && from_zero) zeros &= ~bit(0);
  // A zero is an empty cell, unless another symbol already marks those.
  if (!numbered && cells.blank == 0) zeros = 0;
  return Marks{cells.x, cells.o | zeros, zeros != 0};
}

/// X is 1, and O is 2 or -1.
Marks read_numbers(const BitboardRules& rules, const SortedCells& cells) {
  const int o_number = cells.holding(2) == 0 ? -1 : 2;
  for (const auto& [number, where] : cells.numbers) {
    if (number == 0 || number == 1 || number == o_number) continue;
    fail_at(rules, lowest(where), std::to_string(number),
            "is not a mark. In numbers, 0 is empty, 1 is X, and O is either 2 or -1.");
  }
  const Bitboard zeros = cells.blank == 0 ? 0 : cells.holding(0);
  if (zeros != 0 && cells.holding(o_number) != 0) {
    fail_at(rules, lowest(zeros), "0",
            "is unclear, since other symbols mark the empty cells and O. Use one symbol for each.");
  }
  return {cells.holding(1), cells.holding(o_number) | zeros, zeros != 0};
}

Marks read_symbols(const BitboardRules& rules, const SortedCells& cells) {
  const bool letters = (cells.x | cells.o) != 0;
  if (letters || std::ssize(cells.numbers) == rules.cells()) {
    if (const std::optional<Marks> marks = read_letters(cells)) return *marks;
  }
  if (!letters) return read_numbers(rules, cells);
  const auto& [number, where] = *std::find_if(cells.numbers.begin(), cells.numbers.end(),
                                              [](const auto& entry) { return entry.first != 0; });
  fail_at(rules, lowest(where), std::to_string(number),
          "is not a mark, and the free cells are not numbered in order. Write each cell as x, o or "
          "'.'.");
}

Marks read_marks(const BitboardRules& rules, std::string_view text) {
  if (std::ssize(text) == rules.cells() && text.find_first_not_of("xo.") == std::string::npos) {
    Marks plain;  // The plain spelling, which a stream may bring by the million.
    for (int cell = 0; cell < rules.cells(); ++cell) {
      plain.x |= static_cast<Bitboard>(text[cell] == 'x') << cell;
      plain.o |= static_cast<Bitboard>(text[cell] == 'o') << cell;
    }
    return plain;
  }
  const SortedCells cells = sort_symbols(rules, cut_into_cells(rules, text));
  Marks marks = read_symbols(rules, cells);
  marks.mixed_blanks = cells.blank_symbols.size() > 1;
  if (marks.mixed_blanks && (marks.x == 0 || marks.o == 0)) {
    fail("the board {} has several symbols, but no {}. Write each cell as x, o or '.'.",
         in_quotes(text),
         marks.x != 0   ? "O"
         : marks.o != 0 ? "X"
                        : "X or O");
  }
  return marks;
}

/// After a pass the counts name the wrong side. So a board may come without its side only where at
/// most one side can move.
void require_one_mover(const BitboardRules& rules, const Marks& marks) {
  if (rules.legal_moves({marks.x, marks.o}) == 0 || rules.legal_moves({marks.o, marks.x}) == 0)
    return;
  fail(
      "the board does not say who is to move, and the discs cannot tell, since a side may have "
      "passed. Write X or O after the cells, or use --to-move.");
}

}  // namespace

bool is_blank_symbol(std::string_view symbol) {
  static constexpr std::array<std::string_view, 12> kWords{
      "", "none", "null", "nil", "nan", "na", "n/a", "#n/a", "<na>", "empty", "blank", "undefined"};
  if (symbol.size() == 1)
    return std::string_view("._-+*?#~=ben").find(symbol[0]) != std::string::npos;
  return std::find(kWords.begin(), kWords.end(), symbol) != kWords.end();
}

ParsedBoard parse_board(const BitboardRules& rules, std::string_view text, BoardOptions options) {
  if (text.size() > limits::kLineBytes) {
    fail("the board is longer than the limit of {} bytes.", thousands(limits::kLineBytes));
  }
  DiscBoardText discs;
  if (rules.notation().black_and_white) {
    discs = split_disc_board(rules, text);
    text = discs.cells;
    if (discs.to_move && options.to_move.value_or(*discs.to_move) != discs.to_move)
      fail("the board says that {} is to move. Leave out --to-move.", letter(*discs.to_move));
    if (discs.to_move) options.to_move = discs.to_move;
  }

  const Marks marks = read_marks(rules, text);
  if (const auto why = rules.why_unreachable(marks.x, marks.o, options)) throw Error(*why);
  if (!options.to_move && rules.notation().shows_side) require_one_mover(rules, marks);
  ParsedBoard parsed{rules.board_of(marks.x, marks.o, options)};
  parsed.must_pass = options.to_move == other(parsed.board.to_move());
  if (marks.mixed_blanks) parsed.note = "several different symbols were all read as empty cells.";
  if (marks.zero_as_o)
    parsed.note = "a zero was read as O, since another symbol marks the empty cells.";
  return parsed;
}

}  // namespace noughts
