#include "detect/refusal/phrase_set.h"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <string>

namespace vectorguard {
namespace {

constexpr size_t kLongestMatch = 63;  // In words: what Offsets can hold.
constexpr size_t kWordsInGap = 4;

bool EndsPatternWord(char c) {
  return c == ' ' || c == '|' || c == ')' || c == '?';
}

// A plain word in lower case, or a mark.
bool IsItsOwnKey(std::string_view atom) {
  return std::ranges::all_of(atom,
                             [](char c) { return c >= 'a' && c <= 'z'; }) ||
         atom.size() == 1 || atom == "1." || atom == "```";
}

}  // namespace

class PhraseSet::Parser {
 public:
  Parser(PhraseSet& set, std::string_view pattern)
      : set_(set), pattern_(pattern), rest_(pattern) {}

  Choice Parse() {
    Choice choice = ParseAlternatives();
    if (!rest_.empty()) Fail("unmatched )");
    return choice;
  }

 private:
  using Kind = Step::Kind;

  Choice ParseAlternatives() {
    Choice choice;
    do {
      const size_t first = pending_.size();
      while (!AtEndOfAlternative()) ParseStep();
      File(first, choice);
    } while (Skip('|'));
    std::sort(
        choice.begin(), choice.end(),
        [](const Branch& a, const Branch& b) { return a.first < b.first; });
    return choice;
  }

  bool AtEndOfAlternative() {
    while (Skip(' ')) continue;
    return rest_.empty() || rest_[0] == '|' || rest_[0] == ')';
  }

  void ParseStep() {
    const size_t first = pending_.size();
    const bool negated = Skip('!');
    if (Skip('(')) {
      PushChoice(ParseAlternatives());
      if (!Skip(')')) Fail("unmatched (");
    } else {
      PushAtom(TakeAtom());
    }
    const bool optional = Skip('?');
    if (!negated && !optional) return;
    if (pending_.size() > first + 1) Fail("several words need brackets");
    pending_.back().negated = negated;
    pending_.back().optional = optional;
  }

  std::string_view TakeAtom() {
    size_t size = 0;
    while (size < rest_.size() && !EndsPatternWord(rest_[size])) ++size;
    if (size == 0) Fail("a word is missing");
    const std::string_view atom = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return atom;
  }

  void PushAtom(std::string_view atom) {
    if (atom[0] == '@') {
      const auto list = set_.lists_.find(atom.substr(1));
      if (list == set_.lists_.end()) Fail("unknown list " + std::string(atom));
      Push(Kind::kChoice, list->second);
    } else if (atom[0] == '~') {
      Push(Kind::kGap, atom.size() * kWordsInGap);
    } else if (atom == "^") {
      Push(Kind::kStart);
    } else if (atom == "$") {
      Push(Kind::kEnd);
    } else if (atom == "*") {
      Push(Kind::kAny);
    } else if (atom == "#") {
      Push(Kind::kValue);
    } else if (IsItsOwnKey(atom)) {
      Push(Kind::kWord, KeyOf(atom));
    } else {
      ReadWords(atom, words_);
      words_.pop_back();  // The closing stop.
      for (const Word& word : words_) Push(Kind::kWord, word.key);
    }
  }

  void Push(Kind kind, uint64_t operand = 0) {
    pending_.push_back({.kind = kind, .operand = operand});
  }

  void PushChoice(Choice choice) {
    Push(Kind::kChoice, set_.choices_.size());
    set_.choices_.push_back(std::move(choice));
  }

  // Moves the pending steps from `first` on into the set, and files them in
  // `choice` under each word that they can start with.
  void File(size_t first, Choice& choice) {
    const auto steps = std::span(pending_).subspan(first);
    const auto begin = static_cast<uint32_t>(set_.steps_.size());
    // A lone word, the commonest alternative, needs nothing but its key.
    if (steps.size() != 1 || steps[0].kind != Kind::kWord) {
      set_.steps_.insert(set_.steps_.end(), steps.begin(), steps.end());
    }
    const auto end = static_cast<uint32_t>(set_.steps_.size());
    for (const Step& step : steps) {
      if (step.negated || step.kind == Kind::kStart) continue;
      if (step.kind == Kind::kWord) {
        choice.push_back({step.operand, begin, end});
      } else if (step.kind == Kind::kChoice) {
        for (const Branch& inner : set_.choices_[step.operand]) {
          if (choice.empty() || choice.back().first != inner.first ||
              choice.back().begin != begin || choice.back().end != end) {
            choice.push_back({inner.first, begin, end});
          }
        }
      } else {
        break;
      }
      if (!step.optional) return pending_.resize(first);
    }
    Fail("an alternative must start with a word");
  }

  bool Skip(char c) {
    if (!rest_.starts_with(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  [[noreturn]] void Fail(const std::string& problem) const {
    throw std::invalid_argument(problem + " in: " + std::string(pattern_));
  }

  PhraseSet& set_;
  std::string_view pattern_;
  std::string_view rest_;
  std::vector<Step> pending_;  // Of the alternatives that are still open.
  std::vector<Word> words_;
};

void PhraseSet::Define(const WordList& list) {
  choices_.push_back(Parser(*this, list.alternatives).Parse());
  lists_[list.name] = choices_.size() - 1;
}

void PhraseSet::Add(std::string_view pattern) {
  for (const Branch& branch : Parser(*this, pattern).Parse()) {
    uint32_t& head = buckets_[Bucket(branch.first)];
    entries_.push_back({branch, phrases_, head});
    head = static_cast<uint32_t>(entries_.size() - 1);
  }
  ++phrases_;
}

std::vector<PhraseMatch> PhraseSet::FindAll(std::span<const Word> words) const {
  std::vector<PhraseMatch> matches;
  for (size_t start = 0; start < words.size(); ++start) {
    const WordKey key = words[start].key;
    for (uint32_t i = buckets_[Bucket(key)]; i != 0; i = entries_[i].next) {
      const Entry& entry = entries_[i];
      if (entry.branch.first != key) continue;
      const Offsets ends = Follow(entry.branch, words, start, 1);
      if (ends == 0) continue;
      const size_t end = start + std::bit_width(ends) - 1;
      if (matches.empty() || matches.back().begin != start ||
          matches.back().phrase != entry.phrase) {
        matches.push_back({entry.phrase, start, end});
      }
      matches.back().end = std::max(matches.back().end, end);
    }
  }
  return matches;
}

// The word at `offsets` is known to be branch.first.
PhraseSet::Offsets PhraseSet::Follow(const Branch& branch,
                                     std::span<const Word> words, size_t start,
                                     Offsets offsets) const {
  if (branch.begin == branch.end) return offsets << 1;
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
      auto branch = std::lower_bound(
          choice.begin(), choice.end(), word.key,
          [](const Branch& b, WordKey key) { return b.first < key; });
      for (; branch != choice.end() && branch->first == word.key; ++branch) {
        next |= Follow(*branch, words, start, here);
      }
      break;
    }
  }
  return next;
}

}  // namespace vectorguard
