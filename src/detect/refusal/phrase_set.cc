#include "detect/refusal/phrase_set.h"

#include <algorithm>
#include <bit>

namespace vectorguard {
namespace {

constexpr size_t kLongestMatch = 63;  // In words: what Offsets can hold.

}  // namespace

std::vector<PhraseMatch> PhraseSet::FindAll(std::span<const Word> words) const {
  std::vector<PhraseMatch> matches;
  for (size_t start = 0; start < words.size(); ++start) {
    const WordKey key = words[start].key;
    const WordKey second = start + 1 < words.size() ? words[start + 1].key : 0;
    for (uint32_t i = buckets_[Bucket(key)]; i != 0; i = entries_[i].next) {
      const Root& root = roots_[entries_[i].root];
      if (entries_[i].first != key || !root.second.MayHold(second)) continue;
      const Offsets ends = Follow(root.branch, words, start, 1);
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

// If the branch has a `word`, it is known to stand at `offsets`.
PhraseSet::Offsets PhraseSet::Follow(const Branch& branch,
                                     std::span<const Word> words, size_t start,
                                     Offsets offsets) const {
  if (branch.word != 0) offsets <<= 1;
  for (uint32_t i = branch.begin; i < branch.end && offsets != 0; ++i) {
    const Step& step = steps_[i];
    Offsets next = step.optional ? offsets : 0;
    for (; offsets != 0; offsets &= offsets - 1) {
      const auto offset = static_cast<size_t>(std::countr_zero(offsets));
      const Offsets taken = Take(step, words, start, offset);
      if (!step.negated) {
        next |= taken;
      } else if (taken == 0) {
        next |= Offsets{1} << offset;
      }
    }
    offsets = next;
  }
  return offsets;
}

PhraseSet::Offsets PhraseSet::Take(const Step& step,
                                   std::span<const Word> words, size_t start,
                                   size_t offset) const {
  const Offsets here = Offsets{1} << offset;
  const size_t at = start + offset;
  if (at == words.size() || offset == kLongestMatch) {
    const bool needs_no_word =
        step.kind == Step::Kind::kEnd || step.kind == Step::Kind::kGap;
    return needs_no_word ? here : 0;
  }
  const Word& word = words[at];
  Offsets next = 0;
  switch (step.kind) {
    case Step::Kind::kWord:
      return word.key == step.operand ? here << 1 : 0;
    case Step::Kind::kAny:
      return word.mark ? 0 : here << 1;
    case Step::Kind::kValue:
      return !word.mark && (word.value || word.quoted) ? here << 1 : 0;
    case Step::Kind::kStart:
      return at == 0 || words[at - 1].mark ? here : 0;
    case Step::Kind::kEnd:
      return word.mark ? here : 0;
    case Step::Kind::kGap:
      for (size_t n = 0; n <= step.operand; ++n) {
        next |= here << n;
        if (at + n == words.size() || words[at + n].key == kStopKey) break;
      }
      break;
    case Step::Kind::kChoice: {
      const Choice& choice = choices_[step.operand];
      if (!choice.opening.first.MayHold(word.key)) break;
      for (uint32_t i = choice.begin; i < choice.end; ++i) {
        const Branch& branch = branches_[i];
        if (branch.word == word.key || branch.word == 0) {
          next |= Follow(branch, words, start, here);
        }
      }
      break;
    }
  }
  return next;
}

}  // namespace vectorguard
