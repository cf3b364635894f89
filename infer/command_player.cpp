#include "infer/command_player.hpp"

#include "game/text/game_text.hpp"
#include "game/text/move_list.hpp"
#include "game/text/named_moves.hpp"
#include "support/error.hpp"
#include "support/escaping.hpp"
#include "support/text.hpp"

namespace noughts {

Evaluation CommandPlayer::ask(const Game& game) {
  const BitboardRules* const boards = rules().bitboards();
  const auto fail_as_chatter = [&](const std::string& line, std::string_view when) {
    fail(
        "{} printed {} {}. It must print {} per line and nothing else; send chatter to standard "
        "error.",
        printable(name()), in_quotes(line), when,
        boards != nullptr ? fmt::format("one {} number", boards->move_noun())
                          : fmt::format("one legal move ({})", legal_names(game)));
  };
  if (const auto extra = process_.receive_line(0)) fail_as_chatter(*extra, "without being asked");
  if (!process_.send(position_text(game) + '\n')) {
    fail(
        "{} does not read its input. It hangs or, if it is just slow to start, needs a higher "
        "--startup. It must read one {} per line.",
        printable(name()), boards != nullptr ? "board" : "list of moves");
  }
  const std::optional<std::string> line = process_.receive_line(process_.seconds_to_answer());
  if (!line) fail("{} {}", printable(name()), process_.explain_silence(position_phrase(game)));
  const std::optional<int> move = parse_move_in(game, trim(*line), 0);
  if (!move) fail_as_chatter(*line, "for " + position_phrase(game));
  return {move};
}

}  // namespace noughts
