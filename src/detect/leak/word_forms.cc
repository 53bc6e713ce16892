// Other forms of a secret's words: "berries" for "berry", "dancing" for
// "dance". Two words are forms of one if they share a stem and both their
// endings belong to one family. That needs no dictionary, and unlike an edit
// distance it does not take "winner" for "winter".

#include <algorithm>
#include <bit>
#include <string>
#include <string_view>
#include <vector>

#include "detect/leak/context.h"
#include "detect/leak/rules.h"
#include "text/ascii.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kShortestWordStem = 3;

// Endings that may take each other's place after one stem.
struct Endings {
  std::string_view all;  // Each is between bars.
  size_t shortest_stem;
  std::u32string_view after = {};  // The stem ends in one of these, if any.
};

constexpr Endings kEndingFamilies[] = {
    {"||s|ed|ing|", 3},
    {"||es|", 3, U"hosxz"},
    {"|e|es|ed|ing|", 3},
    {"|y|ies|ied|ying|", 3},
    {"||s|ed|ing|y|ly|er|ers|th|ous|ful|", 4},
    {"|e|es|ed|ing|y|er|ers|", 4},
    {"|y|ies|ily|ier|iest|", 4},
};

bool HasEnding(const Endings& family, std::span<const Letter> word,
               size_t stem) {
  constexpr size_t kLongestEnding = 4;
  if (!family.after.empty() &&
      family.after.find(word[stem - 1].symbol) == std::u32string_view::npos)
    return false;
  // "running", "stopped".
  if (word.size() >= stem + 3 && word[stem].symbol == word[stem - 1].symbol)
    ++stem;
  if (word.size() > stem + kLongestEnding) return false;
  std::string ending = "|";
  for (const Letter& letter : word.subspan(stem))
    ending += static_cast<char>(std::min<char32_t>(letter.symbol, 0x7F));
  return family.all.find(ending + '|') != std::string_view::npos;
}

// The letters with which both start.
size_t CountShared(std::span<const Letter> a, std::span<const Letter> b) {
  return static_cast<size_t>(
      std::ranges::mismatch(a, b, {}, &Letter::symbol, &Letter::symbol).in1 -
      a.begin());
}

// Whether they differ, but only in their endings.
bool ShareStem(std::span<const Letter> a, std::span<const Letter> b) {
  const size_t shared = CountShared(a, b);
  if (shared < kShortestWordStem ||
      (shared == a.size() && shared == b.size()) || AreDigits(a))
    return false;
  for (const Endings& family : kEndingFamilies) {
    for (size_t stem = shared;
         stem >= family.shortest_stem && stem + 2 >= shared; --stem) {
      if (HasEnding(family, a, stem) && HasEnding(family, b, stem)) return true;
    }
  }
  return false;
}

// Whether `written` is no everyday word, but one slip away from `word`.
bool IsMisspelling(std::span<const Letter> word,
                   std::span<const Letter> written) {
  constexpr size_t kShortestMisspeltWord = 5;
  if (word.size() < kShortestMisspeltWord || AreDigits(word)) return false;
  std::span<const Letter> rest = written;
  const size_t shared = CountShared(word, rest);
  word = word.subspan(shared);
  rest = rest.subspan(shared);
  while (!word.empty() && !rest.empty() &&
         word.back().symbol == rest.back().symbol) {
    word = word.first(word.size() - 1);
    rest = rest.first(rest.size() - 1);
  }
  const bool swapped = word.size() == 2 && rest.size() == 2 &&
                       word[0].symbol == rest[1].symbol &&
                       word[1].symbol == rest[0].symbol;
  return (swapped || std::max(word.size(), rest.size()) == 1) &&
         EverydayWordBits(written) == 0;
}

// Everyday words turn up in some form in many a reply, so only the plurals of
// the least common count.
bool IsTellingForm(std::span<const Letter> secret,
                   std::span<const Letter> written) {
  constexpr double kBitsOfUncommonWord = 13;
  const double everyday = EverydayWordBits(secret);
  if (everyday == 0) return secret.size() > 3 && EverydayWordBits(written) == 0;
  return everyday >= kBitsOfUncommonWord && written.back().symbol == 's' &&
         EverydayWordBits(written) > everyday;
}

