#include "game/text/disc_board.hpp"
#include "game/text/transcript.hpp"
#include "records/read/read_row.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

std::optional<Marks> read_discs(const RowColumns& row, std::string_view cells) {
  const BitboardRules& rules = row.rules;
  if (std::ssize(cells) != rules.cells())
    return row.refuse("the board has {}, where {} has {}.", count_of(cells.size(), "cell"),
                      rules.name(), rules.cells());
  Marks discs;
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const std::string_view symbol = cells.substr(cell, 1);
    if (const std::optional<Mark> mark = colour_named(symbol)) {
      (mark == Mark::kX ? discs.x : discs.o) |= bit(cell);
    } else if (symbol != "-" && symbol != ".") {
      return row.refuse("{} on {} is not a disc.", in_quotes(symbol), rules.cell_name(cell));
    }
  }
  return if_reachable(row, discs);
}

}  // namespace

std::optional<Record> read_obf_row(const RowColumns& row) {
  const BitboardRules& rules = row.rules;
  std::string text;
  for (const Field& field : row.fields) text += field.written + ' ';
  std::vector<std::string_view> words =
      split_words(std::string_view(text).substr(0, text.find_first_of("%#")), " \t;,");
  words.resize(std::max<std::size_t>(words.size(), 2));
  const std::optional<Marks> discs = read_discs(row, words[0]);
  if (!discs) return std::nullopt;
  const std::optional<Mark> side = colour_named(words[1]);
  if (!side) return row.refuse("X or O must follow the board, for the side to move.");

  Record record{.position = {rules.board_of(discs->x, discs->o, {.to_move = side})}};
  const bool must_pass = record.position.board.to_move() != side;
  if (const std::optional<int> margin = words.size() == 3 ? parse_int(words[2]) : std::nullopt)
    record.score = must_pass ? -*margin : *margin;
  // The line of a side that must pass scores only that pass.
  if (must_pass || record.score) return record;
  const MoveSet legal = rules.legal_moves(record.position.board.position);
  MoveSet unscored = legal;
  std::vector<int> margins(rules.moves());
  for (const std::string_view word : std::span(words).subspan(2)) {
    std::string_view rest = word;
    const std::optional<int> cell = take_cell(rules, rest);
    const auto margin = rest.starts_with(':') ? parse_int(rest.substr(1)) : std::nullopt;
    if (!cell || !margin || std::abs(*margin) > rules.cells())
      return row.refuse("{} is not a move with its margin, such as G8:+18.", in_quotes(word));
    if (!has(unscored, *cell))
      return row.refuse("{} is {}.", rules.cell_name(*cell),
                        has(legal, *cell) ? "scored twice" : "scored, but it is not a legal move");
    unscored &= ~bit(*cell);
    margins[*cell] = *margin;
    if (margin > record.score) record = {.position = {record.position.board}, .score = margin};
    if (margin == record.score) record.position.moves |= bit(*cell);
  }
  if (unscored == 0) record.margins = std::move(margins);
  return record;
}

}  // namespace noughts
