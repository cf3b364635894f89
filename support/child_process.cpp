#include "support/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>

#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "support/cleanup.hpp"
#include "support/error.hpp"
#include "support/limits.hpp"
#include "support/stopwatch.hpp"

namespace noughts {
namespace {

pid_t spawn_shell(std::string command, const Descriptor& input, const Descriptor& output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.number(), STDOUT_FILENO);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::string shell = "/bin/sh";
  std::string flag = "-c";
  const std::array<char*, 4> words{shell.data(), flag.data(), command.data(), nullptr};
  pid_t pid = 0;
  const int error = posix_spawn(&pid, shell.c_str(), &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  if (error != 0) fail("cannot start a shell: {}.", last_system_error());
  return pid;
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command) : parent_(::getpid()) {
  auto [child_reads, we_write] = open_pipe();
  auto [we_read, child_writes] = open_pipe();
  pid_ = spawn_shell(command, child_reads, child_writes);
  kill_on_signal(pid_);
  input_ = std::move(we_write);
  output_ = std::move(we_read);
  ::fcntl(input_.number(), F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  if (is_ours()) {
    close_input();
    static_cast<void>(wait_for_end(0.2));  // A moment to leave by itself.
    ::kill(-pid_, SIGKILL);
  }
  spare_on_signal(pid_);
  if (is_ours()) ::waitpid(pid_, nullptr, 0);
}

bool ChildProcess::is_ours() const { return ::getpid() == parent_; }

bool ChildProcess::send(std::string_view text) {
  // A program that embeds us may not ignore SIGPIPE, so hold it back around the write.
  sigset_t pipe_signal;
  sigset_t before;
  sigemptyset(&pipe_signal);
  sigaddset(&pipe_signal, SIGPIPE);
  ::pthread_sigmask(SIG_BLOCK, &pipe_signal, &before);
  const bool sent = ::write(input_.number(), text.data(), text.size()) == std::ssize(text);
  const timespec now{};
  if (!sent) ::sigtimedwait(&pipe_signal, nullptr, &now);
  ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
  last_sent_ = text.size();
  return sent;
}

void ChildProcess::close_input() { input_ = Descriptor(); }

bool ChildProcess::shows_life_within(double seconds) const {
  for (const Stopwatch waited; waited.seconds() < seconds;) {
    int unread = 0;
    ::ioctl(input_.number(), FIONREAD, &unread);
    if (static_cast<std::size_t>(unread) < last_sent_ || output_.readable_within(0.002))
      return true;
  }
  return false;
}

std::optional<std::string> ChildProcess::receive_line(double seconds) {
  const Stopwatch waited;
  std::size_t end = 0;
  while ((end = received_.find('\n')) == std::string::npos) {
    if (received_.size() > limits::kLineBytes) break;
    if (output_ended_ || !output_.readable_within(seconds - waited.seconds())) return std::nullopt;
    std::array<char, 512> chunk{};
    const std::size_t count = output_.read(chunk);
    received_.append(chunk.data(), count);
    output_ended_ = count == 0;
  }
  std::string line = received_.substr(0, end);
  received_.erase(0, line.size() + 1);
  return line;
}

std::optional<std::string> ChildProcess::wait_for_end(double seconds) const {
  for (const Stopwatch waited; waited.seconds() < seconds; ::usleep(1000)) {
    // WNOWAIT keeps the process id ours, so that killing its group later cannot hit a stranger.
    siginfo_t end{};
    if (::waitid(P_PID, pid_, &end, WEXITED | WNOHANG | WNOWAIT) != 0 || end.si_pid == 0) continue;
    return fmt::format("{} {}",
                       end.si_code == CLD_EXITED ? "exited with status" : "was killed by signal",
                       end.si_status);
  }
  return std::nullopt;
}

}  // namespace noughts
