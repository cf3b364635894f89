#include "records/record_writer.hpp"

#include "game/text/transcript.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

void append_field(std::string& text, int number, char end) {
  if (number >= 10) text += static_cast<char>('0' + number / 10);
  text += static_cast<char>('0' + number % 10);
  text += end;
}

int longest_game(const Rules& rules) { return rules.cells() - rules.start().marks(); }

}  // namespace

std::string record_header(const Rules& rules, RecordFormat format) {
  if (format == RecordFormat::kTranscript && !rules.notation().lettered) {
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
    for_each_move_of_winner(
        rules, game, [&](const Turn& turn, Move move) { append_example(text, rules, turn, move); });
    return;
  }
  if (format == RecordFormat::kTranscript) {
    text.append(transcript_text(rules, game.moves())) += '\n';
    return;
  }
  for (const Move move : game.moves()) append_field(text, move, ',');
  if (format == RecordFormat::kWide) text.append(longest_game(rules) - game.length, ',');
  text += kOutcomeNames.of(game.outcome);
  text += '\n';
}

void append_example(std::string& text, const Rules& rules, const Turn& turn, Move move) {
  for (int cell = 0; cell < rules.cells(); ++cell) append_field(text, turn.at(cell), ',');
  if (rules.notation().shows_side) text += turn.side == Side::kFirst ? "x," : "o,";
  append_field(text, move, '\n');
}

void append_flagged_example(std::string& text, const Rules& rules, const Turn& turn,
                            MoveSet moves) {
  for (int cell = 0; cell < rules.cells(); ++cell) append_field(text, turn.at(cell), ',');
  for (Move move = 0; move < rules.moves(); ++move)
    append_field(text, has(moves, move) ? 1 : 0, move + 1 < rules.moves() ? ',' : '\n');
}

}  // namespace noughts
