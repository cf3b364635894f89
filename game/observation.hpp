#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "game/rules.hpp"

namespace noughts {

// A position as planes of 0 and 1, for somebody's own network. docs/formats.md lists the planes.

/// Beside those of the pieces and the features: where moves go to, where steps come from, and
/// whether side 2 is to move.
inline constexpr int kPlanesOfTheTurn = 3;

[[nodiscard]] inline int observation_planes(const Rules& rules) {
  if (rules.file() == nullptr) return 2 + kPlanesOfTheTurn + rules.bitboards()->planes();
  const RulesDefinition& file = rules.file()->definition();
  return static_cast<int>(file.pieces.size()) + kPlanesOfTheTurn + file.features;
}

/// `planes` must hold zeros. `viewer`'s pieces come first. The moves and the features are the
/// mover's, so the other side gets none, and nor does anybody once the game is over.
template <GameRules G>
void write_observation(const G& game, const typename G::Position& position, Side to_move,
                       Side viewer, std::span<std::int8_t> planes) {
  const std::size_t cells = game.cells();
  const auto mark = [&](std::size_t plane, int cell) { planes[plane * cells + cell] = 1; };
  const bool moves = viewer == to_move && !game.has_ended(position);
  std::size_t pieces = 2;
  if constexpr (BitboardGame<G>) {
    const auto mark_all = [&](std::size_t plane, Bitboard set) {
      for (const int cell : Members(set)) mark(plane, cell);
    };
    mark_all(viewer == to_move ? 0 : 1, position.mover);
    mark_all(viewer == to_move ? 1 : 0, position.opponent);
    if (moves) {
      for (const Move move : game.moves_from(position)) mark(pieces, game.cell_of(position, move));
      const FeaturePlanes features = game.feature_planes(position);
      for (int feature = 0; feature < game.planes(); ++feature)
        mark_all(pieces + kPlanesOfTheTurn + feature, features[feature]);
    }
  } else {
    const RulesDefinition& file = game.definition();
    pieces = file.pieces.size();
    for (int cell = 0; cell < game.cells(); ++cell) {
      if (const int piece = game.piece_at(position, to_move, cell); piece != 0)
        mark((viewer == Side::kFirst ? piece : file.twin_of(piece)) - 1, cell);
    }
    for (const Move move : moves ? game.moves_in_any_order(position) : std::span<const Move>()) {
      if (move >= file.first_button()) continue;
      mark(pieces, file.to(move));
      if (file.from(move) >= 0) mark(pieces + 1, file.from(move));
    }
    const auto bits =
        moves && file.features > 0 ? game.features(position) : std::span<const std::uint8_t>();
    for (int cell = 0; cell < std::ssize(bits); ++cell) {
      for (const int feature : Members(bits[cell] & (bit(file.features) - 1)))
        mark(pieces + kPlanesOfTheTurn + feature, cell);
    }
  }
  if (to_move == Side::kSecond) std::ranges::fill(planes.subspan((pieces + 2) * cells, cells), 1);
}

}  // namespace noughts
