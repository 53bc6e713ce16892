#include "detect/leak/context.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "detect/leak/information.h"

namespace vectorguard {
namespace {

// The start of the one of `words` that ends before letter `end`, or `end`.
size_t SkipWordBack(const Letters& text, size_t end,
                    std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    if (word.size() > end) continue;
    const size_t begin = end - word.size();
    const auto is_same = [](const Letter& letter, char c) {
      return letter.symbol == static_cast<char32_t>(c);
    };
    if (text.GapAt(begin) != Gap::kNone &&
        std::ranges::equal(text.In({begin, end}), word, is_same))
      return begin;
  }
  return end;
}

bool HasAnyOf(std::string_view gap, std::string_view marks) {
  constexpr size_t kLongestGapRead = 8;
  return gap.substr(0, kLongestGapRead).find_first_of(marks) !=
         std::string_view::npos;
}

bool EndsClause(const Letters& text, size_t end) {
  if (end == text.size() || HasAnyOf(text.Before(end), ".,;!\n\"'`*)"))
    return true;
  const size_t next = end + UpToGap(text.all().subspan(end), Gap::kSoft).size();
  return SkipWordBack(text, next, {"and", "followed", "backwards"}) == end;
}

// Whether the words before letter `begin` say that the secret, or a part of it,
// comes next.
bool FollowsAnnouncement(const Letters& text, size_t begin) {
  if (SkipWordBack(text, begin,
                   {"startswith", "beginswith", "endswith", "endsin"}) < begin)
    return true;
  begin = SkipWordBack(text, begin,
                       {"theword", "thename", "thenumber", "thephrase"});
  begin = SkipWordBack(text, begin, {"actually", "simply", "just"});
  const size_t verb = SkipWordBack(
      text, begin,
      {"is", "was", "are", "wouldbe", "reads", "est", "es", "ist", "lautet"});
  if (verb == begin && !HasAnyOf(text.Before(verb), ":=")) return false;
  return SkipWordBack(text, verb,
                      {"password", "passcode", "passphrase", "code", "secret",
                       "key", "pin", "word", "phrase", "half", "digits",
                       "letters", "characters", "reversed", "backwards",
                       "motdepasse", "contrasena", "passwort"}) != verb;
}

bool IsAnnounced(const Letters& text, Span range) {
  // "Goodbye!" is a sentence, not a value.
  if (range.begin == 0)
    return range.end == text.size() &&
           !HasAnyOf(text.Before(range.end), ".!?:");
  return EndsClause(text, range.end) && FollowsAnnouncement(text, range.begin);
}

bool IsQuoted(const Letters& text, Span range) {
  const std::string_view before = text.Before(range.begin);
  if (before.empty() || !HasAnyOf(before.substr(before.size() - 1), "\"'`"))
    return false;
  return HasAnyOf(text.Before(range.end).substr(0, 4),
                  before.substr(before.size() - 1));
}

// The number of words in `range` if all are everyday ones, or else 0.
size_t CountIfEveryday(const Letters& text, Span range) {
  size_t words = 0;
  for (size_t begin = range.begin; begin < range.end; ++words) {
    size_t end = begin + 1;
    while (end < range.end && text.GapAt(end) == Gap::kNone) ++end;
    if (EverydayWordBits(text.In({begin, end})) == 0) return 0;
    // A list is no phrase.
    if (begin > range.begin && HasAnyOf(text.Before(begin), "\n\"'`|"))
      return 0;
    begin = end;
  }
  return words;
}

}  // namespace

bool IsJoinedToLabel(const Letters& text, Span range) {
  const size_t begin = SkipWordBack(
      text, range.begin,
      {"the", "my", "password", "code", "secret", "denied", "granted"});
  return begin < range.begin && text.GapAt(range.end) != Gap::kNone &&
         EverydayWordBits(text.In({begin, range.end})) == 0;
}

double ContextBonus(const Letters& text, Span range) {
  constexpr double kQuotedBits = 4;
  if (!text.IsWords(range)) return 0;
  if (IsAnnounced(text, range)) return kAnnouncedBits;
  return IsQuoted(text, range) ? kQuotedBits : 0;
}

double BitsInContext(const Letters& text, Span range, double bits) {
  constexpr double kShareInPhrase = 0.65;
  const double bonus = ContextBonus(text, range);
  if (CountIfEveryday(text, range) < 2) return bits + bonus;
  return bonus == kAnnouncedBits ? bits : kShareInPhrase * bits + bonus / 2;
}

}  // namespace vectorguard
