// Output to a terminal or a pipe.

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

  // Replaces what an AlternateScreen shows.
  void DrawScreen(const Lines& lines) const;

 private:
  std::FILE* stream_;
  bool interactive_;
  bool color_;
};

// Writes JSON or the like to standard output: byte for byte, but for a
// terminal, which gets control characters as escapes.
void PrintDocument(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_TERMINAL_H_
