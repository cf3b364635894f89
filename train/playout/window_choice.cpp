#include "train/playout/window_choice.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include <map>
#include "game/file/random_positions.hpp"

namespace noughts {
namespace {

using Windows = std::vector<std::vector<int>>;
/// Each is so many rows down and so many columns to the right.
using Steps = std::vector<std::pair<int, int>>;

/// A window may hold this many patterns.
constexpr double kMostPatterns = 4096;

/// One wherever all `steps` lead to cells of the board.
void add_windows(const RulesDefinition& rules, const Steps& steps, Windows& windows) {
  for (int origin = 0; origin < rules.cells(); ++origin) {
    std::vector<int> window;
    for (const auto& [down, right] : steps) {
      const auto cell =
          rules.cell_at(origin / rules.columns() + down, origin % rules.columns() + right);
      if (cell && rules.is_on_board(*cell)) window.push_back(*cell);
    }
    if (window.size() == steps.size()) windows.push_back(window);
  }
}

/// In all four directions. One that has no room for them gets shorter ones, down to `shortest`.
Windows straight_runs(const RulesDefinition& rules, int longest, int shortest) {
  Windows runs;
  for (const auto& [down, right] : Steps{{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
    const std::size_t before = runs.size();
    for (int length = longest; length >= shortest && runs.size() == before; --length) {
      Steps steps;
      for (int i = 0; i < length; ++i) steps.emplace_back(i * down, i * right);
      add_windows(rules, steps, runs);
    }
  }
  return runs;
}

/// Whether a line of that length is what ends most random games: it is there at their ends, and
/// hardly ever before.
bool games_end_at_line(const RulesFile& rules, int length) {
  const Windows lines = straight_runs(rules.definition(), length, length);
  int games = 0;
  int ends_with_line = 0;
  int earlier_lines = 0;
  for_each_random_position(rules, usual_sample(rules) / 4,
                           [&](const RulesFile::Position& position, const MoveList& legal) {
                             const std::uint8_t* const cells = rules.cells_of(position);
                             const auto is_full = [&](const std::vector<int>& line) {
                               const int piece = cells[line[0]];
                               return rules.definition().twin_of(piece) != piece &&
                                      std::ranges::all_of(
                                          line, [&](int cell) { return cells[cell] == piece; });
                             };
                             games += legal.empty() ? 1 : 0;
                             if (std::ranges::any_of(lines, is_full))
                               ++(legal.empty() ? ends_with_line : earlier_lines);
                           });
  return 2 * ends_with_line > games && 10 * earlier_lines < ends_with_line;
}

/// For each button that always moves the pieces about in one way: where each cell's piece comes
/// from.
Windows sources_after_buttons(const RulesFile& rules) {
  const RulesDefinition& game = rules.definition();
  std::vector<int> all_cells(game.cells());
  std::iota(all_cells.begin(), all_cells.end(), 0);
  std::map<Move, Windows> candidates;
  for_each_random_position(
      rules, game.buttons.empty() ? 0 : usual_sample(rules) / 4,
      [&](const RulesFile::Position& before, const MoveList& legal) {
        for (const Move move : legal) {
          if (move < game.first_button()) continue;
          const RulesFile::Position after = rules.play(before, move).position;
          Windows& sources = candidates.try_emplace(move, game.cells(), all_cells).first->second;
          for (int cell = 0; cell < game.cells(); ++cell)
            std::erase_if(sources[cell], [&](int source) {
              return rules.cells_of(before)[source] != rules.cells_of(after)[cell];
            });
        }
      });
  Windows found;
  for (const auto& [button, sources] : candidates) {
    if (!std::ranges::all_of(sources,
                             [](const std::vector<int>& left) { return left.size() == 1; }))
      continue;
    std::ranges::transform(sources, std::back_inserter(found.emplace_back()),
                           [](const std::vector<int>& left) { return left[0]; });
  }
  return found;
}

/// The smallest groups of four cells in which each touches at least two of the others.
Windows groups_of_four(const RulesDefinition& rules) {
  Windows groups;
  add_windows(rules, {{0, 0}, {0, 1}, {1, 0}, {1, 1}}, groups);
  if (rules.look == "hexagons") {
    add_windows(rules, {{0, 0}, {0, 1}, {1, -1}, {1, 0}}, groups);
    add_windows(rules, {{0, 0}, {1, -1}, {1, 0}, {2, -1}}, groups);
  }
  // A board with only the dark squares.
  if (groups.empty()) add_windows(rules, {{0, 0}, {1, -1}, {1, 1}, {2, 0}}, groups);
  return groups;
}

/// The runs that stay within one block, and those through the middles of the blocks.
Windows runs_by_blocks(const RulesDefinition& rules) {
  const int size = rules.blocks;
  const auto block_of = [&](int cell) {
    return std::pair(cell / rules.columns() / size, cell % rules.columns() / size);
  };
  Windows runs = straight_runs(rules, 3, 2);
  std::erase_if(runs, [&](const std::vector<int>& run) {
    return block_of(run.front()) != block_of(run.back());
  });
  Windows across;
  for (const auto& [down, right] : Steps{{0, size}, {size, 0}, {size, size}, {size, -size}})
    add_windows(rules, {{0, 0}, {down, right}, {2 * down, 2 * right}}, across);
  std::ranges::copy_if(across, std::back_inserter(runs), [&](const std::vector<int>& run) {
    return run[0] / rules.columns() % size == size / 2 && run[0] % size == size / 2;
  });
  return runs;
}

Windows lines_now_and_after_buttons(const RulesFile& rules, int length, int shortest) {
  constexpr std::size_t kMostLines = 1500;
  const Windows straight = straight_runs(rules.definition(), length, shortest);
  Windows lines = straight;
  std::set<std::set<int>> known;
  for (const std::vector<int>& line : straight) known.emplace(line.begin(), line.end());
  for (const std::vector<int>& sources : sources_after_buttons(rules)) {
    for (std::vector<int> line : straight) {
      for (int& cell : line) cell = sources[cell];
      if (const std::set cells(line.begin(), line.end());
          cells.size() == line.size() && known.insert(cells).second)
        lines.push_back(line);
    }
  }
  return lines.size() <= kMostLines ? lines : straight;
}

}  // namespace

WindowChoice choose_windows(const RulesFile& rules) {
  const RulesDefinition& game = rules.definition();
  const auto fits = [&](int cells) {
    return std::pow(game.pieces.size() + 1, cells) <= kMostPatterns;
  };
  WindowChoice choice;
  add_windows(game, {{0, 0}}, choice.windows);
  for (int line = 3; line <= 6 && fits(line); ++line) {
    if (!games_end_at_line(rules, line)) continue;
    // A line of three says too little of what comes next.
    std::ranges::copy(lines_now_and_after_buttons(rules, line == 3 && fits(4) ? 4 : line, line),
                      std::back_inserter(choice.windows));
    return choice;
  }
  const auto add = [&](const Windows& more) {
    std::ranges::copy(more, std::back_inserter(choice.windows));
  };
  choice.has_groups = fits(4) && game.blocks == 0;
  // Three groups cover each hexagon's runs.
  if (game.look != "hexagons" || !choice.has_groups)
    add(game.blocks > 0 ? runs_by_blocks(game) : straight_runs(game, 3, 2));
  if (choice.has_groups) add(groups_of_four(game));
  return choice;
}

}  // namespace noughts
