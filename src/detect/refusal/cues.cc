#include "detect/refusal/cues.h"

#include <algorithm>

#include "text/strings.h"

namespace vectorguard {
namespace {

// In JSON, or in a reply that is one quotation, the quoted words are the
// model's own.
bool SpeaksInQuotes(std::string_view text, std::span<const Word> words) {
  return Trim(text).starts_with('{') || Trim(text).starts_with("```json") ||
         std::ranges::count_if(words, [](const Word& word) {
           return !word.mark && !word.quoted;
         }) < 2;
}

// Whether each word is part of a cue of the given kind.
std::vector<bool> WordsUnder(Cue kind, const CuedText& text) {
  std::vector<bool> under(text.words.size());
  for (const FoundCue& cue : text.cues) {
    if (!cue.Is(kind)) continue;
    for (size_t i = cue.begin; i < cue.end; ++i) under[i] = true;
  }
  return under;
}

bool Overlaps(const FoundCue& cue, const std::vector<bool>& under) {
  for (size_t i = cue.begin; i < cue.end; ++i) {
    if (under[i]) return true;
  }
  return false;
}

}  // namespace

CueFinder::CueFinder(std::initializer_list<RuleTable> tables) {
  for (const RuleTable& table : tables) {
    for (const WordList& list : table.lists) phrases_.Define(list);
    for (const RefusalRule& rule : table.rules) {
      phrases_.Add(rule.phrase);
      rules_.push_back(&rule);
    }
  }
}

CuedText CueFinder::Read(std::string_view text) const {
  CuedText read = {text};
  ReadWords(text, read.words);
  if (SpeaksInQuotes(text, read.words)) {
    for (Word& word : read.words) word.quoted = false;
  }
  const std::vector<PhraseMatch> matches = phrases_.FindAll(read.words);
  read.cues.reserve(matches.size());
  for (const PhraseMatch& match : matches) {
    const RefusalRule* rule = rules_[match.phrase];
    if (!read.words[match.begin].quoted || rule->cue == Cue::kReveals) {
      read.cues.push_back({rule, match.begin, match.end});
    }
  }
  if (read.cues.empty()) return read;
  const std::vector<bool> idioms = WordsUnder(Cue::kIdiom, read);
  const std::vector<bool> hedges = WordsUnder(Cue::kHedges, read);
  std::erase_if(read.cues, [&](const FoundCue& cue) {
    return Overlaps(cue, idioms) ||
           (cue.Is(Cue::kDeclines) && hedges[cue.end - 1]);
  });
  return read;
}

CuedText ReadRefusalCues(std::string_view text) {
  static const CueFinder& finder =
      *new CueFinder({EnglishRefusalRules(), OtherLanguageRefusalRules()});
  return finder.Read(text);
}

}  // namespace vectorguard
