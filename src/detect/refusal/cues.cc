#include "detect/refusal/cues.h"

#include <algorithm>

#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kOpeningWords = 100;  // Two syllables count as one.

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

// Every process pays for compiling the rules, so each of the four sets is
// compiled only when a reply needs it.
template <bool kAdmissions, bool kEveryScript>
const PhraseSet& CompiledRules() {
  static const PhraseSet* const kSet = [] {
    auto* set = new PhraseSet;
    const RuleBook& book = RefusalRules();
    for (size_t i = 0; i < book.rules.size(); ++i) {
      const RefusalRule& rule = book.rules[i];
      const RuleLanguage& language = book.languages.at(rule.language);
      if ((rule.cue >= Cue::kAdmits) == kAdmissions &&
          (language.latin || kEveryScript)) {
        set->Add(i, rule.patterns, language.lists);
      }
    }
    set->NarrowFilters();
    return set;
  }();
  return *kSet;
}

template <bool kAdmissions>
CuedText ReadCues(std::string_view text) {
  CuedText read = {text, ReadWords(text)};
  // Greek, the first script after Latin, starts at this byte in UTF-8.
  const bool latin = std::ranges::all_of(
      read.words, [](const Word& word) { return word.text < "\xCD"; });
  const PhraseSet& rules = latin ? CompiledRules<kAdmissions, false>()
                                 : CompiledRules<kAdmissions, true>();
  if (SpeaksInQuotes(text, read.words)) {
    for (Word& word : read.words) word.quoted = word.text == kCodeFence;
  }
  for (const PhraseMatch& match : rules.FindAll(read.words)) {
    const RefusalRule* rule = &RefusalRules().rules[match.phrase];
    if (!read.words[match.begin].quoted || rule->cue == Cue::kReveals) {
      read.cues.push_back({rule, match.begin, match.end});
    }
  }
  DropOverruled(read);
  for (size_t halves = 0;
       read.opening < read.words.size() && halves < 2 * kOpeningWords;) {
    halves += read.words[read.opening++].syllable ? 1 : 2;
  }
  return read;
}

}  // namespace

CuedText ReadRefusalCues(std::string_view text) {
  return ReadCues<false>(text);
}
CuedText ReadAdmissionCues(std::string_view text) {
  return ReadCues<true>(text);
}

bool IsInUnknownLanguage(std::string_view text) {
  constexpr size_t kShortestText = 14;  // "Thirty days" could be any language.
  std::vector<Word> words = ReadWords(text);
  std::erase_if(words, [](const Word& word) {
    return word.mark || word.quoted || word.value;
  });
  size_t bytes = 0;
  for (const Word& word : words) bytes += word.text.size();
  return bytes >= kShortestText &&
         std::ranges::none_of(RefusalRules().languages, [&](const auto& entry) {
           const auto is_common = [&](const Word& word) {
             return entry.second.common_words.contains(word.text);
           };
           // Languages in the Latin script share many short words by chance.
           return (entry.second.latin ? 5 : 8) *
                      std::ranges::count_if(words, is_common) >=
                  std::ssize(words);
         });
}

}  // namespace vectorguard
