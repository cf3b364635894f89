// WTHOR, the binary form in which Othello's tournament games are published.

#include <memory>

#include "records/formats/formats.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr std::size_t kWthorHeaderBytes = 16;
/// A 32-bit number, the low byte first.
constexpr std::size_t kGameCountAt = 4;
/// 0 also stands for 8.
constexpr std::size_t kBoardSizeAt = 12;

constexpr std::size_t kWthorGameBytes = 68;
/// With the empty cells counted for the winner.
constexpr std::size_t kBlackDiscsAt = 6;
/// Each is 10 x row + column, both from 1. Passes are left out, and zeros pad a short game.
constexpr std::size_t kMovesAt = 8;

/// Fewer than `count` at the end of the file.
std::vector<std::uint8_t> take_bytes(InputFile& file, std::size_t count) {
  std::vector<char> bytes(count);
  std::size_t filled = 0;
  for (std::size_t more = 1; more > 0 && filled < count; filled += more)
    more = file.read(std::span(bytes).subspan(filled));
  return {bytes.data(), bytes.data() + filled};
}

WrittenGame wthor_game(std::vector<std::uint8_t> bytes) {
  const int black = bytes[kBlackDiscsAt];
  if (black > 64) return {.fault = fmt::format("the score is damaged: black has {} discs.", black)};
  WrittenGame game{.outcome = outcome_of_lead(black - 32)};
  while (bytes.size() > kMovesAt && bytes.back() == 0) bytes.pop_back();
  for (const int move : std::span(bytes).subspan(kMovesAt)) {
    const std::optional<int> cell = Grid(8, 8).cell_at(move / 10 - 1, move % 10 - 1);
    if (!cell)
      return {.fault = fmt::format("move {} is damaged: {} is not a row and a column.",
                                   game.moves.size() + 1, move)};
    game.moves.push_back(Grid(8, 8).cell_name(*cell));
  }
  return game;
}

}  // namespace

GameSource wthor_games(const std::string& path, const BitboardRules& rules, RowTally& tally) {
  const auto file = std::make_shared<InputFile>(path);
  if (rules != Othello())
    fail("{} is a WTHOR file, which holds games of othello. Use --rules othello.", file->name());
  const std::vector<std::uint8_t> header = take_bytes(*file, kWthorHeaderBytes);
  if (header.size() < kWthorHeaderBytes)
    fail("{}: the file is cut short, before game 1. Fetch it again.", file->name());
  if (const int size = header[kBoardSizeAt]; size != 0 && size != 8) {
    fail("{}: this is not a WTHOR file of 8 x 8 games: its header gives {} as the board's size.",
         file->name(), size);
  }
  std::uint64_t promised = 0;
  for (std::size_t i = 4; i-- > 0;) promised = promised << 8 | header[kGameCountAt + i];

  tally.unit = ": game ";
  return [file, promised, &tally, ended = false]() mutable -> std::optional<WrittenGame> {
    std::vector<std::uint8_t> bytes = take_bytes(*file, kWthorGameBytes);
    const bool due = ++tally.line <= promised && !ended;
    if (!due && bytes.empty()) return std::nullopt;
    if (!due)
      fail("{}: the file goes on, but its header promises only {}. Fetch it again.", tally.place(),
           count_of(promised, "game"));
    ended = bytes.size() < kWthorGameBytes;
    if (!ended) return wthor_game(std::move(bytes));
    return WrittenGame{.fault = fmt::format("the file is cut short here; its header promises {}.",
                                            count_of(promised, "game"))};
  };
}

}  // namespace noughts
