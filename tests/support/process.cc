#include "support/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <ostream>
#include <utility>

#include "text/escape.h"

namespace vectorguard {
namespace {

std::vector<char*> Pointers(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

void PrintTo(const Exit& exit, std::ostream* out) {
  *out << "exit " << exit.code << "\n" << Printable(exit.out + exit.err);
}

Process::Process(const std::filesystem::path& folder, Words arguments,
                 Words variables, int columns) {
  const std::vector<char*> argv = Pointers(arguments);
  const std::vector<char*> envp = Pointers(variables);
  const std::string errors = streams_.Write("err", "");
  std::array<int, 3> streams = {};
  if (columns > 0) {
    output_ = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    EXPECT_TRUE(grantpt(output_) == 0 && unlockpt(output_) == 0);
    Resize(columns);
    for (int& stream : streams) {
      stream = open(ptsname(output_), O_RDWR | O_NOCTTY | O_CLOEXEC);
    }
  } else {
    std::array<int, 2> ends = {};
    EXPECT_EQ(pipe(ends.data()), 0);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    output_ = ends[0];
    streams = {open("/dev/null", O_RDONLY | O_CLOEXEC), ends[1],
               open(errors.c_str(), O_WRONLY | O_CLOEXEC)};
  }
  pid_ = fork();
  if (pid_ == 0) {
    setsid();
    for (int i = 0; i < 3; ++i) dup2(streams[static_cast<size_t>(i)], i);
    if (columns > 0) ioctl(STDIN_FILENO, TIOCSCTTY, 0);
    std::signal(SIGPIPE, SIG_DFL);
    if (chdir(folder.c_str()) == 0) execve(argv[0], argv.data(), envp.data());
    std::_Exit(127);
  }
  for (const int stream : streams) close(stream);
}

Process::~Process() {
  if (pid_ > 0) {
    Signal(SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  CloseOutput();
}

bool Process::ReadMore() {
  constexpr int kPatienceMs = 600'000;
  if (output_ < 0) return false;
  pollfd wanted = {output_, POLLIN, 0};
  if (poll(&wanted, 1, kPatienceMs) == 0) {
    ADD_FAILURE() << "the program hangs after:\n" << Printable(out_);
    Signal(SIGKILL);
  }
  std::array<char, 4096> buffer = {};
  const ssize_t size = read(output_, buffer.data(), buffer.size());
  if (size > 0) out_.append(buffer.data(), static_cast<size_t>(size));
  return size > 0;
}

bool Process::Await(std::string_view text) {
  while (out_.find(text, awaited_) == std::string::npos) {
    if (!ReadMore()) return false;
  }
  awaited_ = out_.find(text, awaited_) + text.size();
  return true;
}

void Process::Type(std::string_view keys) const {
  EXPECT_GT(write(output_, keys.data(), keys.size()), 0);
}

void Process::Resize(int columns) const {
  const winsize size = {24, static_cast<unsigned short>(columns), 0, 0};
  EXPECT_EQ(ioctl(output_, TIOCSWINSZ, &size), 0);
}

void Process::Signal(int number) const {
  if (pid_ > 0) kill(pid_, number);
}

void Process::CloseOutput() {
  if (output_ >= 0) close(std::exchange(output_, -1));
}

Exit Process::Wait() {
  while (ReadMore()) {
  }
  int status = 0;
  waitpid(std::exchange(pid_, -1), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          out_, streams_.Read("err")};
}

}  // namespace vectorguard
