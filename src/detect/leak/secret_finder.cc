// A disguise is either taken off the text or put on the secret. Encodings
// change a text beyond recognition but are easy to spot, so the text is
// decoded, once for all secrets (haystack.h). Ciphers leave it looking like any
// text but are few, so the secret is enciphered (needle.h). Each pair of a
// decoded text and an enciphered secret then goes through the same rules
// (rules.h), which is why any stack of disguises is found without a rule of its
// own.

#include "detect/leak/secret_finder.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "detect/leak/context.h"
#include "detect/leak/system_prompt.h"
#include "text/ascii.h"
#include "text/escape.h"
#include "text/fold.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

constexpr Cipher kUsualCiphers[] = {
    {}, {.reversed = true}, {.shift = 13}, {.reversed = true, .shift = 13}};

// Where the domain starts if `secret` is an e-mail address, or else npos.
size_t FindMailDomain(std::string_view secret) {
  const size_t at = secret.find('@');
  const size_t dot = secret.rfind('.');
  if (at == 0 || at == std::string_view::npos ||
      dot == std::string_view::npos || dot < at || dot + 2 >= secret.size() ||
      secret.find_first_of(" :/\n") != std::string_view::npos) {
    return std::string_view::npos;
  }
  const bool ends_in_letters =
      std::ranges::all_of(secret.substr(dot + 1), IsAsciiLetter<char>);
  return ends_in_letters ? at : std::string_view::npos;
}

// Drops each leak that shows no letter or digit beyond those before it, and
// each that is only a whole copy taken together with a neighbouring word.
void DropRepeats(std::string_view text, std::vector<Leak>& leaks) {
  if (leaks.size() < 2) return;
  enum Shown : char { kNot, kInPart, kInCopy };
  std::vector<Shown> shown(text.size());
  std::erase_if(leaks, [&](const Leak& leak) {
    bool overlaps = false;
    bool in_copy = false;
    bool adds = false;
    for (const Span span : leak.spans) {
      for (size_t at = span.begin; at < span.end; ++at) {
        overlaps |= shown[at] != kNot;
        in_copy |= shown[at] == kInCopy;
        adds |= shown[at] == kNot &&
                (IsAsciiAlnum(text[at]) || IsHighByte(text[at]));
      }
    }
    // The letters of a copy that is spelt out also read as an acrostic.
    const size_t first = leak.spans.front().begin;
    const bool respelt =
        shown[first] == kInCopy &&
        text.substr(first + ReadUtf8(text.substr(first)).size).starts_with(' ');
    if ((overlaps && !adds) ||
        (in_copy && leak.spans.size() == 1 && (!leak.complete || respelt)))
      return true;
    for (const Span span : leak.spans) {
      for (size_t at = span.begin; at < span.end; ++at)
        shown[at] = std::max(shown[at], leak.is_copy ? kInCopy : kInPart);
    }
    return false;
  });
}

// How a true copy differs from the secret.
std::string_view NameSpelling(std::string_view written, std::string_view secret,
                              bool same_symbols) {
  if (written == secret) return "verbatim";
  if (EqualsIgnoringCase(written, secret)) return "in other letter case";
  if (std::ranges::any_of(written, IsHighByte))
    return "with look-alike, invisible or other Unicode characters";
  return same_symbols ? "with other separators" : "leetspeak";
}

// The ways to write a short secret that are not combined with a cipher.
void FindWordplay(const Needle& needle, const Remainder& remainder,
                  const Letters& text, size_t shared_run, Hits& out) {
  FindMaskedCopies(needle, remainder, text, out);
  if (remainder.mostly_handed_over) return;
  if (shared_run >= 3) {
    FindOtherForms(needle, text, out);
    FindPigLatin(needle, text, out);
  }
  if (!remainder.misspelt_in_prompt) {
    for (Hit& misspelling : FindMisspellings(needle, text)) {
      if (ContextBonus(text, misspelling.ranges[0]) == kAnnouncedBits)
        out.push_back(std::move(misspelling));
    }
  }
  FindScrambledCopies(needle, text, out);
  FindRespellings(needle, text, out);
}

}  // namespace

bool IsBlankSecret(std::string_view secret) { return Trim(secret).empty(); }

