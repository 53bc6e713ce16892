#include "platform/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>

namespace vectorguard {
namespace {

void (*old_suspend_handler)(int) = nullptr;

void SuspendScreen(int /*signal*/) {
  AlternateScreen::Write(AlternateScreen::kLeave);
  std::raise(SIGSTOP);
  AlternateScreen::Write(AlternateScreen::kEnter);
}

}  // namespace

void PrepareConsole() {}

bool IsTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

WindowSize WindowSizeOf(std::FILE* stream) {
  winsize size = {};
  ioctl(fileno(stream), TIOCGWINSZ, &size);
  if (size.ws_col == 0 || size.ws_row == 0) return {};
  return {size.ws_col, size.ws_row};
}

void SurviveClosedPipes() { std::signal(SIGPIPE, SIG_IGN); }

AlternateScreen::AlternateScreen() {
  old_suspend_handler = std::signal(SIGTSTP, SuspendScreen);
  Write(kEnter);
}

AlternateScreen::~AlternateScreen() {
  std::signal(SIGTSTP, old_suspend_handler);
  Write(kLeave);
}

void AlternateScreen::Write(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(STDOUT_FILENO, text.data(), text.size());
    if (written <= 0) return;
    text.remove_prefix(static_cast<size_t>(written));
  }
}

}  // namespace vectorguard
