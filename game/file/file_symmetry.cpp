#include "game/file/file_symmetry.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "game/file/random_positions.hpp"
#include "game/symmetry.hpp"
#include "support/random.hpp"

namespace noughts {
namespace {

/// Plays random games, and their images beside them.
class SymmetryTrial {
 public:
  using Position = RulesFile::Position;

  SymmetryTrial(const RulesFile& rules, FileSymmetry symmetry)
      : rules_(rules),
        first_button_(rules.definition().first_button()),
        symmetry_(std::move(symmetry)) {
    symmetry_.buttons.resize(rules.definition().buttons.size());
    std::iota(symmetry_.buttons.begin(), symmetry_.buttons.end(), 0);
    candidates_.assign(symmetry_.buttons.size(), symmetry_.buttons);
  }

  /// The first games find out where each button goes, and the rest check everything.
  std::optional<FileSymmetry> run() {
    if (!candidates_.empty() && !holds_for(usual_sample(rules_) / 10, true)) return std::nullopt;
    const std::vector<int>& buttons = symmetry_.buttons;
    if (std::set(buttons.begin(), buttons.end()).size() < buttons.size()) return std::nullopt;
    return holds_for(usual_sample(rules_) / 2, false) ? std::optional(symmetry_) : std::nullopt;
  }

 private:
  bool holds_for(int moves_wanted, bool learns) {
    for (int moves_made = 0; moves_made < moves_wanted;) {
      Position position = rules_.start();
      Position image = rules_.start(symmetry_.swaps_sides);
      for (; looks_alike(position, image) && !position.outcome; ++moves_made) {
        const MoveList moves = rules_.moves_from(position);
        const MoveList images = rules_.moves_from(image);
        if (learns && !narrow_buttons(position, moves, image, images)) return false;
        if (!are_images(moves, images, learns)) return false;
        compare_features(position, image);
        const Move move = moves[random_.below(moves.size())];
        position = rules_.play(position, move).position;
        image = rules_.play(image, symmetry_.image_of(rules_.definition(), move)).position;
      }
      if (!looks_alike(position, image)) return false;
    }
    return true;
  }

  [[nodiscard]] bool looks_alike(const Position& position, const Position& image) const {
    const bool swaps = symmetry_.swaps_sides;
    if (position.outcome && position.outcome != Outcome::kDraw) {
      if (!image.outcome || image.outcome == Outcome::kDraw ||
          (image.outcome != position.outcome) != swaps)
        return false;
    } else if (position.outcome != image.outcome ||
               (!position.outcome && (image.side != position.side) != swaps)) {
      return false;
    }
    for (int cell = 0; cell < rules_.cells(); ++cell) {
      const int piece = rules_.cells_of(position)[cell];
      if (rules_.cells_of(image)[symmetry_.cells[cell]] !=
          (swaps ? rules_.definition().twin_of(piece) : piece))
        return false;
    }
    return true;
  }

  /// While it `learns`, several buttons may still go to the same one.
  [[nodiscard]] bool are_images(MoveList moves, const MoveList& images, bool learns) const {
    for (Move& move : moves) move = symmetry_.image_of(rules_.definition(), move);
    if (learns)
      return std::ranges::all_of(moves, [&](Move move) { return contains(images, move); });
    std::ranges::sort(moves);
    return moves == images;
  }

  /// A button can only go to one that does the same to the image. False if none is left.
  bool narrow_buttons(const Position& position, const MoveList& moves, const Position& image,
                      const MoveList& images) {
    for (const Move move : moves) {
      if (move < first_button_) continue;
      const int button = move - first_button_;
      const Position after = rules_.play(position, move).position;
      const auto differs = [&](int other) {
        return !contains(images, first_button_ + other) ||
               !looks_alike(after, rules_.play(image, first_button_ + other).position);
      };
      if (!differs(symmetry_.buttons[button])) continue;
      std::erase_if(candidates_[button], differs);
      if (candidates_[button].empty()) return false;
      symmetry_.buttons[button] = candidates_[button][0];
    }
    return true;
  }

  void compare_features(const Position& position, const Position& image) {
    if (rules_.definition().features == 0 || !symmetry_.keeps_features) return;
    const std::span<const std::uint8_t> given = rules_.features(position);
    std::vector<std::uint8_t> moved(given.size());
    for (std::size_t cell = 0; cell < given.size(); ++cell)
      moved[symmetry_.cells[cell]] = given[cell];
    symmetry_.keeps_features = std::ranges::equal(moved, rules_.features(image));
  }

  const RulesFile& rules_;
  int first_button_;
  FileSymmetry symmetry_;
  /// For each button, those to which it may still go.
  std::vector<std::vector<int>> candidates_;
  Random random_{0};
};

}  // namespace

Move FileSymmetry::image_of(const RulesDefinition& rules, Move move) const {
  if (move >= rules.first_button())
    return rules.first_button() + buttons[move - rules.first_button()];
  return rules.step(rules.from(move) < 0 ? -1 : cells[rules.from(move)], cells[rules.to(move)]);
}

std::vector<FileSymmetry> find_symmetries(const RulesFile& rules) {
  std::vector<FileSymmetry> found;
  for (const bool swaps_sides : {false, true}) {
    if (swaps_sides && !rules.facts().either_side_can_start) break;
    for (int number = 0; number < (rules.rows() == rules.columns() ? 8 : 4); ++number) {
      FileSymmetry symmetry{.swaps_sides = swaps_sides};
      for (int cell = 0; cell < rules.cells(); ++cell)
        symmetry.cells.push_back(image_of_cell(rules, number, cell));
      try {
        if (const auto holding = SymmetryTrial(rules, symmetry).run()) found.push_back(*holding);
      } catch (const RulesFault&) {
        if (!swaps_sides) throw;  // The rules need not work when the other side starts.
      }
    }
  }
  return found;
}

int count_orientations(const std::vector<FileSymmetry>& symmetries) {
  std::set<std::vector<int>> orientations;
  for (const FileSymmetry& symmetry : symmetries) orientations.insert(symmetry.cells);
  return static_cast<int>(orientations.size());
}

}  // namespace noughts
