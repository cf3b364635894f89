#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "infer/answer.hpp"
#include "infer/load_player.hpp"
#include "model/forward_pass.hpp"
#include "search/solver.hpp"
#include "support/listener.hpp"
#include "support/option_table.hpp"

namespace noughts {

struct InferRequest {
  std::string player;
  PlayerOptions players;
  /// With it, positions come as lists of moves instead of boards.
  std::optional<std::string> moves;
  BoardOptions reading;
  std::optional<int> first_cell;
  double explore = 0;
  std::optional<std::uint64_t> seed;
  bool explain = false;
  bool unmasked = false;
};

void add_infer_options(OptionTable& table, InferRequest& request);

/// A position that was asked about.
struct Query {
  std::optional<Game> game;
  Mark starter = Mark::kX;
  /// Why it gets no move, if it gets none: the game `is_over`, or the text is bad.
  std::string problem;
  bool is_over = false;
};

/// Loads a player once, and proposes a move for any number of positions.
class Inference {
 public:
  /// `request` must outlive it.
  Inference(const InferRequest& request, Listener listener);

  [[nodiscard]] const Player& player() const { return *player_; }

  [[nodiscard]] Query read(std::string_view text);
  /// The queries go through the player together. `visit` gets each in turn, with its answer unless
  /// it has a problem.
  void answer(std::span<const Query> queries,
              const std::function<void(const Query&, const Answer*)>& visit);

 private:
  Query on_board(std::string_view text);
  Query after_moves(std::string_view moves);
  Answer complete(const Query& query, Evaluation evaluation);
  void note_once(const std::string& note);

  const InferRequest& request_;
  Listener listener_;
  std::unique_ptr<Player> player_;
  Rules rules_;
  Random random_{0};
  std::unique_ptr<Solver> solver_;
  std::optional<ForwardPass> unmasked_;
  std::array<bool, 2> knows_side_{true, true};  ///< By Side.
  std::set<std::string> noted_;
};

}  // namespace noughts
