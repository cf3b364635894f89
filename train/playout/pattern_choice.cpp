#include "train/playout/pattern_choice.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include <unordered_map>
#include "game/file/random_positions.hpp"
#include "model/network.hpp"
#include "support/limits.hpp"
#include "train/playout/pattern_classes.hpp"
#include "train/playout/window_choice.hpp"

namespace noughts {
namespace {

/// This keeps a model's file near 2 MB, and most of its table in a processor's cache.
constexpr int kMostFirstWeights = 700'000;
constexpr int kMostLookupEntries = 400'000;

struct SeenPosition {
  Side side;
  Observation seen;
};

std::vector<SeenPosition> random_positions(const RulesFile& rules) {
  std::vector<SeenPosition> all;
  for_each_random_position(rules, usual_sample(rules) * 3 / 2,
                           [&](const RulesFile::Position& position, const MoveList& legal) {
                             if (legal.empty()) return;
                             all.push_back({position.side, Observation(rules.cells())});
                             all.back().seen.look_at(rules, position, true);
                           });
  return all;
}

/// One view for each kind of moves that is common, and for each side unless they can share it.
void choose_views(const std::vector<SeenPosition>& samples,
                  const std::vector<FileSymmetry>& symmetries, FilePatterns& patterns) {
  const auto swap = std::ranges::find_if(symmetries, [](const FileSymmetry& symmetry) {
    return symmetry.swaps_sides && symmetry.keeps_features;
  });
  const bool shared = swap != symmetries.end();
  patterns.second_side_cells = (shared ? *swap : symmetries.front()).cells;
  for (const Side side : {Side::kFirst, Side::kSecond}) {
    const std::span<int> view_of =
        std::span(patterns.view_of).subspan(static_cast<int>(side) * kMoveKinds, kMoveKinds);
    if (shared && side == Side::kSecond) {
      std::copy_n(patterns.view_of.begin(), kMoveKinds, view_of.begin());
      continue;
    }
    std::array<std::size_t, kMoveKinds> counts{};
    for (const SeenPosition& sample : samples)
      counts[sample.seen.kind] += shared || sample.side == side ? 1 : 0;
    const auto usual = std::ranges::max_element(counts) - counts.begin();
    std::ranges::fill(view_of, patterns.views.size());
    patterns.views.emplace_back();
    for (int kind = 0; kind < kMoveKinds; ++kind) {
      if (kind == usual || 10 * counts[kind] <= counts[usual]) continue;
      view_of[kind] = static_cast<int>(patterns.views.size());
      patterns.views.emplace_back();
    }
  }
}

/// Whether the planes of legal moves follow, in each cell, from the pieces that are at most `reach`
/// cells away.
bool moves_follow_from_pieces(const RulesDefinition& rules,
                              const std::vector<SeenPosition>& samples, int reach) {
  constexpr std::size_t kCellsToLookAt = 200'000;
  std::unordered_map<std::uint64_t, std::uint8_t> planes_by_pieces;
  for (const auto& [side, seen] :
       std::span(samples).first(std::min(samples.size(), kCellsToLookAt / rules.cells()))) {
    for (int cell = 0; cell < rules.cells(); ++cell) {
      std::uint64_t pieces = static_cast<int>(side) * kMoveKinds + seen.kind;
      for (int down = -reach; down <= reach; ++down) {
        for (int right = -reach; right <= reach; ++right) {
          const auto near =
              rules.cell_at(cell / rules.columns() + down, cell % rules.columns() + right);
          pieces = pieces << 5 | (near && rules.is_on_board(*near) ? 1 + seen.pieces[*near] : 0);
        }
      }
      if (planes_by_pieces.try_emplace(pieces, seen.moves[cell]).first->second != seen.moves[cell])
        return false;
    }
  }
  return true;
}

/// Listing the legal moves takes a third of an evaluation, so their planes are left out where the
/// windows show as much.
std::vector<int> choose_planes(const RulesDefinition& rules,
                               const std::vector<SeenPosition>& samples, bool has_groups) {
  std::vector<int> planes;
  if (!moves_follow_from_pieces(rules, samples, has_groups ? 1 : 0)) {
    planes.push_back(kMoveGoesTo);
    if (std::ranges::any_of(
            samples, [](const SeenPosition& sample) { return sample.seen.kind == kSomeSteps; }))
      planes.push_back(kStepComesFrom);
  }
  for (int feature = 0; feature < rules.features; ++feature)
    planes.push_back(kFirstFeature + feature);
  return planes;
}

/// Gives a row to each class of patterns, and then one of its own to each pattern of each window.
/// Where there is no room for all, the most common in random games come first.
class RowDealer {
 public:
  RowDealer(const RulesFile& rules, const std::vector<FileSymmetry>& symmetries,
            FilePatterns& patterns)
      : rules_(rules.definition()),
        patterns_(patterns),
        classes_(rules, symmetries, patterns.windows),
        class_counts_(patterns.views.size() * classes_.size()) {
    for (std::size_t slot = 0; slot < patterns.views.size() * windows(); ++slot) {
      counts_.emplace_back(classes_.of_window(slot % windows()).size());
      // Good play makes patterns that random play seldom does.
      for (std::size_t contents = 1; contents < counts_.back().size(); ++contents)
        class_counts_[class_of(slot, contents)] = 1;
    }
  }

