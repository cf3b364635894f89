#include "infer/infer_verb.hpp"

#include "game/text/board_parser.hpp"
#include "game/text/board_text.hpp"
#include "game/text/game_text.hpp"
#include "game/text/move_list.hpp"
#include "infer/player_options.hpp"

namespace noughts {

void add_infer_options(OptionTable& table, InferRequest& request) {
  table.add(
      "moves", "LIST", [&](const std::string& text) { request.moves = text; },
      "Give the position by its moves, such as 4,0,8, f5d6c3 or a7-a6,b2-b3; - reads one list per "
      "line");
  table.choice("to-move", request.reading.to_move, kMarkNames,
               "Who moves where the board does not show it (default: x when the counts are equal)");
  table.flag("allow-unreachable", request.reading.allow_unreachable,
             "Answer for the side with fewer marks, however far behind it is");
  add_first_cell_option(table, request.first_cell);
  add_explore_option(table, request.explore);
  table.seed(request.seed);
  table.flag("explain", request.explain, "Show what each move leads to in best play");
  table.flag("unmasked", request.unmasked, "Show a network's output for occupied cells too");
  add_player_options(table, request.players);
}

Inference::Inference(const InferRequest& request, Listener listener)
    : request_(request),
      listener_(std::move(listener)),
      player_(load_player(request.player, request.players)),
      rules_(player_->rules()) {
  if (request.explore > 0 || player_->is_random()) random_ = Random(listener_.seed(request.seed));
  if (player_->samples()) player_->reseed(random_.bits());
  if (request.explain)
    solver_ = Solver::make(rules_.bitboards("--explain, with its exact solver,"));
  if (request.first_cell == 1 || request.reading.to_move || request.reading.allow_unreachable)
    std::ignore = rules_.bitboards("each of --first-cell, --to-move and --allow-unreachable");
  if (const Network* network = player_->network()) {
    knows_side_ = {network->provenance.saw(Side::kFirst), network->provenance.saw(Side::kSecond)};
    if (request.unmasked) unmasked_.emplace(*network);
  } else if (request.unmasked) {
    fail("--unmasked needs a network that scores moves, from 'noughts train', which {} is not.",
         printable(request.player));
  }
}

Query Inference::read(std::string_view text) {
  try {
    Query query = request_.moves || rules_.file() != nullptr ? after_moves(text) : on_board(text);
    query.is_over = query.game->outcome().has_value();
    if (query.is_over)
      query.problem = ending_text(*query.game, query.starter) + ", so there is no move.";
    return query;
  } catch (const Error& error) {
    return {.problem = error.what()};
  }
}

Query Inference::on_board(std::string_view text) {
  const ParsedBoard parsed = parse_board(*rules_.bitboards(), text, request_.reading);
  if (!parsed.note.empty()) note_once(parsed.note);
  if (parsed.must_pass) {
    note_once(fmt::format("{} has no legal move and must pass, so the move is {}'s.",
                          letter(other(parsed.board.to_move())), letter(parsed.board.to_move())));
  }
  return {Game(*rules_.bitboards(), parsed.board), parsed.board.starter};
}

Query Inference::after_moves(std::string_view moves) {
  // The answer is a move too, so only the user may say that they count from 1.
  if (!request_.first_cell && first_cell_shown_by(rules_, {{std::string(moves)}}) != 0)
    fail("{}", kAskForFirstCell);
  Query query{parse_moves(rules_, moves, request_.first_cell.value_or(0))};
  if (const Mark waiting = query.game->side() == Side::kFirst ? Mark::kO : Mark::kX;
      request_.reading.to_move == waiting) {
    if (rules_.bitboards()->notation().black_and_white)
      fail("X always starts, so after those moves it is not {}'s turn. Leave out --to-move.",
           letter(waiting));
    query.starter = Mark::kO;
  }
  return query;
}

void Inference::answer(std::span<const Query> queries,
                       const std::function<void(const Query&, const Answer*)>& visit) {
  std::vector<const Game*> games;
  for (const Query& query : queries) {
    if (query.problem.empty()) games.push_back(&*query.game);
  }
  std::vector<Evaluation> evaluations = player_->evaluate_all(games);
  auto next = evaluations.begin();
  for (const Query& query : queries) {
    if (!query.problem.empty()) {
      visit(query, nullptr);
    } else if (Evaluation& evaluation = *next++; evaluation.resigns) {
      visit({.problem = printable(player_->name()) + " resigns, so there is no move.",
             .is_over = true},
            nullptr);
    } else {
      const Answer answer = complete(query, std::move(evaluation));
      visit(query, &answer);
    }
  }
}

Answer Inference::complete(const Query& query, Evaluation evaluation) {
  const Game& game = *query.game;

  if (!std::exchange(knows_side_[static_cast<int>(game.side())], true)) {
    note_once(
        fmt::format("this model never saw a move of the {} player, who is to move, so its "
                    "answer is a guess. Records made with --keep all have both sides.",
                    kSideNames.of(game.side())));
  }
  if (evaluation.unproved())
    note_once("a move is not proved: the search ran out of time. Raise --time-limit.");

  const Move move = choose_move(*player_, game, evaluation, request_.explore, random_);
  Answer answer{game, query.starter, std::move(evaluation), move};
  if (unmasked_) answer.unmasked = unmasked_->unmasked(game.position());
  if (solver_) {
    const Budget budget = rules_.is_small() ? Budget() : Budget{request_.players.time_limit};
    answer.solved = solver_->move_scores(game.position(), budget).value_or(std::vector<int>());
    if (answer.solved.empty())
      note_once("--explain could not solve a position in time. Raise --time-limit.");
  }
  return answer;
}

void Inference::note_once(const std::string& note) {
  if (noted_.insert(note).second) listener_.notes(note);
}

}  // namespace noughts
