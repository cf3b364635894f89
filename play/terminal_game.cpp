#include "play/terminal_game.hpp"

#include "game/game.hpp"
#include "game/text/board_drawing.hpp"
#include "game/text/game_text.hpp"
#include "game/text/move_list.hpp"
#include "game/text/named_moves.hpp"
#include "play/hints.hpp"
#include "play/terminal_screen.hpp"
#include "support/line_reader.hpp"
#include "support/numbers.hpp"
#include "support/unicode.hpp"

namespace noughts {
namespace {

constexpr std::string_view kKeys =
    "h hint   s scores   u undo   n new game\nf swap who starts   m swap marks   q quit\n";

std::string heading(const Rules& rules, const std::string& introduction) {
  std::string game;
  if (const RulesFile* file = rules.file())
    game = std::string(trim(fmt::format("{}. {}", printable(file->title()),
                                        printable(file->definition().goal)))) +
           '\n';
  return fmt::format("{}{} Type {}, or a letter:\n{}", game, introduction,
                     rules.names_moves()
                         ? "a move such as " + rules.move_name(Game(rules).nth_move(0), 0)
                         : fmt::format("a {}'s number", rules.bitboards()->move_noun()),
                     kKeys);
}

Game start_of(const Rules& rules, const PlayOptions& options) {
  Game game = at_place("--moves", [&] {
    return parse_moves(rules, options.moves.value_or(""), options.first_cell);
  });
  if (game.outcome()) fail("--moves: {}, so there is nothing left to play.", ending_text(game));
  return game;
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
        hints_(opponent, options.players.time_limit, options.first_cell),
        start_(start_of(rules_, options)),
        mark_(options.mark),
        person_starts_(
            options.starter != Starter::kComputer &&
            !(has_colours() && options.mark == Mark::kO && start_.side() == Side::kFirst)) {}

  void run() {
    start_game();
    while (true) {
      if (rules_.names_moves() && !has_ended())
        screen_.tell(fmt::format("You can play {}.\n", legal_names(game())));
      screen_.ask(has_ended() ? "Play again? (y/n) "
                              : fmt::format("Your move ({}): ", name_of(persons_side())));
      const std::optional<std::string_view> line = input_.next();
      if (!line) console_.print("\n");
      if (!line || !obey(std::string(trim(*line)))) break;
    }
    console_.print(tally_text() + '\n');
  }

 private:
  [[nodiscard]] const Game& game() const { return history_.back(); }
  [[nodiscard]] bool has_ended() const { return resigned_ || game().outcome(); }
  /// If so, the side that starts always has the same pieces.
  [[nodiscard]] bool has_colours() const { return rules_.names_moves(); }
  [[nodiscard]] Side persons_side() const {
    return person_starts_ ? start_.side() : other(start_.side());
  }
  [[nodiscard]] Mark starter() const {
    return has_colours() ? Mark::kX : persons_side() == Side::kFirst ? mark_ : other(mark_);
  }
  [[nodiscard]] std::string name_of(Side side) const { return side_text(rules_, side, starter()); }

  /// False to quit.
  bool obey(const std::string& text) {
    // A rules file may name a move as we name a command.
    const bool is_move = rules_.file() != nullptr && !has_ended() && parse_move_in(game(), text, 0);
    const std::string word = lower_case(text);
    const auto is = [&](std::string_view command) {
      return !is_move && (word == command || word == command.substr(0, 1));
    };
    const bool over = has_ended();
    if (is("quit") || (word == "exit" && !is_move) || (over && is("no"))) return false;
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
      screen_.tell(hints_.best_move(game()));
    } else if (is("scores")) {
      screen_.tell(hints_.all_moves(game()));
    } else {
      try_move(text);
    }
    return true;
  }

  void start_game() {
    history_.assign(1, start_);
    resigned_ = false;
    screen_.tell(fmt::format("A new game{}.{}\n", options_.moves ? " from those moves" : "",
                             person_starts_ ? " You start." : ""));
    go_on();
  }

