#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/bitboard_rules.hpp"

namespace noughts {

/// One number for each cell. X is the player who started.
enum class InputPlane {
  kRaw,
  kSigned,
  kAbsolute,
  kRelative,
  kMover,
  kOpponent,
  kX,
  kO,
  kEmpty,
  kLegal,
  kXTurn,
  kOTurn,
  kTurn,
  kOnes
};
inline constexpr Names<InputPlane, 14> kInputPlaneNames{
    {"raw", "signed", "absolute", "relative", "mover", "opponent", "x", "o", "empty", "legal",
     "xturn", "oturn", "turn", "ones"}};

/// How boards are given to somebody else's model.
struct InputLayout {
  /// "signed", "mover-opponent-empty" or "stones-last": the planes in order, where "stones" is
  /// "mover-opponent". Throws Error.
  [[nodiscard]] static InputLayout parse(std::string_view name);

  [[nodiscard]] std::string name() const;
  /// "0 empty, 1 the mover, -1 the opponent"
  [[nodiscard]] std::string meaning() const;
  /// The boards one after another.
  [[nodiscard]] std::vector<std::int8_t> numbers(const BitboardRules& rules,
                                                 std::span<const Turn> turns) const;

  bool operator==(const InputLayout&) const = default;

  std::vector<InputPlane> planes;
  /// Whether each cell's numbers stand together, as in [rows, columns, planes].
  bool planes_last = false;
};

/// The usual layouts. They are enough for a function, which can rearrange its boards itself.
enum class BoardInput { kRaw, kSigned, kStones };
inline constexpr Names<BoardInput, 3> kBoardInputNames{{"raw", "signed", "stones"}};

[[nodiscard]] InputLayout layout_of(BoardInput input);

/// Throws Error if such boards would not show who is to move.
void require_suitable(const BitboardRules& rules, BoardInput input);

template <typename Number>
[[nodiscard]] std::vector<Number> board_inputs(const BitboardRules& rules,
                                               std::span<const Turn> turns, BoardInput input) {
  const std::vector<std::int8_t> numbers = layout_of(input).numbers(rules, turns);
  return {numbers.begin(), numbers.end()};
}

}  // namespace noughts
