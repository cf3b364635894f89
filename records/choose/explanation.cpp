// What is said about a Choice: a note, a question, or why nothing fits.

#include "game/text/board_drawing.hpp"
#include "game/text/move_list.hpp"
#include "game/text/transcript.hpp"
#include "records/choose/choice.hpp"
#include "records/choose/layouts.hpp"
#include "records/formats/formats.hpp"
#include "records/record_writer.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr std::size_t kMostReadingsShown = 6;

/// What --columns does not say.
std::string facts_of(const BitboardRules& rules, const Layout& layout) {
  std::vector<std::string> facts;
  if (layout.style < MoveStyle::kA1 && (layout.first_cell != 0 || !rules.notation().lettered) &&
      layout.has_any({Role::kMoves, Role::kMove, Role::kBest, Role::kRow}))
    facts.push_back(fmt::format("{}s from {}", rules.move_noun(), layout.first_cell));
  if (layout.padding) facts.push_back(fmt::format("padded with {}", layout.padding->filler));
  if (layout.has(Role::kCell))
    facts.push_back(in_quotes(layout.x_symbol) + " is X, " + in_quotes(layout.o_symbol) + " is O");
  if (layout.mover_when_level && layout.has_labels())
    facts.push_back(
        fmt::format("{} moves {}", letter(*layout.mover_when_level),
                    rules.notation().shows_side ? "always" : "when the counts are equal"));
  return facts.empty() ? "" : fmt::format(" ({})", join(facts, "; "));
}

/// "In the first row, X plays cell 4:" and the board. A game is drawn at its end.
std::string first_row_text(const Sample& sample, const Layout& layout) {
  const BitboardRules& rules = sample.rules;
  for (const Record& record : FittingRows(sample, layout).records) {
    auto [board, moves] = record.position;
    std::string text = "The first game ends like this";
    if (layout.games) {
      for_each_move(rules, record.game, [&, &last = board](const Turn& turn, Move move) {
        last = {next_turn(rules, turn, move)};
      });
    } else if (is_over(rules, board.position) || (layout.owner && moves == 0)) {
      continue;
    } else {
      const std::string noun =
          rules.notation().lettered ? "" : fmt::format("{} ", rules.move_noun());
      text = fmt::format(
          "In the first row, {} {}", letter(board.to_move()),
          moves == 0
              ? "is to move"
              : "plays " + noun + move_names(rules, list_of(moves), layout.first_cell, " or "));
    }
    const Drawing drawing{
        .chosen = size_of(moves) == 1 ? std::optional(lowest(moves)) : std::nullopt,
        .first_cell = layout.first_cell};
    if (layout.owner) text.insert(0, "Rows with the other side to move are left out. ");
    return fmt::format("{}:\n{}", text, trim(draw_board(rules, board, drawing), "\n"));
  }
  return "";
}

/// The command that reads the file by `layout`, and by none of its rivals.
std::string command_for(const std::string& path, const Choice& choice, const Layout& layout) {
  const ReadingOptions& options = choice.sample.options;
  const auto differs = [&](const auto& part) {
    return std::ranges::any_of(choice.readings, [&](const Reading& rival) {
      return rival.layout.text() == layout.text() && rival.layout.*part != layout.*part;
    });
  };
  std::string command =
      options.to_grade ? "noughts grade heuristic --positions " : "noughts records ";
  command += shell_word(printable(path));
  if (choice.sample.rules != BitboardRules()) command += " --rules " + choice.sample.rules.name();
  if (options.header) command += " --header";
  command += " --columns " + shell_word(layout.text());
  if (options.first_cell || layout.first_cell != 0 || differs(&Layout::first_cell))
    command += fmt::format(" --first-cell {}", layout.first_cell);
  if (layout.mover_when_level && (options.to_move || differs(&Layout::mover_when_level)))
    command += " --to-move " + kMarkNames.of(*layout.mover_when_level);
  return command;
}

std::string question(const std::string& path, const Choice& choice) {
  const std::string& doubt = choice.best().doubt;
  const std::string cause = doubt.empty() ? "it can be read in more than one way" : doubt;
  if (choice.sample.options.as_player)
    return cause + ". Keep only the board and one column of moves, under the header board,move.";
  std::string text = fmt::format(
      "{}. To name the columns, use the command below whose board is right. {}", cause,
      choice.sample.options.to_grade ? "It may name any player." : "train takes the same flags.");
  for (const Reading& reading :
       std::span(choice.readings).first(std::min(choice.readings.size(), kMostReadingsShown)))
    text += fmt::format("\n\n{}\n{}", first_row_text(choice.sample, reading.layout),
                        command_for(path, choice, reading.layout));
  return text;
}

/// Throws Error if a game of other rules explains nearly every row, with no column left over.
void require_no_other_game(const Sample& sample, const RowSource& source) {
  for (const BitboardRules& rules : usual_games()) {
    // A few rows of numbers can fit by chance, unlike lettered moves and discs.
    if (rules == sample.rules || (sample.is_tiny() && !rules.notation().lettered)) continue;
    const Choice other = choose_layout(rules, source, sample.options);
    for (const Reading& reading : other.found ? other.readings : other.boards) {
      const Layout& layout = reading.layout;
      // A short game of one is a position of the other, which says nothing.
      const bool telling = layout.games || layout.has_board() || rules.notation().lettered ||
                           (layout.has_labels() && other.sample.is_large());
      if (telling && other.sample.is_explained_by(reading) && reading.doubt.empty() &&
          (other.found || left_over(other.sample, layout).empty()))
        fail("the rows do not fit {0}, but they fit {1}, which has {2} cells. Try --rules {1}.",
             sample.rules.name(), rules.name(), rules.cells());
    }
  }
}

