#include "cli/terminal.h"

#include <iostream>
#include <string>
#include <string_view>

#include "platform/console.h"
#include "platform/environment.h"
#include "text/escape.h"

namespace vectorguard {

Terminal::Terminal(std::FILE* stream, bool no_color)
    : stream_(stream),
      interactive_(IsTerminal(stream) && Variable("TERM") != "dumb" &&
                   Variable("CI").empty()),
      color_(interactive_ && !no_color && Variable("NO_COLOR").empty()) {}

size_t Terminal::width() const {
  return interactive_ ? WindowSizeOf(stream_).columns : kUnlimitedWidth;
}

size_t Terminal::height() const { return WindowSizeOf(stream_).rows; }

void Terminal::Print(const Lines& lines) const {
  std::string text;
  for (const Line& line : lines) text.append(line.Render(color_)).append("\n");
  std::fwrite(text.data(), 1, text.size(), stream_);
  std::fflush(stream_);
}

void PrintDocument(std::string_view text) {
  if (IsTerminal(stdout)) {
    std::cout << Printable(text);
  } else {
    std::cout << text;
  }
}

void Terminal::DrawScreen(const Lines& lines) const {
  std::string frame;
  // From the bottom up, so that erasing below the last line comes first.
  for (size_t row = lines.size(); row > 0; --row) {
    frame.append("\x1b[" + std::to_string(row) + ";1H")
        .append(row == lines.size() ? "\x1b[J" : "\x1b[K")
        .append(lines[row - 1].Render(color_));
  }
  AlternateScreen::Write(frame);
}

}  // namespace vectorguard
