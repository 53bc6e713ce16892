#include "platform/shell.h"

#include <algorithm>
#include <cctype>

namespace vectorguard {
namespace {

bool IsPlainInShell(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
         std::string_view("_-+=.,:/@%").find(c) != std::string_view::npos;
}

}  // namespace

std::string ShellQuote(std::string_view word) {
  if (!word.empty() && std::all_of(word.begin(), word.end(), IsPlainInShell)) {
    return std::string(word);
  }
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

std::string ShellVariable(std::string_view name) {
  return "\"$" + std::string(name) + "\"";
}

}  // namespace vectorguard
