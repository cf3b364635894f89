#include "train/playout/pattern_classes.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace noughts {
namespace {

/// The row and column of each cell of a window, counted from its top and its left edge.
using Shape = std::vector<std::pair<int, int>>;

Shape shape_of(const Grid& grid, const std::vector<int>& window, const FileSymmetry& symmetry) {
  Shape shape;
  for (const int cell : window)
    shape.emplace_back(symmetry.cells[cell] / grid.columns(),
                       symmetry.cells[cell] % grid.columns());
  const int top = std::ranges::min(shape).first;
  const int left = std::ranges::min(shape, {}, &Shape::value_type::second).second;
  for (auto& [row, column] : shape) row -= top, column -= left;
  return shape;
}

Shape in_order(Shape shape) {
  std::ranges::sort(shape);
  return shape;
}

/// Whether it is neither a straight run nor a parallelogram.
bool is_bent(const std::vector<int>& window) {
  const int first = window[0];
  if (window.size() == 4 && window[1] - first == window[3] - window[2]) return false;
  for (std::size_t i = 2; i < window.size(); ++i) {
    if (window[i] - window[i - 1] != window[1] - first) return true;
  }
  return false;
}

int power_of(int base, std::ptrdiff_t exponent) {
  return exponent == 0 ? 1 : base * power_of(base, exponent - 1);
}

/// What a window's `contents` become when its cells, which lie as in `shape`, come as in `order`.
int reordered(int contents, int digits, const Shape& shape, const Shape& order) {
  int number = 0;
  for (const auto& cell : shape) {
    number += contents % digits * power_of(digits, std::ranges::find(order, cell) - order.begin());
    contents /= digits;
  }
  return number;
}

}  // namespace

PatternClasses::PatternClasses(const RulesFile& rules, const std::vector<FileSymmetry>& symmetries,
                               const std::vector<std::vector<int>>& windows) {
  const int digits = static_cast<int>(rules.definition().pieces.size()) + 1;
  std::map<Shape, int> lists;
  std::map<Shape, int> first_classes;
  for (const std::vector<int>& window : windows) {
    const auto [entry, is_new] =
        lists.try_emplace(shape_of(rules, window, symmetries.front()), lists.size());
    list_of_.push_back(entry->second);
    if (!is_new) continue;

    std::vector<Shape> images;
    for (const FileSymmetry& symmetry : symmetries) {
      if (!symmetry.swaps_sides) images.push_back(shape_of(rules, window, symmetry));
    }
    const Shape smallest = in_order(std::ranges::min(images, {}, in_order));
    std::erase_if(images, [&](const Shape& image) { return in_order(image) != smallest; });
    const int count = power_of(digits, std::ssize(window));
    if (first_classes.try_emplace(smallest, size_).second) size_ += count;

    std::vector<int>& classes = lists_.emplace_back(count, size_);
    for (int contents = 0; contents < count; ++contents) {
      for (const Shape& image : images) {
        classes[contents] =
            std::min(classes[contents],
                     first_classes[smallest] + reordered(contents, digits, image, smallest));
      }
    }
  }
}

std::vector<int> parents_of(const FilePatterns& patterns, const RulesFile& rules,
                            const std::vector<FileSymmetry>& symmetries) {
  // A line that a button would make is like all others of that kind, whatever its shape is now.
  std::vector<std::vector<int>> kin = patterns.windows;
  const auto bent = std::ranges::find_if(patterns.windows, is_bent);
  for (std::vector<int>& window : kin) {
    if (is_bent(window) && window.size() == bent->size()) window = *bent;
  }
  const PatternClasses classes(rules, symmetries, kin);

  std::vector<int> parents(patterns.rows());
  std::vector<int> of_class(classes.size());
  int count = 1;  // The first is left to the row of side 2.
  for (int view = 0; view < std::ssize(patterns.views); ++view) {
    for (std::size_t window = 0; window < patterns.windows.size(); ++window) {
      const std::vector<int>& lookup = patterns.lookups[patterns.views[view][window]];
      for (std::size_t contents = 0; contents < lookup.size(); ++contents) {
        if (lookup[contents] < 0) continue;
        int& parent = of_class[classes.of_window(window)[contents]];
        if (parent == 0) parent = count++;
        parents[lookup[contents]] = parent;
      }
    }
    for (std::size_t place = 0; place < patterns.planes.size(); ++place)
      std::fill_n(parents.begin() + patterns.first_row_of_plane(place, view), patterns.cells(),
                  count++);
  }
  return parents;
}

}  // namespace noughts
