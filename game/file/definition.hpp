#pragma once

#include <string>
#include <vector>

#include "game/file/compiled_rules.h"
#include "game/grid.hpp"

namespace noughts {

inline constexpr int kLongestSide = 19;
inline constexpr std::size_t kMostGameBytes = 2048;
inline constexpr int kMostPieces = 15;
inline constexpr int kMostFeatures = 8;

/// What the macros of a rules file say.
struct RulesDefinition : Grid {
  /// Throws Error for anything past the limits of a rules file.
  explicit RulesDefinition(const noughts_rules& library);

  [[nodiscard]] int first_button() const { return (cells() + 1) * cells(); }
  /// For a move that is not a button. A plain cell comes from -1.
  [[nodiscard]] int from(Move move) const { return move / cells() - 1; }
  [[nodiscard]] int to(Move move) const { return move % cells(); }
  [[nodiscard]] Move step(int origin, int target) const { return (origin + 1) * cells() + target; }
  [[nodiscard]] bool is_on_board(int cell) const { return cell_names[cell] != "-"; }

  /// 1, 2, or 0 for nobody's symbol.
  [[nodiscard]] int owner_of(char symbol) const {
    const std::size_t index = pieces.find(symbol);
    return index < 2UL * pairs ? static_cast<int>(index % 2) + 1 : 0;
  }
  /// The other side's piece of the same kind. An empty cell and nobody's pieces stay as they are.
  [[nodiscard]] int twin_of(int piece) const {
    return piece == 0 || piece > 2 * pairs ? piece : ((piece - 1) ^ 1) + 1;
  }
  /// "c3", "c3-d4", a button's word or, for a number that is no move, the number.
  [[nodiscard]] std::string name_of(Move move) const;

  const noughts_rules* compiled;
  std::string title;
  std::string goal;
  /// A symbol for each piece, from 1. The first 2 x `pairs` belong to the sides.
  std::string pieces;
  int pairs = 0;
  int features;
  std::vector<std::string> buttons;
  /// Has "-" for a cell that is not part of the board.
  std::vector<std::string> cell_names;
  std::string look;
  /// The symbol of the piece that owns the top, right, bottom and left edge, or a dot.
  std::string edges;
  /// The symbols of the pieces that are drawn with a crown.
  std::string crowned;
  /// The board is made of squares of so many cells each way, or else this is 0.
  int blocks;
  /// The text of the file.
  std::string source;
};

}  // namespace noughts
