#include "grade/grade_report.hpp"

#include <algorithm>
#include <cmath>

#include "game/text/game_text.hpp"
#include "game/text/move_list.hpp"
#include "grade/arena.hpp"
#include "grade/ladder_report.hpp"
#include "infer/answer.hpp"
#include "support/columns.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// More players than this get a row each, instead of a column.
constexpr std::size_t kMostColumns = 4;

std::string count_text(double count) {
  const auto tenths = std::llround(10 * count);
  return thousands(tenths / 10) + (is_whole(count) ? "" : fmt::format(".{}", tenths % 10));
}

/// One figure of every player, with its label for either layout.
struct Measure {
  std::string label;
  /// Empty if a table with a row for each player has no room for it.
  std::string heading;
  std::function<std::string(const Grade&)> text_of;
};

std::vector<Measure> measures_of(const std::vector<Grade>& grades, const Grade& any,
                                 const TestSet& test_set) {
  std::vector<Measure> all;
  const auto add = [&](const std::string& label, const std::string& heading, const auto& text_of) {
    all.push_back({label, heading, text_of});
  };
  const auto part = [&test_set](double count, double total) {
    return test_set.whole ? count_text(count) : share_text(count, total);
  };
  add("keeps the result", "keeps",
      [=](const Grade& g) { return part(g.all.keeps_result, g.all.positions); });
  add(fmt::format("  in the {} critical", count_text(any.critical.positions)), "critical",
      [=](const Grade& g) { return part(g.critical.keeps_result, g.critical.positions); });
  const bool margins = counts_margin(test_set.rules);
  if (!test_set.boards.labelled) {
    add(margins ? "best move" : "quickest move", margins ? "best" : "quickest",
        [=](const Grade& g) { return part(g.all.quickest, g.all.positions); });
  }
  const auto add_if_measured = [&](const char* label, std::optional<double> Tally::*count) {
    if (any.all.*count)
      add(label, "", [=](const Grade& g) { return count_text((g.all.*count).value()); });
  };
  add_if_measured("missed wins", &Tally::missed_wins);
  add_if_measured("missed blocks", &Tally::missed_blocks);
  if (margins && !test_set.boards.labelled) {
    add("discs lost a move", "discs lost",
        [](const Grade& g) { return fmt::format("{:.2f}", g.all.margin_lost / g.all.positions); });
  }
  const auto add_if_any = [&](const char* label, const char* heading, const auto& count_in) {
    if (std::ranges::any_of(grades, [&](const Grade& g) { return count_in(g) > 0; }))
      add(label, heading, [=](const Grade& g) { return count_text(count_in(g)); });
  };
  add_if_any("illegal moves", "illegal", [](const Grade& g) { return g.all.illegal; });
  add_if_any("missing boards", "missing", [](const Grade& g) { return g.all.missing; });
  add_if_any("illegal top choice, masked", "masked",
             [](const Grade& g) { return static_cast<double>(g.masked.value_or(0)); });
  const auto chance = [games = static_cast<double>(any.first.games)](double p) {
    return games == 0 ? percent(p) : share_text(p * games, games);
  };
  for (const auto side : {&Grade::first, &Grade::second}) {
    add(fmt::format("beats random, as {}", side == &Grade::first ? "first" : "second"), "",
        [=](const Grade& g) { return chance((g.*side).win); });
    add("  loses to it", "", [=](const Grade& g) { return chance((g.*side).loss); });
  }
  return all;
}

std::string table_text(const std::vector<Grade>& grades, const Grade& any,
                       const TestSet& test_set) {
  const bool by_rows = grades.size() > kMostColumns;
  std::vector<std::vector<std::string>> table(by_rows ? grades.size() + 1 : 0);
  const auto add = [&](const std::string& label, const auto& text_of) {
    (by_rows ? table[0] : table.emplace_back()).push_back(label);
    for (std::size_t i = 0; i < grades.size(); ++i)
      (by_rows ? table[i + 1] : table.back()).push_back(text_of(grades[i]));
  };
  add(fmt::format("{}{} positions", test_set.whole ? "all " : "a sample of ",
                  count_text(any.all.positions)),
      [](const Grade& g) { return printable(g.player); });
  for (const Measure& measure : measures_of(grades, any, test_set)) {
    if (by_rows && measure.heading.empty()) continue;
    add(by_rows ? measure.heading : measure.label,
        [&](const Grade& g) { return g.has_figures() ? measure.text_of(g) : "-"; });
  }
  add("verdict", [&](const Grade& g) { return verdict_of(g, test_set); });
  return align_columns(table);
}

