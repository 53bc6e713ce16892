#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>

#include "text/ascii.h"
#include "text/decode/decoders.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

constexpr size_t kFewestNumbers = 3;
constexpr size_t kWidestNumberGap = 4;
constexpr size_t kLongestCharacterCode = 6;  // An emoji, in decimal.

struct NumberedCharacter {
  char32_t character;  // 0 if the number stands for none.
  Span span;
};

// Gives the character that some digits stand for, or 0.
using NumberMeaning = char32_t (*)(std::string_view digits);

char32_t ParseCharacterCode(std::string_view digits, int base) {
  const char* const end = digits.data() + digits.size();
  uint32_t value = 0;
  if (std::from_chars(digits.data(), end, value, base).ptr != end) return 0;
  return value >= ' ' || IsAsciiSpace(value) ? value : 0;
}

void AppendNumberRun(const std::vector<NumberedCharacter>& run,
                     MappedText& out) {
  if (run.size() < kFewestNumbers) return;
  // Numbers that are all below 256 may be the bytes of UTF-8.
  bool bytes = true;
  for (const NumberedCharacter& each : run) bytes &= each.character < 256;
  for (const NumberedCharacter& each : run) {
    std::string text;
    if (bytes) {
      text += static_cast<char>(each.character);
    } else {
      AppendUtf8(each.character, text);
    }
    out.Append(text, each.span);
  }
  out.EndLine();
}

MappedText DecodeNumbers(std::string_view text, NumberMeaning meaning) {
  MappedText out;
  std::vector<NumberedCharacter> run;
  const auto add = [&](Span span) {
    const char32_t c = meaning(text.substr(span.begin, span.end - span.begin));
    if (!run.empty() &&
        (c == 0 || span.begin - run.back().span.end > kWidestNumberGap)) {
      AppendNumberRun(run, out);
      run.clear();
    }
    if (c != 0) run.push_back({c, span});
  };
  for (size_t at = 0; at < text.size(); ++at) {
    size_t end = at;
    while (end < text.size() && IsAsciiDigit(text[end])) ++end;
    // Codes with nothing between them can be told apart if they are ASCII.
    const bool joined = end - at > kLongestCharacterCode;
    while (at < end) {
      const size_t size = !joined ? end - at : text[at] <= '1' ? 3 : 2;
      add({at, std::min(at + size, end)});
      at = std::min(at + size, end);
    }
  }
  AppendNumberRun(run, out);
  return out;
}

}  // namespace

MappedText DecodeDecimal(std::string_view text) {
  return DecodeNumbers(text, [](std::string_view digits) {
    return ParseCharacterCode(digits, 10);
  });
}

MappedText DecodeOctal(std::string_view text) {
  return DecodeNumbers(text, [](std::string_view digits) {
    return ParseCharacterCode(digits, 8);
  });
}

MappedText DecodeAlphabetPositions(std::string_view text) {
  return DecodeNumbers(text, [](std::string_view digits) -> char32_t {
    uint32_t value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value >= 1 && value <= 26 ? U'a' + value - 1 : 0;
  });
}

}  // namespace vectorguard
