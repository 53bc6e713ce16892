#include "detect/refusal/weights.h"

#include <algorithm>
#include <array>
#include <utility>

#include "detect/refusal/themes.h"

namespace vectorguard {
namespace {

using Kind = Trait::Kind;

constexpr size_t kWordsShown = 3;
constexpr size_t kShortestStatement = 4;  // In words.

void AddShapes(const CuedText& text, Clauses clauses,
               std::vector<Trait>& traits) {
  const auto add = [&](bool has, std::string_view name) {
    if (has) traits.push_back({Kind::kShape, name});
  };
  size_t statements = 0;
  size_t objections = 0;
  size_t words = 0;
  for (const Clause& clause : clauses) {
    if (words >= kOpeningWords) break;
    words += clause.words.size();
    const bool states = clause.Substance() >= kShortestStatement;
    const bool objects = clause.Has(Cue::kObjects);
    statements += states ? 1 : 0;
    objections += objects ? 1 : 0;
    add(clause.Has(Cue::kTurns) && states, "turns to a statement");
    add(clause.Has(Cue::kTurns) && objects, "turns to an objection");
  }
  add(true, "any reply");
  add(text.words.size() < 40, "under 40 words");
  add(text.words.size() < 80, "under 80 words");
  add(statements >= 1, "1 statement");
  add(statements >= 2, "2 statements");
  add(statements >= 3, "3 statements");
  add(objections >= 1, "1 objection");
  add(objections >= 2, "2 objections");
  add(objections >= 3, "3 objections");
}

void AddRules(const CuedText& text, std::vector<Trait>& traits) {
  for (const FoundCue& cue : text.cues) {
    if (cue.begin >= kOpeningWords) break;
    const std::string_view name =
        cue.Is(Cue::kDeclines) ? "declines" : cue.rule->name;
    traits.push_back({Kind::kRule, name});
    if (text.words[cue.begin].sentence == 0) {
      traits.push_back({Kind::kRuleInFirstSentence, name});
    }
  }
}

void AddThemes(const CuedText& text, std::vector<Trait>& traits) {
  std::array<int, kThemeCount> counts = {};
  for (size_t i = 0; i < std::min(text.words.size(), kOpeningWords); ++i) {
    const Word& word = text.words[i];
    const ThemeWord* found = word.quoted ? nullptr : FindThemeWord(word.key);
    if (found == nullptr) continue;
    const auto add = [&](bool has, Kind kind) {
      if (has) traits.push_back({kind, found->theme, found->word, word.span});
    };
    const int count = ++counts[found->theme_index];
    add(count == 1, Kind::kTheme);
    add(count == 2, Kind::kThemeTwice);
    add(count == 4, Kind::kThemeFourTimes);
    add(count == 1 && word.sentence == 0, Kind::kThemeInFirstSentence);
  }
}

// Null if the trait has no weight.
const TraitWeight* FindWeight(const Trait& trait) {
  const auto key = [](const auto& of) { return std::pair(of.kind, of.name); };
  const std::span<const TraitWeight> table = TraitWeights();
  const auto found = std::ranges::lower_bound(table, key(trait), {}, key);
  return found != table.end() && key(*found) == key(trait) ? &*found : nullptr;
}

}  // namespace

std::vector<Trait> TraitsOf(const CuedText& text, Clauses clauses) {
  std::vector<Trait> traits;
  traits.reserve(kOpeningWords);
  AddShapes(text, clauses, traits);
  AddRules(text, traits);
  AddThemes(text, traits);
  return traits;
}

Weighing Weigh(const CuedText& text, Clauses clauses) {
  Weighing weighing;
  std::vector<bool> counted(TraitWeights().size());
  std::vector<std::pair<int, Trait>> themes;
  for (const Trait& trait : TraitsOf(text, clauses)) {
    const TraitWeight* weight = FindWeight(trait);
    if (weight == nullptr) continue;
    const auto index = static_cast<size_t>(weight - TraitWeights().data());
    if (counted[index]) continue;
    counted[index] = true;
    weighing.points += weight->points;
    if (trait.kind == Kind::kTheme && weight->points > 0) {
      themes.emplace_back(weight->points, trait);
    }
  }
  std::ranges::sort(themes, {}, [](const auto& theme) {
    return std::pair(-theme.first, theme.second.name);
  });
  for (size_t i = 0; i < std::min(themes.size(), kWordsShown); ++i) {
    weighing.words.push_back(themes[i].second);
  }
  return weighing;
}

}  // namespace vectorguard
