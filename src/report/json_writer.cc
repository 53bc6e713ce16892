#include "report/json_writer.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "text/ascii.h"
#include "text/escape.h"
#include "text/find_byte.h"
#include "text/strings.h"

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

// `bytes` holds no ASCII, so the only backslashes are those of the \xNN.
void AppendNonAscii(std::string_view bytes, std::string& out) {
  if (FindInvalidUtf8(bytes) == std::string_view::npos) {
    out += bytes;
    return;
  }
  for (const char c : EscapeInvalidUtf8(bytes))
    out.append(c == '\\' ? 2 : 1, c);
}

}  // namespace

JsonWriter& JsonWriter::Key(std::string_view key) {
  String(key);
  out_ += ':';
  if (style_ == Style::kIndented) out_ += ' ';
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
      size = FindByte(text, [](auto c) { return c < 0x80; });
      AppendNonAscii(text.substr(0, size), out_);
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
