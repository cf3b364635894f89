#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "game/bitboard.hpp"

namespace noughts {

/// Keeps a fault that the checker never met from ending the program, and its work with it. A rules
/// file writes only into memory that lies apart from ours, and its crash or endless loop ends only
/// the call. This is no defence against a file that means harm.
class CallGuard {
 public:
  [[nodiscard]] static CallGuard& of_this_thread();
  CallGuard(const CallGuard&) = delete;
  CallGuard& operator=(const CallGuard&) = delete;
  ~CallGuard();

  // All three are the same memory.
  /// Holds a copy of `game`.
  [[nodiscard]] std::span<std::uint64_t> room_for_game(std::span<const std::uint64_t> game);
  [[nodiscard]] Move* room_for_moves();
  /// Holds zeros.
  [[nodiscard]] std::span<std::uint8_t> room_for_features(std::size_t cells);

  /// Null, or what `call` did, such as "crashes". It must own nothing that needs a destructor.
  template <typename Call>
  [[nodiscard]] const char* run(const Call& call) {
    return run([](const void* erased) { (*static_cast<const Call*>(erased))(); }, &call);
  }

  struct State;

 private:
  CallGuard();
  const char* run(void (*call)(const void*), const void* argument);

  std::unique_ptr<State> state_;
};

}  // namespace noughts
