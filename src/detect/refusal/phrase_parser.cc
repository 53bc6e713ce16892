// Compiles the patterns of a PhraseSet.

#include <algorithm>
#include <stdexcept>
#include <string>

#include "detect/refusal/phrase_set.h"

namespace vectorguard {
namespace {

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

  // Returns the index of the new choice.
  size_t ParseList() {
    const size_t choice = ParseChoice();
    if (!rest_.empty()) Fail("unmatched )");
    return choice;
  }

  void ParsePhrase() {
    do {
      Opening opening;
      const Branch branch = ParseBranch(opening);
      if (opening.can_be_one_word) opening.second.AddAll();
      set_.roots_.push_back({branch, opening.second, set_.phrases_});
      set_.FileUnderFirstWords(branch,
                               static_cast<uint32_t>(set_.roots_.size() - 1));
    } while (Skip('|'));
    if (!rest_.empty()) Fail("unmatched )");
  }

 private:
  using Kind = Step::Kind;

  size_t ParseChoice() {
    const size_t first = open_branches_.size();
    Choice choice;
    do {
      const Branch branch = ParseBranch(choice.opening);
      open_branches_.push_back(branch);
    } while (Skip('|'));
    choice.begin = static_cast<uint32_t>(set_.branches_.size());
    choice.end = MoveTail(open_branches_, first, set_.branches_);
    set_.choices_.push_back(choice);
    return set_.choices_.size() - 1;
  }

  // Adds the ways in which the branch can start to `opening`.
  Branch ParseBranch(Opening& opening) {
    const size_t first = open_steps_.size();
    while (!AtEndOfBranch()) ParseStep();
    AddOpening(std::span(open_steps_).subspan(first), opening);
    const Step& head = open_steps_[first];
    const bool plain =
        head.kind == Kind::kWord && !head.optional && !head.negated;
    Branch branch = {plain ? head.operand : 0};
    branch.begin = static_cast<uint32_t>(set_.steps_.size());
    branch.end = MoveTail(open_steps_, plain ? first + 1 : first, set_.steps_);
    open_steps_.resize(first);
    return branch;
  }

  void AddOpening(std::span<const Step> steps, Opening& opening) const {
    bool after_none = true;  // Whether the steps so far can take up no word.
    bool after_one = false;
    for (const Step& step : steps) {
      if (!step.TakesWords()) continue;
      bool one_word = true;
      if (step.kind == Kind::kWord) {
        if (after_none) opening.first.Add(step.operand);
        if (after_one) opening.second.Add(step.operand);
      } else if (step.kind == Kind::kChoice) {
        const Opening& inner = set_.choices_[step.operand].opening;
        if (after_none) opening.first.Add(inner.first);
        if (after_none) opening.second.Add(inner.second);
        if (after_one) opening.second.Add(inner.first);
        one_word = inner.can_be_one_word;
      } else if (after_none) {
        break;
      } else if (after_one) {
        opening.second.AddAll();
      }
      const bool no_word = step.optional || step.kind == Kind::kGap;
      after_one = (after_one && no_word) || (after_none && one_word);
      after_none = after_none && no_word;
    }
    if (after_none) Fail("an alternative must start with a word");
    opening.can_be_one_word = opening.can_be_one_word || after_one;
  }

  bool AtEndOfBranch() {
    while (Skip(' ')) continue;
    return rest_.empty() || rest_[0] == '|' || rest_[0] == ')';
  }

  void ParseStep() {
    const size_t first = open_steps_.size();
    const bool negated = Skip('!');
    if (Skip('(')) {
      Push(Kind::kChoice, ParseChoice());
      if (!Skip(')')) Fail("unmatched (");
    } else {
      PushAtom(TakeAtom());
    }
    const bool optional = Skip('?');
    if (!negated && !optional) return;
    if (open_steps_.size() > first + 1) Fail("several words need brackets");
    open_steps_.back().negated = negated;
    open_steps_.back().optional = optional;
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
    open_steps_.push_back({.kind = kind, .operand = operand});
  }

  // Moves what `from` has after its `first` items. Returns the new size of
  // `to`.
  template <typename T>
  static uint32_t MoveTail(std::vector<T>& from, size_t first,
                           std::vector<T>& to) {
    for (size_t i = first; i < from.size(); ++i) to.push_back(from[i]);
    from.resize(first);
    return static_cast<uint32_t>(to.size());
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
  // Of the groups whose ) has not come yet.
  std::vector<Step> open_steps_;
  std::vector<Branch> open_branches_;
  std::vector<Word> words_;
};

// Room for the built-in rules: touching fresh memory is much of the start-up.
PhraseSet::PhraseSet() {
  steps_.reserve(4096);
  branches_.reserve(8192);
  choices_.reserve(2048);
  roots_.reserve(1024);
  entries_.reserve(4096);
}

void PhraseSet::Define(const WordList& list) {
  const size_t choice = Parser(*this, list.alternatives).ParseList();
  lists_[list.name] = choice;
}

void PhraseSet::Add(std::string_view pattern) {
  Parser(*this, pattern).ParsePhrase();
  ++phrases_;
}

void PhraseSet::FileUnderFirstWords(const Branch& branch, uint32_t root) {
  const auto file = [this, root](WordKey first) {
    uint32_t& head = buckets_[Bucket(first)];
    if (entries_[head].first == first && entries_[head].root == root) return;
    entries_.push_back({first, root, head});
    head = static_cast<uint32_t>(entries_.size() - 1);
  };
  if (branch.word != 0) return file(branch.word);
  for (uint32_t i = branch.begin; i < branch.end; ++i) {
    const Step& step = steps_[i];
    if (!step.TakesWords()) continue;
    if (step.kind == Step::Kind::kWord) {
      file(step.operand);
    } else {
      const Choice& choice = choices_[step.operand];
      for (uint32_t j = choice.begin; j < choice.end; ++j) {
        FileUnderFirstWords(branches_[j], root);
      }
    }
    if (!step.optional) return;
  }
}

}  // namespace vectorguard
