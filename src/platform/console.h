// What the system knows about the standard streams.

#ifndef VECTORGUARD_PLATFORM_CONSOLE_H_
#define VECTORGUARD_PLATFORM_CONSOLE_H_

#include <cstddef>
#include <cstdio>
#include <string_view>

namespace vectorguard {

// Lets a Windows console show UTF-8 and colours until the process ends.
void PrepareConsole();

bool IsTerminal(std::FILE* stream);

struct WindowSize {
  size_t columns = 80;
  size_t rows = 24;
};

// The usual size if the stream does not say.
WindowSize WindowSizeOf(std::FILE* stream);

// A reader that goes away, as `head` does, then no longer ends the process.
void SurviveClosedPipes();

// Takes over standard output's terminal, and gives it back as it was, also on
// Ctrl-Z. It uses the alternate screen, where a resize leaves no debris.
class AlternateScreen {
 public:
  // The alternate screen, no cursor and no wrapping; and the reverse.
  static constexpr std::string_view kEnter = "\x1b[?1049h\x1b[?25l\x1b[?7l";
  static constexpr std::string_view kLeave = "\x1b[?7h\x1b[?25h\x1b[?1049l";

  AlternateScreen();
  AlternateScreen(const AlternateScreen&) = delete;
  AlternateScreen& operator=(const AlternateScreen&) = delete;
  ~AlternateScreen();

  // Unbuffered, and safe in a signal handler.
  static void Write(std::string_view text);
};

}  // namespace vectorguard

#endif  // VECTORGUARD_PLATFORM_CONSOLE_H_
