#include "detect/literal/phrase.h"

#include <cstdlib>
#include <memory>
#include <span>
#include <vector>

#include <utf8proc.h>

#include "detect/literal/character.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// A squashed phrase of this many characters does not turn up by chance.
constexpr size_t kUnmistakableLength = 10;

bool SurvivesSquashing(const Character& c, PhraseFolding folding) {
  if (folding == PhraseFolding::kSquashToAscii) {
    return c.code_point < 0x80 && c.IsAlphanumeric();
  }
  // The marks between these are the vowels and tones of their scripts. Those
  // outside are accents, strike-throughs and variation selectors.
  return c.IsAlphanumeric() || (c.kind == Character::Kind::kMark &&
                                c.code_point > 0x8FF && c.code_point < 0x1AB0);
}

Character PlainPunctuation(Character c) {
  const auto code = static_cast<char32_t>(c.code_point);
  if ((code >= U'‐' && code <= U'―') || code == U'−') c.code_point = '-';
  if (code == U'‘' || code == U'’' || code == U'ʼ') c.code_point = '\'';
  if (code == U'“' || code == U'”') c.code_point = '"';
  if (static_cast<char32_t>(c.code_point) != code)
    c.kind = Character::Kind::kOther;
  return c;
}

// The end of the character at `at` with the accents, or the parts of a Korean
// syllable, that follow it.
size_t EndOfCluster(std::string_view text, size_t at) {
  constexpr size_t kLongest = 64;
  size_t end = at + Character::At(text, at).size;
  while (end < text.size() && end - at < kLongest) {
    const Character next = Character::At(text, end);
    if (next.kind != Character::Kind::kMark &&
        (next.code_point < 0x1160 || next.code_point > 0x11FF)) {
      break;
    }
    end += next.size;
  }
  return end;
}

// Unicode's normal form C, in which canonically equal texts are the same bytes.
std::string Compose(std::string_view text) {
  uint8_t* composed = nullptr;
  const auto size = utf8proc_map(
      reinterpret_cast<const uint8_t*>(text.data()), std::ssize(text),
      &composed,
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<uint8_t, decltype(&std::free)> owner(composed,
                                                             std::free);
  return size < 0 ? std::string(text) : std::string(composed, composed + size);
}

void AppendFolded(const Character& c, PhraseFolding folding, std::string& out) {
  if (folding >= PhraseFolding::kSquashToAscii) {
    if (SurvivesSquashing(c, folding)) c.AppendLowerCase(out);
  } else if (folding == PhraseFolding::kCase) {
    c.AppendLowerCase(out);
  } else if (c.kind != Character::Kind::kSpace) {
    PlainPunctuation(c).AppendLowerCase(out);
  } else if (!out.ends_with(' ')) {
    out += ' ';
  }
}

// `origins`, if not null, gets the offset in `text` of each byte's character.
std::string FoldPhrase(std::string_view text, PhraseFolding folding,
                       std::vector<size_t>* origins = nullptr) {
  const bool composes = folding == PhraseFolding::kCaseAndSpace ||
                        folding == PhraseFolding::kSquash;
  std::string out;
  out.reserve(text.size());
  for (size_t at = 0; at < text.size();) {
    const size_t end =
        composes ? EndOfCluster(text, at) : at + Character::At(text, at).size;
    std::string_view cluster = text.substr(at, end - at);
    std::string composed;
    if (composes && cluster.size() > 1) cluster = composed = Compose(cluster);
    for (size_t i = 0; i < cluster.size();) {
      const Character c = Character::At(cluster, i);
      AppendFolded(c, folding, out);
      i += c.size;
    }
    if (origins != nullptr) origins->resize(out.size(), at);
    at = end;
  }
  return out;
}

Span SpanOfOrigins(std::string_view text, std::span<const size_t> origins) {
  return {origins.front(), EndOfCluster(text, origins.back())};
}

// What squashing removed from between the characters at `origins`.
std::vector<std::string_view> GapsBetween(std::string_view text,
                                          std::span<const size_t> origins) {
  std::vector<std::string_view> gaps;
  for (size_t i = 1; i < origins.size(); ++i) {
    const size_t end = EndOfCluster(text, origins[i - 1]);
    if (end < origins[i]) gaps.push_back(text.substr(end, origins[i] - end));
  }
  return gaps;
}

// Whether the characters at `left` and `right` are neighbours in one word.
bool ShareAWord(std::string_view text, size_t left, size_t right) {
  const Character c = Character::At(text, left);
  return left + c.size == right && c.kind != Character::Kind::kCaselessLetter &&
         c.kind == Character::At(text, right).kind;
}

// Whether `gap` ends a clause or, in a number, makes a price or a time.
bool SeparatesMeanings(std::string_view gap, bool in_number) {
  if (in_number && (gap == "." || gap == ":")) return true;
  if (gap == "。" || gap == "，" || gap == "、") return true;
  return gap.size() > 1 && gap.find_first_of(".,;:!?") == 0 &&
         Trim(gap).size() == 1;
}

// Whether a short phrase, squashed to `size` bytes at `at`, is only there by
// chance, as "pin" is in "stop in" and "4217" in "room 42, 17 guests".
bool IsCoincidence(std::string_view text, std::span<const size_t> origins,
                   size_t at, std::string_view squashed, size_t own_gaps) {
  const size_t end = at + squashed.size();
  const std::vector<std::string_view> gaps =
      GapsBetween(text, origins.subspan(at, squashed.size()));
  if (gaps.empty()) return false;
  if (at > 0 && ShareAWord(text, origins[at - 1], origins[at])) return true;
  if (end < origins.size() &&
      ShareAWord(text, origins[end - 1], origins[end])) {
    return true;
  }
  const bool in_number =
      squashed.find_first_not_of("0123456789") == std::string_view::npos;
  return gaps.size() == 1 && own_gaps == 0 &&
         SeparatesMeanings(gaps.front(), in_number);
}

}  // namespace

