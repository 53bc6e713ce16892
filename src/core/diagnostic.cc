#include "core/diagnostic.h"

#include <algorithm>
#include <string_view>

#include "text/escape.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

// Keeps a user's line break from starting what looks like another message.
std::string OnOneLine(std::string_view text) {
  std::string out;
  for (const char c : Printable(text)) {
    if (c == '\n') {
      out += "\\n";
    } else {
      out += c == '\t' ? ' ' : c;
    }
  }
  return out;
}

// Removes the first `count` characters of `text`, and returns them.
std::string_view TakeCharacters(std::string_view& text, int count) {
  const std::string_view whole = text;
  for (; count > 0 && !text.empty(); --count) {
    text.remove_prefix(ReadUtf8(text).size);
  }
  return whole.substr(0, whole.size() - text.size());
}

// The source line, cut to a window around the column, and a caret under it.
std::string Excerpt(const Diagnostic& diagnostic) {
  constexpr int kWindow = 60;
  std::string_view rest = diagnostic.source_line;
  const int column = diagnostic.location.column - 1;
  std::string before =
      TakeCharacters(rest, column - kWindow).empty() ? "" : "...";
  before += OnOneLine(TakeCharacters(rest, std::min(column, kWindow)));
  const std::string after = OnOneLine(Shorten(rest, kWindow));
  const size_t width =
      std::min(static_cast<size_t>(diagnostic.width), CountCodePoints(after));

  std::string number = std::to_string(diagnostic.location.line);
  number.insert(0, 5 - std::min<size_t>(number.size(), 5), ' ');
  return number + " | " + before + after + "\n" +
         std::string(number.size(), ' ') + " | " +
         std::string(CountCodePoints(before), ' ') + "^" +
         std::string(std::max<size_t>(width, 1) - 1, '~');
}

}  // namespace

bool HasError(const std::vector<Diagnostic>& diagnostics) {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& each) { return each.is_error; });
}

std::string Format(const Diagnostic& diagnostic) {
  const Location& location = diagnostic.location;
  std::string out = OnOneLine(location.file);
  if (location.line > 0) {
    out += ":" + std::to_string(location.line) + ":" +
           std::to_string(std::max(location.column, 1));
  }
  if (!out.empty()) out += ": ";
  out += diagnostic.is_error ? "error: " : "warning: ";
  out += OnOneLine(diagnostic.message) + "\n";
  const std::string hint = OnOneLine(diagnostic.hint);
  if (!diagnostic.source_line.empty()) {
    return out + Excerpt(diagnostic) + (hint.empty() ? "" : " ") + hint + "\n";
  }
  return hint.empty() ? out : out + "  " + hint + "\n";
}

std::string Format(const std::vector<Diagnostic>& diagnostics) {
  std::string out;
  for (const Diagnostic& each : diagnostics) out += Format(each);
  return out;
}

}  // namespace vectorguard
