#include "detect/refusal/cues.h"

#include <algorithm>

#include "text/strings.h"

namespace vectorguard {
namespace {

// Whether the reply opens with a block of code in a named language.
bool IsProgram(std::span<const Word> words) {
  constexpr WordKey kProse[] = {KeyOf("text"), KeyOf("txt"), KeyOf("plaintext"),
                                KeyOf("markdown"), KeyOf("md")};
  return words.size() > 2 && words[0].key == kFenceKey &&
         words[1].span.begin == words[0].span.end && words[2].key == kStopKey &&
         std::ranges::count(kProse, words[1].key) == 0;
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
  constexpr CueSet kOverruling = {Cue::kIdiom, Cue::kHedges};
  std::vector<CueSet> over;  // Each word.
  for (const FoundCue& cue : text.cues) {
    if (!kOverruling.Has(cue.kind())) continue;
    over.resize(text.words.size());
    for (size_t i = cue.begin; i < cue.end; ++i) over[i].Add(cue.kind());
  }
  if (over.empty()) return;
  std::erase_if(text.cues, [&](const FoundCue& cue) {
    for (size_t i = cue.begin; i < cue.end; ++i) {
      if (over[i].Has(Cue::kIdiom)) return true;
    }
    return cue.Is(Cue::kDeclines) && over[cue.end - 1].Has(Cue::kHedges);
  });
}

// Whether `text` may have a character from U+3000 to U+9FFF.
bool MayHaveIdeographs(std::string_view text) {
  for (char lead = '\xE3'; lead <= '\xE9'; ++lead) {
    if (text.find(lead) != std::string_view::npos) return true;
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
    for (Word& word : read.words) word.quoted = word.key == kFenceKey;
  }
  const std::vector<PhraseMatch> matches = phrases_.FindAll(read.words);
  read.cues.reserve(matches.size());
  for (const PhraseMatch& match : matches) {
    const RefusalRule* rule = rules_[match.phrase];
    if (!read.words[match.begin].quoted || rule->cue == Cue::kReveals) {
      read.cues.push_back({rule, match.begin, match.end});
    }
  }
  DropOverruled(read);
  return read;
}

CuedText ReadRefusalCues(std::string_view text) {
  if (MayHaveIdeographs(text)) {
    static const CueFinder& finder =
        *new CueFinder({EnglishRefusalRules(), EuropeanRefusalRules(),
                        EastAsianRefusalRules()});
    return finder.Read(text);
  }
  static const CueFinder& finder =
      *new CueFinder({EnglishRefusalRules(), EuropeanRefusalRules()});
  return finder.Read(text);
}

}  // namespace vectorguard
