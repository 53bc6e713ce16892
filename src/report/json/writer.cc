#include "report/json/writer.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ostream>

#include "text/escape.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

bool IsPlainInJson(char c) {
  return c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '<';
}

// Appends the first character of `text`, and returns its size. One that could
// drive a terminal is escaped, since reports get printed.
size_t AppendJsonCharacter(std::string_view text, bool in_script,
                           std::string& out) {
  const Utf8Character next = ReadUtf8(text);
  const char32_t c = next.code_point;
  if (next.IsInvalid()) {
    out += '\\' + EscapeInvalidUtf8(text.substr(0, 1));
  } else if (c == '"' || c == '\\' || c == '\n') {
    out.append({'\\', c == '\n' ? 'n' : text[0]});
  } else if (c == '\t' || (c == '<' && in_script) ||
             (c <= 0xFFFF && IsUnprintable(c))) {
    out += "\\u" + Hex(c).substr(12);
  } else {
    out += text.substr(0, next.size);
  }
  return next.size;
}

}  // namespace

JsonWriter::~JsonWriter() { out_ << text_; }

JsonWriter& JsonWriter::Key(std::string_view key) {
  String(key);
  text_ += style_ == Style::kIndented ? ": " : ":";
  place_ = Place::kAfterKey;
  return *this;
}

void JsonWriter::String(std::string_view text) {
  Raw("\"");
  while (!text.empty()) {
    auto size =
        static_cast<size_t>(std::ranges::find_if_not(
                                text, [](char c) { return IsPlainInJson(c); }) -
                            text.begin());
    text_ += text.substr(0, size);
    if (size == 0)
      size = AppendJsonCharacter(text, style_ == Style::kCompact, text_);
    text.remove_prefix(size);
  }
  text_ += '"';
}

void JsonWriter::Strings(const std::vector<std::string>& texts) {
  Array([&] {
    for (const std::string& text : texts) String(text);
  });
}

void JsonWriter::Decimal(double value, int decimals) {
  Raw(FormatDecimal(value, decimals));
}

void JsonWriter::Raw(std::string_view json) {
  if (place_ == Place::kLater) text_ += ',';
  if (place_ != Place::kAfterKey) BreakLine();
  place_ = Place::kLater;
  text_ += json;
}

void JsonWriter::Open(char bracket) {
  Raw({&bracket, 1});
  ++depth_;
  place_ = Place::kFirst;
}

void JsonWriter::Close(char bracket) {
  constexpr size_t kBufferSize = 1 << 16;
  --depth_;
  if (place_ != Place::kFirst) BreakLine();
  text_ += bracket;
  place_ = Place::kLater;
  if (depth_ > 0 && text_.size() < kBufferSize) return;
  out_ << text_;
  text_.clear();
}

void JsonWriter::BreakLine() {
  if (style_ == Style::kIndented) text_.append("\n").append(2 * depth_, ' ');
}

std::string FormatDecimal(double value, int decimals) {
  char digits[64];
  const std::to_chars_result written = std::to_chars(
      digits, std::end(digits), value, std::chars_format::fixed, decimals);
  if (!std::isfinite(value) || written.ec != std::errc()) return "0.0";
  std::string text(digits, written.ptr);
  while (text.ends_with('0') && !text.ends_with(".0")) text.pop_back();
  return text;
}

}  // namespace vectorguard
