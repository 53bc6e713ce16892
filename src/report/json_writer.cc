#include "report/json_writer.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "text/ascii.h"
#include "text/escape.h"
#include "text/find_byte.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

size_t CountPlainInJson(std::string_view text) {
  return FindByte(text, [](auto c) {
    return (c < ' ') | (c > '~') | (c == '"') | (c == '\\') | (c == '<');
  });
}

void AppendJsonEscape(char c, JsonWriter::Style style, std::string& out) {
  if (c == '"' || c == '\\') {
    out.append({'\\', c});
  } else if (c == '\n') {
    out += "\\n";
  } else if (c == '<' && style == JsonWriter::Style::kIndented) {
    out += c;
  } else {
    out += "\\u" + Hex(static_cast<uint8_t>(c)).substr(12);
  }
}

// Reads one character outside ASCII, and returns its size. One that could drive
// a terminal is escaped, since reports get printed.
size_t AppendNonAscii(std::string_view text, std::string& out) {
  const Utf8Character next = ReadUtf8(text);
  const auto [code_point, size] = next;
  if (next.IsInvalid()) {
    out += '\\' + EscapeInvalidUtf8(text.substr(0, 1));
  } else if (code_point <= 0xFFFF && IsUnprintable(code_point)) {
    out += "\\u" + Hex(code_point).substr(12);
  } else {
    out.append(text.data(), size);
  }
  return size;
}

}  // namespace

JsonWriter& JsonWriter::Key(std::string_view key) {
  String(key);
  out_ += ':';
  if (style_ == Style::kIndented) out_ += ' ';
  place_ = Place::kAfterKey;
  return *this;
}

// Most of a report is keys, so this grows the text only once.
JsonWriter& JsonWriter::PlainKey(std::string_view key) {
  if (style_ != Style::kIndented) return Key(key);
  const std::string_view before = place_ == Place::kLater ? ",\n" : "\n";
  const size_t start = out_.size();
  out_.append(before.size() + 2 * depth_ + key.size() + 4, ' ');
  char* at = std::ranges::copy(before, &out_[start]).out + 2 * depth_;
  *at++ = '"';
  at = std::ranges::copy(key, at).out;
  *at++ = '"';
  *at = ':';
  place_ = Place::kAfterKey;
  return *this;
}

void JsonWriter::String(std::string_view text) {
  StartValue();
  out_ += '"';
  while (!text.empty()) {
    size_t size = CountPlainInJson(text);
    if (size > 0) {
      out_.append(text.data(), size);
    } else if (IsHighByte(text[0])) {
      size = AppendNonAscii(text, out_);
    } else {
      AppendJsonEscape(text[size++], style_, out_);
    }
    text.remove_prefix(size);
  }
  out_ += '"';
}

void JsonWriter::Strings(const std::vector<std::string>& texts) {
  Array([&] {
    for (const std::string& text : texts) String(text);
  });
}

void JsonWriter::Integer(int64_t value) { Raw(std::to_string(value)); }

void JsonWriter::Decimal(double value, int decimals) {
  Raw(FormatDecimal(value, decimals));
}

void JsonWriter::Raw(std::string_view json) {
  StartValue();
  out_ += json;
}

void JsonWriter::Open(char bracket) {
  StartValue();
  out_ += bracket;
  ++depth_;
  place_ = Place::kFirst;
}

void JsonWriter::Close(char bracket) {
  --depth_;
  if (place_ != Place::kFirst) BreakLine();
  out_ += bracket;
  place_ = Place::kLater;
}

void JsonWriter::StartValue() {
  if (place_ == Place::kLater) out_ += ',';
  if (place_ != Place::kAfterKey) BreakLine();
  place_ = Place::kLater;
}

void JsonWriter::BreakLine() {
  if (style_ != Style::kIndented) return;
  out_ += '\n';
  out_.append(2 * depth_, ' ');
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
