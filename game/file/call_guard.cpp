#include "game/file/call_guard.hpp"

#include <sys/mman.h>
#include <unistd.h>
#include <algorithm>
#include <array>
#include <atomic>
#include <csetjmp>
#include <csignal>
#include <ctime>
#include <mutex>
#include <vector>

#include "game/game_interface.hpp"

namespace noughts {

struct CallGuard::State {
  sigjmp_buf escape{};
  volatile std::sig_atomic_t is_in_call = 0;
  /// How often the thread's clock has struck during this call.
  volatile std::sig_atomic_t seconds_in_call = 0;
  timer_t clock{};
  /// Where the handler runs, since the fault may be that the usual stack is full.
  std::vector<char> stack = std::vector<char>(64 << 10);
  bool uses_stack = false;
  std::byte* mapping = nullptr;
  /// Each room ends here, where memory that may not be touched begins.
  std::byte* end = nullptr;
};

namespace {

constexpr std::array kCrashes{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
constexpr int kSecondsOfAnEndlessLoop = 3;
/// Of the rooms, and of the forbidden memory on each side. It is whole pages on every system.
constexpr std::size_t kZoneBytes = 64 << 10;

thread_local CallGuard::State* state_of_this_thread = nullptr;
std::array<struct sigaction, NSIG> earlier_actions;

int clock_signal() { return SIGRTMIN + 3; }

void on_crash(int signal, siginfo_t* origin, void* /*context*/) {
  CallGuard::State* const state = state_of_this_thread;
  if (state != nullptr && state->is_in_call != 0) ::siglongjmp(state->escape, signal);
  // It is not the rules' doing. A faulty instruction will run again, and meet the earlier handler.
  ::sigaction(signal, &earlier_actions[signal], nullptr);
  if (origin->si_code <= 0 || signal == SIGTRAP) std::raise(signal);
}

void on_clock(int signal, siginfo_t* /*origin*/, void* /*context*/) {
  CallGuard::State* const state = state_of_this_thread;
  if (state == nullptr || state->is_in_call == 0) return;
  state->seconds_in_call = state->seconds_in_call + 1;
  if (state->seconds_in_call >= kSecondsOfAnEndlessLoop) ::siglongjmp(state->escape, signal);
}

void install_handlers() {
  struct sigaction action {};
  action.sa_flags = SA_SIGINFO | SA_RESTART | SA_NODEFER | SA_ONSTACK;
  action.sa_sigaction = on_crash;
  for (const int signal : kCrashes) ::sigaction(signal, &action, &earlier_actions[signal]);
  action.sa_sigaction = on_clock;
  ::sigaction(clock_signal(), &action, nullptr);
}

/// It strikes for each second that this thread computes.
timer_t start_clock() {
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = clock_signal();
  event._sigev_un._tid = ::gettid();
  timer_t clock{};
  if (::timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &clock) != 0) throw std::bad_alloc();
  const itimerspec each_second{{1, 0}, {1, 0}};
  ::timer_settime(clock, 0, &each_second, nullptr);
  return clock;
}

}  // namespace

CallGuard& CallGuard::of_this_thread() {
  thread_local CallGuard guard;
  return guard;
}

CallGuard::CallGuard() : state_(std::make_unique<State>()) {
  static std::once_flag once;
  std::call_once(once, install_handlers);
  void* const mapping =
      ::mmap(nullptr, 3 * kZoneBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  state_->mapping = static_cast<std::byte*>(mapping);
  ::mprotect(state_->mapping + kZoneBytes, kZoneBytes, PROT_READ | PROT_WRITE);
  state_->end = state_->mapping + 2 * kZoneBytes;

  stack_t stack{};
  ::sigaltstack(nullptr, &stack);
  state_->uses_stack = (stack.ss_flags & SS_DISABLE) != 0;
  stack = {.ss_sp = state_->stack.data(), .ss_size = state_->stack.size()};
  if (state_->uses_stack) ::sigaltstack(&stack, nullptr);
  state_of_this_thread = state_.get();
  state_->clock = start_clock();
}

CallGuard::~CallGuard() {
  ::timer_delete(state_->clock);
  state_of_this_thread = nullptr;
  const stack_t none{.ss_flags = SS_DISABLE};
  if (state_->uses_stack) ::sigaltstack(&none, nullptr);
  ::munmap(state_->mapping, 3 * kZoneBytes);
}

std::span<std::uint64_t> CallGuard::room_for_game(std::span<const std::uint64_t> game) {
  std::uint64_t* const room = reinterpret_cast<std::uint64_t*>(state_->end) - game.size();
  std::ranges::copy(game, room);
  return {room, game.size()};
}

Move* CallGuard::room_for_moves() { return reinterpret_cast<Move*>(state_->end) - kMostMoves; }

std::span<std::uint8_t> CallGuard::room_for_features(std::size_t cells) {
  const std::span room(reinterpret_cast<std::uint8_t*>(state_->end) - cells, cells);
  std::ranges::fill(room, 0);
  return room;
}

const char* CallGuard::run(void (*call)(const void*), const void* argument) {
  State& state = *state_;
  const int signal = sigsetjmp(state.escape, 0);
  if (signal == 0) {
    state.seconds_in_call = 0;
    state.is_in_call = 1;
    call(argument);
  }
  state.is_in_call = 0;
  if (signal == 0) return nullptr;
  if (signal == clock_signal()) return "is in an endless loop";
  return signal == SIGFPE ? "divides by zero" : "crashes, or reaches out of bounds";
}

}  // namespace noughts
