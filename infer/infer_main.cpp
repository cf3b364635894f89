// noughts infer: its options, and what it prints.

#include <algorithm>
#include <optional>
#include <set>
#include <string>

#include "cli/command.hpp"
#include "game/board.hpp"
#include "game/game.hpp"
#include "game/text/board_parser.hpp"
#include "game/text/board_text.hpp"
#include "game/text/move_list.hpp"
#include "infer/answer.hpp"
#include "infer/load_player.hpp"
#include "infer/player_flags.hpp"
#include "model/forward_pass.hpp"
#include "search/solver.hpp"
#include "support/json.hpp"
#include "support/line_reader.hpp"

namespace noughts {
namespace {

struct InferOptions {
  std::string player;
  std::optional<std::string> board;
  std::optional<std::string> moves;
  BoardOptions reading;
  int first_cell = 0;
  bool first_cell_given = false;
  double explore = 0;
  std::optional<std::uint64_t> seed;
  bool quiet = false;
  bool json = false;
  bool explain = false;
  bool unmasked = false;
  PlayerOptions players;
};

constexpr std::size_t kLongestBatch = 4096;

/// A board that was asked about, or why it gets no move.
struct Query {
  Board board;
  Status status = kDone;
  std::string problem;
  /// If the board was given by its moves.
  std::optional<Game> game;
};

class Inference {
 public:
  Inference(const InferOptions& options, Console& console)
      : options_(options),
        console_(console),
        player_(load_player(options.player, options.players)),
        rules_(player_->rules()) {
    if (options.explore > 0 || player_->is_random()) random_ = Random(console.seed(options.seed));
    if (options.explain) solver_ = Solver::make(rules_);
    if (const Network* network = player_->network()) {
      knows_side_ = {network->provenance.saw(Side::kFirst), network->provenance.saw(Side::kSecond)};
      if (options.unmasked) unmasked_.emplace(*network);
    } else if (options.unmasked) {
      fail("--unmasked needs a network that scores moves, from 'noughts train', which {} is not.",
           printable(options.player));
    }
  }

  Status answer_one(std::string_view text) {
    Query query = read(text);
    Evaluation evaluation = query.status == kDone ? evaluate(query) : Evaluation();
    if (evaluation.resigns) query = resignation();
    if (query.status != kDone) {
      if (options_.json) console_.print(refusal(query));
      console_.say(query.problem);
      return query.status;
    }
    const Answer answer = complete(query.board, std::move(evaluation));
    console_.print(options_.quiet || options_.json
                       ? line_of(answer)
                       : answer_text(*player_, answer, options_.first_cell, console_.colour()));
    return kDone;
  }

  /// Lines that have already arrived go through the player together; none is held back for more.
  Status answer_stream() {
    LineReader lines("-");
    Status worst = kDone;
    std::vector<Query> batch;
    if (console_.is_interactive()) {
      console_.say(fmt::format(
          "type {} on each line, such as {}, to get its move. Ctrl-D ends.",
          options_.moves ? "a list of moves" : "a board",
          options_.moves
              ? move_names(rules_, bit(lowest(Game(rules_).legal_moves())), options_.first_cell, "")
              : board_text(rules_, {first_turn(rules_)})));
    }
    const auto next_line = [&] {
      if (!lines.has_line_ready()) console_.prompt(options_.moves ? "moves> " : "board> ");
      return lines.next();
    };
    while (const std::optional<std::string_view> line = next_line()) {
      const Query& query = batch.emplace_back(read(*line, true));
      if (query.status != kDone)
        console_.say(fmt::format("{}: {}", lines.place(lines.line()), query.problem));
      worst = std::max(worst, query.status);
      if (lines.has_line_ready() && batch.size() < kLongestBatch) continue;
      worst = std::max(worst, answer_batch(batch));
      batch.clear();
    }
    worst = std::max(worst, answer_batch(batch));
    console_.prompt("\n");
    return worst;
  }

 private:
  Query read(std::string_view text, bool from_stream = false) {
    try {
      if (from_stream) require_text(text);
      Query query = options_.moves ? after_moves(text) : on_board(text);
      if (!is_over(rules_, query.board.position)) return query;
      return {query.board, kAnswerIsNo,
              result_text(rules_, query.board) + ", so there is no move."};
    } catch (const Error& error) {
      return {{}, kTrouble, error.what()};
    }
  }

  Query on_board(std::string_view text) {
    const ParsedBoard parsed = parse_board(rules_, text, options_.reading);
    if (!parsed.note.empty()) note_once(parsed.note);
    return parsed.must_pass ? passing(parsed.board) : Query{parsed.board};
  }

  Query after_moves(std::string_view moves) {
    const Game game = parse_moves(rules_, moves, options_.first_cell);
    const std::span<const std::uint8_t> played = game.record().moves();
    if (rules_.gravity() && !options_.first_cell_given && !played.empty() &&
        std::ranges::count(played, 0) == 0) {
      note_once(
          "the columns are read as counting from 0. The usual notation counts from 1: for that, "
          "add "
          "--first-cell 1.");
    }
    Board board{game.turn()};
    if (options_.reading.to_move == other(board.to_move())) {
      if (rules_.notation().black_and_white)
        fail("X always starts, so after those moves it is not {}'s turn. Leave out --to-move.",
             letter(other(board.to_move())));
      board.starter = Mark::kO;
    }
    return {.board = board, .game = game};
  }

  static Query passing(const Board& board) {
    return {board, kAnswerIsNo,
            fmt::format("{} has no legal move and must pass, so it is {}'s turn.",
                        letter(other(board.to_move())), letter(board.to_move()))};
  }

