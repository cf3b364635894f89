// The arena, the review and the solver.

#include "api/access.hpp"
#include "game/text/game_text.hpp"
#include "grade/arena_verb.hpp"
#include "grade/review_report.hpp"
#include "grade/review_verb.hpp"
#include "search/solver.hpp"

namespace noughts::v1 {
namespace {

/// A whole number for each legal move, by its number. Nothing if the time ran out.
std::optional<std::vector<int>> results_of(Solver& solver, const BitboardRules& rules,
                                           Position position, Budget budget) {
  const std::optional<RankedMoves> ranked = solver.rank_moves(position, budget);
  if (!ranked) return std::nullopt;
  if (counts_margin(rules)) return ranked->margins;
  std::vector<int> results(rules.moves(), -1);
  for (const MoveSet moves : {ranked->not_losing, ranked->winning}) {
    for (const Move move : Members(moves)) ++results[move];
  }
  return results;
}

}  // namespace

Report arena(const std::vector<Entry>& players, const Options& options) {
  Report report;
  const Listener listener = Access::listener(report.notes);
  ArenaRequest request;
  for (const Entry& entry : players) {
    const Player* const player = std::get_if<Player>(&entry);
    if (player != nullptr)
      request.loaded.emplace(request.names.size(), Access::state_of(*player).source);
    request.names.push_back(player != nullptr ? player->name() : std::get<std::string>(entry));
  }
  read_options(options, listener, [&](OptionTable& table) { add_arena_options(table, request); });
  const ArenaReport result = run_arena(request, listener);
  if (!result.failures.empty()) throw Error(result.failures.front().second);
  report.json = arena_json(result);
  report.text = arena_text(result);
  return report;
}

Report review(const Entry& player, const Options& options, const std::string& file) {
  Report report;
  const Listener listener = Access::listener(report.notes);
  ReviewRequest request;
  if (const Player* const loaded = std::get_if<Player>(&player)) {
    request.source = &Access::state_of(*loaded).source;
  } else {
    request.name = std::get<std::string>(player);
  }
  if (!file.empty()) request.records.files = {file};
  read_options(options, listener, [&](OptionTable& table) { add_review_options(table, request); });
  const auto [result, first_cell] = run_review(request, listener);
  for (const Json& line : review_json(result, first_cell)) report.json += json_line(line);
  report.text = review_text(result, first_cell);
  report.svg = chart_svg(review_chart(result));
  return report;
}

std::vector<double> solve(const std::vector<Game>& games, const Options& options) {
  std::vector<std::string> unheard;
  const Listener listener = Access::listener(unheard);
  Budget budget;
  read_options(options, listener, [&](OptionTable& table) {
    table.real("time-limit", budget.seconds, 0.001, 1e6, "");
  });
  if (games.empty()) return {};
  const Rules& first = *Access::state_of(games[0]).rules;
  if (first.file() != nullptr)
    fail(
        "{} has no solver. Only k in a row and Othello have one. Use the values of a search, such "
        "as mcts.",
        first.name());
  const std::unique_ptr<Solver> solver = Solver::make(*first.bitboards());
  std::vector<double> numbers(games.size() * first.moves(),
                              std::numeric_limits<double>::quiet_NaN());
  for (std::size_t row = 0; row < games.size(); ++row) {
    const auto& [rules, game, starter] = Access::state_of(games[row]);
    if (*rules != first)
      fail("these are games of {} and of {}. Solve one kind at a time.", first.name(),
           rules->name());
    if (game.outcome()) continue;
    listener.progress(static_cast<double>(row) / static_cast<double>(games.size()),
                      count_of(row, "position"));
    const auto results = results_of(*solver, *first.bitboards(), game.position(), budget);
    if (!results) fail("the time limit ran out on {}.", position_phrase(game));
    for (const Move move : game.legal_moves())
      numbers[row * first.moves() + move] = (*results)[move];
  }
  return numbers;
}

}  // namespace noughts::v1
