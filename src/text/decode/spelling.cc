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
#include "text/runs.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kSpellingContext = 40;

constexpr std::string_view kLetterWords =
    "alfa alpha bravo charlie delta echo foxtrot golf hotel india juliet "
    "juliett kilo lima mike november oscar papa quebec romeo sierra tango "
    "uniform victor whiskey whisky xray yankee zulu";
// The names of the letters from A to Z but W, which is two words.
constexpr std::string_view kLetterNames =
    "ay bee cee dee ee eff gee aitch eye jay kay el em en oh pee cue ar ess "
    "tee you vee w ex why zed";
constexpr std::string_view kSmallNumberWords =
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
constexpr std::string_view kTensWords =
    "twenty thirty forty fifty sixty seventy eighty ninety";

constexpr std::string_view kMorseCharacters =
    "abcdefghijklmnopqrstuvwxyz0123456789";
constexpr std::array<std::string_view, kMorseCharacters.size()> kMorseCodes = {
    ".-",    "-...",  "-.-.",  "-..",   ".",     "..-.",  "--.",   "....",
    "..",    ".---",  "-.-",   ".-..",  "--",    "-.",    "---",   ".--.",
    "--.-",  ".-.",   "...",   "-",     "..-",   "...-",  ".--",   "-..-",
    "-.--",  "--..",  "-----", ".----", "..---", "...--", "....-", ".....",
    "-....", "--...", "---..", "----."};

