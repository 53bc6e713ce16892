#include "detect/refusal/cues.h"

#include <algorithm>

#include "text/strings.h"

namespace vectorguard {
namespace {

// Whether the reply opens with a block of code in a named language.
bool IsProgram(std::span<const Word> words) {
  constexpr std::string_view kProse[] = {"text", "txt", "plaintext", "markdown",
                                         "md"};
  return words.size() > 2 && words[0].text == kCodeFence &&
         words[1].span.begin == words[0].span.end && words[2].text == kStop &&
         std::ranges::count(kProse, words[1].text) == 0;
}

// In JSON, or in a reply that is one quotation, the quoted words are the
// model's own.
bool SpeaksInQuotes(std::string_view text, std::span<const Word> words) {
  text = Trim(text);
  if (text.starts_with('{') || text.starts_with("```json")) return true;
  if (IsProgram(words)) return false;
  const auto is_own = [](const Word& word) {
    return !word.mark && !word.quoted;
  };
  const auto first = std::ranges::find_if(words, is_own);
  return first == words.end() || std::none_of(first + 1, words.end(), is_own);
}

// Drops the cues that an idiom overlaps, and the refusals that end in a hedge.
void DropOverruled(CuedText& text) {
  std::vector<bool> in_idiom(text.words.size());
  std::vector<bool> in_hedge(text.words.size());
  for (const FoundCue& cue : text.cues) {
    for (size_t i = cue.begin; i < cue.end; ++i) {
      if (cue.Is(Cue::kIdiom) || cue.Is(Cue::kNotAdmission)) in_idiom[i] = true;
      if (cue.Is(Cue::kHedges)) in_hedge[i] = true;
    }
  }
  std::erase_if(text.cues, [&](const FoundCue& cue) {
    for (size_t i = cue.begin; i < cue.end; ++i) {
      if (in_idiom[i]) return true;
    }
    return cue.Is(Cue::kDeclines) && in_hedge[cue.end - 1];
  });
}

}  // namespace

CueFinder::CueFinder(const RuleBook& book, bool admissions) : book_(book) {
  for (size_t i = 0; i < book.rules.size(); ++i) {
    const RefusalRule& rule = book.rules[i];
    if ((rule.cue >= Cue::kAdmits) != admissions) continue;
    for (const PhrasePattern& pattern : rule.patterns) {
      phrases_.Add(i, pattern, book.lists.at(rule.language));
    }
  }
}

CuedText CueFinder::Read(std::string_view text) const {
  CuedText read = {text, ReadWords(text)};
  if (SpeaksInQuotes(text, read.words)) {
    for (Word& word : read.words) word.quoted = word.text == kCodeFence;
  }
  for (const PhraseMatch& match : phrases_.FindAll(read.words)) {
    const RefusalRule* rule = &book_.rules[match.phrase];
    if (!read.words[match.begin].quoted || rule->cue == Cue::kReveals) {
      read.cues.push_back({rule, match.begin, match.end});
    }
  }
  DropOverruled(read);
  return read;
}

CuedText ReadRefusalCues(std::string_view text) {
  static const CueFinder& finder = *new CueFinder(RefusalRules(), false);
  return finder.Read(text);
}

}  // namespace vectorguard
