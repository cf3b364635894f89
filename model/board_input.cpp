#include "model/board_input.hpp"

#include <algorithm>
#include <array>

namespace noughts {
namespace {

constexpr std::size_t kMostInputPlanes = 32;

/// A plane's number for an empty cell, one of the mover's, and one of the opponent's.
using CellNumbers = std::array<std::int8_t, 3>;

struct PlaneRule {
  std::string_view meaning;
  CellNumbers when_x_moves;
  CellNumbers when_o_moves;
};

/// By InputPlane.
constexpr std::array<PlaneRule, kInputPlaneNames.words.size()> kPlaneRules{{
    {"0 empty, 1 the player who started, 2 the other", {0, 1, 2}, {0, 2, 1}},
    {"0 empty, 1 the mover, -1 the opponent", {0, 1, -1}, {0, 1, -1}},
    {"0 empty, 1 the player who started, -1 the other", {0, 1, -1}, {0, -1, 1}},
    {"0 empty, 1 the mover, 2 the opponent", {0, 1, 2}, {0, 1, 2}},
    {"1 for the mover's marks", {0, 1, 0}, {0, 1, 0}},
    {"1 for the opponent's marks", {0, 0, 1}, {0, 0, 1}},
    {"1 for the marks of the player who started", {0, 1, 0}, {0, 0, 1}},
    {"1 for the marks of the second player", {0, 0, 1}, {0, 1, 0}},
    {"1 for the empty cells", {1, 0, 0}, {1, 0, 0}},
    {"1 for the cells that a legal move takes", {1, 0, 0}, {1, 0, 0}},
    {"all 1 if the player who started is to move", {1, 1, 1}, {0, 0, 0}},
    {"all 1 if the second player is to move", {0, 0, 0}, {1, 1, 1}},
    {"all 1 if the player who started is to move, else all -1", {1, 1, 1}, {-1, -1, -1}},
    {"all 1", {1, 1, 1}, {1, 1, 1}},
}};

const PlaneRule& rule_of(InputPlane plane) { return kPlaneRules[static_cast<std::size_t>(plane)]; }

Bitboard playable_cells(const BitboardRules& rules, Position position) {
  return rules.visit([&](const auto& game) {
    Bitboard cells = 0;
    for (const Move move : Members(game.legal_moves(position)))
      cells |= bit(game.cell_of(position, move));
    return cells;
  });
}

}  // namespace

InputLayout InputLayout::parse(std::string_view name) {
  const std::string text = replace_all(lower_case(name), "stones", "mover-opponent");
  std::vector<std::string_view> words = split(text, "-");
  InputLayout layout{.planes_last = words.size() > 1 && words.back() == "last"};
  if (layout.planes_last) words.pop_back();
  if (words.size() > kMostInputPlanes) fail("past the limit of {} planes.", kMostInputPlanes);
  for (const std::string_view word : words) {
    if (std::ranges::count(kInputPlaneNames.words, word) == 0) {
      fail(
          "{} is not one of stones, {}. Several planes are written as in mover-opponent-empty, "
          "with -last at the end for [rows, columns, planes].",
          in_quotes(word), join(kInputPlaneNames.words, ", "));
    }
    layout.planes.push_back(kInputPlaneNames.parse(word));
  }
  return layout;
}

std::string InputLayout::name() const {
  std::vector<std::string> words;
  words.reserve(planes.size());
  for (const InputPlane plane : planes) words.push_back(kInputPlaneNames.of(plane));
  const bool is_stones = planes == layout_of(BoardInput::kStones).planes;
  return (is_stones ? "stones" : join(words, "-")) + (planes_last ? "-last" : "");
}

std::string InputLayout::meaning() const {
  std::vector<std::string_view> meanings;
  meanings.reserve(planes.size());
  for (const InputPlane plane : planes) meanings.push_back(rule_of(plane).meaning);
  return join(meanings, "; then ") + (planes_last ? "; with the planes as the last dimension" : "");
}

std::vector<std::int8_t> InputLayout::numbers(const BitboardRules& rules,
                                              std::span<const Turn> turns) const {
  const std::size_t cells = rules.cells();
  const std::size_t cell_step = planes_last ? planes.size() : 1;
  const std::size_t plane_step = planes_last ? 1 : cells;
  std::vector<std::int8_t> all(turns.size() * planes.size() * cells);
  std::int8_t* board = all.data();
  for (const auto& [position, side] : turns) {
    for (std::size_t i = 0; i < planes.size(); ++i) {
      const PlaneRule& rule = rule_of(planes[i]);
      const CellNumbers& values = side == Side::kFirst ? rule.when_x_moves : rule.when_o_moves;
      const Bitboard empty = planes[i] == InputPlane::kLegal
                                 ? playable_cells(rules, position)
                                 : rules.all_cells() & ~position.occupied();
      const std::array<Bitboard, 3> kinds{empty, position.mover, position.opponent};
      for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        for (const int cell : Members(values[kind] == 0 ? 0 : kinds[kind]))
          board[i * plane_step + cell * cell_step] = values[kind];
      }
    }
    board += planes.size() * cells;
  }
  return all;
}

InputLayout layout_of(BoardInput input) {
  if (input == BoardInput::kStones) return {{InputPlane::kMover, InputPlane::kOpponent}};
  return {{input == BoardInput::kRaw ? InputPlane::kRaw : InputPlane::kSigned}};
}

void require_suitable(const BitboardRules& rules, BoardInput input) {
  if (input == BoardInput::kRaw && rules.notation().shows_side) {
    fail("in {}, 0, 1 and 2 do not show who is to move. Use the input signed or stones.",
         rules.name());
  }
}

}  // namespace noughts
