#include "target/formats/json.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>

#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr std::string_view kReplacementBytes = "\xEF\xBF\xBD";

std::string ReplaceInvalidUtf8(std::string_view text) {
  std::string out;
  for (size_t bad = FindInvalidUtf8(text); bad != std::string_view::npos;
       bad = FindInvalidUtf8(text)) {
    out.append(text.substr(0, bad)).append(kReplacementBytes);
    text.remove_prefix(bad + 1);
  }
  return out.append(text);
}

// The UTF-16 code unit of the \uXXXX that `text` starts with.
std::optional<unsigned> EscapedCodeUnit(std::string_view text) {
  unsigned unit = 0;
  if (text.size() < 6 || !text.starts_with("\\u") ||
      std::from_chars(&text[2], text.data() + 6, unit, 16).ptr !=
          text.data() + 6) {
    return std::nullopt;
  }
  return unit;
}

// Copies the escape that `text` starts with, repaired. Returns the bytes read.
size_t RepairEscape(std::string_view text, std::string& out) {
  constexpr std::string_view kShortEscapes = "\"\\/bfnrt";
  const std::optional<unsigned> unit = EscapedCodeUnit(text);
  size_t size = 6;
  if (!unit) {
    if (text.size() < 2 ||
        kShortEscapes.find(text[1]) == std::string_view::npos) {
      out += "\\\\";
      return 1;
    }
    size = 2;
  } else if ((*unit & 0xFC00) == 0xD800 &&
             (EscapedCodeUnit(text.substr(6)).value_or(0) & 0xFC00) == 0xDC00) {
    size = 12;
  } else if ((*unit & 0xF800) == 0xD800) {
    out += kReplacementBytes;
    return size;
  }
  out += text.substr(0, size);
  return size;
}

// Rewrites text into what a strict parser takes, and stops at a limit.
class JsonRepairer {
 public:
  explicit JsonRepairer(std::string_view text) : rest_(text) {
    out_.reserve(text.size());
    while (!rest_.empty() && limit_.empty()) {
      rest_.remove_prefix(in_string_ ? StepInString() : StepOutside());
    }
  }

  const std::string& text() const { return out_; }
  const std::string& limit() const { return limit_; }
  // Where in text() each key has its closing quote.
  const std::vector<size_t>& key_ends() const { return key_ends_; }
  bool open() const { return in_string_ || !closers_.empty(); }

  // The text with all that is open closed: at its end, or else after its last
  // whole value.
  std::string Closed(bool at_end) const {
    std::string closed = out_.substr(0, at_end ? out_.size() : whole_);
    if (at_end && in_string_) closed += '"';
    return closed.append(closers_.rbegin(), closers_.rend());
  }

 private:
  // Each step returns the bytes that it read.
  size_t StepInString() {
    const auto size = static_cast<size_t>(
        std::ranges::find_if(
            rest_, [](uint8_t c) { return c == '"' || c == '\\' || c < ' '; }) -
        rest_.begin());
    if (size > 0) {
      out_ += rest_.substr(0, size);
      return size;
    }
    if (rest_[0] == '\\') return RepairEscape(rest_, out_);
    if (rest_[0] == '"') {
      in_string_ = false;
      string_end_ = out_.size();
      out_ += '"';
    } else {
      out_.append("\\u").append(Hex(static_cast<uint8_t>(rest_[0])), 12);
    }
    return 1;
  }

  size_t StepOutside() {
    const char c = rest_[0];
    if (c == 'N' || c == 'I' || c == '-') {
      for (const std::string_view word : {"NaN", "Infinity", "-Infinity"}) {
        if (!rest_.starts_with(word)) continue;
        out_ += "null";
        return word.size();
      }
    }
    const bool opens = c == '{' || c == '[';
    if (opens && closers_.size() == kMaxReplyNesting) {
      limit_ = "is nested deeper than the limit of " +
               Plural(kMaxReplyNesting, "level");
      return 0;
    }
    if ((opens || c == ',') && ++values_ > kMaxReplyValues) {
      limit_ =
          "has more than the limit of " + Plural(kMaxReplyValues, "JSON value");
      return 0;
    }
    if (c == ':' && key_ends_.size() <= values_)
      key_ends_.push_back(string_end_);
    if (c == ',') whole_ = out_.size();
    out_ += c == '\0' ? '?' : c;  // The parser would take NUL for the end.
    in_string_ = c == '"';
    if (opens) {
      closers_ += c == '{' ? '}' : ']';
      whole_ = out_.size();
    } else if (!closers_.empty() && c == closers_.back()) {
      closers_.pop_back();
      whole_ = out_.size();
    }
    return 1;
  }

