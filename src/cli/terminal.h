// Output to a terminal or a pipe. All cursor movement is in this file.

#ifndef VECTORGUARD_CLI_TERMINAL_H_
#define VECTORGUARD_CLI_TERMINAL_H_

#include <cstddef>
#include <cstdio>
#include <string_view>

#include "cli/views/line.h"

namespace vectorguard {

class Terminal {
 public:
  Terminal(std::FILE* stream, bool no_color);

  // Whether a person is watching: not a pipe, a dumb terminal or a CI log.
  bool interactive() const { return interactive_; }

  // The size now, since a window can be resized. A pipe has kUnlimitedWidth.
  size_t width() const;
  size_t height() const;

  void Print(const Lines& lines) const;

 private:
  friend class FullScreen;

  std::FILE* stream_;
  bool interactive_;
  bool color_;
};

// Writes JSON or the like to standard output: byte for byte, but for a
// terminal, which gets control characters as escapes.
void PrintDocument(std::string_view text);

// Takes over standard output's terminal, and gives it back as it was, also on
// Ctrl-Z. It uses the alternate screen, where a resize leaves no debris.
class FullScreen {
 public:
  explicit FullScreen(const Terminal& terminal);
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;
  ~FullScreen();

  // Replaces what is shown.
  void Draw(const Lines& lines) const;

 private:
  const Terminal& terminal_;
  void (*old_suspend_handler_)(int);
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_TERMINAL_H_
