#include <algorithm>
#include <string>
#include <utility>

#include "detect/leak/decode/decoders.h"
#include "detect/leak/decode/runs.h"
#include "text/ascii.h"

namespace vectorguard {
namespace {

constexpr size_t kShortestCode = 4;
constexpr size_t kLongestOrdinaryWord = 24;

constexpr bool IsInToken(char c) { return !IsAsciiSpace(c); }

// Whether `token` reads as a word with its punctuation, such as "(don't," or
// "Well-known", or as a link made of words. "a", "ad" and "face" may be digits
// of some code.
bool IsOrdinaryWord(std::string_view token) {
  if (token.size() > kLongestOrdinaryWord &&
      token.find("://") == std::string_view::npos)
    return false;
  bool past_hex = false;
  bool two_in_a_row = false;
  bool after_letter = false;
  for (const char c : token) {
    if (IsAsciiDigit(c) || c == '=' || c == '%' || c == '\\' ||
        (after_letter && IsAsciiUpper(c)))
      return false;
    const bool letter = IsAsciiLetter(c) || IsHighByte(c);
    past_hex |= letter && !IsAsciiHex(c);
    two_in_a_row |= letter && after_letter;
    after_letter = letter;
  }
  return past_hex && two_in_a_row;
}

// Whether `text` is too few digits, and nothing else, to encode three bytes: a
// price, a year or a time.
bool IsMereNumber(std::string_view text) {
  constexpr size_t kMostDigits = 5;
  constexpr size_t kMostGroups = 2;
  constexpr size_t kMostMarks = 4;
  size_t digits = 0;
  size_t groups = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (IsAsciiDigit(text[at])) {
      ++digits;
      if (at == 0 || !IsAsciiDigit(text[at - 1])) ++groups;
    } else if (std::string_view("$().,:;!?*\"'").find(text[at]) ==
               std::string_view::npos) {
      return false;
    }
  }
  return digits > 0 && digits <= kMostDigits && groups <= kMostGroups &&
         text.size() <= digits + kMostMarks;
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

std::vector<Span> FindCodeLike(std::string_view text) {
  std::vector<Span> stretches;
  Span stretch;
  const auto end_stretch = [&] {
    const size_t size = stretch.end - stretch.begin;
    if (size >= kShortestCode &&
        !IsMereNumber(text.substr(stretch.begin, size)))
      stretches.push_back(stretch);
    stretch = {};
  };
  ForEachRun<IsInToken>(text, [&](Span token) {
    if (!IsOrdinaryWord({&text[token.begin], token.end - token.begin})) {
      stretch = {stretch.end == 0 ? token.begin : stretch.begin, token.end};
    } else if (stretch.end != 0) {
      end_stretch();
    }
  });
  end_stretch();
  return stretches;
}

MappedText KeepApart(std::string_view text, const std::vector<Span>& parts) {
  MappedText out;
  for (const Span part : parts) {
    out.Copy(text, part);
    // No encoding reads on across this.
    out.Append("~~~~~", {part.end - 1, part.end});
  }
  return out;
}

MappedText JoinGroups(std::string_view text) {
  constexpr size_t kShortestAlternation = 11;
  MappedText out;
  size_t kept = 0;  // The bytes from here on are still to be copied.
  for (size_t at = 0; at < text.size();) {
    if (const size_t end = SkipAlternating(text, at);
        end - at >= kShortestAlternation) {
      out.Copy(text, {kept, at});
      for (; at < end; at += 2) out.Append(text[at], {at, at + 1});
      kept = at = end;
      continue;
    }
    if (IsAsciiSpace(text[at]) || text[at] == ',') {
      out.Copy(text, {kept, at});
      kept = at + 1;
    }
    ++at;
  }
  if (kept == 0) return {};
  out.Copy(text, {kept, text.size()});
  return out;
}

MappedText ReverseBytes(std::string_view text) {
  MappedText out;
  out.CopyBackwards(text);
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
