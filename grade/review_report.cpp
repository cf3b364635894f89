#include "grade/review_report.hpp"

#include <cmath>

#include "game/text/game_text.hpp"
#include "support/columns.hpp"

namespace noughts {
namespace {

/// A proved value is a word or a whole number, and an estimate has a ~.
std::string worth_text(const Rules& rules, Worth worth) {
  if (counts_margin(rules))
    return fmt::format("{}{:+}", worth.is_proved ? "" : "~", std::lround(worth.value));
  if (!worth.is_proved) return fmt::format("~{:+.2f}", std::round(100 * worth.value) / 100 + 0);
  return worth.value == 0 ? "draw" : worth.value > 0 ? "win" : "loss";
}

std::string turning_point_text(const Review& review, int first_cell) {
  if (!review.turning_point) return "There is no turning point: no one move decided the game.";
  const Rules& rules = review.rules;
  const ReviewedMove& move = review.moves[*review.turning_point];
  return fmt::format("The turning point is move {}. {} played {} ({}), where {} was better ({}).",
                     *review.turning_point + 1, side_text(rules, move.side),
                     move_text(rules, move.move, first_cell), worth_text(rules, move.worth),
                     move_text(rules, move.best, first_cell), worth_text(rules, move.best_worth));
}

std::string outcome_text(const Review& review) {
  if (!review.outcome) return "The game stopped early.";
  if (review.outcome == Outcome::kDraw) return "The game is a draw.";
  return side_text(review.rules,
                   review.outcome == Outcome::kFirstWins ? Side::kFirst : Side::kSecond) +
         " has won.";
}

}  // namespace

Json review_json(const Review& review, int first_cell) {
  const Rules& rules = review.rules;
  const auto rounded = [](Worth worth) { return std::round(worth.value * 1000) / 1000 + 0; };
  Json lines = Json::array();
  for (const ReviewedMove& move : review.moves) {
    lines.push_back({{"number", lines.size() + 1},
                     {"side", static_cast<int>(move.side) + 1},
                     {"move", move.move + first_cell},
                     {"name", rules.move_name(move.move, first_cell)},
                     {"value", rounded(move.worth)},
                     {"best", move.best + first_cell},
                     {"best_name", rules.move_name(move.best, first_cell)},
                     {"best_value", rounded(move.best_worth)},
                     {"proved", move.worth.is_proved && move.best_worth.is_proved},
                     {"value_proved", move.worth.is_proved},
                     {"best_proved", move.best_worth.is_proved},
                     {"verdict", kMoveVerdictNames.of(move.verdict)},
                     {"turning_point", review.turning_point == lines.size()}});
  }
  return lines;
}

std::string review_text(const Review& review, int first_cell) {
  const Rules& rules = review.rules;
  std::vector<std::vector<std::string>> rows{
      {"number", "side", "move", "value", "best", "its value", "verdict"}};
  for (const ReviewedMove& move : review.moves) {
    const Worth best_worth = move.best == move.move ? move.worth : move.best_worth;
    rows.push_back({std::to_string(rows.size()), side_text(rules, move.side),
                    rules.move_name(move.move, first_cell), worth_text(rules, move.worth),
                    rules.move_name(move.best, first_cell), worth_text(rules, best_worth),
                    kMoveVerdictNames.of(move.verdict)});
  }
  const char* const scale =
      counts_margin(rules) ? "in discs at the end" : "from -1, a loss, to +1, a win";
  return align_columns(rows) + '\n' +
         wrap_words(fmt::format(
                        "Values are for the side that moves, {}. Those with a ~ are estimates, and "
                        "the others are proved.\n{} {}\n",
                        scale, outcome_text(review), turning_point_text(review, first_cell)),
                    80);
}

Chart review_chart(const Review& review) {
  const auto for_first = [](Side side, Worth worth) {
    return (side == Side::kFirst ? worth : -worth).value;
  };
  Series course{"", {{0, for_first(review.moves[0].side, review.moves[0].best_worth)}}};
  for (const ReviewedMove& move : review.moves)
    course.points.push_back(
        {static_cast<double>(course.points.size()), for_first(move.side, move.worth)});
  const std::string first = side_text(review.rules, Side::kFirst);
  Chart chart{
      "The course of the game",
      "moves made",
      {{counts_margin(review.rules) ? "discs that " + first + " can expect to lead by"
                                    : "value for " + first + ", from -1, a loss, to 1, a win",
        {course}}}};
  chart.mark_name = "turning point";
  if (review.turning_point) chart.marks = {static_cast<double>(*review.turning_point + 1)};
  return chart;
}

}  // namespace noughts
