#include "records/record_writer.hpp"

#include "game/text/game_text.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

void append_field(std::string& text, int number, char end) {
  if (number >= 10) text += static_cast<char>('0' + number / 10);
  text += static_cast<char>('0' + number % 10);
  text += end;
}

int longest_game(const Rules& rules) {
  return rules.visit([](const auto& game) { return game.moves_left(game.start()); });
}

}  // namespace

std::string record_header(const Rules& rules, RecordFormat format) {
  if (format == RecordFormat::kExamples) std::ignore = rules.bitboards("a table of boards");
  if (format == RecordFormat::kTranscript && !rules.names_moves()) {
    fail(
        "--format transcript is for moves such as f5, and those of {} are numbers. Use --format "
        "games.",
        rules.name());
  }
  if (format != RecordFormat::kWide) return "";
  std::string header;
  for (int move = 1; move <= longest_game(rules); ++move) header += fmt::format("move{},", move);
  return header + "result\n";
}

void append_record(std::string& text, const Rules& rules, const GameRecord& game,
                   RecordFormat format) {
  if (format == RecordFormat::kExamples) {
    for_each_move_of_winner(*rules.bitboards(), game, [&](const Turn& turn, Move move) {
      append_example(text, *rules.bitboards(), turn, move);
    });
    return;
  }
  if (format == RecordFormat::kTranscript) {
    text.append(history_text(rules, game.moves())) += '\n';
    return;
  }
  if (rules.file() != nullptr) {
    for (const Move move : game.moves()) text.append(rules.move_name(move, 0)) += ',';
  } else {
    for (const Move move : game.moves()) append_field(text, move, ',');
  }
  if (format == RecordFormat::kWide) text.append(longest_game(rules) - game.length(), ',');
  text += kOutcomeNames.of(game.outcome);
  text += '\n';
}

void append_example(std::string& text, const BitboardRules& rules, const Turn& turn, Move move) {
  for (int cell = 0; cell < rules.cells(); ++cell) append_field(text, turn.at(cell), ',');
  if (rules.notation().shows_side) text += turn.side == Side::kFirst ? "x," : "o,";
  append_field(text, move, '\n');
}

void append_flagged_example(std::string& text, const BitboardRules& rules, const Turn& turn,
                            MoveSet moves) {
  for (int cell = 0; cell < rules.cells(); ++cell) append_field(text, turn.at(cell), ',');
  for (Move move = 0; move < rules.moves(); ++move)
    append_field(text, has(moves, move) ? 1 : 0, move + 1 < rules.moves() ? ',' : '\n');
}

}  // namespace noughts
