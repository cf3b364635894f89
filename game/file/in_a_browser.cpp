// A browser has no compiler, so it loads no rules file.

#include "game/file/call_guard.hpp"
#include "game/file/loader.hpp"

namespace noughts {

RulesFile load_rules_file(const std::string& /*path*/) {
  fail("a rules file needs a C compiler, which only an installed noughts can use.");
}

// With no file loaded, none of these is ever called.
struct CallGuard::State {};
CallGuard& CallGuard::of_this_thread() { std::abort(); }
std::span<std::uint64_t> CallGuard::room_for_game(std::span<const std::uint64_t> /*game*/) {
  std::abort();
}
Move* CallGuard::room_for_moves() { std::abort(); }
std::span<std::uint8_t> CallGuard::room_for_features(std::size_t /*cells*/) { std::abort(); }
const char* CallGuard::run(void (* /*call*/)(const void*), const void* /*argument*/) {
  std::abort();
}

}  // namespace noughts
