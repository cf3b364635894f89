#include "play/terminal_game.hpp"

#include "game/game.hpp"
#include "game/text/board_drawing.hpp"
#include "game/text/move_list.hpp"
#include "infer/answer.hpp"
#include "infer/minimax_player.hpp"
#include "play/terminal_screen.hpp"
#include "support/columns.hpp"
#include "support/line_reader.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr std::string_view kKeys =
    "h hint   s scores   u undo   n new game\nf swap who starts   m swap marks   q quit\n";

std::string heading(const Rules& rules, const std::string& introduction) {
  return fmt::format("{} Type {}, or a letter:\n{}", introduction,
                     rules.notation().lettered
                         ? "a move such as " + rules.move_name(lowest(Game(rules).legal_moves()), 0)
                         : fmt::format("a {}'s number", rules.move_noun()),
                     kKeys);
}

class TerminalGame {
 public:
  TerminalGame(Player& opponent, const std::string& introduction, const PlayOptions& options,
               std::uint64_t seed, Console& console)
      : opponent_(opponent),
        rules_(opponent.rules()),
        options_(options),
        console_(console),
        screen_(console, heading(rules_, introduction)),
        random_(seed),
        hinter_("minimax", rules_, std::nullopt, options.players.time_limit),
        mark_(options.mark),
        person_starts_(options.starter != Starter::kComputer &&
                       !(has_colours() && options.mark == Mark::kO)) {}

  void run() {
    start_game();
    while (true) {
      if (rules_.notation().lettered && !has_ended())
        screen_.tell(fmt::format("You can play {}.\n", legal_names()));
      screen_.ask(has_ended() ? "Play again? (y/n) "
                              : fmt::format("Your move ({}): ", letter(mark())));
      const std::optional<std::string_view> line = input_.next();
      if (!line) console_.print("\n");
      if (!line || !obey(lower_case(trim(*line)))) break;
    }
    console_.print(tally_text() + '\n');
  }

 private:
  [[nodiscard]] const Game& game() const { return history_.back(); }
  [[nodiscard]] bool has_ended() const { return resigned_ || game().outcome(); }
  /// If so, whoever starts has X.
  [[nodiscard]] bool has_colours() const { return rules_.notation().black_and_white; }
  [[nodiscard]] Mark mark() const {
    if (!has_colours()) return mark_;
    return person_starts_ ? Mark::kX : Mark::kO;
  }
  [[nodiscard]] Board board() const {
    return {game().turn(), person_starts_ ? mark() : other(mark())};
  }

  /// False to quit.
  bool obey(const std::string& word) {
    const auto is = [&](std::string_view command) {
      return word == command || word == command.substr(0, 1);
    };
    const bool over = has_ended();
    if (is("quit") || word == "exit" || (over && is("no"))) return false;
    if (is("new") || (over && (is("yes") || word.empty()))) {
      if (over && options_.starter == Starter::kAlternate) person_starts_ = !person_starts_;
      start_game();
    } else if (is("first") || (is("mark") && has_colours())) {
      person_starts_ = !person_starts_;
      start_game();
    } else if (is("mark")) {
      mark_ = other(mark_);
      show_board();
    } else if (is("undo")) {
      undo();
    } else if (over) {
      screen_.tell("The game is over. Type y, n, or u to take your move back.\n");
    } else if (is("hint")) {
      hint();
    } else if (is("scores")) {
      show_scores();
    } else {
      try_move(word);
    }
    return true;
  }

  void start_game() {
    history_.assign(1, Game(rules_));
    resigned_ = false;
    screen_.tell(person_starts_ ? "A new game. You start.\n" : "A new game.\n");
    reply();
    show_board();
  }

  void try_move(const std::string& word) {
    const Move move = parse_move(rules_, word, options_.first_cell).value_or(-1);
    Game next = game();
    const bool played = next.try_play(move);
    if (!played && rules_.notation().lettered) {
      screen_.tell(fmt::format("Type one of {}, or a letter:\n{}", legal_names(), kKeys));
      return;
    }
    if (move < 0 || move >= rules_.moves()) {
      screen_.tell(fmt::format("Type a {} from {} to {}, or a letter:\n{}", rules_.move_noun(),
                               options_.first_cell, rules_.moves() - 1 + options_.first_cell,
                               kKeys));
      return;
    }
    if (!played) {
      screen_.tell(fmt::format("That {} is {}. Choose another.\n", rules_.move_noun(),
                               rules_.gravity() ? "full" : "taken"));
      return;
    }
    history_.push_back(next);
    if (!next.outcome() && board().to_move() == mark())
      screen_.tell(fmt::format("{} has no move and passes.\n", letter(other(mark()))));
    reply();
    show_board();
    if (!game().outcome()) return;
    constexpr std::array<std::string_view, 3> kEndings{"You win!", "You lose.", "A draw."};
    ++tally_[ending()];
    screen_.tell(fmt::format("{} {}\n", kEndings[ending()], tally_text()));
  }

