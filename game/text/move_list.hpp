#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "game/game.hpp"

namespace noughts {

/// The game after a list of moves: "4,0,8", "4 0 8", "[4, 0, 8]", "(1,1) (0,0) (2,2)" or, where
/// every move is one digit, "408". Lettered cells may be "f5 d6" or "f5d6", with or without passes.
/// Those of a rules file are names, with spaces or commas between them.
[[nodiscard]] Game parse_moves(const Rules& rules, std::string_view text, int first_cell);
// The game would outlive a temporary.
Game parse_moves(Rules&& rules, std::string_view text, int first_cell) = delete;

/// What some lists of moves count from, where the user has not said. That is 0, but for columns in
/// a run of digits such as "4453", which most people count from 1. Those need a 0 or the highest
/// column in some list. Nothing if they have neither.
[[nodiscard]] std::optional<int> first_cell_shown_by(const Rules& game,
                                                     std::span<const std::string> lists);
/// What to tell a user whose lists do not show it.
inline constexpr std::string_view kAskForFirstCell =
    "these columns may count from 0 or from 1. Add --first-cell 1 for the usual notation, or "
    "--first-cell 0.";

/// "[(1, 2)]" and "(1,2) (0,0)" are rows and columns, while "(1, 2)" is two moves.
[[nodiscard]] bool is_in_pairs(std::string_view text);

/// One number or lettered cell. A number may be off the board.
[[nodiscard]] std::optional<Move> parse_move(const BitboardRules& rules, std::string_view text,
                                             int first_cell);

/// The same in a game of any kind. Of a rules file, only a legal move's name is understood.
[[nodiscard]] std::optional<Move> parse_move_in(const Game& game, std::string_view text,
                                                int first_cell);

/// "0,4,8" or "d3 c4"
[[nodiscard]] std::string move_names(const Rules& rules, std::span<const Move> moves,
                                     int first_cell, std::string_view separator);

/// "4,0,8"
[[nodiscard]] std::string moves_text(std::span<const Move> moves, int first_cell = 0);

}  // namespace noughts
