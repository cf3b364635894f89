#pragma once

#include <string>
#include <vector>

#include "infer/bot_process.hpp"
#include "infer/player.hpp"
#include "support/stopwatch.hpp"

namespace noughts {

/// Somebody's engine, which speaks GTP. That has no way to set up a board, so the engine is told
/// the moves of the game: those that it has not seen or, for another game, all.
class GtpPlayer final : public Player {
 public:
  GtpPlayer(const std::string& command, const BitboardRules& rules, Timeouts timeouts)
      : Player("gtp:" + command, rules), process_(command, timeouts) {}

  [[nodiscard]] bool is_foreign() const override { return true; }

  /// Throws Error for a game that does not know its moves.
  Evaluation evaluate(const Game& game) override;

 private:
  Evaluation ask_for_move(const Game& game);
  /// Sends them all at once, and returns the first word of the last answer. Throws Error if one is
  /// refused.
  std::string ask(const std::vector<std::string>& commands);
  /// The first line of the next answer, after its "=".
  std::string read_answer(const std::string& command, const Stopwatch& waited);
  std::string read_line(const std::string& command, const Stopwatch& waited);

  BotProcess process_;
  /// The moves on the engine's board, once it has one.
  std::optional<std::vector<Move>> known_;
  /// Whether the empty line that ends the last answer is still to be read.
  bool in_answer_ = false;
};

}  // namespace noughts
