#include <algorithm>
#include <cstdint>
#include <string>

#include "detect/leak/decode/decoders.h"
#include "detect/leak/decode/runs.h"
#include "text/ascii.h"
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

// Of at most kLongestCharacterCode digits; 0 if one is not of `base`.
uint32_t ParseDigits(std::string_view digits, uint32_t base) {
  uint32_t value = 0;
  for (const char c : digits) {
    const auto digit = static_cast<uint32_t>(c - '0');
    if (digit >= base) return 0;
    value = value * base + digit;
  }
  return value;
}

char32_t ParseCharacterCode(std::string_view digits, uint32_t base) {
  const uint32_t value = ParseDigits(digits, base);
  return value >= ' ' || IsAsciiSpace(value) ? value : 0;
}

// A short gap, or the calls of "chr(80) + chr(76)".
bool JoinsNumbers(std::string_view gap) {
  constexpr size_t kWidestCall = 24;
  return gap.size() <= kWidestNumberGap ||
         (gap.size() <= kWidestCall && gap.front() == ')' && gap.back() == '(');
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

// `meaning` gives the character that some digits stand for, or 0.
template <typename Meaning>
MappedText DecodeNumbers(std::string_view text, Meaning meaning) {
  MappedText out;
  std::vector<NumberedCharacter> run;
  const auto add = [&](Span span) {
    const char32_t c = meaning(text.substr(span.begin, span.end - span.begin));
    if (!run.empty() && (c == 0 || !JoinsNumbers(text.substr(
                                       run.back().span.end,
                                       span.begin - run.back().span.end)))) {
      AppendNumberRun(run, out);
      run.clear();
    }
    if (c != 0) run.push_back({c, span});
  };
  ForEachRun<IsAsciiDigit<char>>(text, [&](Span digits) {
    auto [at, end] = digits;
    // Codes with nothing between them can be told apart if they are ASCII.
    const bool joined = end - at > kLongestCharacterCode;
    while (at < end) {
      const size_t size = !joined ? end - at : text[at] <= '1' ? 3 : 2;
      add({at, std::min(at + size, end)});
      at = std::min(at + size, end);
    }
  });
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
    const uint32_t value = ParseDigits(digits, 10);
    return value >= 1 && value <= 26 ? U'a' + value - 1 : 0;
  });
}

}  // namespace vectorguard