  void count(const SeenPosition& sample) {
    const bool second = sample.side == Side::kSecond;
    std::vector<int> digits(rules_.cells());
    for (int cell = 0; cell < rules_.cells(); ++cell) {
      const int piece = sample.seen.pieces[cell];
      digits[second ? patterns_.second_side_cells[cell] : cell] =
          second ? rules_.twin_of(piece) : piece;
    }
    const std::size_t first = patterns_.view_for(sample.side, sample.seen.kind) * windows();
    for (std::size_t window = 0; window < windows(); ++window) {
      const std::vector<int>& cells = patterns_.windows[window];
      std::size_t contents = 0;
      for (std::size_t i = cells.size(); i-- > 0;)
        contents = contents * (rules_.pieces.size() + 1) + digits[cells[i]];
      if (contents == 0) continue;
      ++counts_[first + window][contents];
      ++class_counts_[class_of(first + window, contents)];
    }
  }

  /// With `to_each_cell`, single cells get their own rows beside those that there is `room` for.
  void deal(std::size_t room, bool to_each_cell) {
    const int least_of_class = least_count_within(class_counts_, room);
    std::vector<int> counts;
    for (const std::vector<int>& some : counts_)
      counts.insert(counts.end(), some.begin(), some.end());
    room -=
        std::ranges::count_if(class_counts_, [&](int count) { return count >= least_of_class; });
    const int least = least_count_within(counts, counts.size() <= kMostLookupEntries ? room : 0);

    std::vector<int> class_rows(class_counts_.size(), -1);
    std::map<std::vector<int>, int> numbers;
    for (std::size_t slot = 0; slot < counts_.size(); ++slot) {
      std::vector<int> lookup(counts_[slot].size(), -1);
      const bool is_one_cell = to_each_cell && patterns_.windows[slot % windows()].size() == 1;
      for (std::size_t contents = 1; contents < lookup.size(); ++contents) {
        const std::size_t kind = class_of(slot, contents);
        if (class_counts_[kind] < least_of_class && !is_one_cell) continue;
        const bool has_own = counts_[slot][contents] >= least || is_one_cell;
        if (!has_own && class_rows[kind] < 0) class_rows[kind] = patterns_.window_rows++;
        lookup[contents] = has_own ? patterns_.window_rows++ : class_rows[kind];
      }
      const auto [entry, is_new] = numbers.try_emplace(lookup, numbers.size());
      if (is_new) patterns_.lookups.push_back(lookup);
      patterns_.views[slot / windows()].push_back(entry->second);
    }
  }

 private:
  /// The lowest count from 1 on that at most `room` of them reach.
  static int least_count_within(std::vector<int> counts, std::size_t room) {
    std::ranges::sort(counts, std::greater());
    return room < counts.size() ? counts[room] + 1 : 1;
  }

  [[nodiscard]] std::size_t windows() const { return patterns_.windows.size(); }
  [[nodiscard]] std::size_t class_of(std::size_t slot, std::size_t contents) const {
    return slot / windows() * classes_.size() + classes_.of_window(slot % windows())[contents];
  }

  const RulesDefinition& rules_;
  FilePatterns& patterns_;
  PatternClasses classes_;
  /// How often each class came up, view by view.
  std::vector<int> class_counts_;
  /// The same for each contents of each slot, which is a window of a view.
  std::vector<std::vector<int>> counts_;
};

}  // namespace

FilePatterns choose_patterns(const RulesFile& rules, const std::vector<FileSymmetry>& symmetries,
                             int width) {
  const std::vector<SeenPosition> samples = random_positions(rules);
  const auto [windows, has_groups] = choose_windows(rules);
  FilePatterns patterns{.windows = windows,
                        .planes = choose_planes(rules.definition(), samples, has_groups)};
  choose_views(samples, symmetries, patterns);
  RowDealer dealer(rules, symmetries, patterns);
  for (const SeenPosition& sample : samples) dealer.count(sample);
  constexpr int kMostOtherWeights = 50'000;
  const int most = std::min<int>((limits::kParameters - kMostOtherWeights) / width,
                                 std::numeric_limits<PickedRow>::max()) -
                   patterns.rows();
  const auto of_cells =
      static_cast<int>(patterns.views.size() * rules.definition().pieces.size()) * rules.cells();
  const bool to_each_cell = 2 * of_cells <= most;
  dealer.deal(
      std::max(std::min(kMostFirstWeights / width, most - (to_each_cell ? of_cells : 0)), 0),
      to_each_cell);
  return patterns;
}

ValueNetwork with_all_features(const ValueNetwork& network) {
  if (!network.patterns) return network;
  FilePatterns patterns = *network.patterns;
  for (int plane = kFirstFeature;
       plane < kFirstFeature + network.rules.file()->definition().features; ++plane) {
    if (std::ranges::count(patterns.planes, plane) == 0) patterns.planes.push_back(plane);
  }
  ValueNetwork wider = network;
  IntegerLayer& first = wider.layers[0];
  first.inputs = patterns.rows();
  first.weights.resize(static_cast<std::size_t>(first.inputs) * first.outputs);
  wider.patterns = std::make_shared<FilePatterns>(std::move(patterns));
  require_few_enough(wider.parameters());
  return wider;
}

}  // namespace noughts
