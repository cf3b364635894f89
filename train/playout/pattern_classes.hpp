#pragma once

#include <vector>

#include "game/file/file_symmetry.hpp"
#include "model/file_patterns.hpp"

namespace noughts {

/// Sorts what the windows of a rules file can hold into classes. Two patterns are of one class if
/// one is the other, moved across the board and perhaps rotated or mirrored as the game allows.
class PatternClasses {
 public:
  PatternClasses(const RulesFile& rules, const std::vector<FileSymmetry>& symmetries,
                 const std::vector<std::vector<int>>& windows);

  /// Each is a number below this, and some numbers are not used.
  [[nodiscard]] int size() const { return size_; }
  /// The class of each contents that the window can have.
  [[nodiscard]] const std::vector<int>& of_window(std::size_t window) const {
    return lists_[list_of_[window]];
  }

 private:
  std::vector<std::vector<int>> lists_;
  std::vector<int> list_of_;
  int size_ = 0;
};

/// For each row, the parent that it shares in training with the rows of its class, in every view.
[[nodiscard]] std::vector<int> parents_of(const FilePatterns& patterns, const RulesFile& rules,
                                          const std::vector<FileSymmetry>& symmetries);

}  // namespace noughts
