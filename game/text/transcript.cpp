#include "game/text/transcript.hpp"

#include <algorithm>
#include <array>

#include "support/numbers.hpp"

namespace noughts {

std::optional<int> take_cell(const Grid& grid, std::string_view& text) {
  const std::size_t end = std::min(text.find_first_not_of("0123456789", 1), text.size());
  const std::optional<int> row = end < 2 ? std::nullopt : parse_int(text.substr(1, end - 1));
  const std::optional<int> cell = row ? grid.cell_at(*row - 1, text[0] - 'a') : std::nullopt;
  if (cell) text.remove_prefix(end);
  return cell;
}

void take_passes(std::string_view& text) {
  constexpr std::array<std::string_view, 4> kPasses{"pass", "pa", "ps", "-"};
  while (true) {
    const auto pass = std::ranges::find_if(
        kPasses, [&](std::string_view word) { return text.starts_with(word); });
    if (pass == kPasses.end()) return;
    text.remove_prefix(pass->size());
  }
}

std::string transcript_text(const Grid& grid, std::span<const Move> moves) {
  std::string text;
  for (const int cell : moves) text += grid.cell_name(cell);
  return text;
}

}  // namespace noughts
