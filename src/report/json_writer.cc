#include "report/json_writer.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr std::array<bool, 256> kPlainInJson = [] {
  std::array<bool, 256> plain = {};
  for (size_t c = 0x20; c < 0x7F; ++c) {
    plain[c] = c != '"' && c != '\\' && c != '<';
  }
  return plain;
}();

bool IsPlainInJson(char c) { return kPlainInJson[static_cast<uint8_t>(c)]; }
bool IsAsciiByte(char c) { return static_cast<uint8_t>(c) < 0x80; }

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
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at != end;) {
    const char* next =
        std::find_if(at, end, [](char c) { return !IsPlainInJson(c); });
    if (next != at) {
      out_.append(at, static_cast<size_t>(next - at));
    } else if (IsAsciiByte(*at)) {
      AppendJsonEscape(*next++, style_, out_);
    } else {
      next = std::find_if(at, end, IsAsciiByte);
      AppendNonAscii({at, next}, out_);
    }
    at = next;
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
