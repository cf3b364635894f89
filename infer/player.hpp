#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "support/error.hpp"
#include "support/progress.hpp"

namespace noughts {

/// What a player makes of a position.
struct Evaluation {
  /// Its best move. With none, it picks uniformly among the legal ones.
  std::optional<Move> move;
  /// A number for each move, for display. See Player::shows().
  std::vector<float> values;
  /// The moves whose values a search left unknown when it ran out of time.
  MoveSet undecided = 0;
  /// If not empty, it picks uniformly among these, of which `move` is one.
  MoveSet choices = 0;
  /// Of somebody else's scores: whether the highest was for an illegal move, and so was ignored.
  std::optional<bool> masked;
  /// Whether it gives the game up instead of moving, as only somebody's engine does.
  bool resigns = false;

  /// Of a search: how deep it went, the positions that it visited, and the moves that it expects.
  struct Search {
    int depth;
    std::uint64_t nodes;
    std::vector<Move> line;
  };
  std::optional<Search> search;

  /// Whether the best move is one of those. It can be proved without the others.
  [[nodiscard]] bool unproved() const { return undecided != 0 && has(undecided, move.value()); }
};

enum class Shows { kNothing, kProbabilities, kScores };

struct Network;
struct ValueNetwork;

class Player {
 public:
  Player(std::string name, const Rules& rules) : name_(std::move(name)), rules_(rules) {}
  virtual ~Player() = default;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] virtual Shows shows() const { return Shows::kNothing; }
  /// Its weights, if it is a network of ours.
  [[nodiscard]] virtual const Network* network() const { return nullptr; }
  [[nodiscard]] virtual const ValueNetwork* value_network() const { return nullptr; }
  /// Whether it leaves some of its choice to chance.
  [[nodiscard]] virtual bool is_random() const { return explore_ > 0.0; }
  /// Whether it is somebody's program, which may not answer the same board in the same way twice.
  [[nodiscard]] virtual bool is_foreign() const { return false; }
  /// Whether evaluate_all() runs one computation, which may round differently in a smaller batch.
  [[nodiscard]] virtual bool takes_batches() const { return false; }

  /// Whether it is a file of moves that has none for this board. Its move there is illegal.
  [[nodiscard]] virtual bool lacks(const Turn& /*turn*/) const { return false; }

  /// The time limit that its search may well use up on a move, or 0.
  [[nodiscard]] virtual double seconds_a_move() const { return 0; }

  /// The game must not be over. Only a player from somebody else can make an illegal move.
  [[nodiscard]] virtual Evaluation evaluate(const Turn& turn) = 0;
  [[nodiscard]] virtual std::vector<Evaluation> evaluate_all(std::span<const Turn> turns);
  /// The same for a caller that knows the moves so far, which some players need.
  [[nodiscard]] virtual Evaluation evaluate_game(const Game& game) { return evaluate(game.turn()); }

  /// Whether a search goes on past its limits to give each move's value, for display. Otherwise
  /// only its own move has one.
  [[nodiscard]] bool gives_all_values() const { return all_values_; }
  void give_all_values(bool all) { all_values_ = all; }

  [[nodiscard]] std::optional<int> level() const { return level_; }
  void set_level(std::optional<int> level) { level_ = level; }

  void rename(std::string name) { name_ = std::move(name); }
  /// Its own chance of a random move, if it has one, and otherwise `usual`.
  [[nodiscard]] double explore_or(double usual) const { return explore_.value_or(usual); }
  void set_explore(std::optional<double> explore) { explore_ = explore; }

  /// In a timed game, the most that the next move may take. Only our own searches heed it.
  void allow_seconds(double seconds) { allowed_seconds_ = seconds; }

 protected:
  [[nodiscard]] double allowed_of(double seconds) const {
    return std::min(seconds, allowed_seconds_);
  }

 private:
  std::string name_;
  Rules rules_;
  std::optional<double> explore_;
  std::optional<int> level_;
  bool all_values_ = false;
  double allowed_seconds_ = std::numeric_limits<double>::infinity();
};

/// The legal move with the highest of somebody else's `scores`. Any beyond the game's moves, such
/// as one for a pass, are for illegal ones. Throws Error for a score that is not a number or is
/// plus infinity; minus infinity is a common way to rule a move out.
[[nodiscard]] Evaluation by_foreign_scores(const Rules& rules, const Turn& turn,
                                           std::span<const double> scores);

/// Player::evaluate_all, with a report after each position if the player is slow.
[[nodiscard]] std::vector<Evaluation> evaluate_with_progress(Player& player,
                                                             std::span<const Turn> turns,
                                                             const Progress& progress);
/// Asks a foreign player again, and returns a position that it answers otherwise than in
/// `evaluation`.
[[nodiscard]] std::optional<Turn> find_inconsistency(Player& player, std::vector<Turn> turns,
                                                     const std::vector<Evaluation>& evaluation);
/// The warning for such a position. `outcome` is what it casts doubt on, such as "its grade".
[[nodiscard]] std::string inconsistency_text(std::string_view player, const Rules& rules,
                                             const Turn& turn, std::string_view outcome);

/// The chance of each move, when a random legal one replaces the chosen one with chance `explore`.
class Policy {
 public:
  Policy(MoveSet legal, const Evaluation& evaluation, double explore);

  /// The chance that the move made is one of `moves`. The extra precision lets a sum over the
  /// whole tree still round to the right double.
  [[nodiscard]] long double chance_of(MoveSet moves) const;
  /// The legal moves that have any chance.
  [[nodiscard]] MoveSet possible() const { return explore_ > 0 ? legal_ : chosen_; }
  /// The chance of an illegal move.
  [[nodiscard]] double illegal() const { return chosen_ == 0 ? 1 - explore_ : 0; }
  /// illegal() must be 0.
  [[nodiscard]] Move draw(Random& random) const;

 private:
  MoveSet legal_;
  MoveSet chosen_ = 0;
  double explore_;
};

/// What choose_move() throws for a player that gives the game up.
class Resignation : public Error {
 public:
  using Error::Error;
};

/// A move drawn from the policy. Throws Error if the chosen move is illegal.
[[nodiscard]] Move choose_move(const Player& player, const Turn& turn, const Evaluation& evaluation,
                               double explore, Random& random);
/// "cmd:./bot picked cell 4 on the board ....x...., which is occupied. ..."
[[nodiscard]] std::string illegal_move_text(const Player& player, const Turn& turn, Move move);

}  // namespace noughts
