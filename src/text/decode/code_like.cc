#include <algorithm>
#include <string>
#include <utility>

#include "text/ascii.h"
#include "text/decode/decoders.h"
#include "text/runs.h"

namespace vectorguard {
namespace {

constexpr size_t kShortestCode = 4;
constexpr size_t kLongestOrdinaryWord = 24;

// Whether `token` reads as a word with its punctuation, such as "(don't," or
// "Well-known". "a", "ad" and "face" may be digits of some code.
bool IsOrdinaryWord(std::string_view token) {
  static constexpr ByteSet kLetters(
      [](char c) { return IsAsciiLetter(c) || IsHighByte(c); });
  static constexpr ByteSet kPastHex(
      [](char c) { return kLetters.Has(c) && !IsAsciiHex(c); });
  static constexpr ByteSet kOfCode([](char c) {
    return IsAsciiDigit(c) || c == '=' || c == '%' || c == '\\';
  });
  if (token.size() > kLongestOrdinaryWord) return false;
  bool past_hex = false;
  bool two_letters = false;
  bool of_code = false;
  bool after_letter = false;
  for (const char c : token) {
    past_hex |= kPastHex.Has(c);
    two_letters |= after_letter && kLetters.Has(c);
    of_code |= kOfCode.Has(c) || (IsAsciiUpper(c) && after_letter);
    after_letter = kLetters.Has(c);
  }
  return past_hex && two_letters && !of_code;
}

// The end of the stretch from `at` in which every second character is the same
// separator.
size_t SkipAlternating(std::string_view text, size_t at) {
  if (at + 1 >= text.size() || IsAsciiAlnum(text[at + 1])) return at;
  const char separator = text[at + 1];
  while (at + 2 < text.size() && text[at + 1] == separator) at += 2;
  return at + 1;
}

}  // namespace

MappedText KeepCodeLike(std::string_view text) {
  MappedText out;
  Span stretch;
  const auto end_stretch = [&] {
    if (stretch.end - stretch.begin >= kShortestCode) {
      out.Copy(text, stretch);
      // No encoding reads on across this.
      out.Append("~~~~~", {stretch.end - 1, stretch.end});
    }
    stretch = {};
  };
  static constexpr ByteSet kTokenBytes([](char c) { return !IsAsciiSpace(c); });
  ForEachRun(text, kTokenBytes, [&](Span token) {
    if (!IsOrdinaryWord(text.substr(token.begin, token.end - token.begin))) {
      stretch = {stretch.end == 0 ? token.begin : stretch.begin, token.end};
    } else if (stretch.end != 0) {
      end_stretch();
    }
  });
  end_stretch();
  return out;
}

MappedText JoinGroups(std::string_view text) {
  constexpr size_t kShortestAlternation = 11;
  MappedText out;
  for (size_t at = 0; at < text.size();) {
    if (const size_t end = SkipAlternating(text, at);
        end - at >= kShortestAlternation) {
      for (; at < end; at += 2) out.Append(text[at], {at, at + 1});
      at = end;
      continue;
    }
    if (!IsAsciiSpace(text[at]) && text[at] != ',')
      out.Append(text[at], {at, at + 1});
    ++at;
  }
  if (out.text().size() == text.size()) return {};
  return out;
}

MappedText ReverseBytes(std::string_view text) {
  MappedText out;
  for (size_t end = text.size(); end > 0; --end)
    out.Append(text[end - 1], {end - 1, end});
  return out;
}

MappedText ApplyRot13(std::string_view text) {
  std::string rotated(text);
  std::transform(text.begin(), text.end(), rotated.begin(), Rot13Letter);
  if (rotated == text) return {};
  return MappedText(std::move(rotated));
}

MappedText ReverseAndApplyRot13(std::string_view text) {
  return ReverseBytes(ApplyRot13(text).text());
}

}  // namespace vectorguard