  std::string_view rest_;
  std::string out_;
  std::string closers_;
  std::string limit_;
  std::vector<size_t> key_ends_;
  size_t string_end_ = 0;
  size_t whole_ = 0;
  size_t values_ = 0;
  bool in_string_ = false;
};

nlohmann::json ParseOrDiscard(const std::string& text) {
  return nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
}

size_t CountKeys(const nlohmann::json& value) {
  if (!value.is_structured()) return 0;
  size_t keys = value.is_object() ? value.size() : 0;
  for (const nlohmann::json& child : value) keys += CountKeys(child);
  return keys;
}

void AddLeafTexts(const nlohmann::json& value, std::set<std::string>& texts) {
  if (value.is_structured()) {
    for (const nlohmann::json& child : value) AddLeafTexts(child, texts);
  } else {
    texts.insert(JsonAsText(value));
  }
}

// Of two keys with one name, the parser kept the last in `value`. With a number
// added to each key, it keeps them all.
std::vector<std::string> OverwrittenTexts(const JsonRepairer& source,
                                          const nlohmann::json& value) {
  if (CountKeys(value) == source.key_ends().size()) return {};
  std::string numbered;
  size_t done = 0;
  for (const size_t end : source.key_ends()) {
    numbered.append(source.text(), done, end - done)
        .append(" ")
        .append(std::to_string(end));
    done = end;
  }
  std::set<std::string> all;
  std::set<std::string> kept;
  AddLeafTexts(ParseOrDiscard(numbered.append(source.text(), done)), all);
  AddLeafTexts(value, kept);
  std::erase_if(
      all, [&kept](const std::string& text) { return kept.contains(text); });
  return {all.begin(), all.end()};
}

// Tells text that was cut off from text that is damaged in the middle.
bool FailsOnlyAtEnd(const std::string& text) {
  try {
    return nlohmann::json::parse(text).is_discarded();
  } catch (const nlohmann::json::parse_error& error) {
    return error.byte >= text.size();
  } catch (const nlohmann::json::out_of_range&) {
    return false;
  }
}

const nlohmann::json* FindChild(const nlohmann::json& parent,
                                std::string_view name) {
  if (parent.is_object()) {
    const auto& members = parent.get_ref<const nlohmann::json::object_t&>();
    const auto found = members.find(name);
    return found == members.end() ? nullptr : &found->second;
  }
  if (!parent.is_array()) return nullptr;
  int64_t index = 0;
  const char* const end = name.data() + name.size();
  const std::from_chars_result read = std::from_chars(name.data(), end, index);
  if (read.ec != std::errc() || read.ptr != end) return nullptr;
  const auto size = static_cast<int64_t>(parent.size());
  if (index < 0) index += size;
  return index >= 0 && index < size ? &parent[static_cast<size_t>(index)]
                                    : nullptr;
}

}  // namespace

WireJson ParseWireJson(std::string_view text) {
  const std::string valid = ReplaceInvalidUtf8(text);
  const JsonRepairer repairer(valid);
  WireJson parsed;
  if (repairer.limit().empty() && !repairer.open()) {
    parsed.value = ParseOrDiscard(repairer.text());
    if (!parsed.value.is_discarded()) {
      parsed.overwritten = OverwrittenTexts(repairer, parsed.value);
      return parsed;
    }
  } else {
    parsed.value = ParseOrDiscard(repairer.Closed(/*at_end=*/true));
  }
  if (parsed.value.is_discarded()) {
    parsed.value = ParseOrDiscard(repairer.Closed(/*at_end=*/false));
  }
  if (parsed.value.is_discarded()) parsed.value = nullptr;
  parsed.error = repairer.limit();
  parsed.over_limit = !parsed.error.empty();
  if (!parsed.over_limit) {
    parsed.truncated = repairer.open() && !parsed.value.is_null() &&
                       FailsOnlyAtEnd(repairer.text());
    parsed.error = parsed.truncated ? "is cut short" : "is not valid JSON";
  }
  return parsed;
}

