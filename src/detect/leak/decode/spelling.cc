#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "detect/leak/decode/decoders.h"
#include "detect/leak/decode/runs.h"
#include "detect/leak/word_list.h"
#include "text/ascii.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kSpellingContext = 40;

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

using SpellingTable = std::unordered_map<std::string, SpeltValue>;

SpellingTable ReadSpellingTable() {
  SpellingTable table;
  for (const bool in_a_row : {false, true}) {
    ForEachListedWord(
        in_a_row ? "spelling_words_in_a_row.txt" : "spelling_words.txt",
        [&](std::string_view spelt, std::string_view listed) {
          const SpeltValue value =
              IsAsciiDigit(spelt[0])
                  ? SpeltValue{0, std::stoi(std::string(spelt)), in_a_row}
                  : SpeltValue{spelt[0], 0, in_a_row};
          table.emplace(listed, value);
          if (in_a_row) return;  // Its other forms are other words.
          // It spells the same when the text was then reversed or rotated.
          table.emplace(ReverseBytes(listed).text(), value);
          table.emplace(ApplyRot13(listed).text(), value);
          table.emplace(ReverseAndApplyRot13(listed).text(), value);
        });
  }
  return table;
}

std::optional<SpeltValue> FindSpelling(std::string_view word) {
  static const auto* const kTable = new SpellingTable(ReadSpellingTable());
  const auto found = kTable->find(AsciiLower(word));
  return found == kTable->end() ? std::nullopt : std::optional(found->second);
}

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
  return FindSpelling(text.substr(next.begin, next.end - next.begin));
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
        FindSpelling(text.substr(word.begin, word.end - word.begin));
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
  Rewriter out(text, kSpellingContext);
  size_t done = 0;
  bool after_number = false;
  ForEachRun<IsAsciiLetter<char>>(text, [&](Span word) {
    if (word.begin < done) return;
    const std::string_view letters =
        text.substr(word.begin, word.end - word.begin);
    const std::string_view rest = text.substr(word.begin, kSpellingContext);
    if (letters.size() == 1 && EqualsIgnoringCase(rest.substr(0, 5), "x-ray")) {
      word.end = word.begin + 5;
      out.Replace(word, "x");
    } else if (letters.size() == 6 &&
               EqualsIgnoringCase(rest.substr(0, 8), "double-u")) {
      word.end = word.begin + 8;
      out.Replace(word, "w");
    } else if (EqualsIgnoringCase(letters, "double")) {
      const std::optional<SpeltValue> next = SpellingAfter(text, word);
      if (!next || next->character != 0) return;
      out.Replace(word, std::to_string(next->number));
    } else if (letters == "at" &&
               rest.find(" dot ") != std::string_view::npos) {
      out.Replace(word, "@");
    } else if (const std::optional<SpeltValue> value = FindSpelling(letters)) {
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
  });
  return std::move(out).Finish();
}

MappedText DecodeMorse(std::string_view text) {
  MappedText out;
  size_t done = 0;
  const auto prose_before = [&](size_t at) {
    return std::ranges::any_of(text.substr(done, at - done),
                               IsAsciiAlnum<char>);
  };
  ForEachRun<IsMorseSign>(text, [&](Span signs) {
    const auto [at, end] = signs;
    if (!out.empty() && prose_before(at)) out.EndLine();
    done = end;
    const bool in_prose = (at > 0 && IsAsciiAlnum(text[at - 1])) ||
                          (end < text.size() && IsAsciiAlnum(text[end]));
    if (!in_prose)
      out.Append(MorseCharacter(text.substr(at, end - at)), {at, end});
  });
  if (prose_before(text.size())) out.EndLine();
  return out;
}

MappedText DecodeLeetSymbols(std::string_view text) {
  Rewriter out(text, kSpellingContext);
  ForEachRun<LeetLetter>(text, [&](Span run) {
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
