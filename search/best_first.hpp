#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "game/shortlist.hpp"
#include "search/alpha_beta.hpp"
#include "search/move_lore.hpp"

namespace noughts {

/// Best-first minimax. It keeps its tree, follows the line that both sides now prefer to its end,
/// and there has every move judged. So it goes far along forced lines, and judges each position
/// once. That suits a search that can afford few of those steps: where each has hundreds of moves,
/// or where each is a call to somebody's own network.
///
/// Its caller has the positions judged, and so can put those of many searches together:
///
///     while (search.grow()) search.take_scores(scores_of(search.unjudged()));
template <GameRules G>
class BestFirst {
 public:
  using Position = typename G::Position;

  /// What a move from leaf() leads to.
  struct Unjudged {
    Move move;
    Position position;
    bool same_mover;
    Side side;
  };

  /// `game` must outlive it, and must go on after `root`, where `side` is to move.
  BestFirst(const G& game, Position root, Side side, std::uint64_t most_nodes)
      : game_(game),
        root_(std::move(root)),
        root_side_(side),
        most_nodes_(std::min(most_nodes, kRoomForNodes)),
        shortlist_(game, game.moves()) {}

  /// False once it has used up its nodes, or knows the result. The first call is always true.
  bool grow() {
    if (nodes_[0].is_settled) return false;
    path_.assign(1, 0);
    line_.clear();
    leaf_ = root_;
    leaf_side_ = root_side_;
    while (nodes_[path_.back()].children > 0) {
      auto [next, same_mover] = game_.play(leaf_, step_down());
      leaf_ = std::move(next);
      if (!same_mover) leaf_side_ = other(leaf_side_);
    }
    return add_children(leaf_);
  }

  /// There may be none, if every move ends the game.
  [[nodiscard]] std::span<const Unjudged> unjudged() const { return unjudged_; }
  /// The position that is being grown, and what it has been worth so far to its side to move.
  [[nodiscard]] const Position& leaf() const { return leaf_; }
  [[nodiscard]] int score_of_leaf() const {
    const Node& node = nodes_[path_.back()];
    return node.same_mover ? node.score : -node.score;
  }

  /// For each of unjudged(): what it is worth to its side to move, as from an Evaluator.
  void take_scores(std::span<const int> scores) {
    const std::span<Node> children = children_of(nodes_[path_.back()]);
    auto score = scores.begin();
    for (Node& child : children) {
      if (!child.is_settled)
        child.set_score(std::clamp(*score++, -kLargestEstimate, kLargestEstimate));
    }
    std::ranges::sort(children, {},
                      [](const Node& child) { return std::pair(-child.score, child.move); });
    for (std::size_t place = path_.size(); place-- > 0;) back_up(nodes_[path_[place]]);
  }

  /// For when it has stopped. A move that there were no nodes left for may look best and yet lose
  /// at once, which the rules alone show.
  void check_its_choice() {
    while (best_at_root().visits == 0) glance_at(best_at_root());
  }

  [[nodiscard]] SearchResult result() {
    const Node& best = best_at_root();
    SearchResult result{.move = best.move,
                        .near_best = {best.move},
                        .is_exact = nodes_[0].is_settled,
                        .nodes = nodes_.size() - 1};
    std::vector<Node> moves(children_of(nodes_[0]).begin(), children_of(nodes_[0]).end());
    std::ranges::sort(moves, {}, &Node::move);
    // A move that it has not looked into may have kept a higher score than the one that it trusts.
    for (const Node& one : moves)
      result.scores.push_back(one.score > best.score ? best.score - 1 : one.score);
    for (const Node* node = &best;;
         node = &*std::ranges::max_element(children_of(*node), {}, &Node::score)) {
      result.line.push_back(node->move);
      if (node->children == 0) break;
    }
    result.depth = static_cast<int>(result.line.size());
    return result;
  }

 private:
  /// About 100 MB.
  static constexpr std::uint64_t kRoomForNodes = 5'000'000;
  /// How much a move that was seldom followed is favoured in the search, and one that was often
  /// followed in the end.
  static constexpr double kCuriosity = 60;
  static constexpr double kTrust = 30;

  /// A move, and what it is worth to the side that made it.
  struct Node {
    void set_score(int for_next) {
      score = static_cast<std::int16_t>(same_mover ? for_next : -for_next);
    }

