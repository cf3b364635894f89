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
  /// A number for each move, for display. See Player::shows(). A search gives them only on request.
  std::vector<float> values;
  /// The moves whose values a solver left unknown when it ran out of time.
  MoveSet undecided = 0;
  /// If not empty, it picks uniformly among these, of which `move` is one. One may come several
  /// times.
  MoveList choices;
  /// Of somebody else's scores: whether the highest was for an illegal move, and so was ignored.
  std::optional<bool> masked;
  /// Whether it gives the game up instead of moving, as only somebody's engine does.
  bool resigns = false;

  /// Of a search: how deep it went, the positions that it visited, and the moves that it expects.
  struct Search {
    int depth;
    std::uint64_t nodes;
    std::vector<Move> line;
    /// The best that it found, as SearchResult has them.
    int score;
    bool is_exact;
  };
  std::optional<Search> search;

  /// Whether the best move is one of those. It can be proved without the others.
  [[nodiscard]] bool unproved() const { return undecided != 0 && has(undecided, move.value()); }
};

using GamePointers = std::span<const Game* const>;

[[nodiscard]] std::vector<const Game*> pointers_to(std::span<const Game> games);
/// For games with bitboards.
[[nodiscard]] std::vector<Turn> turns_of(GamePointers games);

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
  [[nodiscard]] virtual bool lacks(const Game& /*game*/) const { return false; }

  /// The time limit that its search may well use up on a move, or 0.
  [[nodiscard]] virtual double seconds_a_move() const { return 0; }

  /// The game must not be over. Only a player from somebody else can make an illegal move.
  [[nodiscard]] virtual Evaluation evaluate(const Game& game) = 0;
  [[nodiscard]] virtual std::vector<Evaluation> evaluate_all(GamePointers games);

  /// Whether chance goes into evaluate() itself, and not only into the choice among its moves.
  [[nodiscard]] virtual bool samples() const { return false; }
  /// Gives that chance a seed.
  virtual void reseed(std::uint64_t /*seed*/) {}

  /// Whether a search goes on past its limits to give each move's value, for display. Otherwise
  /// only its own move has one.
  [[nodiscard]] bool gives_all_values() const { return all_values_; }
  void give_all_values(bool all) { all_values_ = all; }

  [[nodiscard]] std::optional<int> skill() const { return skill_; }
  void set_skill(std::optional<int> skill) { skill_ = skill; }

  void rename(std::string name) { name_ = std::move(name); }
  /// Its own chance of a random move, if it has one, and otherwise `usual`.
  [[nodiscard]] double explore_or(double usual) const { return explore_.value_or(usual); }
  void set_explore(std::optional<double> explore) { explore_ = explore; }

  /// In a timed game, the most that the next move may take. Only our own searches heed it.
  void allow_seconds(double seconds) { allowed_seconds_ = seconds; }

 protected:
  /// For a player that only such games have.
  [[nodiscard]] const BitboardRules& bitboards() const { return *rules_.bitboards(); }
  [[nodiscard]] double allowed_of(double seconds) const {
    return std::min(seconds, allowed_seconds_);
  }

 private:
  std::string name_;
  Rules rules_;
  std::optional<double> explore_;
  std::optional<int> skill_;
  bool all_values_ = false;
  double allowed_seconds_ = std::numeric_limits<double>::infinity();
};

/// The legal move with the highest of somebody else's `scores`. Any beyond the game's moves, such
/// as one for a pass, are for illegal ones. Throws Error for a score that is not a number or is
/// plus infinity; minus infinity is a common way to rule a move out.
[[nodiscard]] Evaluation by_foreign_scores(const BitboardRules& rules, const Turn& turn,
                                           std::span<const double> scores);

/// Player::evaluate_all, with a report after each position if the player is slow.
[[nodiscard]] std::vector<Evaluation> evaluate_with_progress(Player& player, GamePointers games,
                                                             const Progress& progress);
/// Asks a player that may not repeat itself again. Returns the position_phrase() of a game that it
/// answers otherwise than in `evaluation`.
[[nodiscard]] std::optional<std::string> find_inconsistency(
    Player& player, GamePointers games, const std::vector<Evaluation>& evaluation);

/// The warning for such a position. `outcome` is what it casts doubt on, such as "its grade".
[[nodiscard]] std::string inconsistency_text(std::string_view player, std::string_view position,
                                             std::string_view outcome);

/// The chance of each move, when a random legal one replaces the chosen one with chance `explore`.
class Policy {
 public:
  /// Always a random one.
  explicit Policy(std::size_t legal_moves = 1) : legal_moves_(legal_moves) {}
  Policy(const Game& game, const Evaluation& evaluation, double explore);

  /// The legal moves that it picks among, unless it explores. One may come several times.
  [[nodiscard]] const MoveList& chosen() const { return chosen_; }
  /// The chance that the move made is one of `moves`, which are legal, lowest first. The extra
  /// precision lets a sum over the whole tree still round to the right double.
  [[nodiscard]] long double chance_of(std::span<const Move> moves) const;
  /// Whether a legal move has any chance.
  [[nodiscard]] bool allows(Move move) const { return explore_ > 0 || contains(chosen_, move); }
  /// The chance of an illegal move.
  [[nodiscard]] double illegal() const { return chosen_.empty() ? 1 - explore_ : 0; }

  /// illegal() must be 0.
  [[nodiscard]] Move draw(const Game& game, Random& random) const;

 private:
  std::size_t legal_moves_;
  MoveList chosen_;
  double explore_ = 1;
};

/// What choose_move() throws for a player that gives the game up.
class Resignation : public Error {
 public:
  using Error::Error;
};

/// A move drawn from the policy. Throws Error if the chosen move is illegal.
[[nodiscard]] Move choose_move(const Player& player, const Game& game, const Evaluation& evaluation,
                               double explore, Random& random);
/// "cmd:./bot picked cell 4 on the board ....x...., which is occupied. ..."
[[nodiscard]] std::string illegal_move_text(const Player& player, const Game& game, Move move);

}  // namespace noughts
