#include "grade/position_graph.hpp"

#include "support/interruption.hpp"
#include "support/numbers.hpp"

namespace noughts {

std::uint64_t PositionGraph::identity(PositionKey key, Side side) const {
  const std::uint64_t low = rules_.file() != nullptr ? 0 : key.low;
  return scramble(scramble(key.high + 1) + low) + static_cast<std::uint64_t>(side);
}

std::shared_ptr<const PositionGraph> PositionGraph::explore(const Rules& rules,
                                                            const Progress& progress) {
  const auto graph = std::make_shared<PositionGraph>(rules);
  Walker walker(*graph);
  const Game start(rules);
  graph->nodes_.push_back({0, 0, 0, start.side()});
  graph->numbers_[graph->identity(start.key().first, start.side())] = 0;
  for (std::size_t number = 0; number < graph->size(); ++number) {
    graph->add_edges(walker.go_to(number), number);
    if (graph->size() > kMostExactPositions || graph->edges_.size() > kMostExactMoves)
      return nullptr;
    if (progress && number % 8192 == 8191)
      progress(0, "listing " + count_of(graph->size(), "position"));
  }
  return graph;
}

void PositionGraph::add_edges(const Game& game, std::size_t number) {
  const auto depth = static_cast<std::uint16_t>(nodes_[number].depth + 1);
  game.visit([&](const auto& rules, const auto& position) {
    for (const Move move : rules.moves_from(position)) {
      const auto child = rules.play(position, move);
      const Side side = child.same_mover ? game.side() : other(game.side());
      if (rules.has_ended(child.position)) {
        edges_.push_back(
            {move, -1 - static_cast<int>(outcome_of(rules.margin(child.position), side))});
        continue;
      }
      const auto [entry, is_new] =
          numbers_.try_emplace(identity(rules.key(child.position), side), size());
      if (is_new) nodes_.push_back({static_cast<std::uint32_t>(number), move, depth, side});
      edges_.push_back({move, entry->second});
    }
  });
  first_edges_.push_back(edges_.size());
}

const Game& PositionGraph::Walker::go_to(std::size_t number) {
  const Node node = number == 0 ? Node() : graph_.nodes_[number];
  if (node.depth >= path_.size() || path_[node.depth].first != number) {
    Game next = go_to(node.parent);
    next.play(node.move);
    path_.erase(path_.begin() + node.depth, path_.end());
    path_.emplace_back(number, std::move(next));
  }
  return path_[node.depth].second;
}

int score_of_edge(const PositionGraph& graph, std::span<const int> scores, Side side,
                  PositionGraph::Edge edge) {
  if (const std::optional<Outcome> outcome = edge.outcome()) {
    if (outcome == Outcome::kDraw) return 0;
    return outcome == win_for(side) ? kScoreOfWinAtOnce : -kScoreOfWinAtOnce;
  }
  const int later = graph.side_of(edge.target) == side ? scores[edge.target] : -scores[edge.target];
  return later - std::clamp(later, -1, 1);
}

// Every position starts as a draw, and results spread back from the ends until nothing changes.
std::vector<int> solve_graph(const PositionGraph& graph) {
  std::vector<int> scores(graph.size());
  for (bool changed = true; std::exchange(changed, false);) {
    InterruptionCheck::run();
    for (std::size_t number = graph.size(); number-- > 0;) {
      int best = -kScoreOfWinAtOnce;
      for (const PositionGraph::Edge edge : graph.edges_of(number))
        best = std::max(best, score_of_edge(graph, scores, graph.side_of(number), edge));
      changed = std::exchange(scores[number], best) != best || changed;
    }
  }
  return scores;
}

}  // namespace noughts
