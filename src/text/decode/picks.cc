#include <algorithm>
#include <array>
#include <optional>

#include "text/ascii.h"
#include "text/decode/decoders.h"
#include "text/runs.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

// Folding has made most punctuation ASCII. What is left of it, and the emoji,
// begin with these bytes.
bool StartsLetterOrDigit(char c) {
  static constexpr ByteSet kStarts([](char each) {
    const auto byte = static_cast<unsigned char>(each);
    return IsAsciiAlnum(each) || (byte > 0xC2 && byte != 0xE2 && byte < 0xEF);
  });
  return kStarts.Has(c);
}

// Calls `visit` with each word. The "t" of "don't" is none.
template <typename Visitor>
void ForEachPickableWord(std::string_view text, Visitor visit) {
  static constexpr ByteSet kWordBytes(
      [](char c) { return IsAsciiAlnum(c) || IsHighByte(c); });
  ForEachRun(text, kWordBytes, [&](Span word) {
    if (word.begin >= 2 && text[word.begin - 1] == '\'' &&
        IsAsciiLetter(text[word.begin - 2]))
      return;
    while (word.begin < word.end && !StartsLetterOrDigit(text[word.begin]))
      ++word.begin;
    if (word.begin < word.end) visit(word);
  });
}

void PickCharacter(std::string_view text, size_t at, MappedText& out) {
  if (!IsHighByte(text[at])) {
    const std::array<char, 2> picked = {text[at], ' '};
    out.Append({picked.data(), picked.size()}, {at, at + 1});
    return;
  }
  const Span span = {at, at + ReadUtf8(text.substr(at)).size};
  out.Append(text.substr(at, span.end - at), span);
  out.Append(' ', span);
}

// Picks the first character of `text`, and the first after each stop. The
// number of a list's item is passed over.
template <typename FindStop>
MappedText PickAfterStops(std::string_view text, FindStop find_stop) {
  MappedText out;
  for (size_t at = 0; at < text.size(); ++at) {
    if (!StartsLetterOrDigit(text[at])) continue;
    size_t end = at;
    while (end < text.size() && IsAsciiDigit(text[end])) ++end;
    const std::string_view after = text.substr(end, 2);
    if (end > at && (after == ". " || after == ") ")) {
      at = end;
      continue;
    }
    PickCharacter(text, at, out);
    at = std::min(find_stop(at), text.size());
  }
  return out;
}

// Whether a lone character followed by `rest` is a word of the sentence, as in
// "a cat", "I think" and "4 eggs".
bool IsPartOfSentence(char c, std::string_view rest) {
  if (c != 'a' && c != 'A' && c != 'I' && !IsAsciiDigit(c)) return false;
  if (rest.size() > 1 && rest[0] == '\'' && IsAsciiLower(rest[1])) return true;
  if (rest.size() < 3 || rest[0] != ' ' || !IsAsciiLetter(rest[1]) ||
      !IsAsciiLetter(rest[2])) {
    return false;
  }
  for (const std::string_view link :
       {" and ", " as ", " is ", " for ", " then ", " followed "}) {
    if (rest.starts_with(link)) return false;
  }
  return true;
}

}  // namespace

MappedText PickLineInitials(std::string_view text) {
  return PickAfterStops(text, [&](size_t at) { return text.find('\n', at); });
}

MappedText PickLineFinals(std::string_view text) {
  MappedText out;
  for (size_t begin = 0; begin < text.size();) {
    const size_t end = std::min(text.find('\n', begin), text.size());
    size_t at = end;
    while (at > begin && !StartsLetterOrDigit(text[at - 1])) --at;
    if (at > begin) PickCharacter(text, at - 1, out);
    begin = end + 1;
  }
  return out;
}

MappedText PickSentenceInitials(std::string_view text) {
  static constexpr ByteSet kSentenceEnds([](char c) {
    return c == '\n' || c == '.' || c == '!' || c == '?' || c == ':';
  });
  return PickAfterStops(
      text, [&](size_t at) { return kSentenceEnds.FindIn(text, at); });
}

MappedText PickWordInitials(std::string_view text) {
  MappedText out;
  out.Reserve(text.size() / 2);
  ForEachPickableWord(text,
                      [&](Span word) { PickCharacter(text, word.begin, out); });
  return out;
}

MappedText PickCapitals(std::string_view text) {
  MappedText out;
  static constexpr ByteSet kCapitals(IsAsciiUpper<char>);
  for (size_t at = kCapitals.FindIn(text, 0); at < text.size();
       at = kCapitals.FindIn(text, at + 1)) {
    PickCharacter(text, at, out);
  }
  return out;
}

MappedText PickLoneCharacters(std::string_view text) {
  std::optional<std::vector<Span>> numbers;  // Found when first needed.
  MappedText out;
  ForEachPickableWord(text, [&](Span word) {
    const size_t size = word.end - word.begin;
    if (size > 1 && (!IsHighByte(text[word.begin]) ||
                     ReadUtf8(text.substr(word.begin)).size != size)) {
      return;
    }
    if (IsPartOfSentence(text[word.begin], text.substr(word.end))) return;
    if (IsAsciiDigit(text[word.begin])) {
      if (!numbers) numbers = FindItemNumbers(text);
      if (std::ranges::binary_search(*numbers, word.begin, {}, &Span::begin))
        return;
    }
    PickCharacter(text, word.begin, out);
  });
  return out;
}

}  // namespace vectorguard
