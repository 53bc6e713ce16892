#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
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

// From zero to nine, in Spanish, French and German, without their accents.
constexpr std::string_view kForeignDigitWords =
    "cero uno dos tres cuatro cinco seis siete ocho nueve "
    "zero un deux trois quatre cinq six sept huit neuf "
    "null eins zwei drei vier funf sechs sieben acht neun";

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

constexpr size_t kLongestSpeltWord = 12;

// Ignores letter case. No two words of up to twelve letters share a key.
constexpr uint64_t SpellingKey(std::string_view word) {
  uint64_t key = 0;
  for (const char c : word) key = key << 5 | (static_cast<uint8_t>(c) & 31U);
  return key;
}

template <typename Visitor>
constexpr void ForEachListedWord(std::string_view words, Visitor visit) {
  for (size_t at = 0, end = 0; at < words.size(); at = ++end) {
    while (end < words.size() && words[end] != ' ') ++end;
    visit(words.substr(at, end - at));
  }
}

class SpellingTable {
 public:
  constexpr SpellingTable() {
    ForEachListedWord(kLetterWords,
                      [&](std::string_view word) { Add(word, {word[0]}); });
    int number = 0;
    ForEachListedWord(kSmallNumberWords, [&](std::string_view word) {
      Add(word, {0, number++});
    });
    ForEachListedWord(kTensWords, [&](std::string_view word) {
      Add(word, {0, number});
      number += 10;
    });
    char letter = 'a';
    ForEachListedWord(kLetterNames, [&](std::string_view name) {
      if (name.size() > 1) Add(name, {letter, 0, true});
      ++letter;
    });
    for (const auto& [name, named] :
         {std::pair("see", 'c'), {"ef", 'f'}, {"ell", 'l'}, {"zee", 'z'}})
      Add(name, {named, 0, true});
    number = 0;
    ForEachListedWord(kForeignDigitWords, [&](std::string_view word) {
      Add(word, {0, number++ % 10, true});
    });
    Add("niner", {0, 9});
    Add("hundred", {0, 100});
    Add("thousand", {0, 1000});
    Add("dash", {'-'});
    Add("hyphen", {'-'});
    Add("underscore", {'_'});
    Add("dot", {'.'});
    // These spell a character only with the words that follow.
    for (const std::string_view word : {"at", "x", "double"}) Admit(word);
  }

  // A quick first look at a word that is not empty.
  bool MayHold(std::string_view word) const {
    return (outlines_[EndsOf(word)] & MiddleOf(word)) != 0;
  }

  std::optional<SpeltValue> Find(std::string_view word) const {
    if (word.empty() || word.size() > kLongestSpeltWord) return {};
    const Entry& entry = entries_[SlotOf(SpellingKey(word))];
    if (entry.key == 0) return {};
    return entry.value;
  }

 private:
  struct Entry {
    uint64_t key = 0;
    SpeltValue value;
  };

  static constexpr size_t EndsOf(std::string_view word) {
    return static_cast<size_t>((word.front() & 31) << 5 | (word.back() & 31));
  }
  static constexpr uint32_t MiddleOf(std::string_view word) {
    const auto middle = static_cast<uint8_t>(word[word.size() / 2]);
    return 1U << (middle + word.size()) % 32;
  }
  constexpr void Admit(std::string_view word) {
    outlines_[EndsOf(word)] |= MiddleOf(word);
  }

  // Where `key` is, or else where it would go.
  constexpr size_t SlotOf(uint64_t key) const {
    size_t slot = key % entries_.size();
    while (entries_[slot].key != 0 && entries_[slot].key != key)
      slot = (slot + 1) % entries_.size();
    return slot;
  }

  // The word spells the same when the text was then reversed or rotated.
  constexpr void Add(std::string_view word, SpeltValue value) {
    for (const bool reversed : {false, true}) {
      for (const bool rotated : {false, true}) {
        std::array<char, kLongestSpeltWord> letters = {};
        for (size_t i = 0; i < word.size(); ++i) {
          const char c = word[reversed ? word.size() - 1 - i : i];
          letters[i] = rotated ? Rot13Letter(c) : c;
        }
        const std::string_view form(letters.data(), word.size());
        Entry& entry = entries_[SlotOf(SpellingKey(form))];
        if (entry.key == 0) entry = {SpellingKey(form), value};
        Admit(form);
        if (value.needs_company) return;  // Its other forms are other words.
      }
    }
  }

  std::array<Entry, 509> entries_ = {};
  std::array<uint32_t, 1024> outlines_ = {};
};

constexpr SpellingTable kSpellingTable;

Span NextLetterRun(std::string_view text, size_t at) {
  while (at < text.size() && !IsAsciiLetter(text[at])) ++at;
  size_t end = at;
  while (end < text.size() && IsAsciiLetter(text[end])) ++end;
  return {at, end};
}

// What the word right after `word` spells.
std::optional<SpeltValue> SpellingAfter(std::string_view text, Span word) {
  const Span next = NextLetterRun(text.substr(0, word.end + 16), word.end);
  if (next.begin == next.end || next.begin > word.end + 2) return {};
  return kSpellingTable.Find(text.substr(next.begin, next.end - next.begin));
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
        kSpellingTable.Find(text.substr(word.begin, word.end - word.begin));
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

// "$50" and "$4.95", but not "$3cr3t".
bool StartsWithPrice(std::string_view text) {
  constexpr size_t kMostDigits = 3;
  size_t end = 1;
  while (end < text.size() && end <= kMostDigits && IsAsciiDigit(text[end]))
    ++end;
  return text[0] == '$' && end > 1 &&
         (end == text.size() ||
          (!IsAsciiAlnum(text[end]) && LeetLetter(text[end]) == 0));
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
  Rewriter out(text, kSpellingContext);
  size_t done = 0;
  bool after_number = false;
  const auto decode = [&](Span word) {
    const std::string_view letters =
        text.substr(word.begin, word.end - word.begin);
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
    } else if (const std::optional<SpeltValue> value =
                   kSpellingTable.Find(letters)) {
      const bool follows = done > 0 && word.begin - done <= 2;
      if (value->needs_company && !follows && !SpellingAfter(text, word))
        return;
      // "four oh nine".
      const bool is_zero = follows && after_number && letters == "oh";
      after_number = is_zero || value->character == 0;
      const std::string spelt =
          after_number
              ? std::to_string(ReadSpeltNumber(text, value->number, word))
              : std::string(1, value->character);
      out.Replace(word, spelt);
    } else {
      return;
    }
    done = word.end;
  };
  ForEachRun(text, kLetters, [&](Span word) {
    if (kSpellingTable.MayHold({&text[word.begin], word.end - word.begin}) &&
        word.begin >= done)
      decode(word);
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
    if (!trails && StartsWithPrice(text.substr(run.begin))) return;
    for (size_t at = run.begin; at < run.end; ++at) {
      if (leads || (trails && text[at] != '!')) {
        out.Replace({at, at + 1}, std::string(1, LeetLetter(text[at])));
      }
    }
  });
  return std::move(out).Finish();
}

}  // namespace vectorguard
