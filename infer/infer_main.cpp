// noughts infer

#include "cli/command.hpp"
#include "game/text/board_text.hpp"
#include "game/text/game_text.hpp"
#include "game/text/move_list.hpp"
#include "infer/infer_verb.hpp"
#include "infer/player_options.hpp"
#include "support/json.hpp"
#include "support/line_reader.hpp"

namespace noughts {
namespace {

constexpr std::size_t kLongestBatch = 4096;
/// An answer may hold a value for each number of a move, and a rules file can have many.
constexpr std::size_t kMostValues = kLongestBatch * kMaxCells;

Status status_of(const Query& query) {
  return query.problem.empty() ? kDone : query.is_over ? kAnswerIsNo : kTrouble;
}

class Printer {
 public:
  Printer(const InferRequest& request, bool json, Console& console)
      : inference_(request, console.listener()),
        by_moves_(request.moves || inference_.player().rules().file() != nullptr),
        first_cell_(request.first_cell.value_or(0)),
        json_(json),
        console_(console) {}

  Status answer_one(std::string_view text, bool quiet) {
    const Query asked = inference_.read(text);
    inference_.answer({&asked, 1}, [&](const Query& query, const Answer* answer) {
      if (json_ || (quiet && answer != nullptr)) {
        console_.print(line_of(query, answer));
      } else if (answer != nullptr) {
        console_.print(answer_text(inference_.player(), *answer, first_cell_, console_.colour()));
      }
      if (answer == nullptr) console_.say(query.problem);
      worst_ = status_of(query);
    });
    return worst_;
  }

  /// Lines that have already arrived go through the player together; none is held back for more.
  Status answer_stream() {
    if (console_.is_interactive()) invite();
    LineReader lines("-");
    const auto next_line = [&] {
      if (!lines.has_line_ready()) console_.prompt(by_moves_ ? "moves> " : "board> ");
      return lines.next();
    };
    std::vector<Query> batch;
    const std::size_t longest =
        std::min(kLongestBatch, kMostValues / inference_.player().rules().moves());
    while (const std::optional<std::string_view> line = next_line()) {
      const Query& query = batch.emplace_back(read_line(*line));
      if (!query.problem.empty())
        console_.say(fmt::format("{}: {}", lines.place(lines.line()), query.problem));
      if (!lines.has_line_ready() || batch.size() == longest) answer_lines(batch);
    }
    answer_lines(batch);
    console_.prompt("\n");
    return worst_;
  }

 private:
  void invite() {
    const Rules& rules = inference_.player().rules();
    console_.say(fmt::format("type {} on each line, such as {}, to get its move. Ctrl-D ends.",
                             by_moves_ ? "a list of moves" : "a board",
                             by_moves_ ? rules.move_name(Game(rules).nth_move(0), first_cell_)
                                       : position_text(Game(rules))));
  }

  Query read_line(std::string_view line) {
    try {
      require_text(line);
    } catch (const Error& error) {
      return {.problem = error.what()};
    }
    return inference_.read(line);
  }

  void answer_lines(std::vector<Query>& batch) {
    inference_.answer(batch, [&](const Query& query, const Answer* answer) {
      console_.print(line_of(query, answer));
      worst_ = std::max(worst_, status_of(query));
    });
    console_.out().flush();
    batch.clear();
  }

  [[nodiscard]] std::string line_of(const Query& query, const Answer* answer) const {
    if (answer == nullptr) return json_ ? json_line({{"error", query.problem}}) : "-\n";
    if (json_) return answer_json(inference_.player(), *answer, first_cell_);
    return inference_.player().rules().move_name(answer->move, first_cell_) + '\n';
  }

  Inference inference_;
  bool by_moves_;
  int first_cell_;
  bool json_;
  Console& console_;
  Status worst_ = kDone;
};

}  // namespace
}  // namespace noughts

int main(int argc, char** argv) {
  using namespace noughts;
  InferRequest request;
  std::optional<std::string> board;
  bool quiet = false;
  bool json = false;
  Command command(
      "infer", "Propose a move for a board, or for each line of standard input.",
      "noughts infer model.pt x...o...x\nnoughts infer minimax --moves 4,0,8 --explain");
  command.argument("PLAYER", request.player, kPlayerHelp);
  command.argument("BOARD", board,
                   "Such as x...o...x or [1,0,0,0,2,0,0,0,1] (default: read standard input)");
  add_infer_options(command, request);
  command.flag("quiet", quiet, "Print the move alone");
  command.flag("json", json, "Print a line of JSON");
  command.exclude("quiet", "json");
  command.common({"moves", "rules", "explain", "quiet", "json"});
  return command.run(argc, argv, [&](Console& console) {
    if (board && request.moves) fail("BOARD excludes --moves. Give one of them.");
    const std::string text = request.moves.value_or(board.value_or("-"));
    if (text == "-" && request.player == "-")
      fail("the player and the boards cannot both come from standard input. Give a BOARD.");
    request.players.all_values = json || (!quiet && text != "-");
    if ((request.explain || request.unmasked) && !request.players.all_values)
      fail(
          "--explain and --unmasked have no room in a line that holds the move alone. Use --json.");
    Printer printer(request, json, console);
    return text == "-" ? printer.answer_stream() : printer.answer_one(text, quiet);
  });
}
