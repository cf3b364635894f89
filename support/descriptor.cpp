#include "support/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <system_error>

#include "support/error.hpp"
#include "support/stopwatch.hpp"

namespace noughts {
namespace {

void wait_for(int descriptor, short event) {
  pollfd request{descriptor, event, 0};
  while (::poll(&request, 1, -1) < 0 && errno == EINTR) continue;
}

/// After a failed call: waits if the descriptor is a non-blocking one, and throws if it is broken.
void recover(int descriptor, short event) {
  if (errno == EPIPE) throw ClosedPipe();
  if (errno == EAGAIN) {
    wait_for(descriptor, event);
  } else if (errno != EINTR) {
    throw Error(last_system_error());
  }
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) ::close(number_);
}

std::size_t Descriptor::read(std::span<char> buffer) const {
  while (true) {
    const ssize_t count = ::read(number_, buffer.data(), buffer.size());
    if (count >= 0) return count;
    recover(number_, POLLIN);
  }
}

void Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(number_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else {
      recover(number_, POLLOUT);
    }
  }
}

bool Descriptor::readable_within(double seconds) const {
  constexpr double kSecondsBetweenChecks = 0.02;
  const Stopwatch waited;
  do {
    const double next = std::clamp(seconds - waited.seconds(), 0.0, kSecondsBetweenChecks);
    pollfd request{number_, POLLIN, 0};
    if (::poll(&request, 1, static_cast<int>(std::ceil(next * 1000))) > 0) return true;
  } while (seconds > 0 && !waited.is_past(seconds));
  return false;
}

std::pair<Descriptor, Descriptor> open_pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) fail("cannot open a pipe: {}.", last_system_error());
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace noughts
