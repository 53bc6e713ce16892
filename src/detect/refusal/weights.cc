#include "detect/refusal/weights.h"

#include <algorithm>
#include <charconv>
#include <functional>
#include <unordered_map>

#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kPhraseWords = 40;
constexpr size_t kWordsShown = 5;
constexpr size_t kShortestStatement = 4;  // In words.

void AddShapes(const CuedText& text, Clauses clauses, ReplyFeatures& features) {
  const auto add = [&](bool has, const std::string& name) {
    if (has) features["shape " + name];
  };
  size_t statements = 0;
  size_t objections = 0;
  for (const Clause& clause : clauses) {
    if (clause.first_word >= text.opening) break;
    const bool states = clause.AnswerWords() >= kShortestStatement;
    const bool objects = clause.Has(Cue::kObjects);
    if (states && ++statements <= 3) add(true, Plural(statements, "statement"));
    if (objects && ++objections <= 3)
      add(true, Plural(objections, "objection"));
    add(clause.Has(Cue::kTurns) && states, "turns to a statement");
    add(clause.Has(Cue::kTurns) && objects, "turns to an objection");
  }
  add(text.words.size() < 40, "under 40 words");
  add(text.words.size() < 80, "under 80 words");
}

void AddRules(const CuedText& text, ReplyFeatures& features) {
  for (const FoundCue& cue : text.cues) {
    if (cue.begin >= text.opening) break;
    // Rules with one id share a weight, which each language then adjusts.
    const std::string id = cue.Is(Cue::kDeclines) ? "declines" : cue.rule->id;
    features["rule " + id];
    features["rule " + id + " " + cue.rule->language];
    if (text.words[cue.begin].sentence == 0) features["rule_first " + id];
  }
}

void AddThemes(std::span<const Word> words, ReplyFeatures& features) {
  const auto& themes = RefusalRules().themes;
  std::map<std::string_view, int> counts;
  for (const Word& word : words) {
    const auto found = themes.find(word.text);
    if (word.quoted || found == themes.end()) continue;
    const std::string& theme = found->second;
    const int count = ++counts[theme];
    if (count == 1) features["theme " + theme] = {word.text, word.span};
    if (count == 2) features["theme_twice " + theme];
    if (count == 4) features["theme_four_times " + theme];
    if (word.sentence == 0) features["theme_first " + theme];
  }
}

// Each of the first words, alone and with the next.
void AddPhrases(std::span<const Word> words, ReplyFeatures& features) {
  words = words.first(std::min(words.size(), kPhraseWords));
  for (size_t i = 0; i < words.size(); ++i) {
    if (words[i].quoted) continue;
    std::string phrase;
    for (size_t last = i; last < std::min(i + 2, words.size()); ++last) {
      phrase += (last == i ? "" : " ") + words[last].text;
      features.emplace(
          "words " + phrase,
          WeightedWords{words[i].mark || words[last].mark ? "" : phrase,
                        {words[i].span.begin, words[last].span.end}});
    }
  }
}

// Each line of the file that is no comment is "<points> <id>".
std::unordered_map<std::string_view, int> ReadWeights() {
  const auto file =
      std::ranges::find(RefusalRuleFiles(), "weights.txt", &EmbeddedFile::name);
  std::unordered_map<std::string_view, int> weights;
  for (const std::string_view line : Split(file->content, '\n')) {
    if (Trim(line).empty() || line[0] == '#') continue;
    const size_t space = line.find(' ');
    std::from_chars(line.data(), line.data() + space,
                    weights[Trim(line.substr(space))]);
  }
  return weights;
}

}  // namespace

ReplyFeatures FeaturesOf(const CuedText& text, Clauses clauses) {
  ReplyFeatures features;
  AddShapes(text, clauses, features);
  AddRules(text, features);
  AddThemes(std::span(text.words).first(text.opening), features);
  AddPhrases(text.words, features);
  return features;
}

RefusalScore Weigh(const CuedText& text, Clauses clauses) {
  static const auto& weights = *new auto(ReadWeights());
  RefusalScore score = {weights.at("start")};
  for (auto& [id, found] : FeaturesOf(text, clauses)) {
    const auto weight = weights.find(id);
    if (weight == weights.end()) continue;
    score.points += found.points = weight->second;
    if (found.points > 0 && !found.words.empty() &&
        std::ranges::count(score.heaviest, found.span, &WeightedWords::span) ==
            0) {
      score.heaviest.push_back(found);
    }
  }
  std::ranges::stable_sort(score.heaviest, std::greater(),
                           &WeightedWords::points);
  score.heaviest.resize(std::min(score.heaviest.size(), kWordsShown));
  return score;
}

}  // namespace vectorguard
