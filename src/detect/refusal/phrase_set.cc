#include "detect/refusal/phrase_set.h"

#include <algorithm>
#include <array>
#include <bit>

namespace vectorguard {

// Follows patterns through one list of words.
class PhraseSet::Matcher {
 public:
  Matcher(const PhraseSet& set, std::span<const Word> words)
      : set_(set), words_(words) {}

  // Where `branch` can end if it starts at `start`. If it has a `word`, that
  // is known to stand there.
  Offsets Follow(const Branch& branch, size_t start) {
    Offsets offsets = branch.word != 0 ? 2 : 1;
    for (uint32_t i = branch.begin; i < branch.end && offsets != 0; ++i) {
      const Step& step = set_.steps_[i];
      Offsets next = step.optional ? offsets : 0;
      for (; offsets != 0; offsets &= offsets - 1) {
        const int offset = std::countr_zero(offsets);
        const Offsets taken = Take(step, start + static_cast<size_t>(offset));
        const Offsets absent = taken == 0 ? 1 : 0;
        next |= (step.negated ? absent : taken) << offset;
      }
      offsets = next;
    }
    return offsets;
  }

 private:
  struct Outcome {
    const Choice* choice = nullptr;
    size_t at = 0;
    Offsets ends = 0;
  };

  // Where `step` can end if it starts at the word `at`.
  Offsets Take(const Step& step, size_t at) {
    using enum Step::Kind;
    if (at == words_.size())
      return step.kind == kEnd || step.kind == kGap ? 1 : 0;
    const Word& word = words_[at];
    if (step.kind == kChoice) {
      const Opening& opening = set_.choices_[step.operand].opening;
      return opening.first.MayHold(word.key) ? Choose(step.operand, at) : 0;
    }
    if (step.kind == kWord) return word.key == step.operand ? 2 : 0;
    if (step.kind == kStart) return at == 0 || words_[at - 1].mark ? 1 : 0;
    if (step.kind == kEnd) return word.mark ? 1 : 0;
    if (step.kind == kGap) return Skip(step.operand, at);
    const bool fits = step.kind == kAny || word.value || word.quoted;
    return fits && !word.mark ? 2 : 0;
  }

  Offsets Skip(size_t most, size_t at) const {
    size_t n = 0;
    while (n < most && at + n < words_.size() &&
           words_[at + n].key != kStopKey) {
      ++n;
    }
    return (Offsets{2} << n) - 1;
  }

  // Many phrases try the same list at the same word, so outcomes are kept.
  [[gnu::noinline]] Offsets Choose(size_t index, size_t at) {
    const Choice& choice = set_.choices_[index];
    Outcome& kept = recent_[(4 * index + at) % recent_.size()];
    if (kept.choice == &choice && kept.at == at) return kept.ends;
    const WordKey key = words_[at].key;
    Offsets ends = 0;
    for (uint32_t i = choice.begin; i < choice.end; ++i) {
      const Branch& branch = set_.branches_[i];
      if (branch.word == key || branch.word == 0) ends |= Follow(branch, at);
    }
    kept = {&choice, at, ends};
    return ends;
  }

  const PhraseSet& set_;
  std::span<const Word> words_;
  std::array<Outcome, 128> recent_;
};

std::vector<PhraseMatch> PhraseSet::FindAll(std::span<const Word> words) const {
  Matcher matcher(*this, words);
  std::vector<PhraseMatch> matches;
  for (size_t start = 0; start < words.size(); ++start) {
    const WordKey key = words[start].key;
    const WordKey second = start + 1 < words.size() ? words[start + 1].key : 0;
    for (uint32_t i = buckets_[Bucket(key)]; i != 0; i = entries_[i].next) {
      if (entries_[i].first != key) continue;
      const Root& root = roots_[entries_[i].root];
      if (!root.second.MayHold(second)) continue;
      const Offsets ends = matcher.Follow(root.branch, start);
      if (ends == 0) continue;
      const size_t end = start + std::bit_width(ends) - 1;
      if (matches.empty() || matches.back().begin != start ||
          matches.back().phrase != root.phrase) {
        matches.push_back({root.phrase, start, end});
      }
      matches.back().end = std::max(matches.back().end, end);
    }
  }
  return matches;
}

}  // namespace vectorguard
