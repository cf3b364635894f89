#include "play/page/room.hpp"

#include <thread>

#include "grade/review_report.hpp"
#include "infer/model_players.hpp"
#include "play/page/network_view.hpp"
#include "play/page/pattern_view.hpp"
#include "play/page/position_view.hpp"
#include "train/tabular/selfplay.hpp"

namespace noughts {
namespace {

constexpr Budget kSolverBudget{.seconds = 0.3};
/// Where the whole game is out of reach, hints still give the wins and losses that are this near.
constexpr int kDepthOfHints = 6;
constexpr double kRateOfLearningFromPeople = 0.5;

Json why_played(const Player& player, const Game& before, const Evaluation& evaluation, Move move,
                const Game& game) {
  const bool meant = evaluation.move == move || contains(evaluation.choices, move);
  Json why{{"move", move}, {"by_chance", !meant}};
  if (evaluation.move) why["preferred"] = *evaluation.move;
  if (evaluation.search) why["depth"] = evaluation.search->depth;
  if (player.value_network() != nullptr && player.rules().file() == nullptr && !game.outcome())
    why["patterns"] = pattern_view(*player.value_network(), before.turn(), game.turn());
  return why;
}

/// Of all the positions of a small game.
int count_different_moves(Player& one, Player& another) {
  const BitboardRules& rules = *one.rules().bitboards();
  return static_cast<int>(std::ranges::count_if(live_turns(rules), [&](const Turn& turn) {
    const Game game(rules, turn);
    return one.evaluate(game).move != another.evaluate(game).move;
  }));
}

}  // namespace

Room::Room(const PlayerOptions& options, std::unique_ptr<Player> given, std::uint64_t seed)
    : rules_(options.rules.value()),
      roster_(options, std::move(given), seed),
      grader_(rules_),
      random_(seed) {}

Game Room::replay(const Json& request) const {
  Game game(rules_);
  for (const Json& move : list_member(request, "moves")) {
    if (!move.is_number_unsigned() ||
        move.get<std::uint64_t>() > std::numeric_limits<Move>::max()) {
      fail("\"moves\" must hold only the numbers of moves.");
    }
    game.play(move.get<int>());
  }
  return game;
}

std::vector<std::optional<int>> Room::solve(const Game& game) {
  if (rules_.file() != nullptr) return {};
  const Position position = game.position();
  const std::lock_guard lock(solver_mutex_);
  if (!solver_) solver_ = Solver::make(*rules_.bitboards());
  if (const auto exact = solver_->move_scores(position, kSolverBudget))
    return {exact->begin(), exact->end()};

  std::vector<std::optional<int>> known(rules_.moves());
  if (counts_margin(rules_)) return known;
  if (const auto near = solver_->scores_at_depth(position, kDepthOfHints, kSolverBudget)) {
    for (std::size_t move = 0; move < known.size(); ++move) {
      if ((*near)[move] != 0) known[move] = (*near)[move];
    }
  }
  return known;
}

Json Room::position(const Json& request) const { return position_view(rules_, replay(request)); }

Json Room::hints(const Json& request) {
  const auto seat = roster_.find(text_member(request, "player"));
  const Game game = replay(request);
  if (game.outcome()) fail("the game is over, so there is no move.");
  Json view = position_view(rules_, game);
  const std::vector<std::optional<int>> solved = solve(game);
  // A reply needs the same player, and comes first. The hints then start again.
  struct MakesWay {};
  while (true) {
    while (replies_under_way_ > 0) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    try {
      const InterruptionCheck check([&] {
        if (replies_under_way_ > 0) throw MakesWay();
      });
      seat->with_player([&](Player& player) { add_hints(view, game, player, solved); });
      return view;
    } catch (const MakesWay&) {
      continue;
    }
  }
}

Json Room::reply(const Json& request) {
  const auto seat = roster_.find(text_member(request, "player"));
  const double explore = real_member(request, "explore", 0, 1);
  Game game = replay(request);
  if (game.outcome()) fail("the game is over, so there is no move.");
  Random random = [&] {
    const std::lock_guard lock(random_mutex_);
    return Random(random_.bits());
  }();

  ++replies_under_way_;
  const std::shared_ptr<void> at_the_end(nullptr, [&](void* /*nothing*/) { --replies_under_way_; });
  return seat->with_player([&](Player& player) {
    if (player.lacks(game))
      fail("this opponent's file has no move for this board. Undo, or choose another opponent.");
    player.reseed(Random(random).bits());
    const Game before = game;
    const Evaluation evaluation = player.evaluate(game);
    const Move move = choose_move(player, game, evaluation, explore, random);
    game.play(move);
    Json result = position_view(rules_, game);
    result["why"] = why_played(player, before, evaluation, move, game);
    if (player.network() != nullptr)
      result["network"] = network_view(*player.network(), before.position());
    return result;
  });
}

Json Room::review(const Json& request, const Watch& watch) const {
  const Game game = replay(request);
  struct Stopped : std::exception {};
  const auto tell = [&](double share, const std::string& words) {
    if (watch.stopped()) throw Stopped();
    watch.progress(share, words);
  };
  try {
    const Review review = review_game(*roster_.make_reviewer(), game.record().moves(), tell);
    return {{"moves", review_json(review, 0)}, {"in_discs", counts_margin(rules_)}};
  } catch (const Stopped&) {
    return {{"stopped", true}};
  }
}

Json Room::learn(const Json& request) {
  const auto seat = roster_.find(text_member(request, "player"));
  const Game game = replay(request);
  if (!seat->card().learns) fail("only a TD table learns from its games.");
  if (!game.outcome()) fail("the game is not over yet.");
  const auto draw_reward = static_cast<float>(real_member(request, "draw_reward", 0, 1));

  return seat->with_player([&](Player& player) {
    auto& original = dynamic_cast<TablePlayer&>(player);
    auto learner = std::make_unique<TablePlayer>(original.name(), original.table());
    ValueTable& table = learner->table();
    table.set_draw_reward(draw_reward);
    const std::string before = table.text();
    learn_from(table, game.record(), kRateOfLearningFromPeople);
    if (table.text() == before) return Json{{"changed", false}};
    Json result{{"changed", true},
                {"moves_changed", count_different_moves(original, *learner)},
                {"grade", grader_.grade_of(*learner)},
                {"before", grader_.grade_of(original)},
                {"text", table.text()}};
    result["player"] = roster_.add_trained(std::move(learner))->json();
    return result;
  });
}

}  // namespace noughts
