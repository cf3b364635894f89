#include "grade/review_verb.hpp"

#include "game/rules_option.hpp"
#include "game/text/move_list.hpp"
#include "grade/review_report.hpp"
#include "support/output_file.hpp"

namespace noughts {
namespace {

PlayerSource source_of(const ReviewRequest& request) {
  if (request.source != nullptr) {
    if (request.players.rules.value_or(request.source->rules) != request.source->rules)
      fail("this player plays {}. Leave out rules.", request.source->rules.name());
    return *request.source;
  }
  // A player's own game comes before the one that a file's name suggests.
  const std::string base = PlayerSpec::base_of(request.name);
  PlayerOptions options = request.players;
  if (!options.rules && file_extension(base).empty())
    options.rules = rules_of_files(request.records.files);
  Entrant entrant = std::move(load_entrants({request.name}, options).all.front());
  if (!entrant.player) throw Error(entrant.error);
  return std::move(entrant.source);
}

}  // namespace

void add_review_options(OptionTable& table, ReviewRequest& request) {
  request.players.notes = table.notes;
  table.add(
      "moves", "LIST", [&](const std::string& text) { request.moves = text; },
      "The game's moves, such as 4,0,8, f5d6c3 or h8,i9");
  table.count("game", request.game, 1, limits::kCount,
              "Which of the file's games (default: the first)");
  table.exclude("moves", "game");
  table.file("plot", request.plot, "Draw the course of the game, as SVG");
  add_rules_option(table, request.players.rules);
  add_reading_options(table, request.records);
}

ReviewReport run_review(const ReviewRequest& request, const Listener& listener) {
  const std::vector<std::string>& files = request.records.files;
  if (request.moves.has_value() == !files.empty())
    fail("give one game to review: after the PLAYER, such as bundled, either --moves or a FILE.");
  std::vector<std::string> inputs = files;
  inputs.push_back(PlayerSpec::base_of(request.name));
  require_distinct_files(inputs, {request.plot});
  std::optional<OutputFile> plot;
  if (!request.plot.empty()) plot.emplace(request.plot, ".svg");

  const std::unique_ptr<Player> reviewer = reviewer_from(source_of(request));
  const Rules& rules = reviewer->rules();
  std::optional<int> first_cell = request.records.reading.first_cell;
  if (request.moves && !first_cell) first_cell = first_cell_shown_by(rules, {{*request.moves}});
  if (request.moves && !first_cell) fail("{}", kAskForFirstCell);
  if (first_cell == 1) std::ignore = rules.bitboards("--first-cell");
  const GameRecord game = request.moves ? parse_moves(rules, *request.moves, *first_cell).record()
                                        : read_one_game(files[0], rules, request.records.reading,
                                                        request.game.value_or(1), listener.notes);

  ReviewReport report{review_game(*reviewer, game.moves(), listener.progress),
                      first_cell.value_or(0)};
  if (plot) {
    plot->write(chart_svg(review_chart(report.review)));
    plot->commit();
  }
  return report;
}

}  // namespace noughts
