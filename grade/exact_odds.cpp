#include "grade/exact_odds.hpp"

#include <algorithm>
#include <cmath>

#include "support/interruption.hpp"

namespace noughts {
namespace {

struct Chances {
  long double win = 0;
  long double draw = 0;
  long double loss = 0;
};

/// The positions that can come up when one side follows its policies, and the other may do
/// anything.
class Reach {
 public:
  Reach(const PositionGraph& graph, std::span<const Policy> policies, Side side)
      : graph_(graph), policies_(policies), side_(side), places_(graph.size(), -1) {
    visits_.push_back({{0, 0}, 0});
    places_[0] = 0;
    for (std::size_t place = 0; place < visits_.size(); ++place) {
      if (!visits_[place].edge.outcome()) follow(place);
    }
  }

  /// Each pass works back from the ends. One is enough, unless positions can repeat.
  [[nodiscard]] Chances chances() const {
    constexpr long double kSettled = 1e-10L;
    std::vector<Chances> known(visits_.size(), {.draw = 1});
    long double change = 1;
    for (int pass = 0; pass < kLongestGame && change > kSettled; ++pass) {
      InterruptionCheck::run();
      change = 0;
      for (std::size_t place = visits_.size(); place-- > 0;) {
        if (visits_[place].edge.outcome()) continue;
        const Chances next = chances_of(visits_[place].edge.target, known);
        change = std::max(change, std::abs(next.draw - std::exchange(known[place], next).draw));
      }
    }
    return known[0];
  }

  /// The visits are breadth first, so the first loss is a shortest one.
  [[nodiscard]] std::optional<GameRecord> shortest_loss() const {
    const auto loss = std::ranges::find_if(visits_, [&](const Visit& visit) {
      return visit.edge.outcome() || policy_at(visit.edge.target).illegal() > 0;
    });
    if (loss == visits_.end()) return std::nullopt;
    GameRecord game{.outcome = win_for(other(side_))};
    for (const Visit* visit = &*loss; visit != visits_.data(); visit = &visits_[visit->from])
      game.played.push_back(visit->edge.move);
    std::ranges::reverse(game.played);
    return game;
  }

 private:
  /// How a position, or the first lost ending, was reached.
  struct Visit {
    PositionGraph::Edge edge;
    std::size_t from;
  };

  /// Valid until the next call.
  [[nodiscard]] const Policy& policy_at(std::size_t number) const {
    return graph_.side_of(number) == side_ ? policies_[number]
                                           : at_random_ = Policy(graph_.edges_of(number).size());
  }

  void follow(std::size_t place) {
    const std::size_t number = visits_[place].edge.target;
    const Policy& policy = policy_at(number);
    for (const PositionGraph::Edge edge : graph_.edges_of(number)) {
      if (!policy.allows(edge.move)) continue;
      if (edge.outcome() ? edge.outcome() != win_for(other(side_)) || std::exchange(has_loss_, true)
                         : places_[edge.target] >= 0)
        continue;
      if (!edge.outcome()) places_[edge.target] = static_cast<std::int32_t>(visits_.size());
      visits_.push_back({edge, place});
    }
  }

  [[nodiscard]] Chances chances_of(std::size_t number, const std::vector<Chances>& known) const {
    const Policy& policy = policy_at(number);
    Chances sum{.loss = policy.illegal()};
    for (const PositionGraph::Edge edge : graph_.edges_of(number)) {
      if (!policy.allows(edge.move)) continue;
      const Chances next =
          edge.outcome() ? chances_at_end(*edge.outcome()) : known[places_[edge.target]];
      const long double chance = policy.chance_of({&edge.move, 1});
      sum = {sum.win + chance * next.win, sum.draw + chance * next.draw,
             sum.loss + chance * next.loss};
    }
    return sum;
  }

  [[nodiscard]] Chances chances_at_end(Outcome outcome) const {
    if (outcome == Outcome::kDraw) return {.draw = 1};
    return outcome == win_for(side_) ? Chances{.win = 1} : Chances{.loss = 1};
  }

  const PositionGraph& graph_;
  std::span<const Policy> policies_;
  Side side_;
  std::vector<Visit> visits_;
  /// Of each position among the visits, or -1.
  std::vector<std::int32_t> places_;
  bool has_loss_ = false;
  mutable Policy at_random_;
};

}  // namespace

Odds exact_odds(const PositionGraph& graph, std::span<const Policy> policies, Side side) {
  const Reach reach(graph, policies, side);
  const Chances chances = reach.chances();
  return {static_cast<double>(chances.win), static_cast<double>(chances.draw),
          static_cast<double>(chances.loss), reach.shortest_loss()};
}

}  // namespace noughts
