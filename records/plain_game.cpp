#include "records/plain_game.hpp"

#include "records/record_writer.hpp"

namespace noughts {

PlainGameParser::PlainGameParser(const BitboardRules& rules) : rules_(rules) {
  const auto* game = rules.as<KInARow>();
  if (game == nullptr || rules.gravity() || rules.cells() > 10) return;
  for (Bitboard marks = 0; marks <= rules.all_cells(); ++marks) {
    has_line_.push_back(game->has_line(marks) ? 1 : 0);
  }
}

std::size_t PlainGameParser::parse(const char* text, GameRecord& game) const {
  const char* at = has_line_.empty() ? parse_by_rules(text, game) : parse_by_lookup(text, game);
  if (at == nullptr) return 0;
  for (const char expected : kOutcomeNames.words[static_cast<int>(game.outcome)]) {
    if (*at++ != expected) return 0;
  }
  return *at == '\n' ? at + 1 - text : 0;
}

const char* PlainGameParser::parse_by_lookup(const char* text, GameRecord& game) const {
  const unsigned cells = rules_.cells();
  const std::uint8_t* const has_line = has_line_.data();
  Position position;
  game.played.clear();
  for (unsigned length = 1;; ++length, text += 2) {
    const unsigned cell = text[0] - '0';
    if (cell >= cells || text[1] != ',' || (position.occupied() >> cell & 1) != 0) return nullptr;
    position = KInARow::after(position, Bitboard{1} << cell);
    game.played.push_back(static_cast<Move>(cell));
    const bool won = has_line[position.opponent] != 0;
    if (won || length == cells) {
      const Outcome win = length % 2 == 1 ? Outcome::kFirstWins : Outcome::kSecondWins;
      game.outcome = won ? win : Outcome::kDraw;
      return text + 2;
    }
  }
}

const char* PlainGameParser::parse_by_rules(const char* text, GameRecord& game) const {
  Game replay(rules_);
  while (!replay.outcome()) {
    if (!is_digit(*text)) return nullptr;
    Move move = *text++ - '0';
    if (is_digit(*text)) move = 10 * move + *text++ - '0';
    if (*text++ != ',' || !replay.try_play(move)) return nullptr;
  }
  game = replay.record();
  return text;
}

}  // namespace noughts
