#pragma once

#include <optional>
#include <string>

#include "game/position.hpp"
#include "support/names.hpp"

namespace noughts {

enum class Mark : std::uint8_t { kX, kO };
inline constexpr Names<Mark, 2> kMarkNames{{"x", "o"}};

[[nodiscard]] constexpr Mark other(Mark mark) { return mark == Mark::kX ? Mark::kO : Mark::kX; }
[[nodiscard]] constexpr char letter(Mark mark) { return mark == Mark::kX ? 'X' : 'O'; }

/// A position as a person sees it: in X and O, either of which may have started.
struct Board {
  Position position;
  Mark starter = Mark::kX;

  [[nodiscard]] Mark to_move() const { return position.first_to_move() ? starter : other(starter); }
  [[nodiscard]] Bitboard marks(Mark mark) const {
    return mark == starter ? position.first() : position.second();
  }
  bool operator==(const Board&) const = default;
};

struct BoardOptions {
  /// Settles who started, where the counts are equal.
  std::optional<Mark> to_move;
  /// Takes a board on which one side is several marks ahead, or marks float.
  bool allow_unreachable = false;
};

/// Why no game can reach these marks, or nothing if one can.
[[nodiscard]] std::optional<std::string> why_unreachable(const Rules& rules, Bitboard x, Bitboard o,
                                                         const BoardOptions& options);
/// Works out who started. Throws Error with why_unreachable().
[[nodiscard]] Board make_board(const Rules& rules, Bitboard x, Bitboard o,
                               const BoardOptions& options);

/// The plain spelling: "x...o...x".
[[nodiscard]] std::string board_text(const Rules& rules, const Board& board);
/// "X has won" or "the game is a draw". The game must be over.
[[nodiscard]] std::string ending_text(const Rules& rules, const Board& board);
/// The cells of the lines that won the game, if any.
[[nodiscard]] Bitboard winning_cells(const Rules& rules, Position position);

}  // namespace noughts
