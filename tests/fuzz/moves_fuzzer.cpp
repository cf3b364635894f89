// Move lists, and the other short texts of a command line.

#include "datagen/generator.hpp"
#include "datagen/shard.hpp"
#include "game/game.hpp"
#include "game/text/move_list.hpp"
#include "tests/fuzz/fuzzer.hpp"

void noughts::fuzz(const BitboardRules& rules, std::uint8_t flags, std::string_view bytes) {
  if (has(flags, 1)) {
    const BitboardRules named = BitboardRules::parse(bytes);
    hold(BitboardRules::parse(named.name()) == named && !is_over(named, named.start()));
  } else if (has(flags, 2)) {
    const GameRange games = Shard::parse(std::string(bytes)).of(1000);
    hold(games.begin <= games.end && games.end <= 1000);
  } else {
    const Rules any = rules;
    const Game game = parse_moves(any, bytes, flags % 2);
    hold(parse_moves(any, moves_text(game.record().moves()), 0).position() == game.position());
  }
}