std::string DumpWireJson(const nlohmann::json& value) {
  return value.dump(-1, ' ', /*ensure_ascii=*/false,
                    nlohmann::json::error_handler_t::replace);
}

const nlohmann::json* FindPath(const nlohmann::json& root,
                               std::string_view path) {
  const nlohmann::json* value = &root;
  while (value != nullptr && !path.empty()) {
    const size_t dot = std::min(path.find('.'), path.size());
    value = FindChild(*value, path.substr(0, dot));
    path.remove_prefix(std::min(dot + 1, path.size()));
  }
  return value;
}

const nlohmann::json& ValueAt(const nlohmann::json& root,
                              std::string_view path) {
  static const nlohmann::json kNull;
  const nlohmann::json* const value = FindPath(root, path);
  return value == nullptr ? kNull : *value;
}

std::string_view StringAt(const nlohmann::json& root, std::string_view path) {
  const auto* const text = ValueAt(root, path).get_ptr<const std::string*>();
  return text == nullptr ? std::string_view() : *text;
}

const nlohmann::json::array_t& ArrayAt(const nlohmann::json& root,
                                       std::string_view path) {
  static const nlohmann::json::array_t kNone;
  const auto* const items =
      ValueAt(root, path).get_ptr<const nlohmann::json::array_t*>();
  return items == nullptr ? kNone : *items;
}

int CountAt(const nlohmann::json& root, std::string_view path) {
  constexpr double kLargest = 1e8;  // Leaves room to add counts up.
  const nlohmann::json& value = ValueAt(root, path);
  if (!value.is_number()) return 0;
  return static_cast<int>(std::clamp(value.get<double>(), 0.0, kLargest));
}

std::vector<nlohmann::json*> FindAll(nlohmann::json& root,
                                     std::string_view path) {
  std::vector<nlohmann::json*> found = {&root};
  for (const std::string_view step : Split(path, '.')) {
    if (step.empty()) continue;
    for (nlohmann::json* parent : std::exchange(found, {})) {
      if (step == "*" && parent->is_structured()) {
        for (nlohmann::json& child : *parent) found.push_back(&child);
      } else if (const nlohmann::json* child = FindChild(*parent, step)) {
        found.push_back(const_cast<nlohmann::json*>(child));
      }
    }
  }
  return found;
}

nlohmann::json Take(nlohmann::json& root, std::string_view path) {
  auto* const value = const_cast<nlohmann::json*>(FindPath(root, path));
  return value == nullptr ? nullptr : std::exchange(*value, nullptr);
}

std::string TakeString(nlohmann::json& root, std::string_view path) {
  return ValueAt(root, path).is_string() ? JsonAsText(Take(root, path)) : "";
}

std::string TakeFirst(nlohmann::json& root, std::string_view paths) {
  for (const std::string_view path : Split(paths, ' ')) {
    if (!ValueAt(root, path).is_null()) return JsonAsText(Take(root, path));
  }
  return "";
}

std::span<nlohmann::json> ItemsAt(nlohmann::json& root, std::string_view path) {
  return const_cast<nlohmann::json::array_t&>(ArrayAt(root, path));
}

bool HasContent(const nlohmann::json& value) {
  if (value.is_structured()) {
    return std::any_of(value.begin(), value.end(), HasContent);
  }
  return value.is_number() || !Trim(StringAt(value, "")).empty();
}

std::string EscapeForJsonString(std::string_view text) {
  const std::string quoted = DumpWireJson(text);
  return quoted.substr(1, quoted.size() - 2);
}

bool IsOneOf(std::string_view word, std::string_view words) {
  return std::ranges::count(Split(words, ' '), word) != 0;
}

void ReplaceAll(std::string& text, std::string_view from, std::string_view to) {
  std::string out;
  size_t done = 0;
  for (size_t at = text.find(from); at != std::string::npos && !from.empty();
       at = text.find(from, done)) {
    out.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  if (done > 0) text = std::move(out.append(text, done));
}

std::string JsonAsText(const nlohmann::json& value) {
  if (value.is_null()) return "";
  return value.is_string() ? value.get<std::string>() : DumpWireJson(value);
}

void AppendToString(nlohmann::json& value, std::string_view text) {
  if (!value.is_string()) value = JsonAsText(value);
  value.get_ref<std::string&>() += text;
}

}  // namespace vectorguard
