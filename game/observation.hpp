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

/// Planes of `cells` numbers each, which start as zeros.
struct ObservationPlanes {
  void mark(std::size_t plane, int cell) const { numbers[plane * cells + cell] = 1; }
  void mark_all(std::size_t plane, Bitboard set) const {
    for (const int cell : Members(set)) mark(plane, cell);
  }
  [[nodiscard]] ObservationPlanes after(std::size_t planes) const {
    return {numbers.subspan(planes * cells), cells};
  }

  std::span<std::int8_t> numbers;
  std::size_t cells;
};

/// Returns how many planes they take.
template <BitboardGame G>
std::size_t write_pieces(const G& /*game*/, Position position, Side to_move, Side viewer,
                         ObservationPlanes planes) {
  planes.mark_all(viewer == to_move ? 0 : 1, position.mover);
  planes.mark_all(viewer == to_move ? 1 : 0, position.opponent);
  return 2;
}

inline std::size_t write_pieces(const RulesFile& game, const RulesFile::Position& position,
                                Side to_move, Side viewer, ObservationPlanes planes) {
  const RulesDefinition& file = game.definition();
  for (int cell = 0; cell < game.cells(); ++cell) {
    if (const int piece = game.piece_at(position, to_move, cell); piece != 0)
      planes.mark((viewer == Side::kFirst ? piece : file.twin_of(piece)) - 1, cell);
  }
  return file.pieces.size();
}

template <BitboardGame G>
void write_moves_and_features(const G& game, Position position, ObservationPlanes planes) {
  for (const Move move : game.moves_from(position)) planes.mark(0, game.cell_of(position, move));
  const FeaturePlanes features = game.feature_planes(position);
  for (int feature = 0; feature < game.planes(); ++feature)
    planes.mark_all(kPlanesOfTheTurn + feature, features[feature]);
}

inline void write_moves_and_features(const RulesFile& game, const RulesFile::Position& position,
                                     ObservationPlanes planes) {
  const RulesDefinition& file = game.definition();
  for (const Move move : game.moves_in_any_order(position)) {
    if (move >= file.first_button()) continue;
    planes.mark(0, file.to(move));
    if (file.from(move) >= 0) planes.mark(1, file.from(move));
  }
  if (file.features == 0) return;
  const std::span<const std::uint8_t> bits = game.features(position);
  for (int cell = 0; cell < game.cells(); ++cell) {
    for (const int feature : Members(bits[cell] & (bit(file.features) - 1)))
      planes.mark(kPlanesOfTheTurn + feature, cell);
  }
}

/// `zeros` has room for all the planes. `viewer`'s pieces come first. The moves and the features
/// are the mover's, so the other side gets none, and nor does anybody once the game is over.
template <GameRules G>
void write_observation(const G& game, const typename G::Position& position, Side to_move,
                       Side viewer, std::span<std::int8_t> zeros) {
  const ObservationPlanes all{zeros, static_cast<std::size_t>(game.cells())};
  const ObservationPlanes turn = all.after(write_pieces(game, position, to_move, viewer, all));
  if (viewer == to_move && !game.has_ended(position))
    write_moves_and_features(game, position, turn);
  if (to_move == Side::kSecond) std::ranges::fill(turn.after(2).numbers.first(all.cells), 1);
}

}  // namespace noughts
