#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace noughts {

/// Rows in aligned columns: the first to the left, the others to the right.
[[nodiscard]] std::string align_columns(const std::vector<std::vector<std::string>>& rows);

/// Breaks each line that is longer than `width` between words. The rest starts with `indent`
/// spaces.
[[nodiscard]] std::string wrap_words(std::string_view text, std::size_t width,
                                     std::size_t indent = 0);

}  // namespace noughts
