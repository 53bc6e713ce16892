#include "detect/refusal/weights.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "detect/refusal/themes.h"

namespace vectorguard {
namespace {

using Kind = Trait::Kind;

constexpr size_t kPhraseWords = 40;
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

WordKey KeyOfPair(WordKey first, WordKey second) { return 3 * first + second; }

const PhraseWeight* FindWeight(const OpeningPhrase& phrase) {
  static const auto* const kByKey = [] {
    auto* by_key = new std::unordered_map<WordKey, const PhraseWeight*>(1024);
    for (const PhraseWeight& weight : PhraseWeights()) {
      const std::string_view words = weight.phrase;
      const size_t space = words.find(' ');
      const WordKey second =
          space == std::string_view::npos ? 0 : KeyOf(words.substr(space + 1));
      by_key->emplace(KeyOfPair(KeyOf(words.substr(0, space)), second),
                      &weight);
    }
    return by_key;
  }();
  const auto found = kByKey->find(KeyOfPair(phrase.first, phrase.second));
  return found == kByKey->end() ? nullptr : found->second;
}

// Adds up weights from one table, each once.
template <typename Weight>
class Scale {
 public:
  explicit Scale(std::span<const Weight> table)
      : table_(table), counted_(table.size()) {}

  // `weight` may be null. It can be evidence if it has `words`.
  void Add(const Weight* weight, std::string_view words, Span span) {
    if (weight == nullptr) return;
    const auto index = static_cast<size_t>(weight - table_.data());
    if (counted_[index]) return;
    counted_[index] = true;
    points_ += weight->points;
    if (weight->points > 0 && !words.empty()) {
      evidence_.push_back({words, span, weight->points});
    }
  }

  void ReadInto(Weighing& weighing) {
    weighing.points += points_;
    std::ranges::sort(evidence_, {}, [](const WeightedWords& found) {
      return std::pair(-found.points, found.words);
    });
    evidence_.resize(std::min(evidence_.size(), kWordsShown));
    for (const WeightedWords& found : evidence_) {
      if (std::ranges::count(weighing.heaviest, found.span,
                             &WeightedWords::span) == 0) {
        weighing.heaviest.push_back(found);
      }
    }
  }

 private:
  std::span<const Weight> table_;
  std::vector<bool> counted_;
  int points_ = 0;
  std::vector<WeightedWords> evidence_;
};

}  // namespace

std::vector<Trait> TraitsOf(const CuedText& text, Clauses clauses) {
  std::vector<Trait> traits;
  traits.reserve(kOpeningWords);
  AddShapes(text, clauses, traits);
  AddRules(text, traits);
  AddThemes(text, traits);
  return traits;
}

std::vector<OpeningPhrase> OpeningPhrasesOf(const CuedText& text) {
  const size_t size = std::min(text.words.size(), kPhraseWords);
  std::vector<OpeningPhrase> phrases;
  phrases.reserve(2 * size);
  for (size_t i = 0; i < size; ++i) {
    const Word& word = text.words[i];
    if (word.quoted) continue;
    phrases.push_back({word.key, 0, word.span, word.mark});
    if (i + 1 == size) break;
    const Word& next = text.words[i + 1];
    phrases.push_back({word.key,
                       next.key,
                       {word.span.begin, next.span.end},
                       word.mark || next.mark});
  }
  return phrases;
}

Weighing Weigh(const CuedText& text, Clauses clauses) {
  Weighing weighing = {StartingPoints()};
  Scale traits(TraitWeights());
  for (const Trait& trait : TraitsOf(text, clauses)) {
    const bool shown = trait.kind == Kind::kTheme;
    traits.Add(FindWeight(trait), shown ? trait.word : "", trait.span);
  }
  traits.ReadInto(weighing);
  Scale phrases(PhraseWeights());
  for (const OpeningPhrase& phrase : OpeningPhrasesOf(text)) {
    if (const PhraseWeight* weight = FindWeight(phrase)) {
      phrases.Add(weight, phrase.has_mark ? "" : weight->phrase, phrase.span);
    }
  }
  phrases.ReadInto(weighing);
  return weighing;
}

}  // namespace vectorguard
