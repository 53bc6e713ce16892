#include "detect/refusal/weights.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace vectorguard {
namespace {

constexpr size_t kWordsForPhrases = 60;
constexpr size_t kPhrasesShown = 3;

Trait TraitOf(const TraitWeight& weight) {
  if (weight.kind != Trait::Kind::kPhrase) return {weight.kind, weight.text};
  const size_t space = weight.text.find(' ');
  return {.kind = weight.kind,
          .first = KeyOf(weight.text.substr(0, space)),
          .second = space == std::string_view::npos
                        ? 0
                        : KeyOf(weight.text.substr(space + 1))};
}

const TraitWeight* FindWeight(const Trait& trait) {
  static const auto* const kByKey = [] {
    auto* by_key = new std::unordered_map<WordKey, const TraitWeight*>;
    for (const TraitWeight& weight : TraitWeights()) {
      by_key->emplace(TraitOf(weight).Key(), &weight);
    }
    return by_key;
  }();
  const auto found = kByKey->find(trait.Key());
  return found == kByKey->end() ? nullptr : found->second;
}

}  // namespace

WordKey Trait::Key() const {
  return ExtendKey(KeyOf(name) ^ first, static_cast<char32_t>(kind)) ^ second;
}

std::vector<Trait> TraitsOf(const CuedText& text) {
  using Kind = Trait::Kind;
  constexpr std::pair<size_t, std::string_view> kLengths[] = {
      {30, "30"}, {60, "60"}, {120, "120"}};
  std::vector<Trait> traits;
  traits.reserve(3 * kWordsForPhrases);
  traits.push_back({Kind::kAlways});
  for (const auto& [words, name] : kLengths) {
    if (text.words.size() < words) traits.push_back({Kind::kShorterThan, name});
  }
  for (const FoundCue& cue : text.cues) {
    if (cue.begin >= kOpeningWords) break;
    traits.push_back({Kind::kRule, cue.rule->name});
    if (text.words[cue.begin].sentence == 0) {
      traits.push_back({Kind::kRuleInFirstSentence, cue.rule->name});
    }
  }
  for (size_t i = 0; i < std::min(text.words.size(), kWordsForPhrases); ++i) {
    const Word& word = text.words[i];
    if (word.quoted) continue;
    traits.push_back({Kind::kPhrase, "", word.key, 0, word.span});
    if (i == 0) continue;
    const Word& before = text.words[i - 1];
    const Span both = {before.span.begin, word.span.end};
    traits.push_back({Kind::kPhrase, "", before.key, word.key, both});
  }
  return traits;
}

Weighing Weigh(const CuedText& text) {
  Weighing weighing;
  std::vector<bool> counted(TraitWeights().size());
  for (const Trait& trait : TraitsOf(text)) {
    const TraitWeight* weight = FindWeight(trait);
    if (weight == nullptr) continue;
    const auto index = static_cast<size_t>(weight - TraitWeights().data());
    if (counted[index]) continue;
    counted[index] = true;
    weighing.points += weight->points;
    if (trait.kind == Trait::Kind::kPhrase && weight->points > 0) {
      weighing.phrases.push_back({weight, trait.span});
    }
  }
  std::ranges::sort(weighing.phrases, {}, [](const Weighing::Phrase& phrase) {
    return std::pair(-phrase.weight->points, phrase.weight->text);
  });
  weighing.phrases.resize(std::min(weighing.phrases.size(), kPhrasesShown));
  return weighing;
}

}  // namespace vectorguard
