#include "cli/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <string>
#include <string_view>

#include "cli/variable.h"
#include "text/escape.h"

namespace vectorguard {
namespace {

// The alternate screen, no cursor and no wrapping; and the reverse.
constexpr std::string_view kEnterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr std::string_view kLeaveScreen = "\x1b[?7h\x1b[?25h\x1b[?1049l";

winsize WindowSize(std::FILE* stream) {
  winsize size = {};
  if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0 ||
      size.ws_row == 0) {
    size.ws_col = 80;
    size.ws_row = 24;
  }
  return size;
}

// Safe in a signal handler.
void WriteToScreen(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(STDOUT_FILENO, text.data(), text.size());
    if (written <= 0) return;
    text.remove_prefix(static_cast<size_t>(written));
  }
}

void SuspendScreen(int /*signal*/) {
  WriteToScreen(kLeaveScreen);
  std::raise(SIGSTOP);
  WriteToScreen(kEnterScreen);
}

}  // namespace

Terminal::Terminal(std::FILE* stream, bool no_color)
    : stream_(stream),
      interactive_(isatty(fileno(stream)) != 0 && Variable("TERM") != "dumb" &&
                   Variable("CI").empty()),
      color_(interactive_ && !no_color && Variable("NO_COLOR").empty()) {}

size_t Terminal::width() const {
  return interactive_ ? WindowSize(stream_).ws_col : kUnlimitedWidth;
}

size_t Terminal::height() const { return WindowSize(stream_).ws_row; }

void Terminal::Print(const Lines& lines) const {
  std::string text;
  for (const Line& line : lines) text.append(line.Render(color_)).append("\n");
  std::fwrite(text.data(), 1, text.size(), stream_);
  std::fflush(stream_);
}

void PrintDocument(std::string_view text) {
  if (isatty(STDOUT_FILENO) != 0) {
    std::cout << Printable(text);
  } else {
    std::cout << text;
  }
}

FullScreen::FullScreen(const Terminal& terminal)
    : terminal_(terminal),
      old_suspend_handler_(std::signal(SIGTSTP, SuspendScreen)) {
  WriteToScreen(kEnterScreen);
}

FullScreen::~FullScreen() {
  std::signal(SIGTSTP, old_suspend_handler_);
  WriteToScreen(kLeaveScreen);
}

void FullScreen::Draw(const Lines& lines) const {
  std::string frame;
  // From the bottom up, so that erasing below the last line comes first.
  for (size_t row = lines.size(); row > 0; --row) {
    frame.append("\x1b[" + std::to_string(row) + ";1H")
        .append(row == lines.size() ? "\x1b[J" : "\x1b[K")
        .append(lines[row - 1].Render(terminal_.color_));
  }
  WriteToScreen(frame);
}

}  // namespace vectorguard
