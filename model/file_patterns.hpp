#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/file/rules_file.hpp"
#include "model/window_rows.hpp"

namespace noughts {

/// What a position's legal moves are like. In a turn of several parts, that shows which part it is.
enum MoveKind : std::uint8_t { kOnlyButtons, kCellsAndNoSteps, kSomeSteps, kMoveKinds };

/// The planes of an observation beside the pieces. The features follow these two.
enum Plane : std::uint8_t { kMoveGoesTo, kStepComesFrom, kFirstFeature };

/// Which rows of a value network's first layer a position picks, in a rules file. A model holds
/// this whole, so that a later choice of windows cannot change it.
///
/// The side to move and the kind of its moves choose a view. A cell's digit is its piece as the
/// mover sees it: 0 for none, 1 for its own first piece, 2 for the opponent's, and so on. Each
/// window's digits make a number, with its first cell lowest, and the view's lookup for that window
/// leads from there to a row. Then side 2 picks one row, and each cell of each plane picks one.
struct FilePatterns {
  [[nodiscard]] int cells() const { return static_cast<int>(second_side_cells.size()); }
  [[nodiscard]] int row_of_second_side() const { return window_rows; }
  /// For a place in `planes`.
  [[nodiscard]] int first_row_of_plane(std::size_t place, int view) const {
    return window_rows + 1 + static_cast<int>(place * views.size() + view) * cells();
  }
  [[nodiscard]] int rows() const { return first_row_of_plane(planes.size(), 0); }
  [[nodiscard]] int view_for(Side side, MoveKind kind) const {
    return view_of[static_cast<int>(side) * kMoveKinds + kind];
  }
  /// Whether the legal moves make any difference.
  [[nodiscard]] bool reads_moves() const;
  /// `digits` is one more than the number of pieces.
  [[nodiscard]] WindowRows window_rows_of(int view, int digits) const;

  /// The cells of each.
  std::vector<std::vector<int>> windows;
  /// For each contents of a window: its row, or -1.
  std::vector<std::vector<int>> lookups;
  /// For each window: its lookup.
  std::vector<std::vector<int>> views;
  /// For each MoveKind of side 1, and then of side 2.
  std::array<int, 2 * kMoveKinds> view_of{};
  /// What each cell stands for when side 2 is to move. Where a symmetry swaps the sides, this lets
  /// both use one view.
  std::vector<int> second_side_cells;
  /// Those that it reads.
  std::vector<int> planes;
  int window_rows = 0;
};

/// The same as a few flat lists, for the formats that compute with tensors or tables.
struct FlatPatterns {
  FlatPatterns(const FilePatterns& patterns, const RulesDefinition& rules);

  int pieces;
  /// Of an observation: the pieces, the two of the moves, the side, and the features.
  int planes;
  /// The cells of each window and the powers of their digits, filled up to this many with 0.
  int window_size = 1;
  std::vector<int> cells;
  std::vector<int> powers;
  /// All the lookups, and where each view's lookup for each window starts among them.
  std::vector<int> rows;
  std::vector<int> starts;
  /// When side 2 is to move, the cell that stands for each.
  std::vector<int> second_side_sources;
  /// For each plane that is read, its place in an observation. For each view, the row that each
  /// cell of each of those picks.
  std::vector<int> planes_read;
  std::vector<int> plane_rows;
};

/// What a network can see of a position beside its side. Each list has a byte for each cell, and
/// then zeros up to a multiple of 8.
struct Observation {
  explicit Observation(int cells);

  /// Leaves `moves` and `kind` as they are, unless it is to read them.
  void look_at(const RulesFile& rules, const RulesFile::Position& position, bool reads_moves);

  /// Of a plane.
  [[nodiscard]] bool has(int plane, int cell) const {
    return noughts::has(moves[cell] | features[cell] << kFirstFeature, plane);
  }

  std::vector<std::uint8_t> pieces;
  /// The bits kMoveGoesTo and kStepComesFrom.
  std::vector<std::uint8_t> moves;
  std::vector<std::uint8_t> features;
  MoveKind kind = kCellsAndNoSteps;
};

}  // namespace noughts
