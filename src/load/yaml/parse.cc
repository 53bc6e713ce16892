#include "load/yaml/parse.h"

#include <algorithm>
#include <array>
#include <istream>
#include <streambuf>
#include <string>
#include <utility>

#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "load/limits.h"
#include "load/yaml/tree_builder.h"
#include "text/escape.h"

namespace vectorguard {
namespace {

// Feeds yaml-cpp, and stops it if it reads far ahead without an event.
class MeteredInput : public std::streambuf {
 public:
  MeteredInput(std::string_view text, TreeBuilder& builder)
      : rest_(text), builder_(builder) {
    // yaml-cpp 0.7 lets an open quote swallow the rest of a file that ends in
    // a line break. It does object to a document marker inside quotes.
    const size_t last = text.find_last_not_of(" \t");
    if (last != std::string_view::npos && text[last] == '\n') {
      rest_ = text.substr(0, last + 1);
      trailer_ = "...\n";
    }
  }

 private:
  int_type underflow() override {
    if (rest_.empty()) rest_ = std::exchange(trailer_, {});
    if (rest_.empty()) return traits_type::eof();
    const size_t size = rest_.copy(block_.data(), block_.size());
    Meter(rest_.substr(0, size));
    rest_.remove_prefix(size);
    setg(block_.data(), block_.data(), block_.data() + size);
    return traits_type::to_int_type(block_[0]);
  }

  void Meter(std::string_view block) {
    if (std::exchange(events_, builder_.event_count()) !=
        builder_.event_count()) {
      pending_marks_ = pending_bytes_ = 0;
      return;
    }
    pending_bytes_ += block.size();
    if (pending_bytes_ > kMaxCaseBytes) {
      builder_.Stop(builder_.last_mark(),
                    "the value that follows is past the limit of " +
                        InMebibytes(kMaxCaseBytes));
    }
    constexpr std::string_view kMarks = "[]{},:?&*!\"'\n";
    for (const char c : block) {
      if (kMarks.find(c) != std::string_view::npos) ++pending_marks_;
    }
    if (pending_marks_ > kMaxPendingMarks) {
      builder_.Stop(builder_.last_mark(),
                    "the value that follows is past the limit of " +
                        std::to_string(kMaxPendingMarks) +
                        " punctuation marks and lines",
                    "write a long list with \"- \" and not in brackets");
    }
  }

  std::string_view rest_;
  std::string_view trailer_;
  TreeBuilder& builder_;
  std::array<char, 8192> block_ = {};
  size_t events_ = 0;
  size_t pending_marks_ = 0;
  size_t pending_bytes_ = 0;
};

YamlNode PositionOfByte(std::string_view text, size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {
      .line =
          static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
      .column = static_cast<int>(offset - (before.rfind('\n') + 1)) + 1};
}

bool CheckCharacters(std::string_view text, Problems& problems) {
  if (const size_t bad = FindInvalidUtf8(text); bad != std::string_view::npos) {
    problems.Error(PositionOfByte(text, bad), "this is not valid UTF-8",
                   "save the file as UTF-8");
    return false;
  }
  // yaml-cpp takes some of these for the end of the text.
  const auto control = std::find_if(text.begin(), text.end(), [](char c) {
    return static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t';
  });
  if (control == text.end()) return true;
  problems.Error(
      PositionOfByte(text, static_cast<size_t>(control - text.begin())),
      "YAML does not allow this control character",
      R"(remove it, or write an escape such as \x1B in double quotes)");
  return false;
}

// The line of `position`, and the one above, where the cause often is.
std::string_view LinesEndingAt(std::string_view text, int position) {
  const size_t at =
      std::min(static_cast<size_t>(std::max(position, 0)), text.size());
  const size_t start = text.substr(0, at).rfind('\n');
  const size_t above = start == std::string_view::npos
                           ? 0
                           : text.substr(0, start).rfind('\n') + 1;
  return text.substr(0, text.find('\n', at)).substr(above);
}

std::string SyntaxHint(std::string_view message, std::string_view lines) {
  const std::string_view line = lines.substr(lines.rfind('\n') + 1);
  if (line.starts_with("```"))
    return "remove the Markdown fence around the YAML";
  if (line.substr(0, line.find_first_not_of(" \t")).find('\t') !=
      std::string_view::npos) {
    return "indent with spaces, not tabs";
  }
  if (lines.find("\u00A0") != std::string_view::npos) {
    return "this line or the one above has a no-break space; type an ordinary "
           "one";
  }
  if (line.find("{{") != std::string_view::npos &&
      line.find('"') == std::string_view::npos) {
    return "put a value that holds {{...}} in quotes";
  }
  if (message.starts_with(YAML::ErrorMsg::INVALID_ESCAPE) ||
      message.starts_with(YAML::ErrorMsg::INVALID_HEX)) {
    return "in single quotes a backslash is an ordinary character";
  }
  if (message.starts_with(YAML::ErrorMsg::INVALID_UNICODE)) {
    return R"(write the character itself, or one escape such as \U0001F600)";
  }
  if (line.find('?', line.find_first_of("[{")) != std::string_view::npos) {
    return "inside brackets, quote text that holds \"?\"";
  }
  if (message == YAML::ErrorMsg::MAP_VALUE) {
    return "check the indentation, and quote text that holds \": \"";
  }
  return "check the indentation, quotes and brackets here and just above";
}

void ReportSyntaxError(const YAML::Exception& error, std::string_view text,
                       const YAML::Mark& last_event, Problems& problems) {
  const bool open_quote = error.msg == YAML::ErrorMsg::DOC_IN_SCALAR ||
                          error.msg == YAML::ErrorMsg::EOF_IN_SCALAR;
  const bool at_end = static_cast<size_t>(error.mark.pos) >= text.size();
  const YAML::Mark& mark = open_quote || at_end ? last_event : error.mark;
  const YamlNode at = {.line = mark.line + 1, .column = mark.column + 1};
  if (open_quote) {
    problems.Error(
        at, "invalid YAML: a quote that opens after this is never closed");
  } else if (error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR)) {
    // Newer versions of yaml-cpp quote the name, which could be a secret.
    problems.Error(at, "this alias names no earlier anchor",
                   "quote text that starts with \"*\"");
  } else {
    problems.Error(at, "invalid YAML: " + error.msg,
                   SyntaxHint(error.msg, LinesEndingAt(text, mark.pos)));
  }
}

}  // namespace

YamlNodePtr ParseYaml(std::string_view text, Problems& problems,
                      const StreamedList& streamed) {
  if (!CheckCharacters(text, problems)) return nullptr;
  TreeBuilder builder(problems, streamed);
  MeteredInput input(text, builder);
  std::istream stream(&input);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    ReportSyntaxError(error, text, builder.last_mark(), problems);
    return nullptr;
  } catch (const ParseStopped&) {
    return nullptr;
  }
  if (builder.root() == nullptr ||
      builder.root()->kind == YamlNode::Kind::kNull) {
    problems.Error({.line = 1, .column = 1}, "the file is empty");
    return nullptr;
  }
  return builder.root();
}

}  // namespace vectorguard
