#include "grade/test_set.hpp"

#include <algorithm>

namespace noughts {
namespace {

TestPosition position_of(const BitboardRules& rules, const SolvedBoard& board) {
  const Position position = board.turn.position;
  const std::optional<RankedMoves>& ranked = board.ranked;
  TestPosition test{Game(rules, board.turn), list_of(board.keeping),
                    list_of(ranked ? ranked->quickest : board.keeping)};
  test.results.reserve(test.game.move_count());
  for (const Move move : Members(ranked ? rules.legal_moves(position) : 0)) {
    test.results.push_back(counts_margin(rules) ? ranked->margins[move]
                                                : size_of(ranked->winning & bit(move)) +
                                                      size_of(ranked->not_losing & bit(move)) - 1);
  }
  if (counts_margin(rules)) return test;
  test.wins = list_of(rules.winning_moves(position));
  const MoveSet blocks = rules.blocking_moves(position);
  if (test.wins.empty() && size_of(blocks) == 1 &&
      rules.winning_moves(rules.play(position, lowest(blocks)).position) == 0)
    test.blocks = list_of(blocks);
  return test;
}

TestPosition position_of(const PositionGraph& graph, std::span<const int> scores,
                         std::size_t number, const Game& game) {
  TestPosition test{game};
  const int best = scores[number];
  for (const PositionGraph::Edge edge : graph.edges_of(number)) {
    const int score = score_of_edge(graph, scores, game.side(), edge);
    test.results.push_back(std::clamp(score, -1, 1));
    if (test.results.back() == std::clamp(best, -1, 1)) test.keeping.push_back(edge.move);
    if (score == best) test.best.push_back(edge.move);
    if (score == kScoreOfWinAtOnce) test.wins.push_back(edge.move);
    if (score > 1 - kScoreOfWinAtOnce) test.blocks.push_back(edge.move);
  }
  if (!test.wins.empty() || test.blocks.size() > 1 || game.move_count() == 1) test.blocks.clear();
  return test;
}

}  // namespace

TestSet::TestSet(const Rules& game, SolvedBoards solved, bool is_whole)
    : rules(game),
      boards(std::move(solved)),
      whole(is_whole),
      graph(game.is_small() ? PositionGraph::explore(game) : nullptr) {}

TestSet TestSet::usual(const Rules& rules, std::optional<std::size_t> count, std::uint64_t seed,
                       const Progress& progress) {
  if (rules.is_small() && !count)
    return {rules, SolvedBoards::whole_game(*rules.bitboards()), true};
  if (rules.file() == nullptr || count) {
    return {rules, SolvedBoards::sample(rules.bitboards("--sample, with its exact solver,"),
                                        count.value_or(kDefaultSample), seed, progress)};
  }
  TestSet all(rules, {});
  all.graph = PositionGraph::explore(rules, progress);
  all.whole = all.graph != nullptr;
  if (all.whole) all.scores = solve_graph(*all.graph);
  return all;
}

void TestSet::for_each_part(const std::function<void(std::span<const TestPosition>)>& visit) const {
  constexpr std::size_t kPartOfFile = 8192;
  std::vector<TestPosition> part;
  if (scores.empty()) {
    part.reserve(size());
    for (const SolvedBoard& board : boards.all)
      part.push_back(position_of(*rules.bitboards(), board));
    visit(part);
    return;
  }
  PositionGraph::Walker walker(*graph);
  for (std::size_t number = 0; number < size(); ++number) {
    part.push_back(position_of(*graph, scores, number, walker.go_to(number)));
    if (part.size() == kPartOfFile || number + 1 == size()) visit(std::exchange(part, {}));
  }
}

}  // namespace noughts
