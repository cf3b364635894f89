#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/board.hpp"

namespace noughts {

/// What a word says of a game's result. The first three are those of Outcome.
enum class Verdict : std::uint8_t { kFirstWon, kSecondWon, kDraw, kFirstDidNotWin, kXWon, kOWon };

/// One word or number.
struct Item {
  explicit Item(std::string_view word);

  std::string text;
  std::optional<double> number;
  /// The same text for "1", "1.0" and "+1", and none for the ways to write "nothing here".
  std::string symbol;

  [[nodiscard]] std::optional<int> whole_number() const;
  /// Nothing unless it is 0, 1, false or true.
  [[nodiscard]] std::optional<bool> flag() const;
  [[nodiscard]] bool is_digits() const;
};

/// A field of a row, in lower-case ASCII. As an Item it is its whole text, without any padding,
/// brackets and quotes around that.
struct Field : Item {
  explicit Field(std::string_view as_written);

  /// With those kept, since a space may be an empty cell.
  std::string written;
  /// Its words and numbers, if it is a list such as "[4, 0, 8]", "4 0 8" or "4-0-8".
  std::vector<Item> items;
  std::optional<Verdict> verdict;

  [[nodiscard]] bool is_blank() const { return symbol.empty(); }
};

using Row = std::vector<Field>;

[[nodiscard]] std::optional<Verdict> verdict_of(std::string_view text);
/// For a game of black and white discs: "33-31" with black's first, "b+2", "white" or "w".
[[nodiscard]] std::optional<Verdict> verdict_of_discs(std::string_view text);
/// `starter` is nothing where either side may start.
[[nodiscard]] bool agrees(Verdict verdict, std::optional<Mark> starter, Outcome outcome);

}  // namespace noughts
