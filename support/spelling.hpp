#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace noughts {

/// How many letters must be added, dropped, changed or swapped with the next.
[[nodiscard]] inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& least = table[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      least = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                        table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        least = std::min(least, table[i - 2][j - 2] + 1);
    }
  }
  return table.back().back();
}

/// " Did you mean 'train'?", if one of `known` is close to `word`. Otherwise empty.
[[nodiscard]] inline std::string did_you_mean(std::string_view word,
                                              const std::vector<std::string>& known) {
  const auto distance = [&](const std::string& other) {
    return word.size() > 2 && other.starts_with(word) ? 1
                                                      : edit_distance(word.substr(0, 64), other);
  };
  const auto best = std::ranges::min_element(known, {}, distance);
  if (best == known.end() || distance(*best) > (word.size() > 4 ? 2U : 1U)) return "";
  return " Did you mean '" + *best + "'?";
}

}  // namespace noughts
