#include "infer/gtp/gtp_player.hpp"

#include <algorithm>

#include "game/text/move_list.hpp"
#include "game/text/transcript.hpp"
#include "infer/gtp/gtp_words.hpp"
#include "support/escaping.hpp"
#include "support/text.hpp"

namespace noughts {

Evaluation GtpPlayer::evaluate(const Game& game) {
  if (game.knows_its_moves()) return process_.talk([&] { return ask_for_move(game); });
  fail(
      "{} needs the moves of a game, since GTP cannot set up a board. Use it in 'noughts arena', "
      "in "
      "the terminal game, or with 'noughts infer --moves'.",
      printable(name()));
}

Evaluation GtpPlayer::ask_for_move(const Game& game) {
  if (!process_.has_started()) {
    known_.reset();
    in_answer_ = false;
  }
  const std::span<const Move> moves = game.record().moves();
  std::vector<std::string> commands;
  if (!known_) commands.push_back(fmt::format("boardsize {}", bitboards().rows()));
  if (!known_ || std::ranges::mismatch(*known_, moves).in1 != known_->end()) {
    commands.emplace_back("clear_board");
    known_.emplace();
  }
  std::size_t number = 0;
  for_each_move(bitboards(), game.record(), [&](const Turn& turn, Move move) {
    if (number++ < known_->size()) return;
    commands.push_back(
        fmt::format("play {} {}", kGtpColours.of(turn.side), bitboards().cell_name(move)));
    known_->push_back(move);
  });
  commands.push_back("genmove " + kGtpColours.of(game.turn().side));

  const std::string answer = ask(commands);
  if (lower_case(answer) == "resign") return {.resigns = true};
  const std::optional<Move> move = parse_move(bitboards(), answer, 0);
  if (!move) {
    fail("{} answered {} to '{}' after the moves '{}', which is not legal. The legal moves are {}.",
         printable(name()), in_quotes(answer), commands.back(), transcript_text(bitboards(), moves),
         move_names(bitboards(), game.legal_moves(), 0, " "));
  }
  known_->push_back(*move);
  return {move};
}

std::string GtpPlayer::ask(const std::vector<std::string>& commands) {
  if (!process_.send(join(commands, "\n") + '\n')) {
    fail(
        "{} does not read its input. It hangs or, if it is just slow to start, needs a higher "
        "--startup. It must read one GTP command per line.",
        printable(name()));
  }
  for (const std::string& command : std::span(commands).first(commands.size() - 1))
    read_answer(command, {});
  const Stopwatch waited;
  std::string answer = read_answer(commands.back(), waited);
  if (answer.empty()) answer = read_line(commands.back(), waited);
  return answer.substr(0, answer.find_first_of(" \t"));
}

std::string GtpPlayer::read_answer(const std::string& command, const Stopwatch& waited) {
  while (in_answer_) read_line(command, waited);
  std::string line;
  while (line.empty()) line = read_line(command, waited);
  if (line.starts_with('?'))
    fail("{} refused '{}': {}.", printable(name()), command, in_quotes(trim(line, "? \t")));
  if (!line.starts_with('=')) {
    fail("{} printed {} for '{}'. A GTP answer starts with = or ?; send chatter to standard error.",
         printable(name()), in_quotes(line), command);
  }
  return std::string(trim(line, "= \t"));
}

std::string GtpPlayer::read_line(const std::string& command, const Stopwatch& waited) {
  const double left = process_.seconds_to_answer() - waited.seconds();
  const std::optional<std::string> line = left > 0 ? process_.receive_line(left) : std::nullopt;
  if (!line) {
    fail("{} {}{}", printable(name()), process_.explain_silence("'" + command + "'"),
         in_answer_ ? " It must also end each answer with an empty line." : "");
  }
  std::string text(trim(without_controls(*line)));
  in_answer_ = !text.empty();
  return text;
}

}  // namespace noughts