    Move move = 0;
    std::uint32_t first_child = 0;
    std::uint32_t visits = 0;
    std::uint16_t children = 0;
    std::int16_t score = 0;
    bool same_mover = false;
    /// Whether its score is proved.
    bool is_settled = false;
    /// Whether its children are only a shortlist, and whether they may be.
    bool is_narrowed = false;
    bool may_narrow = true;
  };

  std::span<Node> children_of(const Node& node) {
    return std::span(nodes_).subspan(node.first_child, node.children);
  }

  Move step_down() {
    const Node& parent = nodes_[path_.back()];
    const std::span<Node> children = children_of(parent);
    const double curiosity = kCuriosity * std::sqrt(std::log(2.0 + parent.visits));
    std::pair<double, const Node*> chosen{-2.0 * kProvedScore, nullptr};
    for (const Node& child : children) {
      const double urgency =
          child.score + (child.visits == 0 ? curiosity : curiosity / std::sqrt(1.0 + child.visits));
      if (!child.is_settled && urgency > chosen.first) chosen = {urgency, &child};
    }
    Shortlist::Step& step = line_.emplace_back(Shortlist::Step{chosen.second->move});
    std::ranges::transform(children.first(std::min(children.size(), Shortlist::kKept)),
                           step.best.begin(), &Node::move);
    path_.push_back(chosen.second - nodes_.data());
    return step.move;
  }

  /// False if there is no room for them.
  bool add_children(const Position& position) {
    auto moves = game_.moves_from(position);
    Node& leaf = nodes_[path_.back()];
    if constexpr (!BitboardGame<G>)
      leaf.is_narrowed = leaf.may_narrow && shortlist_.narrow(moves, line_);
    if (path_.size() > 1 && nodes_.size() - 1 + moves.size() > most_nodes_) return false;
    leaf.first_child = nodes_.size();
    leaf.children = moves.size();
    unjudged_.clear();
    for (const Move move : moves) {
      auto [next, same_mover] = game_.play(position, move);
      Node& child = nodes_.emplace_back(
          Node{.move = move, .same_mover = same_mover, .is_settled = game_.has_ended(next)});
      child.is_settled ? child.set_score(score_of_result(game_, next))
                       : unjudged_.push_back({move, std::move(next), same_mover,
                                              same_mover ? leaf_side_ : other(leaf_side_)});
    }
    return true;
  }

  void back_up(Node& node) {
    const std::span<Node> children = children_of(node);
    const int best = std::ranges::max_element(children, {}, &Node::score)->score;
    // Where the margin counts, a win may not be the largest.
    const bool wins = best >= kProvedScore && !counts_margin(game_);
    const bool is_settled = wins || std::ranges::all_of(children, &Node::is_settled);
    ++node.visits;
    if (is_settled && !wins && node.is_narrowed) {
      // That proves nothing, so the next visit has all its moves judged.
      node.children = 0;
      node.may_narrow = false;
      return;
    }
    node.is_settled = is_settled;
    node.set_score(best);
  }

  void glance_at(Node& child) {
    ++child.visits;
    if (child.is_settled || child.same_mover) return;
    const Position position = game_.play(root_, child.move).position;
    for (const Move reply : game_.moves_from(position)) {
      const auto [next, same_mover] = game_.play(position, reply);
      const int result = game_.has_ended(next) ? score_of_result(game_, next) : 0;
      const int score = same_mover ? -result : result;
      if (score < 0) child.score = std::min(child.score, static_cast<std::int16_t>(score));
    }
  }

  Node& best_at_root() {
    const MoveLore<G> lore(game_);
    const std::span<Node> children = children_of(nodes_[0]);
    const bool is_lost =
        std::ranges::max_element(children, {}, &Node::score)->score <= -kProvedScore;
    const auto merit = [&](const Node& child) {
      const bool is_estimate = !child.is_settled && std::abs(child.score) < kProvedScore;
      // A person would block even in a lost game.
      return std::tuple(child.score + (is_estimate ? kTrust * std::log(1.0 + child.visits) : 0),
                        is_lost && lore.blocks(root_, child.move), -child.move);
    };
    return *std::ranges::max_element(children, {}, merit);
  }

  const G& game_;
  Position root_;
  Side root_side_;
  std::uint64_t most_nodes_;
  Shortlist shortlist_;
  /// The first stands for the root.
  std::vector<Node> nodes_ = std::vector<Node>(1);
  /// From the root to the node that is being grown.
  std::vector<std::size_t> path_;
  std::vector<Shortlist::Step> line_;
  Position leaf_;
  Side leaf_side_ = Side::kFirst;
  std::vector<Unjudged> unjudged_;
};

}  // namespace noughts
