#include "search/mcts.hpp"

#include <algorithm>
#include <cmath>

#include "support/stopwatch.hpp"

namespace noughts {
namespace {

/// For results from -1 to 1, how much a move that was seldom tried is favoured.
constexpr double kCuriosity = 1.4;
/// Past this, about 100 MB, the tree stops growing and the playouts go on.
constexpr std::size_t kMostNodes = 3'000'000;

/// A move, and what has come of it for the side that made it.
struct TreeNode {
  Move move = 0;
  std::uint32_t first_child = 0;
  std::uint16_t children = 0;
  /// 1, 0 or -1, once it is certain.
  std::optional<std::int8_t> result;
  std::int64_t visits = 0;
  std::int64_t total = 0;

  [[nodiscard]] double value() const {
    return result ? *result
                  : static_cast<double>(total) /
                        static_cast<double>(std::max<std::int64_t>(visits, 1));
  }
};

template <GameRules G>
class Mcts {
 public:
  using Position = typename G::Position;

  Mcts(const G& game, Random& random) : game_(game), random_(random) {}

  MctsResult run(const Position& root, std::uint64_t playouts, double seconds) {
    const Stopwatch stopwatch;
    MctsResult result;
    expand(0, root);
    try_wins_first(root);
    do {
      descend(0, root);
      ++nodes_[0].visits;
    } while (++result.playouts < playouts && !certain_result(0) && !stopwatch.is_past(seconds));

    for (const TreeNode* node = nodes_.data(); node->children > 0;) {
      node = &*std::ranges::max_element(children_of(*node), {}, [](const TreeNode& child) {
        return std::tuple(child.result.value_or(0), child.visits, child.total);
      });
      result.line.push_back(node->move);
    }
    result.move = result.line.front();
    result.is_exact = certain_result(0).has_value();
    const std::span<TreeNode> moves = children_of(nodes_[0]);
    std::ranges::sort(moves, {}, &TreeNode::move);
    for (const TreeNode& child : moves) result.values.push_back(static_cast<float>(child.value()));
    return result;
  }

 private:
  std::span<TreeNode> children_of(const TreeNode& node) {
    return std::span(nodes_).subspan(node.first_child, node.children);
  }

  [[nodiscard]] int result_of(const Position& position) const {
    return std::clamp(game_.margin(position), -1, 1);
  }

  /// Plays one more game from the position after a node's move. Returns its result for the mover.
  int descend(std::size_t index, const Position& position) {
    if (nodes_[index].children == 0) {
      if (nodes_[index].visits == 0 || nodes_.size() > kMostNodes) return play_at_random(position);
      expand(index, position);
    }
    const std::size_t chosen = most_urgent(nodes_[index]);
    if (!nodes_[chosen].result) {
      const auto child = game_.play(position, nodes_[chosen].move);
      const bool is_over = game_.has_ended(child.position);
      const int result =
          child.for_parent(is_over ? result_of(child.position) : descend(chosen, child.position));
      nodes_[chosen].total += result;
      ++nodes_[chosen].visits;
      if (const std::optional<int> certain =
              is_over ? result_of(child.position) : certain_result(chosen))
        nodes_[chosen].result = child.for_parent(*certain);
      return result;
    }
    ++nodes_[chosen].visits;
    return *nodes_[chosen].result;
  }

  void expand(std::size_t index, const Position& position) {
    const std::size_t first = nodes_.size();
    for (const Move move : game_.moves_from(position)) nodes_.push_back({move});
    random_.shuffle(std::span(nodes_).subspan(first));
    nodes_[index].first_child = first;
    nodes_[index].children = nodes_.size() - first;
  }

  /// So that a search with fewer playouts than moves still takes a win at once.
  void try_wins_first(const Position& root) {
    std::ranges::stable_partition(children_of(nodes_[0]), [&](const TreeNode& node) {
      const auto child = game_.play(root, node.move);
      return game_.has_ended(child.position) && child.for_parent(result_of(child.position)) > 0;
    });
  }

  std::size_t most_urgent(const TreeNode& node) {
    const double spread = kCuriosity * std::sqrt(std::log(static_cast<double>(node.visits + 1)));
    std::pair<double, const TreeNode*> best{-2, nullptr};
    for (const TreeNode& child : children_of(node)) {
      if (child.visits == 0) return &child - nodes_.data();
      const double urgency =
          child.value() +
          (child.result ? 0 : spread / std::sqrt(static_cast<double>(child.visits)));
      if (urgency > best.first) best = {urgency, &child};
    }
    return best.second - nodes_.data();
  }

  /// For the side to move after a node's move: a win if any move wins, and else the best of all.
  std::optional<int> certain_result(std::size_t index) {
    std::optional<int> best = nodes_[index].children > 0 ? std::optional(-1) : std::nullopt;
    for (const TreeNode& child : children_of(nodes_[index])) {
      if (child.result == 1) return 1;
      best =
          best && child.result ? std::optional(std::max<int>(*best, *child.result)) : std::nullopt;
    }
    return best;
  }

  int play_at_random(Position position) {
    int sign = 1;
    while (!game_.has_ended(position)) {
      auto child = game_.play(position, any_move(position));
      sign = child.for_parent(sign);
      position = std::move(child.position);
    }
    return sign * result_of(position);
  }

  Move any_move(const Position& position) {
    const auto pick = [&](const auto& moves) { return moves[random_.below(moves.size())]; };
    if constexpr (BitboardGame<G>) {
      return pick(game_.moves_from(position));
    } else {
      return pick(game_.moves_in_any_order(position));
    }
  }

  const G& game_;
  Random& random_;
  std::vector<TreeNode> nodes_ = std::vector<TreeNode>(1);
};

}  // namespace

MctsResult search_by_playouts(const Game& game, std::uint64_t playouts, double seconds,
                              Random& random) {
  return game.visit([&]<typename G>(const G& rules, const typename G::Position& position) {
    return Mcts<G>(rules, random).run(position, playouts, seconds);
  });
}

}  // namespace noughts
