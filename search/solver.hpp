#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/bitboard_rules.hpp"
#include "support/stopwatch.hpp"

namespace noughts {

// A score is for the side to move. Where the margin counts, it is the final margin. Elsewhere it is
// 0 for a draw; for a win it is 1 with the winner's last possible mark, 2 with the one before, and
// so on; and a loss is the negative of the opponent's win.

/// How many more marks are made, by both sides, in best play for `score`. The margin must not
/// count.
[[nodiscard]] int moves_to_end(const Grid& grid, Position position, int score);

/// "win", "draw" or "loss"
[[nodiscard]] std::string result_word(int score);

/// When a search gives up. A count of positions, unlike time, gives the same answers on every run.
struct Budget {
  double seconds = std::numeric_limits<double>::infinity();
  std::uint64_t positions = std::numeric_limits<std::uint64_t>::max();
};

/// A position's moves, by what they lead to in best play.
struct RankedMoves {
  /// From a score for each of the `legal` moves.
  [[nodiscard]] static RankedMoves of(MoveSet legal, std::vector<int> scores);

  int score = 0;
  MoveSet winning = 0;
  MoveSet not_losing = 0;
  /// Those that reach `score`: they win soonest or lose latest, or have the best margin.
  MoveSet quickest = 0;
  /// Each move's score, where the margin counts.
  std::vector<int> margins;
};

/// Finds out what best play leads to. Each position must have a move to make. Each answer is
/// nothing if the budget ran out.
class Solver {
 public:
  [[nodiscard]] static std::unique_ptr<Solver> make(const BitboardRules& rules);
  virtual ~Solver() = default;

  [[nodiscard]] std::optional<int> score(Position position, Budget budget = {});

  /// The score that each move leads to; 0 for illegal ones.
  [[nodiscard]] std::optional<std::vector<int>> move_scores(Position position, Budget budget = {});

  /// The same when it looks `depth` moves ahead, and takes whatever lies beyond for a draw.
  [[nodiscard]] std::optional<std::vector<int>> scores_at_depth(Position position, int depth,
                                                                Budget budget = {});

  /// Where the margin does not count, this is cheaper than move_scores(), since it does not ask how
  /// fast a worse move wins or loses.
  [[nodiscard]] std::optional<RankedMoves> rank_moves(Position position, Budget budget = {});

  /// The lowest of the best moves, and its score.
  [[nodiscard]] std::optional<std::pair<Move, int>> best_move(Position position,
                                                              Budget budget = {});

  /// The positions visited for the last answer.
  [[nodiscard]] std::uint64_t visited() const { return visited_; }

 protected:
  explicit Solver(const BitboardRules& rules) : rules_(rules) {}

  /// To be called for each position. It unwinds the search once the budget is spent.
  void count_position() {
    if (visited_ == budget_.positions ||
        (++visited_ % 1024 == 0 && stopwatch_.is_past(budget_.seconds)))
      throw OutOfBudget();
  }

  /// Called before each question.
  virtual void start() {}
  virtual int exact_score(Position position) = 0;
  virtual int move_score(Position position, Move move) = 0;
  virtual int move_score_at_depth(Position position, Move move, int depth) = 0;
  /// Whether `move` scores at least `score`.
  virtual bool move_reaches(Position position, Move move, int score) = 0;

 private:
  struct OutOfBudget {};

  template <typename Work>
  auto within(Budget budget, const Work& work) -> std::optional<decltype(work())>;
  template <typename Score>
  std::optional<std::vector<int>> score_each(Position position, Budget budget, const Score& score);

  BitboardRules rules_;
  Budget budget_;
  std::uint64_t visited_ = 0;
  Stopwatch stopwatch_;
};

}  // namespace noughts
