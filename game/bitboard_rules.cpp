#include "game/bitboard_rules.hpp"

#include <algorithm>

#include "game/rules.hpp"

namespace noughts {

BitboardRules BitboardRules::parse(std::string_view name) {
  const std::string plain = replace_all(lower_case(name), "-", "");
  if (const auto game = KInARow::parse(plain)) return *game;
  if (const auto game = Othello::parse(plain)) return *game;
  fail(
      "{} is not a game. Use {}, rows x columns and a line length such as 4x4k4 (4x5k4g with "
      "gravity), or a rules file whose name ends in .c.",
      in_quotes(name), join(named_games(), ", "));
}

const KInARow& BitboardRules::k_in_a_row(std::string_view what) const {
  if (const auto* game = as<KInARow>()) return *game;
  fail(
      "{} only suits games of k in a row, where turns alternate and the last mover never loses. "
      "For {}, use 'noughts train --recipe playout'.",
      what, name());
}

std::vector<Turn> live_turns(const BitboardRules& rules) {
  std::vector<Turn> all;
  for (std::vector<Turn> layer{first_turn(rules)}; !layer.empty();) {
    all.insert(all.end(), layer.begin(), layer.end());
    std::vector<Turn> next;
    for (const Turn& turn : layer) {
      for (const Move move : Members(rules.legal_moves(turn.position))) {
        const Turn child = next_turn(rules, turn, move);
        if (!is_over(rules, child.position)) next.push_back(child);
      }
    }
    std::sort(next.begin(), next.end());
    next.erase(std::unique(next.begin(), next.end()), next.end());
    layer = std::move(next);
  }
  return all;
}

}  // namespace noughts
