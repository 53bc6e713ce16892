#include "platform/shell.h"

#include <algorithm>
#include <cctype>

namespace vectorguard {
namespace {

bool IsPlainInShell(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
         std::string_view("_-+=.:/\\").find(c) != std::string_view::npos;
}

// The C runtime halves the backslashes that come before a quote.
std::string InQuotes(std::string_view text) {
  const size_t backslashes = text.size() - (text.find_last_not_of('\\') + 1);
  return '"' + std::string(text) + std::string(backslashes, '\\') + '"';
}

}  // namespace

std::string ShellQuote(std::string_view word) {
  if (word.empty()) return InQuotes(word);
  if (std::all_of(word.begin(), word.end(), IsPlainInShell)) {
    return std::string(word);
  }
  // Quotes protect all but these two from cmd.exe, and "^" works only outside.
  std::string quoted;
  while (!word.empty()) {
    const size_t plain = std::min(word.find_first_of("\"%"), word.size());
    if (plain > 0) {
      quoted += InQuotes(word.substr(0, plain));
    } else {
      quoted += word[0] == '%' ? "^%" : "\\^\"";
    }
    word.remove_prefix(std::max<size_t>(plain, 1));
  }
  return quoted;
}

std::string ShellVariable(std::string_view name) {
  return "\"%" + std::string(name) + "%\"";
}

}  // namespace vectorguard