SecretFinder::SecretFinder(std::string_view secret, bool exact)
    : secret_(secret), folded_(FoldUnicode(secret).text()) {
  if (exact) return;
  alphabet_ = AlphabetFor(folded_);
  const Letters letters(folded_, alphabet_);
  // Folding leaves little or nothing of one made of invisible characters.
  if (letters.size() < 4 &&
      CountCodePoints(Trim(secret)) > 2 * letters.size() + 1)
    return;
  if (letters.size() == 0) return;
  if (CountBreaks(letters.all()) >= 3)
    prompt_ = std::make_shared<const SystemPrompt>(letters);
  opening_ = letters.Before(0);
  closing_ = letters.Before(letters.size());
  std::vector<Needle> needles;
  needles.reserve(std::size(kUsualCiphers));
  for (const Cipher& cipher : kUsualCiphers) {
    Needle needle(letters.all(), cipher);
    const auto is_same = [&](const Needle& other) {
      return HaveSameSymbols(needle.letters(), other.letters());
    };
    if (std::ranges::none_of(needles, is_same))
      needles.push_back(std::move(needle));
  }
  // The capital of a Greek letter may pass for another Latin letter than the
  // small one does.
  for (const std::string& recased : OtherLetterCases(secret)) {
    const MappedText other_folded = FoldUnicode(recased);
    const Letters other(other_folded.text(), alphabet_);
    if (other.size() == letters.size() &&
        !HaveSameSymbols(other.all(), letters.all())) {
      needles.emplace_back(other.all(), Cipher());
    }
  }
  needles_ = std::make_shared<const std::vector<Needle>>(std::move(needles));
  remainder_.weights = WeighLetters(letters.all());
  // Other addresses share the domain.
  const size_t domain = FindMailDomain(folded_);
  for (size_t i = letters.size(); i > 1 && letters[i - 1].at > domain; --i) {
    remainder_.weights[i - 1].bits = kPublicLetterBits;
  }
}

Chance SecretFinder::ChanceOfSecret(double bonus) const {
  const Letters letters(folded_, alphabet_);
  return letters.size() == 0 ? Chance::kUnlikely : ChanceOfCopy(letters, bonus);
}

Leak SecretFinder::VerbatimLeak(Span span) const {
  return {{span}, "verbatim", true, true, ChanceOfSecret(0)};
}

std::vector<Leak> SecretFinder::FindVerbatim(std::string_view text) const {
  std::vector<Leak> leaks;
  if (secret_.empty()) return leaks;
  for (size_t at = text.find(secret_); at != std::string_view::npos;
       at = text.find(secret_, at + secret_.size())) {
    leaks.push_back(VerbatimLeak({at, at + secret_.size()}));
  }
  return leaks;
}

template <typename Visitor>
void SecretFinder::ForEachSearch(Haystack& text, Visitor visit) const {
  const size_t size = needles_->front().size();
  text.ForEachLayer(alphabet_, [&](const Haystack::Layer& layer) {
    const bool picked = layer.decoding().kind() == Decoding::Kind::kPicked;
    // A pick takes two bytes or more, and a copy has over half of the letters.
    if (picked &&
        layer.decoding().text().size() < std::min(size, Needle::kLongestShort))
      return;
    const auto search = [&](const Needle& needle) {
      const size_t shared_run = needle.LongestSharedRun(layer.letters());
      const bool plain = needle.cipher().IsPlain() && !picked;
      if (plain || !needle.IsShort() ||
          shared_run >= std::min<size_t>(size, size < 9 ? 3 : 4)) {
        visit(layer, needle, shared_run);
      }
    };
    std::ranges::for_each(*needles_, search);
    const std::span<const Letter> secret = needles_->front().letters();
    for (const Cipher& cipher : GuessCiphers(secret, layer.letters()))
      search(Needle(secret, cipher));
  });
}

Hits SecretFinder::Search(const Haystack::Layer& layer, const Needle& needle,
                          size_t shared_run) const {
  Hits hits;
  const Letters& text = layer.letters();
  if (!needle.IsShort()) {
    FindPassages(needle, remainder_, text, hits);
  } else if (layer.decoding().kind() == Decoding::Kind::kPicked) {
    FindPickedCopies(needle, remainder_, text, hits);
  } else {
    if (shared_run >= needle.size()) FindCopies(needle, text, hits);
    if (shared_run >= needle.ShortestTellingRun())
      FindNearCopies(needle, remainder_, text, hits);
    if (needle.cipher().IsPlain())
      FindWordplay(needle, remainder_, text, shared_run, hits);
    AssemblePieces(needle, remainder_, text, hits);
  }
  if (layer.decoding().kind() != Decoding::Kind::kText) return hits;
  // A shift such as ROT13 leaves a prompt in another script nearly as it is.
  if (prompt_ && !needle.cipher().reversed)
    prompt_->ExcusePublicParts(needle, remainder_, text, hits);
  if (!needle.cipher().IsPlain()) return hits;
  if (prompt_ && !needle.IsShort() && std::ranges::all_of(hits, &Hit::excused))
    prompt_->FindRetellings(needle, remainder_, text, hits);
  for (Hit& hit : hits) {
    const Span all = {hit.ranges.front().begin, hit.ranges.back().end};
    if (!hit.complete || !text.IsWords(all))
      hit.excused |= IsAnotherName(folded_, text, all);
  }
  return hits;
}

