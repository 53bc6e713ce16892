#include "platform/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <set>
#include <system_error>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS.

namespace vectorguard {
namespace {

constexpr size_t kErrorBytesKept = 2000;
constexpr std::chrono::seconds kTimeToExit{1};

// Each program leads a process group, which holds its children too.
struct ProcessGroups {
  std::mutex mutex;
  std::set<pid_t> running;
  bool ended = false;
};

ProcessGroups& TheProcessGroups() {
  static auto* const groups = new ProcessGroups;  // Outlives exit handlers.
  return *groups;
}

class PosixProcess : public ChildProcess {
 public:
  ~PosixProcess() override {
    Close(input_[1]);
    const auto deadline = std::chrono::steady_clock::now() + kTimeToExit;
    std::string ignored;
    while (!HasExited() && std::chrono::steady_clock::now() < deadline) {
      std::string_view nothing;
      Transfer(nothing, ignored, /*wait_ms=*/2);
      ignored.clear();
    }
    End();
    for (Pipe* ends : {&input_, &output_, &errors_}) {
      for (int& end : *ends) Close(end);
    }
  }

  // Returns 0, or the number of the error.
  int Spawn(const std::vector<std::string>& command,
            const std::filesystem::path& folder) {
    ProcessGroups& groups = TheProcessGroups();
    // Also keeps a program that starts meanwhile from inheriting these pipes.
    const std::lock_guard lock(groups.mutex);
    if (groups.ended) return ECANCELED;
    for (Pipe* ends : {&input_, &output_, &errors_}) {
      if (pipe(ends->data()) != 0) return errno;
      for (const int end : *ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input_[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output_[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors_[1], STDERR_FILENO);
    if (!folder.empty()) {
      posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    std::vector<std::string> words = command;
    std::vector<char*> argv(words.size() + 1);
    for (size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
    pid_t pid = 0;
    const int error = posix_spawnp(&pid, argv[0], &actions, &attributes,
                                   argv.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) return error;
    groups.running.insert(pid_ = pid);
    // The reading end of its input stays open, so that no write raises SIGPIPE.
    Close(output_[1]);
    Close(errors_[1]);
    fcntl(input_[1], F_SETFL, O_NONBLOCK);
    return 0;
  }

  Output Exchange(std::string_view input, std::chrono::duration<double> timeout,
                  size_t max_bytes) override {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    Output output;
    for (size_t searched = 0;
         output.text.find('\n', searched) == std::string::npos;) {
      searched = output.text.size();
      const bool exited = HasExited();
      const int wait_ms = exited ? 0 : output_[0] < 0 ? 2 : 50;
      if (!Transfer(input, output.text, wait_ms) && exited) {
        output.ending = Ending::kExited;
      } else if (output.text.size() > max_bytes) {
        output.ending = Ending::kTooLarge;
      } else if (std::chrono::steady_clock::now() > deadline) {
        output.ending = Ending::kTimedOut;
      } else {
        continue;
      }
      End();
      output.exit_code = exit_code_;
      output.errors = error_text_;
      break;
    }
    return output;
  }

  void CloseInput() override { Close(input_[1]); }

 private:
  using Pipe = std::array<int, 2>;

  static void Close(int& file) {
    if (file >= 0) close(file);
    file = -1;
  }

  static bool ReadFrom(int& file, std::string& text) {
    std::array<char, 16384> block{};
    const ssize_t size = read(file, block.data(), block.size());
    if (size > 0) text.append(block.data(), static_cast<size_t>(size));
    if (size == 0) Close(file);
    return size > 0;
  }

  // Writes and reads what it can. Returns whether it read anything.
  bool Transfer(std::string_view& input, std::string& output, int wait_ms) {
    std::array<pollfd, 3> files = {
        {{input.empty() ? -1 : input_[1], POLLOUT, 0},
         {output_[0], POLLIN, 0},
         {errors_[0], POLLIN, 0}}};
    if (poll(files.data(), files.size(), wait_ms) <= 0) return false;
    if (files[0].revents != 0) {
      const ssize_t size = write(input_[1], input.data(), input.size());
      if (size > 0) input.remove_prefix(static_cast<size_t>(size));
    }
    bool any = files[1].revents != 0 && ReadFrom(output_[0], output);
    any |= files[2].revents != 0 && ReadFrom(errors_[0], error_text_);
    if (error_text_.size() > kErrorBytesKept) {
      // Cut between words, since part of a credential would not be redacted.
      error_text_.erase(0, error_text_.find_first_of(
                               " \n", error_text_.size() - kErrorBytesKept));
    }
    return any;
  }

  // Leaves the program to be reaped, so that its group's id stays its own.
  bool HasExited() const {
    siginfo_t info = {};
    return pid_ == 0 ||
           waitid(P_PID, static_cast<id_t>(pid_), &info,
                  WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
  }

  void End() {
    if (pid_ == 0) return;
    {
      const std::lock_guard lock(TheProcessGroups().mutex);
      TheProcessGroups().running.erase(pid_);
    }
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);  // It may have left its group.
    int status = 0;
    while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
    }
    exit_code_ =
        WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    pid_ = 0;
  }

  pid_t pid_ = 0;
  int exit_code_ = 0;
  Pipe input_ = {-1, -1};
  Pipe output_ = {-1, -1};
  Pipe errors_ = {-1, -1};
  std::string error_text_;
};

}  // namespace

StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(
    const std::vector<std::string>& command,
    const std::filesystem::path& folder) {
  [[maybe_unused]] static const int registered = std::atexit(EndAll);
  auto process = std::make_unique<PosixProcess>();
  if (const int error = process->Spawn(command, folder); error != 0) {
    return Status::Error("cannot start \"" + command.front() +
                         "\": " + std::generic_category().message(error));
  }
  return {std::move(process)};
}

void ChildProcess::EndAll() {
  ProcessGroups& groups = TheProcessGroups();
  const std::lock_guard lock(groups.mutex);
  groups.ended = true;
  for (const pid_t group : groups.running) kill(-group, SIGKILL);
}

}  // namespace vectorguard
