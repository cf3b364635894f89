#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace noughts {

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

  /// Waits for at least one byte; 0 means the end. Throws Error with the system's words.
  [[nodiscard]] std::size_t read(std::span<char> buffer) const;
  /// Writes all of `bytes`. Throws ClosedPipe, or Error with the system's words.
  void write(std::string_view bytes) const;
  /// Whether read() would return within that time. An InterruptionCheck can end the wait.
  [[nodiscard]] bool readable_within(double seconds) const;

 private:
  int number_;
};

/// The end to read from, and the end to write to.
[[nodiscard]] std::pair<Descriptor, Descriptor> open_pipe();

/// The system's words for errno.
[[nodiscard]] std::string last_system_error();

}  // namespace noughts