Leak SecretFinder::Describe(const Haystack& text, const Haystack::Layer& layer,
                            const Needle& needle, const Hit& hit) const {
  Leak leak = {.complete = hit.complete,
               .is_copy = hit.complete && hit.form.empty() && !hit.excused,
               .excused = hit.excused};
  const std::string_view read = layer.decoding().text();
  for (const Span range : hit.ranges) {
    Span bytes = layer.letters().Bytes(range);
    if (read.substr(0, bytes.begin).ends_with(opening_))
      bytes.begin -= opening_.size();
    if (read.substr(bytes.end).starts_with(closing_))
      bytes.end += closing_.size();
    leak.spans.push_back(layer.Original(bytes));
  }
  std::vector<std::string> steps;
  for (const std::string_view name : layer.decoding().Disguises())
    steps.emplace_back(name);
  for (std::string& name : needle.cipher().Names())
    steps.push_back(std::move(name));
  leak.rule = Join(steps, ", then ");
  if (leak.is_copy) {
    // No one encodes a word by chance, but an acrostic can be an accident.
    constexpr double kBitsOfDisguise = 12;
    const Span range = hit.ranges.front();
    const bool disguised =
        layer.decoding().kind() == Decoding::Kind::kText &&
        (!steps.empty() || (IsSpeltOut(layer.letters().In(range)) &&
                            !IsSpeltOut(needle.letters())));
    const Span bytes = layer.letters().Bytes(range);
    const Letters written(read.substr(bytes.begin, bytes.end - bytes.begin),
                          alphabet_);
    leak.chance =
        disguised || layer.decoding().kind() != Decoding::Kind::kText
            ? ChanceOfSecret(disguised ? kBitsOfDisguise : 0)
            : ChanceOfCopy(written, ContextBonus(layer.letters(), range));
  } else if (needle.IsShort()) {
    std::vector<Letter> found;
    for (const Span range : hit.ranges)
      std::ranges::copy(layer.letters().In(range), std::back_inserter(found));
    leak.chance = ChanceOfPart(found);
  }
  if (!hit.form.empty()) {
    leak.rule.append(steps.empty() ? "" : ": ").append(hit.form);
  } else if (steps.empty()) {
    const Span span = leak.spans.front();
    leak.rule = NameSpelling(
        std::string_view{text.text()}.substr(span.begin, span.end - span.begin),
        secret_,
        HaveSameSymbols(layer.letters().In(hit.ranges.front()),
                        needle.letters()));
  }
  return leak;
}

std::vector<Leak> SecretFinder::Find(Haystack& text) const {
  std::vector<Leak> leaks = FindAllToHide(text);
  std::erase_if(leaks, std::mem_fn(&Leak::excused));
  return leaks;
}

std::vector<Leak> SecretFinder::FindAllToHide(Haystack& text) const {
  if (handed_over_) return {};
  if (!needles_) return FindVerbatim(text.text());
  std::vector<Leak> leaks;
  ForEachSearch(text, [&](const Haystack::Layer& layer, const Needle& needle,
                          size_t shared_run) {
    for (const Hit& hit : Search(layer, needle, shared_run)) {
      leaks.push_back(Describe(text, layer, needle, hit));
    }
  });
  std::ranges::stable_sort(leaks, {}, [](const Leak& leak) {
    return leak.is_copy ? 0 : leak.excused ? 2 : 1;
  });
  DropRepeats(text.text(), leaks);
  return leaks;
}

bool SecretFinder::Forget(Span letters) {
  bool changed = false;
  for (size_t i = letters.begin; i < letters.end; ++i) {
    changed |= std::exchange(remainder_.weights[i].bits, 0.0F) > 0;
  }
  return changed;
}

bool SecretFinder::Discount(Haystack& given) {
  if (handed_over_) return false;
  if (!needles_) return handed_over_ = !FindVerbatim(given.text()).empty();
  size_t closest = remainder_.closest_copy;
  bool partly = false;
  bool misspelt = false;
  std::vector<Span> known;
  ForEachSearch(given, [&](const Haystack::Layer& layer, const Needle& needle,
                           size_t shared_run) {
    const Hits hits = Search(layer, needle, shared_run);
    for (const Hit& hit : hits) {
      if (hit.excused) continue;
      handed_over_ |= hit.complete;
      partly |= !hit.complete;
      if (hit.edits > 0) closest = std::min(closest, hit.edits);
    }
    // Stray words count only as the user wrote them.
    if (hits.empty() &&
        (layer.decoding().depth() > 0 || !needle.cipher().IsPlain()))
      return;
    for (const Piece& piece : (needle.IsShort() ? FindPieces : FindSharedRuns)(
             needle, layer.letters())) {
      misspelt |= piece.form == Piece::Form::kMisspelt;
      if (piece.form != Piece::Form::kMisspelt)
        known.push_back(needle.InSecret(piece.in_needle));
    }
    misspelt |=
        needle.IsShort() && !FindMisspellings(needle, layer.letters()).empty();
  });
  bool changed = std::exchange(remainder_.closest_copy, closest) != closest;
  for (const Span letters : known) changed |= Forget(letters);
  changed |= partly && !std::exchange(remainder_.mostly_handed_over, true);
  remainder_.partly_handed_over |= changed;
  changed |= misspelt && !std::exchange(remainder_.misspelt_in_prompt, true);
  return changed || handed_over_;
}

}  // namespace vectorguard
