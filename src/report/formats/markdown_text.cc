#include "report/formats/markdown_text.h"

#include <algorithm>

#include "text/ascii.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Whether no dialect of Markdown reads anything into `text`.
bool IsPlainWords(std::string_view text) {
  if (text.empty() || !IsAsciiLetter(text[0])) return false;
  constexpr std::string_view kHarmless = " ,.;:'\"()?/%=+-";
  for (size_t i = 1; i < text.size(); ++i) {
    const char c = text[i];
    if (IsAsciiAlnum(c) || kHarmless.find(c) != std::string_view::npos) {
      continue;
    }
    const bool inside_word = IsAsciiAlnum(text[i - 1]) && i + 1 < text.size() &&
                             IsAsciiAlnum(text[i + 1]);
    if (c != '_' || !inside_word) return false;
  }
  return text.find("//") == std::string_view::npos &&
         AsciiLower(text).find("www.") == std::string::npos;
}

size_t LongestBacktickRun(std::string_view text) {
  size_t longest = 0;
  for (size_t at = text.find('`'); at != std::string_view::npos;) {
    const size_t end = std::min(text.find_first_not_of('`', at), text.size());
    longest = std::max(longest, end - at);
    at = text.find('`', end);
  }
  return longest;
}

// The length of a delimiter that `code` cannot close. Renderers limit that
// length, so backticks that would reach `limit` are escaped instead.
size_t DelimiterFor(std::string& code, size_t limit) {
  const size_t run = LongestBacktickRun(code);
  if (run < limit) return run + 1;
  code = Join(Split(code, '`'), "\\x60");
  return 1;
}

}  // namespace

std::string MarkdownInline(std::string_view text) {
  if (IsPlainWords(text)) return std::string(text);
  std::string code = Printable(Trim(text));
  if (code.empty()) return "(none)";
  std::replace(code.begin(), code.end(), '\n', ' ');
  const std::string ticks(DelimiterFor(code, /*limit=*/16), '`');
  const char* const pad = ticks.size() > 1 ? " " : "";
  return ticks + pad + code + pad + ticks;
}

std::string MarkdownCell(std::string_view text) {
  // Renderers disagree on what a backslash before a bar does in a code span.
  return MarkdownInline(Join(Split(text, '|'), "\\x7C"));
}

void AppendMarkdownBlock(std::string_view text, std::string& out) {
  std::string code = Printable(text);
  const size_t fence = std::max<size_t>(3, DelimiterFor(code, /*limit=*/200));
  out.append(fence, '`').append("\n").append(code);
  if (!code.ends_with('\n')) out += '\n';
  out.append(fence, '`').append("\n");
}

}  // namespace vectorguard