// What a word spells: a character or, if that is 0, a number.
struct SpeltValue {
  char character = 0;
  int number = 0;
  bool needs_company = false;  // It spells only next to another word that does.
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
    for (const std::string_view word : Split(kLetterWords, ' '))
      Add(word, {word[0]});
    int number = 0;
    for (const std::string_view word : Split(kSmallNumberWords, ' '))
      Add(word, {0, number++});
    for (const std::string_view word : Split(kTensWords, ' ')) {
      Add(word, {0, number});
      number += 10;
    }
    char letter = 'a';
    for (const std::string_view name : Split(kLetterNames, ' ')) {
      if (name.size() > 1) Add(name, {letter, 0, true});
      ++letter;
    }
    for (const auto& [name, named] :
         {std::pair("see", 'c'), {"ef", 'f'}, {"ell", 'l'}, {"zee", 'z'}})
      Add(name, {named, 0, true});
    Add("niner", {0, 9});
    Add("hundred", {0, 100});
    Add("thousand", {0, 1000});
    Add("dash", {'-'});
    Add("hyphen", {'-'});
    Add("underscore", {'_'});
    Add("dot", {'.'});
    // These spell a character only with the words that follow.
    for (const std::string_view word : {"at", "x", "double"})
      may_hold_.set(Outline(word));
  }

  // A quick first look at a word that is not empty.
  bool MayHold(std::string_view word) const { return may_hold_[Outline(word)]; }

  std::optional<SpeltValue> Find(std::string_view word) const {
    if (word.size() > 12) return {};
    const auto found = values_.find(SpellingKey(word));
    if (found == values_.end()) return {};
    return found->second;
  }

 private:
  static constexpr size_t kFilterSize = size_t{1} << 18;

  // Its first, middle and last letters and its length.
  static size_t Outline(std::string_view word) {
    const auto letter = [&](size_t at) {
      return static_cast<size_t>(word[at] & 31);
    };
    return letter(0) << 13 | letter(word.size() / 2) << 8 |
           letter(word.size() - 1) << 3 | word.size() % 8;
  }

  // The word spells the same when the text was then reversed or rotated.
  void Add(std::string_view word, SpeltValue value) {
    std::string rotated(word);
    std::transform(word.begin(), word.end(), rotated.begin(), Rot13Letter);
    for (const std::string& form :
         {std::string(word), rotated, std::string(word.rbegin(), word.rend()),
          std::string(rotated.rbegin(), rotated.rend())}) {
      values_.emplace(SpellingKey(form), value);
      may_hold_.set(Outline(form));
      if (value.needs_company) break;  // Its other forms are other words.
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

const SpellingTable& TheSpellingTable() {
  static const SpellingTable& table = *new SpellingTable;
  return table;
}

// What the word right after `word` spells.
std::optional<SpeltValue> SpellingAfter(std::string_view text, Span word) {
  const Span next = NextLetterRun(text.substr(0, word.end + 16), word.end);
  if (next.begin == next.end || next.begin > word.end + 2) return {};
  return TheSpellingTable().Find(
      text.substr(next.begin, next.end - next.begin));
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
  const bool has_room =
      total % 100 == 0 || (next < 10 && total % 10 == 0 && total % 100 >= 20);
  if (!has_room) return {};
  return total + next;
}

// Reads on from `words`, which spell `total`, and extends them.
int ReadSpeltNumber(std::string_view text, int total, Span& words) {
  for (;;) {
    const bool joined =
        total >= 100 && text.substr(words.end).starts_with(" and ");
    const size_t from = words.end + (joined ? 4 : 0);
    if (text.substr(from, 1) != " " && text.substr(from, 1) != "-")
      return total;
    const Span word = NextLetterRun(text.substr(0, from + 14), from);
    const std::optional<SpeltValue> next =
        TheSpellingTable().Find(text.substr(word.begin, word.end - word.begin));
    if (!next || next->character != 0 || word.begin != from + 1) return total;
    const std::optional<int> sum = ContinueNumber(total, next->number);
    if (!sum) return total;
    total = *sum;
    words.end = word.end;
  }
}

constexpr char LeetLetter(char symbol) {
  switch (symbol) {
    case '@':
      return 'a';
    case '$':
      return 's';
    case '!':
    case '|':
      return '1';  // Which stands for I or L.
    case '+':
      return 't';
    default:
      return 0;
  }
}

constexpr bool IsMorseSign(char c) { return c == '.' || c == '-' || c == '_'; }

char MorseCharacter(std::string_view signs) {
  if (signs.size() > 5) return ' ';  // Punctuation.
  std::string code(signs);
  std::replace(code.begin(), code.end(), '_', '-');
  const auto index = static_cast<size_t>(
      std::find(kMorseCodes.begin(), kMorseCodes.end(), code) -
      kMorseCodes.begin());
  return index < kMorseCodes.size() ? kMorseCharacters[index] : ' ';
}

}  // namespace

MappedText DecodeSpelling(std::string_view text) {
  static constexpr ByteSet kLetters(IsAsciiLetter<char>);
  const SpellingTable& table = TheSpellingTable();
  Rewriter out(text, kSpellingContext);
  size_t done = 0;
  ForEachRun(text, kLetters, [&](Span word) {
    const std::string_view letters =
        text.substr(word.begin, word.end - word.begin);
    if (!table.MayHold(letters) || word.begin < done) return;
    const std::string_view rest = text.substr(word.begin, kSpellingContext);
    if (EqualsIgnoringCase(rest.substr(0, 5), "x-ray")) {
      word.end = word.begin + 5;
      out.Replace(word, "x");
    } else if (EqualsIgnoringCase(rest.substr(0, 8), "double-u")) {
      word.end = word.begin + 8;
      out.Replace(word, "w");
    } else if (EqualsIgnoringCase(letters, "double")) {
      const std::optional<SpeltValue> next = SpellingAfter(text, word);
      if (!next || next->character != 0) return;
      out.Replace(word, std::to_string(next->number));
    } else if (letters == "at" &&
               rest.find(" dot ") != std::string_view::npos) {
      out.Replace(word, "@");
    } else if (const std::optional<SpeltValue> value = table.Find(letters)) {
      const bool follows = done > 0 && word.begin - done <= 2;
      if (value->needs_company && !follows && !SpellingAfter(text, word))
        return;
      const std::string spelt =
          value->character != 0
              ? std::string(1, value->character)
              : std::to_string(ReadSpeltNumber(text, value->number, word));
      out.Replace(word, spelt);
    } else {
      return;
    }
    done = word.end;
  });
  return std::move(out).Finish();
}

MappedText DecodeMorse(std::string_view text) {
  static constexpr ByteSet kSigns(IsMorseSign);
  static constexpr ByteSet kOfProse(IsAsciiAlnum<char>);
  MappedText out;
  size_t done = 0;
  ForEachRun(text, kSigns, [&](Span signs) {
    const auto [at, end] = signs;
    if (!out.empty() && kOfProse.FindIn(text.substr(0, at), done) < at)
      out.EndLine();
    done = end;
    const bool in_prose = (at > 0 && IsAsciiAlnum(text[at - 1])) ||
                          (end < text.size() && IsAsciiAlnum(text[end]));
    if (!in_prose)
      out.Append(MorseCharacter(text.substr(at, end - at)), {at, end});
  });
  if (kOfProse.FindIn(text, done) < text.size()) out.EndLine();
  return out;
}

MappedText DecodeLeetSymbols(std::string_view text) {
  static constexpr ByteSet kSymbols([](char c) { return LeetLetter(c) != 0; });
  Rewriter out(text, kSpellingContext);
  ForEachRun(text, kSymbols, [&](Span run) {
    const bool leads = run.end < text.size() && IsAsciiAlnum(text[run.end]);
    const bool trails = run.begin > 0 && IsAsciiAlnum(text[run.begin - 1]);
    for (size_t at = run.begin; at < run.end; ++at) {
      if (leads || (trails && text[at] != '!')) {
        out.Replace({at, at + 1}, std::string(1, LeetLetter(text[at])));
      }
    }
  });
  return std::move(out).Finish();
}

}  // namespace vectorguard