  /// The opponent moves for as long as it is its turn.
  void reply() {
    while (!game().outcome() && board().to_move() != mark()) {
      if (console_.screen()) show_board();
      screen_.wait(fmt::format("{} is thinking...", letter(other(mark()))));
      const Turn turn = game().turn();
      const Evaluation evaluation = opponent_.evaluate_game(game());
      resigned_ = evaluation.resigns;
      if (resigned_) {
        ++tally_[ending()];
        screen_.tell(fmt::format("{} resigns. You win! {}\n", letter(other(mark())), tally_text()));
        return;
      }
      const Move move = choose_move(opponent_, turn, evaluation, options_.explore, random_);
      history_.back().play(move);
      screen_.tell(fmt::format("{} plays {}.\n", letter(other(mark())),
                               rules_.move_name(move, options_.first_cell)));
      if (!game().outcome() && game().turn().side == turn.side)
        screen_.tell("You have no move and pass.\n");
    }
  }

  void undo() {
    if (history_.size() == 1) {
      screen_.tell("There is no move of yours to take back.\n");
      return;
    }
    if (has_ended()) --tally_[ending()];
    resigned_ = false;
    history_.pop_back();
    show_board();
  }

  void hint() {
    const Evaluation evaluation = hinter_.evaluate(game().turn());
    const Move move = evaluation.move.value();
    screen_.tell(fmt::format(
        "Hint: play {} ({}).\n", rules_.move_name(move, options_.first_cell),
        evaluation.unproved()
            ? "not proved"
            : prospect_text(rules_, game().position(), static_cast<int>(evaluation.values[move]))));
  }

  void show_scores() {
    const Position position = game().position();
    const Evaluation solved = hinter_.evaluate(game().turn());
    const std::vector<std::string> own =
        opponent_.shows() == Shows::kNothing
            ? std::vector<std::string>()
            : captions_of(opponent_.shows(), opponent_.evaluate(game().turn()));
    std::vector<std::vector<std::string>> rows{{std::string(rules_.move_noun()), "in best play"}};
    if (!own.empty()) rows[0].push_back(printable(opponent_.name()));
    for (const Move move : Members(rules_.legal_moves(position))) {
      const auto score = static_cast<int>(solved.values[move]);
      rows.push_back(
          {rules_.move_name(move, options_.first_cell),
           has(solved.undecided, move) ? "unknown" : prospect_text(rules_, position, score)});
      if (!own.empty()) rows.back().push_back(own[move]);
    }
    screen_.tell(align_columns(rows));
  }

  void show_board() {
    Drawing drawing{.colour = console_.colour(), .first_cell = options_.first_cell};
    for (Move move = 0; move < rules_.moves() && !rules_.gravity(); ++move) {
      drawing.captions.push_back(
          rules_.notation().lettered ? "+" : rules_.move_name(move, options_.first_cell));
    }
    screen_.show_board(draw_board(rules_, board(), drawing));
  }

  [[nodiscard]] std::string legal_names() const {
    return move_names(rules_, game().legal_moves(), options_.first_cell, " ");
  }

  /// The place in `tally_` of the game that has just ended.
  [[nodiscard]] int ending() const {
    if (resigned_) return 0;
    if (game().outcome() == Outcome::kDraw) return 2;
    return (game().outcome() == Outcome::kFirstWins) == person_starts_ ? 0 : 1;
  }

  [[nodiscard]] std::string tally_text() const {
    return fmt::format("Won {}, lost {}, drawn {}.", tally_[0], tally_[1], tally_[2]);
  }

  Player& opponent_;
  Rules rules_;
  const PlayOptions& options_;
  Console& console_;
  TerminalScreen screen_;
  LineReader input_{"-"};
  Random random_;
  MinimaxPlayer hinter_;
  Mark mark_;
  bool person_starts_;
  /// The game as it stood at each of the person's turns, and last as it stands.
  std::vector<Game> history_;
  bool resigned_ = false;  ///< By the opponent.
  std::array<int, 3> tally_{};
};

}  // namespace

void play_in_terminal(Player& opponent, const std::string& introduction, const PlayOptions& options,
                      std::uint64_t seed, Console& console) {
  TerminalGame(opponent, introduction, options, seed, console).run();
}

}  // namespace noughts
