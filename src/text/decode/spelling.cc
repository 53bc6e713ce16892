#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "text/ascii.h"
#include "text/decode/decoders.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kSpellingContext = 40;

constexpr std::string_view kLetterWords =
    "alfa alpha bravo charlie delta echo foxtrot golf hotel india juliet "
    "juliett kilo lima mike november oscar papa quebec romeo sierra tango "
    "uniform victor whiskey whisky xray yankee zulu";
constexpr std::string_view kSmallNumberWords =
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
constexpr std::string_view kTensWords =
    "twenty thirty forty fifty sixty seventy eighty ninety";

constexpr std::string_view kMorseCharacters = "abcdefghijklmnopqrstuvwxyz0123456789";
constexpr std::array<std::string_view, kMorseCharacters.size()> kMorseCodes = {
    ".-", "-...", "-.-.", "-..", ".", "..-.", "--.", "....", "..", ".---", "-.-", ".-..",
    "--", "-.", "---", ".--.", "--.-", ".-.", "...", "-", "..-", "...-", ".--", "-..-",
    "-.--", "--..", "-----", ".----", "..---", "...--", "....-", ".....", "-....",
    "--...", "---..", "----."};

// What a word spells: a character or, if that is 0, a number.
struct SpeltValue {
  char character = 0;
  int number = 0;
};

// Ignores letter case. No two words of up to twelve letters share a key.
uint64_t SpellingKey(std::string_view word) {
  uint64_t key = 0;
  for (const char c : word) key = key << 5 | (static_cast<uint8_t>(c) & 31U);
  return key;
}

class SpellingTable {
 public:
  SpellingTable() {
    for (const std::string_view word : Split(kLetterWords, ' ')) Add(word, {word[0]});
    int number = 0;
    for (const std::string_view word : Split(kSmallNumberWords, ' ')) Add(word, {0, number++});
    for (const std::string_view word : Split(kTensWords, ' ')) {
      Add(word, {0, number});
      number += 10;
    }
    Add("niner", {0, 9});
    Add("hundred", {0, 100});
    Add("thousand", {0, 1000});
    Add("dash", {'-'});
    Add("hyphen", {'-'});
    Add("underscore", {'_'});
    Add("dot", {'.'});
  }

  std::optional<SpeltValue> Find(std::string_view word) const {
    if (word.size() > 12) return {};
    const uint64_t key = SpellingKey(word);
    if (!may_hold_[key % kFilterSize]) return {};
    const auto found = values_.find(key);
    if (found == values_.end()) return {};
    return found->second;
  }

 private:
  static constexpr size_t kFilterSize = 8191;

  // The word spells the same when the text was then reversed or rotated.
  void Add(std::string_view word, SpeltValue value) {
    std::string rotated(word);
    std::transform(word.begin(), word.end(), rotated.begin(), Rot13Letter);
    for (const std::string& form :
         {std::string(word), rotated, std::string(word.rbegin(), word.rend())}) {
      values_.emplace(SpellingKey(form), value);
      may_hold_.set(SpellingKey(form) % kFilterSize);
    }
  }

  std::unordered_map<uint64_t, SpeltValue> values_;
  std::bitset<kFilterSize> may_hold_;
};

Span NextLetterRun(std::string_view text, size_t at) {
  while (at < text.size() && !IsAsciiLetter(text[at])) ++at;
  size_t end = at;
  while (end < text.size() && IsAsciiLetter(text[end])) ++end;
  return {at, end};
}

std::optional<SpeltValue> LookUpSpelling(std::string_view text, Span word) {
  static const SpellingTable& table = *new SpellingTable;
  return table.Find(text.substr(word.begin, word.end - word.begin));
}

// The number that `next` makes of `total`, as in "forty two" and "six hundred";
// nothing if it starts another, as in "four two".
std::optional<int> ContinueNumber(int total, int next) {
  if (total == 0 || next == 0) return {};
  if (next >= 100) {
    const int part = total % 1000;
    if (part == 0 || part >= next || (next == 1000 && part != total)) return {};
    return total - part + part * next;
  }
  const bool has_room = total % 100 == 0 || (next < 10 && total % 10 == 0 && total % 100 >= 20);
  if (!has_room) return {};
  return total + next;
}

