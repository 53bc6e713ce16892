#include <algorithm>
#include <optional>

#include "detect/leak/decode/decoders.h"
#include "detect/leak/decode/runs.h"
#include "text/ascii.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

// Folding has made most punctuation ASCII. What is left of it, and the emoji,
// begin with these bytes.
bool StartsLetterOrDigit(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return IsAsciiAlnum(c) || (byte > 0xC2 && byte != 0xE2 && byte < 0xEF);
}

constexpr bool IsWordByte(char c) { return IsAsciiAlnum(c) || IsHighByte(c); }

// The first letter of a run of word bytes, or its end if it is no word. The "t"
// of "don't" is none.
size_t FirstLetterOf(std::string_view text, Span word) {
  if (word.begin >= 2 && text[word.begin - 1] == '\'' &&
      IsAsciiLetter(text[word.begin - 2]))
    return word.end;
  while (word.begin < word.end && !StartsLetterOrDigit(text[word.begin]))
    ++word.begin;
  return word.begin;
}

void PickAt(size_t at, Picks& out) { out.push_back(static_cast<uint32_t>(at)); }

// Picks the first character of `text`, and the first after each stop. The
// number of a list's item is passed over.
template <typename FindStop>
void PickAfterStops(std::string_view text, Picks& out, FindStop find_stop) {
  for (size_t at = 0; at < text.size(); ++at) {
    if (!StartsLetterOrDigit(text[at])) continue;
    size_t end = at;
    while (end < text.size() && IsAsciiDigit(text[end])) ++end;
    const std::string_view after = text.substr(end, 2);
    if (end > at && (after == ". " || after == ") ")) {
      at = end;
      continue;
    }
    PickAt(at, out);
    at = std::min(find_stop(at), text.size());
  }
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

void PickLineInitials(std::string_view text, Picks& out) {
  PickAfterStops(text, out, [&](size_t at) { return text.find('\n', at); });
}

void PickParagraphInitials(std::string_view text, Picks& out) {
  PickAfterStops(text, out, [&](size_t at) { return text.find("\n\n", at); });
}

void PickLineFinals(std::string_view text, Picks& out) {
  for (size_t begin = 0; begin < text.size();) {
    const size_t end = std::min(text.find('\n', begin), text.size());
    size_t at = end;
    while (at > begin && !StartsLetterOrDigit(text[at - 1])) --at;
    if (at > begin) PickAt(at - 1, out);
    begin = end + 1;
  }
}

void PickSentenceInitials(std::string_view text, Picks& out) {
  PickAfterStops(text, out,
                 [&](size_t at) { return FindAnyOf(text, "\n.!?:", at); });
}

void PickWordInitials(std::string_view text, Picks& out) {
  ForEachRun<IsWordByte>(text, [&](Span word) {
    if (const size_t at = FirstLetterOf(text, word); at < word.end)
      PickAt(at, out);
  });
}

void PickCapitals(std::string_view text, Picks& out) {
  for (size_t at = 0; at < text.size(); ++at) {
    if (IsAsciiUpper(text[at])) PickAt(at, out);
  }
}

void PickLoneCharacters(std::string_view text, Picks& out) {
  std::optional<std::vector<Span>> numbers;  // Found when first needed.
  ForEachRun<IsWordByte>(text, [&](Span word) {
    word.begin = FirstLetterOf(text, word);
    if (word.begin == word.end ||
        word.begin + ReadUtf8(text.substr(word.begin)).size != word.end)
      return;
    if (IsPartOfSentence(text[word.begin], text.substr(word.end))) return;
    if (IsAsciiDigit(text[word.begin])) {
      if (!numbers) numbers = FindItemNumbers(text);
      if (std::ranges::binary_search(*numbers, word.begin, {}, &Span::begin))
        return;
    }
    PickAt(word.begin, out);
  });
}

}  // namespace vectorguard