  [[nodiscard]] Query resignation() const {
    return {{}, kAnswerIsNo, printable(player_->name()) + " resigns, so there is no move."};
  }

  Evaluation evaluate(const Query& query) {
    return query.game ? player_->evaluate_game(*query.game) : player_->evaluate(query.board);
  }

  Status answer_batch(const std::vector<Query>& batch) {
    const bool one_by_one = player_->is_foreign() && !player_->takes_batches();
    std::vector<Turn> turns;
    std::vector<Evaluation> evaluation;
    for (const Query& query : batch) {
      if (query.status != kDone) continue;
      turns.push_back(query.board);
      if (one_by_one) evaluation.push_back(evaluate(query));
    }
    if (!one_by_one) evaluation = player_->evaluate_all(turns);
    auto next = evaluation.begin();
    Status status = kDone;
    for (const Query& query : batch) {
      if (query.status != kDone) {
        console_.print(refusal(query));
      } else if (Evaluation& found = *next++; found.resigns) {
        console_.print(refusal(resignation()));
        status = kAnswerIsNo;
      } else {
        console_.print(line_of(complete(query.board, std::move(found))));
      }
    }
    console_.out().flush();
    return status;
  }

  Answer complete(const Board& board, Evaluation evaluation) {
    const Position position = board.position;

    if (!std::exchange(knows_side_[static_cast<int>(board.side)], true)) {
      note_once(
          fmt::format("this model never saw a move of the {} player, who is to move, so its "
                      "answer is a guess. Records made with --keep all have both sides.",
                      kSideNames.of(board.side)));
    }
    if (evaluation.unproved())
      note_once("a move is not proved: the search ran out of time. Raise --time-limit.");

    const Move move = choose_move(*player_, board, evaluation, options_.explore, random_);
    Answer answer{board, std::move(evaluation), move};
    if (unmasked_) answer.unmasked = unmasked_->unmasked(position);
    if (solver_) {
      const Budget budget = rules_.is_small() ? Budget() : Budget{options_.players.time_limit};
      answer.solved = solver_->move_scores(position, budget).value_or(std::vector<int>());
      if (answer.solved.empty())
        note_once("--explain could not solve a position in time. Raise --time-limit.");
    }
    return answer;
  }

  [[nodiscard]] std::string line_of(const Answer& answer) const {
    if (options_.json) return answer_json(*player_, answer, options_.first_cell);
    return rules_.move_name(answer.move, options_.first_cell) + '\n';
  }

  [[nodiscard]] std::string refusal(const Query& query) const {
    return options_.json ? json_line({{"error", query.problem}}) : "-\n";
  }

  void note_once(const std::string& note) {
    if (noted_.insert(note).second) console_.notes()(note);
  }

  const InferOptions& options_;
  Console& console_;
  std::unique_ptr<Player> player_;
  Rules rules_;
  Random random_{0};
  std::unique_ptr<Solver> solver_;
  std::optional<ForwardPass> unmasked_;
  std::array<bool, 2> knows_side_{true, true};  ///< By Side.
  std::set<std::string> noted_;
};

Status run_infer(InferOptions options, Console& console) {
  const std::string text = options.moves.value_or(options.board.value_or("-"));
  if (text == "-" && options.player == "-") {
    fail("the player and the boards cannot both come from standard input. Give a BOARD.");
  }
  if ((options.explain || options.unmasked) && !options.json && (options.quiet || text == "-")) {
    fail("--explain and --unmasked have no room in a line that holds the move alone. Use --json.");
  }
  options.players.all_values = options.json || (!options.quiet && text != "-");
  Inference inference(options, console);
  return text == "-" ? inference.answer_stream() : inference.answer_one(text);
}

}  // namespace
}  // namespace noughts

int main(int argc, char** argv) {
  using namespace noughts;
  InferOptions options;
  Command command(
      "infer", "Propose a move for a board, or for each line of standard input.",
      "noughts infer model.pt x...o...x\nnoughts infer minimax --moves 4,0,8 --explain");
  command.argument("PLAYER", options.player, kPlayerHelp);
  command.argument("BOARD", options.board,
                   "Such as x...o...x or [1,0,0,0,2,0,0,0,1] (default: read standard input)");
  command.option(
      "--moves", "LIST", [&](const std::string& text) { options.moves = text; },
      "Give the position by its moves, such as 4,0,8 or f5d6c3; - reads a list a line");
  command.exclude("--moves", "BOARD");
  command.choice(
      "--to-move", options.reading.to_move, kMarkNames,
      "Who moves where the board does not show it (default: x when the counts are equal)");
  command.flag("--allow-unreachable", options.reading.allow_unreachable,
               "Answer for the side with fewer marks, however far behind it is");
  add_first_cell_flag(command, options.first_cell);
  add_explore_flag(command, options.explore);
  command.seed(options.seed);
  command.flag("--explain", options.explain, "Show what each move leads to in best play");
  command.flag("--unmasked", options.unmasked, "Show a network's output for occupied cells too");
  command.flag("--quiet", options.quiet, "Print the move alone");
  command.flag("--json", options.json, "Print a line of JSON");
  command.exclude("--quiet", "--json");
  add_player_flags(command, options.players);
  command.common({"--moves", "--rules", "--explain", "--quiet", "--json"});
  return command.run(argc, argv, [&](Console& console) {
    options.first_cell_given = command.was_given("--first-cell");
    return run_infer(options, console);
  });
}
