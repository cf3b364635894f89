#include "support/machine.hpp"

#include <sched.h>
#include <sys/mman.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <thread>

#include "support/limits.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

/// Version 2 of control groups has the quota and its period in one file, and version 1 in two.
/// Without a quota they say "max" and -1.
std::optional<int> share_in(const std::filesystem::path& group) {
  double quota = 0;
  double period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<int>(std::min<double>(std::ceil(quota / period), limits::kThreads));
}

}  // namespace

std::optional<int> share_of_cores(const std::filesystem::path& root) {
  std::optional<int> least;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {  // "0::/path" or "4:cpu,cpuacct:/path"
    const std::vector<std::string_view> fields = split(line, ":");
    if (fields.size() < 3) continue;
    // A group is also bound by every group above it.
    for (std::filesystem::path path = fields[2];; path = path.parent_path()) {
      if (const auto share = share_in(root / "sys/fs/cgroup" / fields[1] / path.relative_path()))
        least = std::min(*share, least.value_or(*share));
      if (!path.has_relative_path()) break;
    }
  }
  return least;
}

int usable_cores() {
  int cores = static_cast<int>(std::thread::hardware_concurrency());
#ifdef __linux__
  if (cpu_set_t allowed; ::sched_getaffinity(0, sizeof(allowed), &allowed) == 0)
    cores = CPU_COUNT(&allowed);
#endif
  return std::clamp(cores, 1, share_of_cores().value_or(limits::kThreads));
}

bool has_room_for(std::size_t bytes) {
  void* const room = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return room != MAP_FAILED && ::munmap(room, bytes) == 0;
}

}  // namespace noughts
