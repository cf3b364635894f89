#include "support/machine.hpp"

#include <map>

#include "support/pace.hpp"
#include "tests/scratch.hpp"

namespace noughts {
namespace {

std::optional<int> share_with(const std::map<std::string, std::string>& files) {
  const Scratch scratch;
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories(std::filesystem::path(scratch.path(name)).parent_path());
    static_cast<void>(scratch.write(name, text));
  }
  return share_of_cores(scratch.path(""));
}

TEST(ShareOfCores, TheTightestGroupAboveAProcessCountsRoundedUp) {
  EXPECT_EQ(share_with({{"proc/self/cgroup", "0::/jobs/ours\n"},
                        {"sys/fs/cgroup/jobs/ours/cpu.max", "max 100000\n"},
                        {"sys/fs/cgroup/jobs/cpu.max", "250000 100000\n"},
                        {"sys/fs/cgroup/cpu.max", "800000 100000\n"}}),
            3);
}

TEST(ShareOfCores, AContainerOfVersion1HasItsGroupAtTheRoot) {
  EXPECT_EQ(share_with({{"proc/self/cgroup", "5:memory:/box\n4:cpu,cpuacct:/box\n"},
                        {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n"},
                        {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n"}}),
            1);
}

TEST(ShareOfCores, WithoutAQuotaThereIsNone) {
  EXPECT_EQ(share_with({}), std::nullopt);
  EXPECT_EQ(share_with({{"proc/self/cgroup", "4:cpu:/\n"},
                        {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n"},
                        {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"}}),
            std::nullopt);
}

TEST(Pace, LeavesOutTheTimeBeforeTheWorkBegan) {
  Pace pace;
  EXPECT_EQ(pace.seconds_left(0, 50), std::nullopt);
  EXPECT_EQ(pace.seconds_left(0.125, 100), std::nullopt);
  EXPECT_EQ(pace.seconds_left(0.25, 110), 60);
  EXPECT_EQ(pace.seconds_left(0.125, 120), std::nullopt);
}

}  // namespace
}  // namespace noughts
