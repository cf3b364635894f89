#pragma once

#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "game/game.hpp"
#include "support/progress.hpp"

namespace noughts {

/// The most positions that are graded exactly in a rules file.
inline constexpr std::size_t kMostExactPositions = 2'000'000;
/// The most legal moves in all of them, which take 1 GB.
inline constexpr std::size_t kMostExactMoves = 130'000'000;

/// Every position of a game that has a move to make, and where each move leads. They are numbered
/// from the start, breadth first. Two positions of a rules file are one if their Game is the same.
class PositionGraph {
 public:
  struct Edge {
    Move move;
    /// A position's number or, below 0, the end of the game.
    std::int32_t target;

    [[nodiscard]] std::optional<Outcome> outcome() const {
      return target < 0 ? std::optional(static_cast<Outcome>(-1 - target)) : std::nullopt;
    }
  };

  /// Null if the game has more than those limits allow.
  [[nodiscard]] static std::shared_ptr<const PositionGraph> explore(const Rules& rules,
                                                                    const Progress& progress = {});

  explicit PositionGraph(Rules rules) : rules_(std::move(rules)) {}

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] Side side_of(std::size_t number) const { return nodes_[number].side; }
  /// The lowest move first.
  [[nodiscard]] std::span<const Edge> edges_of(std::size_t number) const {
    return std::span(edges_).subspan(first_edges_[number],
                                     first_edges_[number + 1] - first_edges_[number]);
  }
  [[nodiscard]] std::size_t number_of(const Game& game) const {
    return numbers_.at(identity(game.key().first, game.side()));
  }

  /// Plays its way to positions, which is quickest if they come in order. The graph must outlive
  /// it, and its games.
  class Walker {
   public:
    explicit Walker(const PositionGraph& graph) : graph_(graph), path_{{0, Game(graph.rules_)}} {}
    /// Valid until the next call.
    const Game& go_to(std::size_t number);

   private:
    const PositionGraph& graph_;
    std::vector<std::pair<std::size_t, Game>> path_;
  };

 private:
  /// With the move by which it was first reached.
  struct Node {
    std::uint32_t parent;
    Move move;
    std::uint16_t depth;
    Side side;
  };

  [[nodiscard]] std::uint64_t identity(PositionKey key, Side side) const;
  void add_edges(const Game& game, std::size_t number);

  Rules rules_;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::vector<std::size_t> first_edges_{0};
  std::unordered_map<std::uint64_t, std::int32_t> numbers_;
};

/// A win that comes N moves after a position's own has this less N, and a loss the negative of
/// that.
inline constexpr int kScoreOfWinAtOnce = 1 << 24;

/// What best play leads to from each position, for its side. Play that can go on for ever is a
/// draw.
[[nodiscard]] std::vector<int> solve_graph(const PositionGraph& graph);
/// By those `scores`, what a move leads to for the `side` that makes it.
[[nodiscard]] int score_of_edge(const PositionGraph& graph, std::span<const int> scores, Side side,
                                PositionGraph::Edge edge);

}  // namespace noughts
