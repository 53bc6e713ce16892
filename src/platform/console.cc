#include "platform/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>

namespace vectorguard {
namespace {

// The alternate screen, no cursor and no wrapping; and the reverse.
constexpr std::string_view kEnterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr std::string_view kLeaveScreen = "\x1b[?7h\x1b[?25h\x1b[?1049l";

void SuspendScreen(int /*signal*/) {
  AlternateScreen::Write(kLeaveScreen);
  std::raise(SIGSTOP);
  AlternateScreen::Write(kEnterScreen);
}

}  // namespace

bool IsTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

WindowSize WindowSizeOf(std::FILE* stream) {
  winsize size = {};
  ioctl(fileno(stream), TIOCGWINSZ, &size);
  if (size.ws_col == 0 || size.ws_row == 0) return {};
  return {size.ws_col, size.ws_row};
}

void SurviveClosedPipes() { std::signal(SIGPIPE, SIG_IGN); }

AlternateScreen::AlternateScreen()
    : old_suspend_handler_(std::signal(SIGTSTP, SuspendScreen)) {
  Write(kEnterScreen);
}

AlternateScreen::~AlternateScreen() {
  std::signal(SIGTSTP, old_suspend_handler_);
  Write(kLeaveScreen);
}

void AlternateScreen::Write(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(STDOUT_FILENO, text.data(), text.size());
    if (written <= 0) return;
    text.remove_prefix(static_cast<size_t>(written));
  }
}

}  // namespace vectorguard