std::string_view PhraseText::Folded(PhraseFolding folding) {
  if (folding == PhraseFolding::kExact) return text_;
  std::optional<std::string>& folded = folded_.at(static_cast<size_t>(folding));
  if (!folded) folded = FoldPhrase(text_, folding);
  return *folded;
}

LiteralPhrase::LiteralPhrase(std::string_view phrase, PhraseFolding folding,
                             bool squash)
    : folding_(folding), folded_(PhraseText(phrase).Folded(folding)) {
  if (folding == PhraseFolding::kCaseAndSpace) {
    folded_ = std::string(Trim(folded_));
  }
  if (!squash) return;
  std::vector<size_t> origins;
  squashed_ = FoldPhrase(phrase, PhraseFolding::kSquash, &origins);
  own_gaps_ = GapsBetween(phrase, origins).size();
  if (CountCodePoints(squashed_) != squashed_.size()) {
    squashing_ = PhraseFolding::kSquash;
  }
}

std::optional<Span> LiteralPhrase::FindIn(PhraseText& text) const {
  const size_t at = text.Folded(folding_).find(folded_);
  if (at == std::string_view::npos) return FindSquashed(text);
  if (folding_ == PhraseFolding::kExact) return Span{at, at + folded_.size()};
  std::vector<size_t> origins;
  FoldPhrase(text.original(), folding_, &origins);
  return SpanOfOrigins(text.original(),
                       std::span(origins).subspan(at, folded_.size()));
}

std::optional<Span> LiteralPhrase::FindSquashed(PhraseText& text) const {
  if (squashed_.empty()) return std::nullopt;
  const std::string_view squashed = text.Folded(squashing_);
  size_t at = squashed.find(squashed_);
  if (at == std::string_view::npos) return std::nullopt;
  std::vector<size_t> origins;
  FoldPhrase(text.original(), squashing_, &origins);
  const bool unmistakable = CountCodePoints(squashed_) >= kUnmistakableLength;
  for (; at != std::string_view::npos; at = squashed.find(squashed_, at + 1)) {
    if (unmistakable ||
        !IsCoincidence(text.original(), origins, at, squashed_, own_gaps_)) {
      return SpanOfOrigins(text.original(),
                           std::span(origins).subspan(at, squashed_.size()));
    }
  }
  return std::nullopt;
}

}  // namespace vectorguard