  void try_move(const std::string& word) {
    const std::vector<Move> moves =
        rules_.file() != nullptr
            ? named_moves(rules_.file()->definition(), game(), fold_to_ascii(word))
            : std::vector{parse_move_in(game(), word, options_.first_cell).value_or(-1)};
    const Move move = moves.empty() ? -1 : moves[0];
    Game next = game();
    const bool played = !moves.empty() &&
                        std::ranges::all_of(moves, [&](Move step) { return next.try_play(step); });
    if (!played && rules_.names_moves()) {
      screen_.tell(fmt::format("That is not a legal move. Type one, or a letter:\n{}", kKeys));
      return;
    }
    if (move < 0 || move >= rules_.moves()) {
      screen_.tell(fmt::format("Type a {} from {} to {}, or a letter:\n{}",
                               rules_.bitboards()->move_noun(), options_.first_cell,
                               rules_.moves() - 1 + options_.first_cell, kKeys));
      return;
    }
    if (!played) {
      screen_.tell(fmt::format("That {} is {}. Choose another.\n", rules_.bitboards()->move_noun(),
                               rules_.bitboards()->gravity() ? "full" : "taken"));
      return;
    }
    history_.push_back(next);
    if (passes(next, persons_side()))
      screen_.tell(fmt::format("{} has no move and passes.\n", name_of(other(persons_side()))));
    go_on();
  }

  /// After the person has moved, or at the start.
  void go_on() {
    reply();
    show_board();
    if (!game().outcome()) return;
    constexpr std::array<std::string_view, 3> kEndings{"You win!", "You lose.", "A draw."};
    ++tally_[ending()];
    screen_.tell(fmt::format("{} {}\n", kEndings[ending()], tally_text()));
  }

  /// Whether the other side had to pass after a move of `mover`. In a rules file, it may just be
  /// the next part of the turn.
  [[nodiscard]] bool passes(const Game& after, Side mover) const {
    return rules_.file() == nullptr && !after.outcome() && after.side() == mover;
  }

  /// The opponent moves for as long as it is its turn.
  void reply() {
    while (!game().outcome() && game().side() != persons_side()) {
      if (console_.screen()) show_board();
      screen_.wait(fmt::format("{} is thinking...", name_of(other(persons_side()))));

      const Evaluation evaluation = opponent_.evaluate(game());
      resigned_ = evaluation.resigns;
      if (resigned_) {
        ++tally_[ending()];
        screen_.tell(
            fmt::format("{} resigns. You win! {}\n", name_of(other(persons_side())), tally_text()));
        return;
      }
      const Move move = choose_move(opponent_, game(), evaluation, options_.explore, random_);
      history_.back().play(move);
      screen_.tell(fmt::format("{} plays {}.\n", name_of(other(persons_side())),
                               rules_.move_name(move, options_.first_cell)));
      if (passes(game(), other(persons_side()))) screen_.tell("You have no move and pass.\n");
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

  void show_board() {
    Drawing drawing{.colour = console_.colour(), .first_cell = options_.first_cell};
    if (rules_.file() != nullptr) {
      if (game().record().length() > 0) drawing.chosen = game().record().played.back();
    } else if (!rules_.bitboards()->gravity()) {
      for (Move move = 0; move < rules_.moves(); ++move)
        drawing.captions.push_back(
            rules_.names_moves() ? "+" : rules_.move_name(move, options_.first_cell));
    }
    screen_.show_board(draw_game(game(), drawing, starter()));
  }

  /// The place in `tally_` of the game that has just ended.
  [[nodiscard]] int ending() const {
    if (resigned_) return 0;
    if (game().outcome() == Outcome::kDraw) return 2;
    return game().outcome() == win_for(persons_side()) ? 0 : 1;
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
  Hints hints_;
  Game start_;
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
