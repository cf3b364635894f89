#include "infer/command_player.hpp"

#include "game/board.hpp"
#include "game/text/board_text.hpp"
#include "game/text/move_list.hpp"
#include "support/escaping.hpp"
#include "support/text.hpp"

namespace noughts {

Evaluation CommandPlayer::ask(const Turn& turn) {
  const auto fail_as_chatter = [&](const std::string& line, std::string_view when) {
    fail(
        "{} printed {} {}. It must print one {} number per line and nothing else; send chatter to "
        "standard error.",
        printable(name()), in_quotes(line), when, rules().move_noun());
  };
  const std::string board = board_text(rules(), {turn});
  if (const auto extra = process_.receive_line(0)) fail_as_chatter(*extra, "without being asked");
  if (!process_.send(board + '\n')) {
    fail(
        "{} does not read its input. It hangs or, if it is just slow to start, needs a higher "
        "--startup. It must read one board per line.",
        printable(name()));
  }
  const std::optional<std::string> line = process_.receive_line(process_.seconds_to_answer());
  if (!line)
    fail("{} {}", printable(name()), process_.explain_silence("the board '" + board + "'"));
  const std::optional<int> move = parse_move(rules(), trim(*line), 0);
  if (!move) fail_as_chatter(*line, "for the board '" + board + "'");
  return {move};
}

}  // namespace noughts
