#include "detect/literal/regex_syntax.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "detect/literal/character.h"

namespace vectorguard {
namespace {

constexpr std::string_view kAnyCharacter = "(?s:.)";
constexpr std::string_view kReplacementInUtf8 = "\xEF\xBF\xBD";

struct LackingSyntax {
  std::string_view opening;
  std::string_view name;
  std::string_view way_out;
};

constexpr std::string_view kUseTwoPatterns =
    "match the neighbouring text itself, or list two patterns with "
    "match_mode: all";
constexpr LackingSyntax kLackingSyntax[] = {
    {"(?=", "look-ahead", kUseTwoPatterns},
    {"(?!", "look-ahead", "use \\b or a negated class such as (?:[^a]|$)"},
    {"(?<=", "look-behind", kUseTwoPatterns},
    {"(?<!", "look-behind", "use \\b or a negated class such as (?:^|[^a])"},
    {"(?>", "atomic groups", "use (?:...), since RE2 never backtracks"},
    {"(?(", "conditionals", "write each case out, with | between them"},
    {"(?P=", "back-references", "write each case out, with | between them"},
    {"(?#", "comments", "use a YAML comment"},
    {"\\Z", "\\Z", "use \\z or $"},
};

Status Lacking(std::string_view name, std::string_view way_out) {
  return Status::Error(
      std::string("RE2 lacks ").append(name).append(": ").append(way_out));
}

// What a class escape stands for between brackets, or "" for another escape.
// Python's \s has five control characters more than RE2's.
std::string_view ClassEscapeMembers(std::string_view escape) {
  if (escape == "\\s") return R"(\t-\r\x1c-\x20)";
  if (escape == "\\S") return R"(\x00-\x08\x0e-\x1b\x21-\x7f)";
  const bool is_class =
      escape == "\\w" || escape == "\\W" || escape == "\\d" || escape == "\\D";
  return is_class ? escape : "";
}

class RegexTranslator {
 public:
  explicit RegexTranslator(std::string_view pattern) : rest_(pattern) {}

  StatusOr<Re2Sources> Translate() && {
    while (!rest_.empty()) {
      if (Status status = TranslateNext(); !status.ok()) return status;
    }
    out_.padded = R"(\A(?:\C(?s:.)\C)*?()" + out_.padded + ")";
    return std::move(out_);
  }

 private:
  Status TranslateNext() {
    for (const LackingSyntax& syntax : kLackingSyntax) {
      if (rest_.starts_with(syntax.opening)) {
        return Lacking(syntax.name, syntax.way_out);
      }
    }
    if (const size_t size = RepeatSize(); size > 0) return Repeat(size);
    switch (rest_.front()) {
      case '\\':
        return Escape();
      case '(':
        return OpenGroup();
      case '[':
        return Class();
      case ')':
        if (multi_line_.size() > 1) multi_line_.pop_back();
        [[fallthrough]];
      case '|':
      case '^':
        Copy(Take(1));
        break;
      case '$':
        EndAnchor();
        break;
      default:
        Atom(Take(Character::At(rest_, 0).size));
    }
    return {};
  }

