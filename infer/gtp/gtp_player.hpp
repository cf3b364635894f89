#pragma once

#include <string>
#include <vector>

#include "infer/bot_process.hpp"
#include "infer/player.hpp"

namespace noughts {

/// Somebody's engine, which speaks GTP. That has no way to set up a board, so the engine is told
/// the moves of the game: those that it has not seen or, for another game, all.
class GtpPlayer final : public Player {
 public:
  GtpPlayer(const std::string& command, const Rules& rules, Timeouts timeouts)
      : Player("gtp:" + command, rules), process_(command, timeouts) {}

  [[nodiscard]] bool is_foreign() const override { return true; }

  /// Throws Error.
  Evaluation evaluate(const Turn& turn) override;
  Evaluation evaluate_game(const Game& game) override;

 private:
  /// Sends them all at once, and returns the last answer. Throws Error if one is refused.
  std::string ask(const std::vector<std::string>& commands);
  /// With its "=" or "?".
  std::string read_answer(const std::string& command);

  BotProcess process_;
  /// The moves on the engine's board, once it has one.
  std::optional<std::vector<Move>> known_;
};

}  // namespace noughts
