#pragma once

#include "infer/bot_process.hpp"
#include "infer/player.hpp"

namespace noughts {

/// Somebody's program. It reads a plain board a line, on which X started, and answers a move a
/// line. For a rules file it reads the moves so far.
class CommandPlayer final : public Player {
 public:
  CommandPlayer(const std::string& command, const Rules& rules, Timeouts timeouts)
      : Player("cmd:" + command, rules), process_(command, timeouts) {}

  [[nodiscard]] bool is_foreign() const override { return true; }
  Evaluation evaluate(const Game& game) override {
    return process_.talk([&] { return ask(game); });
  }

 private:
  Evaluation ask(const Game& game);

  BotProcess process_;
};

}  // namespace noughts