std::string summary_text(const std::vector<Grade>& grades, const Grade& any,
                         const TestSet& test_set) {
  std::string text = table_text(grades, any, test_set);
  if (!test_set.whole)
    text +=
        "\nThe brackets are 95% intervals, for positions like these and not for the whole game.";
  if (any.first.games > 0)
    text += fmt::format(" The odds come from {} a side.", count_of(any.first.games, "game"));
  if (test_set.boards.unsolved > 0)
    text += fmt::format(" {} drawn, but too hard to solve.",
                        count_of(test_set.boards.unsolved, "more position") +
                            (test_set.boards.unsolved == 1 ? " was" : " were"));
  return test_set.whole ? text : text + '\n';
}

std::string losing_game_text(const Grade& grade, const Rules& rules, const ReportStyle& style) {
  const auto length = [](const Odds& odds) {
    return odds.losing_line ? odds.losing_line->length() : kLongestGame + 1;
  };
  const bool first = length(grade.first) < length(grade.second);
  const GameRecord& line = (first ? grade.first : grade.second).losing_line.value();
  const Game game(rules, line.moves());
  const std::string moves = history_text(rules, line.moves(), style.first_cell);
  return fmt::format("\n{} loses as {} after {}{}:\n{}", printable(grade.player),
                     side_text(rules, first ? Side::kFirst : Side::kSecond),
                     line.length() == 0 ? "no move" : moves,
                     game.outcome() ? "" : ", by an illegal move",
                     draw_game(game, {.colour = style.colour, .first_cell = style.first_cell}));
}

std::vector<std::string> mistake_row(const Mistake& mistake, const Rules& rules, int first_cell) {
  std::vector<std::string> row{
      mistake.position.empty() ? "(the start)" : mistake.position, side_text(rules, mistake.side),
      rules.move_name(mistake.move, first_cell), move_names(rules, mistake.best, first_cell, ",")};
  if (!mistake.result) return row;
  if (counts_margin(rules)) {
    row.insert(row.end() - 1, prospect_text(*rules.bitboards(), {}, *mistake.result));
    row.push_back(prospect_text(*rules.bitboards(), {}, mistake.best_result));
    return row;
  }
  const std::string got = result_word(*mistake.result);
  const std::string best = result_word(mistake.best_result);
  row.insert(row.end() - 1,
             got != best ? got : (*mistake.result > 0 ? "slower " : "sooner ") + got);
  row.push_back(best);
  return row;
}

std::string ladders_text(const std::vector<Grade>& grades) {
  std::string text;
  for (const Grade& grade : grades) {
    if (grade.ladder) text += ladder_text(grade.player, *grade.ladder) + '\n';
  }
  return text +
         "The game is too large to solve. Each game begins with a random turn of each side.\nThe "
         "brackets are 95% intervals.\n";
}

std::string worst_text(const Grade& grade, const Rules& rules, const ReportStyle& style) {
  if (grade.mistakes.empty()) {
    return fmt::format(
        "\n{} {}.\n", printable(grade.player),
        grade.perfect ? "makes no mistake"
                      : "errs only in moves that it leaves to chance, so no position is listed");
  }
  std::vector<std::vector<std::string>> rows{{"board", "to move", "plays", "gets", "best", "gets"}};
  if (!grade.mistakes.front().result) rows = {{"board", "to move", "plays", "best"}};
  for (const Mistake& mistake : style.worst_of(grade))
    rows.push_back(mistake_row(mistake, rules, style.first_cell));
  return fmt::format("\nThe worst of {}'s {}:\n{}", printable(grade.player),
                     count_of(grade.mistakes.size(), "mistake"), align_columns(rows));
}

}  // namespace

std::string grades_text(const std::vector<Grade>& grades, const TestSet& test_set,
                        const ReportStyle& style) {
  const auto any = std::ranges::find_if(grades, &Grade::has_figures);
  if (any == grades.end()) return "";
  if (any->ladder) return ladders_text(grades);
  std::string text = summary_text(grades, *any, test_set);
  for (const Grade& grade : grades) {
    if (!grade.never_loses() && grades.size() <= kMostColumns)
      text += losing_game_text(grade, test_set.rules, style);
    if (style.worst > 0 && grade.has_figures()) text += worst_text(grade, test_set.rules, style);
  }
  return text;
}

}  // namespace noughts
