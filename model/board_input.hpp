#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "game/rules.hpp"

namespace noughts {

/// How boards are given to somebody else's model.
enum class BoardInput { kRaw, kSigned, kStones };
inline constexpr Names<BoardInput, 3> kBoardInputNames{{"raw", "signed", "stones"}};

[[nodiscard]] constexpr std::string_view meaning_of(BoardInput input) {
  return std::array{
      "0 empty, 1 the player who started, 2 the other", "0 empty, 1 the mover, -1 the opponent",
      "a plane of 0s and 1s for the mover, then one for the opponent"}[static_cast<int>(input)];
}

[[nodiscard]] constexpr int count_planes(BoardInput input) {
  return input == BoardInput::kStones ? 2 : 1;
}

/// Throws Error if such boards would not show who is to move.
inline void require_suitable(const Rules& rules, BoardInput input) {
  if (input == BoardInput::kRaw && rules.notation().shows_side) {
    fail("in {}, 0, 1 and 2 do not show who is to move. Use the input signed or stones.",
         rules.name());
  }
}

/// The boards one after another, each plane by plane and row by row.
template <typename Number>
[[nodiscard]] std::vector<Number> board_inputs(const Grid& grid, std::span<const Turn> turns,
                                               BoardInput input) {
  const int size = grid.cells() * count_planes(input);
  std::vector<Number> numbers(turns.size() * size);
  Number* board = numbers.data();
  for (const Turn& turn : turns) {
    const int own = input == BoardInput::kRaw && turn.side == Side::kSecond ? 2 : 1;
    const int others = std::array{3 - own, -1, 1}[static_cast<int>(input)];
    for (const int cell : Members(turn.position.mover)) board[cell] = own;
    for (const int cell : Members(turn.position.opponent))
      board[size - grid.cells() + cell] = others;
    board += size;
  }
  return numbers;
}

}  // namespace noughts
