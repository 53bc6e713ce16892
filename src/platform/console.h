// What the system knows about the standard streams.

#ifndef VECTORGUARD_PLATFORM_CONSOLE_H_
#define VECTORGUARD_PLATFORM_CONSOLE_H_

#include <cstddef>
#include <cstdio>
#include <string_view>

namespace vectorguard {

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
  AlternateScreen();
  AlternateScreen(const AlternateScreen&) = delete;
  AlternateScreen& operator=(const AlternateScreen&) = delete;
  ~AlternateScreen();

  // Unbuffered, and safe in a signal handler.
  static void Write(std::string_view text);

 private:
  void (*old_suspend_handler_)(int);
};

}  // namespace vectorguard

#endif  // VECTORGUARD_PLATFORM_CONSOLE_H_
