#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

namespace noughts {

// What this process may use of the machine.

/// The cores that its affinity and its container's share allow, from 1 to limits::kThreads.
[[nodiscard]] int usable_cores();

/// The share of cores that its control groups allow, rounded up, if they set one. `root` has the
/// folders proc and sys.
[[nodiscard]] std::optional<int> share_of_cores(const std::filesystem::path& root = "/");

/// Whether it could map so many more bytes now, under any limit such as `ulimit -v`.
[[nodiscard]] bool has_room_for(std::size_t bytes);

}  // namespace noughts
