#include "load/yaml/source_text.h"

#include <algorithm>

#include <re2/re2.h>
#include <yaml-cpp/exceptions.h>

#include "text/escape.h"

namespace vectorguard {
namespace {

// The start of `source` that the plain scalar `value` was read from.
std::string_view PlainAsWritten(std::string_view value,
                                std::string_view source) {
  constexpr std::string_view kSpace = " \t\r\n";
  size_t end = 0;
  for (const char c : value) {
    if (kSpace.find(c) != std::string_view::npos) continue;
    end = source.find_first_not_of(kSpace, end);
    if (end == std::string_view::npos || source[end++] != c) return {};
  }
  return source.substr(0, end);
}

// Whether `source`, which follows a plain scalar, starts with " #" and looks
// like more of the text. People start a comment with "# ", or set it off by
// several spaces.
bool IsCutAtHash(std::string_view source) {
  static const RE2 kMoreText(R"(^( #\S|[ \t]+#\d))", RE2::Latin1);
  const std::string next(source.substr(0, 8));
  return next.find('#') != std::string::npos && !next.starts_with(" #TODO") &&
         RE2::PartialMatch(next, kMoreText);
}

}  // namespace

SourceText::SourceText(std::string_view bytes)
    : text_(bytes),
      is_wide_(bytes.substr(0, 4).find('\0') != std::string::npos) {
  if (is_wide_) std::erase(text_, '\0');
  for (size_t at = 0; (at = text_.find('\n', at)) != std::string::npos;) {
    line_starts_.push_back(++at);
  }
}

std::string_view SourceText::From(int line, int column) const {
  if (line < 1 || line > std::ssize(line_starts_)) return {};
  const size_t at = line_starts_[static_cast<size_t>(line - 1)] +
                    static_cast<size_t>(column - 1);
  return std::string_view{text_}.substr(std::min(at, text_.size()));
}

bool SourceText::CheckCharacters(Problems& problems) const {
  // yaml-cpp takes some control characters for the end of the text.
  const auto control = static_cast<size_t>(
      std::ranges::find_if(
          text_,
          [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; }) -
      text_.begin());
  const size_t bad = std::min(control, FindInvalidUtf8(text_));
  if (is_wide_ || bad == text_.size()) return true;
  const auto line = std::ranges::upper_bound(line_starts_, bad);
  problems.Error(
      {.line = static_cast<int>(line - line_starts_.begin()),
       .column = static_cast<int>(bad - line[-1]) + 1},
      bad == control ? "YAML does not allow this control character"
                     : "this is not valid UTF-8",
      bad == control
          ? R"(remove it, or write an escape such as \x1B in double quotes)"
          : "save the file as UTF-8");
  return false;
}

std::string_view SourceText::Of(const YamlNode& scalar) const {
  std::string_view source = From(scalar.line, scalar.column);
  while (source.starts_with('&') || source.starts_with('!')) {
    source.remove_prefix(std::min(  // An anchor or a tag.
        source.find_first_not_of(" \r\n", source.find_first_of(" \r\n")),
        source.size()));
  }
  return source;
}

YamlNode::Pitfall SourceText::PitfallOf(const YamlNode& scalar) const {
  using Pitfall = YamlNode::Pitfall;
  const std::string_view source = Of(scalar);
  if (source.starts_with('|') || source.starts_with('>'))
    return Pitfall::kBlock;
  if (source.starts_with('"')) {
    // \b and \P{..} of a regex, or the \a, \f or \v that starts a folder's
    // name.
    static const RE2 kEscape(R"(^"(?:[^"\\]|\\(?s:.))*?\\(?:[bP]|[afv][a-z]))",
                             RE2::Latin1);
    return RE2::PartialMatch({source.data(), source.size()}, kEscape)
               ? Pitfall::kRegexEscape
               : Pitfall::kNone;
  }
  const std::string_view written = PlainAsWritten(scalar.text, source);
  if (!written.empty() && IsCutAtHash(source.substr(written.size())))
    return Pitfall::kCutAtHash;
  static const RE2 kItem(R"(\n[ \t]*-[ \t])", RE2::Latin1);
  return written.find('\n') != std::string_view::npos &&
                 RE2::PartialMatch({written.data(), written.size()}, kItem)
             ? Pitfall::kFoldedItem
             : Pitfall::kNone;
}

std::string SourceText::SyntaxHint(std::string_view message, int line) const {
  const auto text_of = [this](int number) {
    return std::string(From(number, 1).substr(0, From(number, 1).find('\n')));
  };
  const std::string text = text_of(line);
  const auto has = [&text](const char* regex) {
    return RE2::PartialMatch(text, RE2(regex, RE2::Latin1));
  };
  if (has("^```")) return "remove the Markdown fence around the YAML";
  if (has("^ *\t")) return "indent with spaces, not tabs";
  if ((text_of(line - 1) + text).find("\xC2\xA0") != std::string::npos) {
    return "this line or the one above has a no-break space; type an ordinary "
           "one";
  }
  if (has(R"(^[^"]*\{\{[^"]*$)"))
    return "put a value that holds {{...}} in quotes";
  if (message.starts_with(YAML::ErrorMsg::INVALID_ESCAPE) ||
      message.starts_with(YAML::ErrorMsg::INVALID_HEX)) {
    return "in single quotes a backslash is an ordinary character";
  }
  if (message.starts_with(YAML::ErrorMsg::INVALID_UNICODE)) {
    return R"(write the character itself, or one escape such as \U0001F600)";
  }
  if (has(R"([\[{].*\?)"))
    return "inside brackets, quote text that holds \"?\"";
  return message == YAML::ErrorMsg::MAP_VALUE
             ? "check the indentation, and quote text that holds \": \""
             : "check the indentation, quotes and brackets here and just above";
}

}  // namespace vectorguard
