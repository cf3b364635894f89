#include "infer/gtp/gtp_player.hpp"

#include <algorithm>

#include "game/text/move_list.hpp"
#include "game/text/transcript.hpp"
#include "infer/gtp/gtp_words.hpp"
#include "support/escaping.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace noughts {

Evaluation GtpPlayer::evaluate(const Turn& /*turn*/) {
  fail(
      "{} needs the moves of a game, since GTP cannot set up a board. Use it in 'noughts arena', "
      "in "
      "the terminal game, or with 'noughts infer --moves'.",
      printable(name()));
}

Evaluation GtpPlayer::evaluate_game(const Game& game) {
  const std::span<const std::uint8_t> moves = game.record().moves();
  std::vector<std::string> commands;
  if (!known_) commands.push_back(fmt::format("boardsize {}", rules().rows()));
  if (!known_ || std::ranges::mismatch(*known_, moves).in1 != known_->end()) {
    commands.emplace_back("clear_board");
    known_.emplace();
  }
  std::size_t number = 0;
  for_each_move(rules(), game.record(), [&](const Turn& turn, Move move) {
    if (number++ < known_->size()) return;
    commands.push_back(
        fmt::format("play {} {}", kGtpColours.of(turn.side), rules().cell_name(move)));
    known_->push_back(move);
  });
  commands.push_back("genmove " + kGtpColours.of(game.turn().side));

  const std::string answer = ask(commands);
  const std::optional<Move> move = parse_move(rules(), answer, 0);
  if (!move) {
    fail("{} answered {} to '{}' after the moves '{}', which is not legal. The legal moves are {}.",
         printable(name()), in_quotes(answer), commands.back(), transcript_text(rules(), moves),
         move_names(rules(), game.legal_moves(), 0, " "));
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
  std::string answer;
  for (const std::string& command : commands) {
    answer = read_answer(command);
    if (answer.starts_with('?'))
      fail("{} refused '{}': {}.", printable(name()), command, in_quotes(trim(answer, "? ")));
  }
  return std::string(trim(answer, "= \t"));
}

std::string GtpPlayer::read_answer(const std::string& command) {
  // The empty line that ends an answer is read with the next one.
  for (const Stopwatch waited;;) {
    const double left = process_.seconds_to_answer() - waited.seconds();
    const std::optional<std::string> line = left > 0 ? process_.receive_line(left) : std::nullopt;
    if (!line) fail("{} {}", printable(name()), process_.explain_silence("'" + command + "'"));
    const std::string_view text = trim(*line);
    if (text.starts_with('=') || text.starts_with('?')) return std::string(text);
    if (text.empty()) continue;
    fail("{} printed {} for '{}'. A GTP answer starts with = or ?; send chatter to standard error.",
         printable(name()), in_quotes(text), command);
  }
}

}  // namespace noughts
