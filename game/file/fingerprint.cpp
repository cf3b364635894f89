#include "game/file/fingerprint.hpp"

#include "game/file/random_positions.hpp"

namespace noughts {

std::string fingerprint_of(const RulesFile& rules) {
  std::uint64_t hash = 0;
  const auto add = [&](std::uint64_t number) { hash = scramble(hash + number) + 1; };
  for_each_random_position(
      rules, usual_sample(rules), [&](const RulesFile::Position& position, const MoveList& legal) {
        std::uint64_t board = 0;
        for (const std::uint8_t piece : std::span(rules.cells_of(position), rules.cells()))
          board = 31 * board + piece;
        add(board);
        if (position.outcome) return add(static_cast<std::uint64_t>(*position.outcome));
        add(static_cast<std::uint64_t>(position.side));
        if (rules.definition().features > 0) std::ranges::for_each(rules.features(position), add);
        std::ranges::for_each(legal, add);
      });
  return fmt::format("{:016x}", hash);
}

}  // namespace noughts
