#pragma once

#include <filesystem>

namespace noughts {

inline constexpr int kMostLinks = 40;  // As in Linux.

/// Follows links even to a file that is not there yet, as the shell's > does.
[[nodiscard]] inline std::filesystem::path follow_links(std::filesystem::path path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  for (int hops = 0; hops < kMostLinks && fs::is_symlink(path, ignored); ++hops) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

}  // namespace noughts
