#include "game/text/disc_board.hpp"
#include "game/text/transcript.hpp"
#include "records/read/parts.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

std::optional<Board> read_board(const Rules& rules, std::string_view cells, std::string_view side,
                                std::string* why) {
  if (std::ssize(cells) != rules.cells()) {
    return refuse(why, "the board has {}, where {} has {}.", count_of(cells.size(), "cell"),
                  rules.name(), rules.cells());
  }
  std::array<Bitboard, 2> discs{};
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const std::string_view symbol = cells.substr(cell, 1);
    if (const std::optional<Mark> mark = colour_named(symbol)) {
      discs[static_cast<int>(*mark)] |= bit(cell);
    } else if (symbol != "-" && symbol != ".") {
      return refuse(why, "{} on {} is not a disc.", in_quotes(symbol), rules.cell_name(cell));
    }
  }
  const BoardOptions options{.to_move = colour_named(side)};
  if (!options.to_move) return refuse(why, "X or O must follow the board, for the side to move.");
  if (const auto cause = rules.why_unreachable(discs[0], discs[1], options))
    return refuse(why, "{}", cause->substr(0, cause->find('.') + 1));
  return rules.board_of(discs[0], discs[1], options);
}

}  // namespace

std::optional<Record> read_obf_row(const Rules& rules, const Row& row, std::string* why) {
  std::string text;
  for (const Field& field : row) text += field.written + ' ';
  std::vector<std::string_view> words =
      split_words(std::string_view(text).substr(0, text.find_first_of("%#")), " \t;,");
  words.resize(std::max<std::size_t>(words.size(), 2));
  const std::optional<Board> board = read_board(rules, words[0], words[1], why);
  if (!board) return std::nullopt;

  Record record{.position = {*board}};
  const bool must_pass = board->to_move() != colour_named(words[1]);
  if (const std::optional<int> margin = words.size() == 3 ? parse_int(words[2]) : std::nullopt)
    record.score = must_pass ? -*margin : *margin;
  // The line of a side that must pass scores only that pass.
  if (must_pass || record.score) return record;
  const MoveSet legal = rules.legal_moves(board->position);
  MoveSet scored = 0;
  std::vector<int> margins(rules.moves());
  for (const std::string_view word : std::span(words).subspan(2)) {
    std::string_view rest = word;
    const std::optional<int> cell = take_cell(rules, rest);
    const std::optional<int> margin =
        rest.starts_with(':') ? parse_int(rest.substr(1)) : std::nullopt;
    if (!cell || !margin || *margin < -rules.cells() || *margin > rules.cells())
      return refuse(why, "{} is not a move with its margin, such as G8:+18.", in_quotes(word));
    if (!has(legal & ~scored, *cell)) {
      return refuse(why, "{} is {}.", rules.cell_name(*cell),
                    has(legal, *cell) ? "scored twice" : "scored, but it is not a legal move");
    }
    scored |= bit(*cell);
    margins[*cell] = *margin;
    record.score = std::max(record.score.value_or(*margin), *margin);
  }
  for (const Move move : Members(scored)) {
    if (margins[move] == record.score) record.position.moves |= bit(move);
  }
  if (scored == legal) record.margins = std::move(margins);
  return record;
}

}  // namespace noughts