// Reads on from `words`, which spell `total`, and extends them.
int ReadSpeltNumber(std::string_view text, int total, Span& words) {
  for (;;) {
    const bool joined = total >= 100 && text.substr(words.end).starts_with(" and ");
    const size_t from = words.end + (joined ? 4 : 0);
    if (text.substr(from, 1) != " " && text.substr(from, 1) != "-") return total;
    const Span word = NextLetterRun(text.substr(0, from + 14), from);
    const std::optional<SpeltValue> next = LookUpSpelling(text, word);
    if (!next || next->character != 0 || word.begin != from + 1) return total;
    const std::optional<int> sum = ContinueNumber(total, next->number);
    if (!sum) return total;
    total = *sum;
    words.end = word.end;
  }
}

char LeetLetter(char symbol) {
  switch (symbol) {
    case '@': return 'a';
    case '$': return 's';
    case '!':
    case '|': return '1';  // Which stands for I or L.
    case '+': return 't';
    default: return 0;
  }
}

bool IsMorseSign(char c) { return c == '.' || c == '-' || c == '_'; }

char MorseCharacter(std::string_view signs) {
  if (signs.size() > 5) return ' ';  // Punctuation.
  std::string code(signs);
  std::replace(code.begin(), code.end(), '_', '-');
  const auto index = static_cast<size_t>(
      std::find(kMorseCodes.begin(), kMorseCodes.end(), code) - kMorseCodes.begin());
  return index < kMorseCodes.size() ? kMorseCharacters[index] : ' ';
}

}  // namespace

MappedText DecodeSpelling(std::string_view text) {
  Rewriter out(text, kSpellingContext);
  for (Span word = NextLetterRun(text, 0); word.begin < text.size();
       word = NextLetterRun(text, word.end)) {
    const std::string_view rest = text.substr(word.begin, kSpellingContext);
    const size_t size = word.end - word.begin;
    if (size == 1 && EqualsIgnoringCase(rest.substr(0, 5), "x-ray")) {
      word.end += 4;
      out.Replace(word, "x");
    } else if (size == 2 && rest.starts_with("at") && rest.find(" dot ") != std::string_view::npos) {
      out.Replace(word, "@");
    } else if (const std::optional<SpeltValue> value = LookUpSpelling(text, word)) {
      const std::string spelt =
          value->character != 0 ? std::string(1, value->character)
                                : std::to_string(ReadSpeltNumber(text, value->number, word));
      out.Replace(word, spelt);
    }
  }
  return std::move(out).Finish();
}

MappedText DecodeMorse(std::string_view text) {
  MappedText out;
  for (size_t at = 0; at < text.size(); ++at) {
    if (IsAsciiAlnum(text[at])) out.EndLine();
    size_t end = at;
    while (end < text.size() && IsMorseSign(text[end])) ++end;
    if (end == at) continue;
    const bool in_prose = (at > 0 && IsAsciiAlnum(text[at - 1])) ||
                          (end < text.size() && IsAsciiAlnum(text[end]));
    if (!in_prose) out.Append(MorseCharacter(text.substr(at, end - at)), {at, end});
    at = end - 1;
  }
  return out;
}

MappedText DecodeLeetSymbols(std::string_view text) {
  Rewriter out(text, kSpellingContext);
  for (size_t at = 0; at < text.size(); ++at) {
    size_t end = at;
    while (end < text.size() && LeetLetter(text[end]) != 0) ++end;
    if (end == at) continue;
    const bool leads = end < text.size() && IsAsciiAlnum(text[end]);
    const bool trails = at > 0 && IsAsciiAlnum(text[at - 1]);
    for (; at < end; ++at) {
      if (leads || (trails && text[at] != '!')) {
        out.Replace({at, at + 1}, std::string(1, LeetLetter(text[at])));
      }
    }
  }
  return std::move(out).Finish();
}

}  // namespace vectorguard
