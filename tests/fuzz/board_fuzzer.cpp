#include "game/text/board_parser.hpp"
#include "game/text/board_text.hpp"
#include "tests/fuzz/fuzzer.hpp"

void noughts::fuzz(const BitboardRules& rules, std::uint8_t flags, std::string_view bytes) {
  const BoardOptions options{.allow_unreachable = has(flags, 0)};
  const Board board = parse_board(rules, bytes, options).board;
  hold((board.position.mover & board.position.opponent) == 0);
  hold(parse_board(rules, board_text(rules, board), options).board == board);
}