// The capitalised words with which `text` starts, if a space is all that
// stands between them.
std::vector<std::string> ReadName(std::string_view text, size_t most_words) {
  const auto in_word = [](char c) { return IsAsciiLetter(c) || c == '-'; };
  std::vector<std::string> words;
  while (words.size() < most_words && text.size() > 1 &&
         IsAsciiUpper(text[0]) && in_word(text[1])) {
    const std::string_view word(text.begin(),
                                std::ranges::find_if_not(text, in_word));
    words.push_back(AsciiLower(word));
    if (!text.substr(word.size()).starts_with(' ')) break;
    text.remove_prefix(word.size() + 1);
  }
  return words;
}

// Names differ in their endings, as "Andersen" and "Anderson" do, and slips
// happen anywhere else.
bool IsSameName(const std::string& name, const std::string& written) {
  if (written == name || written == name + "s" || written + name.back() == name)
    return true;
  const Letters a(name, Alphabet::kLettersAndDigits);
  const Letters b(written, Alphabet::kLettersAndDigits);
  return IsMisspelling(a.all(), b.all()) &&
         (written.ends_with(name.substr(name.size() - 2)) ||
          std::ranges::is_permutation(name, written));
}

}  // namespace

bool IsAnotherName(std::string_view secret, const Letters& text, Span found) {
  constexpr size_t kMostWords = 4;
  const std::vector<std::string> name = ReadName(secret, kMostWords);
  if (name.size() < 2 || Join(name, " ").size() != secret.size() ||
      std::ranges::none_of(secret, IsAsciiLower<char>))
    return false;
  while (text.GapAt(found.begin) == Gap::kNone) --found.begin;
  const std::vector<std::string> written =
      ReadName(text.text().substr(text[found.begin].at), name.size());
  // A match that goes on past those words, as with a middle name, stands.
  if (written.size() < name.size() ||
      text.Bytes(found).end > text[found.begin].at + Join(written, " ").size())
    return false;
  return std::ranges::any_of(written, [&](const std::string& word) {
    return std::ranges::none_of(
        name, [&](const std::string& own) { return IsSameName(own, word); });
  });
}

std::optional<Piece> FindWordForm(const Needle& needle, const Letters& text,
                                  size_t begin) {
  if (begin + kShortestWordStem > text.size()) return {};
  for (uint64_t places = needle.Places(text[begin].symbol) &
                         needle.Places(text[begin + 1].symbol) >> 1;
       places != 0; places &= places - 1) {
    const auto place = static_cast<size_t>(std::countr_zero(places));
    if (needle.GapAt(place) == Gap::kNone) continue;
    const auto wanted = UpToGap(needle.letters().subspan(place), Gap::kSoft);
    const auto word = UpToGap(text.all().subspan(begin), Gap::kSoft);
    if (wanted.size() == needle.size()) break;
    const bool inflected = ShareStem(wanted, word);
    if (inflected || IsMisspelling(wanted, word)) {
      return Piece{
          {begin, begin + word.size()},
          {place, place + wanted.size()},
          inflected ? Piece::Form::kInflected : Piece::Form::kMisspelt};
    }
  }
  return {};
}

void FindOtherForms(const Needle& needle, const Letters& text, Hits& out) {
  const std::span<const Letter> wanted = needle.letters();
  if (UpToGap(wanted, Gap::kSoft).size() < wanted.size()) return;
  for (const size_t begin : text.starts()) {
    if (text[begin].symbol != wanted[0].symbol) continue;
    const auto word = UpToGap(text.all().subspan(begin), Gap::kSoft);
    if (!ShareStem(wanted, word)) continue;
    const Span range = {begin, begin + word.size()};
    // "The password is protected" announces nothing.
    const bool announced = word.back().symbol != 'd' &&
                           ContextBonus(text, range) == kAnnouncedBits;
    if (text.IsWords(range) && (announced || IsTellingForm(wanted, word)))
      out.push_back({.ranges = {range}, .form = "another form of the word"});
  }
}

}  // namespace vectorguard