/// A line of a file, in the game's own notation.
std::string example_game(const BitboardRules& rules) {
  Game game(rules);
  while (!game.outcome()) game.play(game.nth_move(0));
  if (rules.notation().lettered)
    return transcript_text(rules, game.record().moves().first(4)) + "...";
  std::string line;
  append_record(line, rules, game.record(), RecordFormat::kGames);
  return std::string(trim(line));
}

bool has_cells_of_a_larger_board(const Row& row) {
  int beyond = 0;
  for (const Field& field : row) {
    for (const Item& item : field.items) {
      std::string_view rest = item.text;
      while (const std::optional<int> cell = take_cell(Grid(19, 19), rest))
        beyond += *cell / 19 >= 8 || *cell % 19 >= 8 ? 1 : 0;
    }
  }
  return beyond > 2;
}

/// As doubt_about().
std::string why_little_fits(const Choice& choice, bool few_are_bad, bool file_goes_on) {
  const Sample& sample = choice.sample;
  const BitboardRules& rules = sample.rules;
  const auto& [layout, fitting, doubt] = choice.best();
  const std::size_t count = sample.rows.size();
  const std::string share =
      fmt::format("{} of the {}", fitting == 0 ? "None" : "Only " + thousands(fitting),
                  sample.is_large() ? "first " + count_of(count, "row") : "rows");
  if (choice.found && rules.notation().shows_side && layout.has_board() && fitting == 0)
    return "Give each board its side, as X or O after the cells or in a column named 'side'.";
  if (choice.found && sample.options.columns)
    return share + " fit --columns. Check it, and --rules.";
  if (choice.found && layout.games)
    return share + " agree with their results. With --result none those are ignored.";
  if (count == 0 && !file_goes_on)
    fail("the file holds text, but no game or position. A game is a line such as {}",
         example_game(rules));
  if (sample.most(has_cells_of_a_larger_board)) fail("{}", kLargerBoard);
  if (sample.options.as_player)
    return "A player's file has rows of board,move for " + rules.name() + '.';
  if (sample.options.to_grade || few_are_bad) return "";
  for (const Reading& board : choice.boards) {
    if (5 * board.fitting < 4 * count || left_over(sample, board.layout).find("cells") != kNowhere)
      continue;
    fail(
        "the rows hold {} with no moves (--columns {}): too few have legal moves in a form that is "
        "read. Give each its best move, such as {}, or name the columns with --columns.",
        board.layout.has_board() ? "boards" : "unfinished games, or positions", board.layout.text(),
        rules.move_name(lowest(rules.legal_moves(rules.start())), 0));
  }
  // So few can be legal by chance, and then they are not the games that were played.
  return fmt::format(
      "{} are whole games of {}, such as {}, and they are not a table of positions. Each row must "
      "hold both players' moves. For another game use --rules, and to name the columns --columns.",
      choice.found ? "None of the rows" : share, rules.name(), example_game(rules));
}

}  // namespace

std::string describe(const Choice& choice) {
  const Layout& layout = choice.best().layout;
  const Sample& sample = choice.sample;
  if (sample.options.as_player)
    return layout.first_cell == 0 ? "" : "is read with its moves counted from 1.";
  Layout plain = sample.options.to_grade ? Layout::parse("moves,score") : Layout();
  plain.first_cell = sample.options.first_cell.value_or(0);
  if (!choice.found || layout.has(Role::kObf) || (layout == plain && !sample.has_header)) return "";
  const std::string text = fmt::format(
      "is read as {}, with --columns {}{}. {}", layout.games ? "games" : "positions", layout.text(),
      facts_of(sample.rules, layout), layout.games ? "" : first_row_text(sample, layout));
  return std::string(trim(text));
}

std::string doubt_about(const Choice& choice, const std::string& path, const RowSource& source) {
  const Sample& sample = choice.sample;
  const auto& [layout, fitting, doubt] = choice.best();
  const std::size_t count = sample.rows.size();
  if (!sample.options.columns) require_order(sample.names);
  if (!choice.found || !sample.is_explained_by(choice.best()) || !doubt.empty())
    require_no_other_game(sample, source);
  // In a short file a few bad rows are a large share. A wrong column often names a free cell, so
  // positions have to fit better than games do.
  const bool few_are_bad = !sample.is_large() && fitting > 0;
  const bool fits = few_are_bad || (layout.games ? 2 * fitting > count : 5 * fitting >= 4 * count);
  if (!choice.found || !fits) return why_little_fits(choice, few_are_bad, source.goes_on());
  if (choice.readings.size() > 1 || !doubt.empty()) throw Error(question(path, choice));
  Layout recounted = layout;
  recounted.first_cell = 1 - layout.first_cell;
  if (sample.options.first_cell && fitting < count && sample.count(recounted) == count)
    return fmt::format("The rows fit --first-cell {}.", recounted.first_cell);
  return "";
}

}  // namespace noughts
