// A browser has no compiler, so it has only the rules files that are built in.

#include "game/file/call_guard.hpp"
#include "game/file/loader.hpp"

namespace noughts {

RulesFile load_rules_file(const std::string& /*path*/) {
  fail("a rules file needs a C compiler, which only an installed noughts can use.");
}

// The built-in games are tested, and a browser has no signals. So their calls are not guarded.
struct CallGuard::State {
  std::vector<std::uint64_t> game;
  std::array<Move, kMostMoves> moves{};
  std::vector<std::uint8_t> features;
};

CallGuard::CallGuard() : state_(std::make_unique<State>()) {}
CallGuard::~CallGuard() = default;

CallGuard& CallGuard::of_this_thread() {
  static CallGuard guard;
  return guard;
}

std::span<std::uint64_t> CallGuard::room_for_game(std::span<const std::uint64_t> game) {
  state_->game.assign(game.begin(), game.end());
  return state_->game;
}

Move* CallGuard::room_for_moves() { return state_->moves.data(); }

std::span<std::uint8_t> CallGuard::room_for_features(std::size_t cells) {
  state_->features.assign(cells, 0);
  return state_->features;
}

const char* CallGuard::run(void (*call)(const void*), const void* argument) {
  call(argument);
  return nullptr;
}

}  // namespace noughts