  std::string_view Take(size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view TakeThrough(std::string_view ends) {
    return Take(std::min(rest_.find_first_of(ends), rest_.size()) + 1);
  }

  void Copy(std::string_view syntax) {
    out_.plain += syntax;
    out_.padded += syntax;
  }

  void Atom(std::string_view atom) {
    out_.plain += atom;
    out_.padded.append("(?:\\C").append(atom).append("\\C)");
  }

  // Python's $ also matches before a final newline.
  void EndAnchor() {
    Take(1);
    if (multi_line_.back()) return Copy("$");
    Copy("(?:");
    Atom("\\n");
    Copy("?\\z)");
  }

  // The size of the *, +, ? or {m,n} that comes next, or 0.
  size_t RepeatSize() const {
    const char c = rest_.front();
    if (c != '{') return c == '*' || c == '+' || c == '?' ? 1 : 0;
    const size_t end = rest_.find_first_not_of("0123456789,", 1);
    const bool closed = end != std::string_view::npos && rest_[end] == '}';
    if (!closed || end == 1) return 0;
    return std::ranges::count(rest_.substr(0, end), ',') > 1 ? 0 : end + 1;
  }

  Status Repeat(size_t size) {
    std::string repeat(Take(size));
    if (rest_.starts_with('+')) {
      return Lacking("possessive repeats",
                     "drop the +, since RE2 never backtracks");
    }
    if (repeat.starts_with("{,")) repeat.insert(1, "0");
    Copy(repeat);
    return {};
  }

  Status OpenGroup() {
    std::string_view opening;
    bool multi_line = multi_line_.back();
    if (!rest_.starts_with("(?")) {
      opening = Take(1);
    } else if (rest_.starts_with("(?P<") || rest_.starts_with("(?<")) {
      opening = TakeThrough(">");
    } else {
      opening = TakeThrough(":)");
      if (opening.find('x') != std::string_view::npos) {
        return Lacking("verbose mode, (?x)",
                       "remove the flag, the spaces and the comments");
      }
      const size_t flag = opening.find('m');
      if (flag != std::string_view::npos) multi_line = flag < opening.find('-');
    }
    if (opening.ends_with(')')) multi_line_.pop_back();
    multi_line_.push_back(multi_line);
    Copy(opening);
    return {};
  }

  std::string TakeEscape() {
    if (rest_.size() < 2) return std::string(Take(1));
    const char c = rest_[1];
    if (c == 'u' || c == 'U') {
      return "\\x{" + std::string(Take(c == 'u' ? 6 : 10).substr(2)) + "}";
    }
    if (c == 'x' || c == 'p' || c == 'P') {
      if (rest_.substr(2).starts_with('{'))
        return std::string(TakeThrough("}"));
      return std::string(Take(c == 'x' ? 4 : 3));
    }
    if (c >= '0' && c <= '7') {
      const size_t end = rest_.find_first_not_of("01234567", 1);
      return std::string(Take(std::min<size_t>(end, 4)));
    }
    // Python lets any character be escaped, and RE2 only ASCII.
    if (static_cast<uint8_t>(c) < 0x80) return std::string(Take(2));
    Take(1);
    return std::string(Take(Character::At(rest_, 0).size));
  }

  Status Escape() {
    const std::string escape = TakeEscape();
    const char c = escape.size() > 1 && escape[0] == '\\' ? escape[1] : '\0';
    if (c >= '1' && c <= '9' && escape.size() < 4) {
      return Lacking("back-references",
                     "write each case out, with | between them");
    }
    if (c == 'Q' || c == 'C') {
      return Status::Error(escape + " is not supported: escape each character");
    }
    if (c == 'b' || c == 'B' || c == 'A' || c == 'z') {
      Copy(escape);
    } else if (const auto kinds = ClassEscapeMembers(escape); !kinds.empty()) {
      WriteClass(/*negated=*/false, std::string(kinds), "");
    } else {
      Atom(escape);
    }
    return {};
  }

  Status Class() {
    const bool negated = Take(rest_.starts_with("[^") ? 2 : 1).size() == 2;
    std::string kinds;
    std::string members;
    bool after_kind = false;
    do {
      if (rest_.empty()) break;
      const std::string item = TakeClassItem();
      const std::string_view kind = ClassEscapeMembers(item);
      kinds += kind;
      // Moving \w to the front of [-a\w-z] must not make new ranges.
      const bool hyphen = item == "-" && (after_kind || members.empty());
      if (kind.empty()) members += hyphen ? "\\-" : item;
      after_kind = !kind.empty();
    } while (!rest_.starts_with(']'));
    if (Take(1).empty()) return Status::Error("missing ]");
    WriteClass(negated, kinds, members);
    return {};
  }

  std::string TakeClassItem() {
    if (rest_.starts_with("[:") && rest_.find(":]") == rest_.find(']') - 1) {
      return std::string(TakeThrough("]"));
    }
    if (rest_.starts_with('\\')) {
      std::string escape = TakeEscape();
      return escape == "\\b" ? "\\x08" : escape;
    }
    const std::string item(Take(Character::At(rest_, 0).size));
    return item == "^" || item == "]" || item == "[" ? "\\" + item : item;
  }

  // `kinds` are tested on the stand-in, and `members` on the character.
  void WriteClass(bool negated, const std::string& kinds,
                  const std::string& members) {
    const std::string open = negated ? "[^" : "[";
    if (kinds.empty()) return Atom(open + members + "]");
    const std::string kind = open + kinds + "]";
    const std::string member = open + members + "]";
    out_.plain += open + kinds + members + "]";
    out_.padded.append("(?:").append(kind);
    out_.padded += negated && !members.empty() ? member : kAnyCharacter;
    if (!negated && !members.empty()) out_.padded += "\\C|\\C" + member;
    out_.padded += "\\C)";
  }

  std::string_view rest_;
  Re2Sources out_;
  std::vector<bool> multi_line_ = {false};  // The flag in each open group.
};

char StandInFor(const Character& c) {
  if (c.code_point < 0x80) return static_cast<char>(c.code_point);
  if (c.kind == Character::Kind::kDigit) return '0';
  if (c.kind == Character::Kind::kSpace) return ' ';
  return c.IsAlphanumeric() ? 'a' : '-';
}

std::string_view WellFormed(std::string_view text, size_t at,
                            const Character& c) {
  return c.code_point == 0xFFFD ? kReplacementInUtf8 : text.substr(at, c.size);
}

}  // namespace

StatusOr<Re2Sources> TranslateRegex(std::string_view pattern) {
  return RegexTranslator(pattern).Translate();
}

std::string PadForRegex(std::string_view text) {
  std::string out;
  out.reserve(text.size() * 3);
  for (size_t at = 0; at < text.size();) {
    const Character c = Character::At(text, at);
    const char stand_in = StandInFor(c);
    out += stand_in;
    out += WellFormed(text, at, c);
    out += stand_in;
    at += c.size;
  }
  return out;
}

size_t UnpaddedOffset(std::string_view text, size_t padded_offset) {
  size_t at = 0;
  for (size_t padded = 0; padded < padded_offset && at < text.size();) {
    const Character c = Character::At(text, at);
    padded += WellFormed(text, at, c).size() + 2;
    at += c.size;
  }
  return at;
}

}  // namespace vectorguard
