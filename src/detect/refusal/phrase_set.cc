#include "detect/refusal/phrase_set.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "text/ascii.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kWordsInGap = 4;
constexpr int kDeepestNesting = 32;

constexpr uint64_t kEveryWord = ~uint64_t{0};

// It goes by the first bytes, so that a stem has the bit of its words.
constexpr size_t kFilteredBytes = 3;
uint64_t FilterBit(std::string_view word) {
  return uint64_t{1} << (StableHash(word.substr(0, kFilteredBytes)) % 61);
}

// Removes and returns the start of `text`, up to a `separator` that is outside
// brackets.
std::string_view TakePart(std::string_view& text, char separator) {
  size_t size = 0;
  for (int depth = 0; size < text.size(); ++size) {
    if (depth == 0 && text[size] == separator) break;
    depth += text[size] == '(' ? 1 : text[size] == ')' ? -1 : 0;
  }
  const std::string_view part = text.substr(0, size);
  text = Trim(text.substr(std::min(size + 1, text.size())));
  return Trim(part);
}

}  // namespace

// Its functions add the moves that lead from state `from` to state `to`.
class PhraseSet::Compiler {
 public:
  Compiler(PhraseSet& set, const PhrasePattern& pattern,
           const PhraseLists& lists, int depth)
      : set_(set), pattern_(pattern), lists_(lists), depth_(depth) {}

  void AddPhrase(size_t phrase) {
    for (std::string_view rest = pattern_.text; !rest.empty();) {
      size_t from = 0;
      for (std::string_view steps = TakePart(rest, '|'); !steps.empty();) {
        const std::string_view step = TakePart(steps, ' ');
        size_t& to = Compiled(from, step);
        if (to == 0) AddStep(step, from, to = NewState());
        from = to;
      }
      AddLink(from, {Link::kPhraseEnd, phrase});
    }
  }

 private:
  void AddChoice(std::string_view branches, size_t from, size_t to) {
    if (++depth_ > kDeepestNesting) Fail("a list or a group nests too deeply");
    if (branches.ends_with('|')) Fail("a word is missing");
    do {
      std::string_view steps = TakePart(branches, '|');
      for (size_t at = from; at != to;) {
        const std::string_view step = TakePart(steps, ' ');
        const size_t next = steps.empty() ? to : NewState();
        AddStep(step, at, next);
        at = next;
      }
    } while (!branches.empty());
    --depth_;
  }

  void AddStep(std::string_view step, size_t from, size_t to) {
    if (step.ends_with('?')) {
      AddLink(from, {Link::kGap, 0, to});
      step.remove_suffix(1);
    }
    if (step.empty()) Fail("a word is missing");
    if (step[0] == '(' && step.back() == ')') {
      AddChoice(step.substr(1, step.size() - 2), from, to);
    } else if (step[0] == '@' && from == 0) {
      AddList(step, from, to);  // A link from here is tried at every word.
    } else if (step[0] == '@') {
      AddLink(from, {Link::kList, StartOf(step), to});
    } else if (step[0] == '!') {
      AddLink(from, {Link::kNotList, StartOf(step.substr(1)), to});
    } else if (step == "~" || step.starts_with("~~")) {
      AddLink(from, {Link::kGap, step.size() * kWordsInGap, to});
    } else if (step == "^" || step == "$") {
      AddLink(from,
              {step == "^" ? Link::kClauseStart : Link::kClauseEnd, 0, to});
    } else if (step == "*" || step == "#") {
      AddLink(from, {step == "*" ? Link::kAnyWord : Link::kValue, 0, to});
    } else if (step.back() == '*') {
      const std::vector<Word> words = ReadWords(step);
      if (words.size() != 2) Fail("a * can end only a single word");
      AddLink(from, {Link::kStem, set_.stems_.size(), to});
      set_.stems_.push_back(words[0].text);
    } else {
      AddWords(step, from, to);
    }
  }

  void AddList(std::string_view name, size_t from, size_t to) {
    const auto list = lists_.find(name.substr(1));
    if (list == lists_.end()) Fail("there is no list " + std::string(name));
    for (const PhrasePattern& item : list->second) {
      Compiler(set_, item, lists_, depth_).AddChoice(item.text, from, to);
    }
  }

  // The first state of an automaton for `step` alone.
  size_t StartOf(std::string_view step) {
    size_t& known = Compiled(std::string_view::npos, step);
    if (known != 0) return known;
    const size_t first = NewState();
    const size_t last = NewState();
    AddLink(last, {Link::kListEnd});
    step.starts_with('@') ? AddList(step, first, last)
                          : AddChoice(step, first, last);
    return known = first;
  }

  // "can't" is two words, and so is each pair of Chinese characters.
  void AddWords(std::string_view text, size_t from, size_t to) {
    if (text.find_first_of("()") != std::string_view::npos) {
      Fail("a bracket is unmatched, or has no space beside it");
    }
    if (text.size() == 1 || text == kListItem || text == kCodeFence ||
        std::ranges::all_of(text, IsAsciiLower<char>)) {
      return AddEdge(AsciiLower(text), from, to);
    }
    const std::vector<Word> words = ReadWords(text);
    if (words.empty()) Fail("a word is missing");
    for (size_t i = 0; i + 1 < words.size(); ++i) {  // The last is a stop.
      const size_t next = i + 2 == words.size() ? to : NewState();
      AddEdge(words[i].text, from, next);
      from = next;
    }
  }

  void AddEdge(std::string_view word, size_t from, size_t to) {
    const Edge edge = {StableHash(word), to};
    State& state = set_.states_[from];
    state.filter |= FilterBit(word);
    state.edges.insert(std::ranges::lower_bound(state.edges, edge), edge);
  }

  void AddLink(size_t from, const Link& link) {
    set_.states_[from].links.push_back(link);
  }

  size_t NewState() {
    set_.states_.emplace_back();
    return set_.states_.size() - 1;
  }

  // 0 until it is set. A list's name means something else in each language.
  size_t& Compiled(size_t from, std::string_view step) {
    const size_t scope = std::hash<const void*>()(
        step.find('@') == std::string_view::npos ? nullptr : &lists_);
    return set_
        .compiled_[(StableHash(step) ^ scope) + from * 0xD6E8FEB86659FD93];
  }

  [[noreturn]] void Fail(const std::string& problem) const {
    throw std::invalid_argument(std::string(pattern_.file) + ":" +
                                std::to_string(pattern_.line) + ": " + problem);
  }

  PhraseSet& set_;
  const PhrasePattern& pattern_;
  const PhraseLists& lists_;
  int depth_;
};

class PhraseSet::Matcher {
 public:
  Matcher(const PhraseSet& set, std::span<const Word> words)
      : set_(set), words_(words) {
    for (const Word& word : words) {
      hashes_.push_back(StableHash(word.text));
      bits_.push_back(FilterBit(word.text));
    }
    bits_.push_back(kEveryWord);
  }

  std::vector<PhraseMatch> FindAll() {
    std::vector<PhraseMatch> matches;
    for (start_ = 0; start_ < words_.size(); ++start_) {
      Follow(0, start_);
      for (const auto& [phrase, end] : longest_) {
        if (end > start_) matches.push_back({phrase, start_, end});
      }
      longest_.clear();
    }
    return matches;
  }

 private:
  // The places where a list ends: bit n is the word n after start_. A match
  // that is too long for it is dropped.
  using Ends = uint64_t;

  // `at` is the next word, or one past the last.
  Ends Follow(size_t index, size_t at) {
    const State& state = set_.states_[index];
    const uint64_t bit = bits_[at];
    Ends ends = 0;
    if ((state.filter & bit) != 0 && at < words_.size()) {
      auto edge =
          std::ranges::lower_bound(state.edges, hashes_[at], {}, &Edge::first);
      for (; edge != state.edges.end() && edge->first == hashes_[at]; ++edge) {
        ends |= Follow(edge->second, at + 1);
      }
    }
    for (const Link& link : state.links) {
      if ((link.filter & bit) != 0) ends |= Take(link, at);
    }
    return ends;
  }

  Ends Take(const Link& link, size_t at) {
    const bool is_word = at < words_.size() && !words_[at].mark;
    Ends ends = 0;
    switch (link.kind) {
      case Link::kList:
        for (Ends left = Follow(link.operand, at); left != 0;
             left &= left - 1) {
          const auto size = static_cast<size_t>(std::countr_zero(left));
          ends |= Follow(link.to, start_ + size);
        }
        return ends;
      case Link::kNotList:
        return Follow(link.operand, at) == 0 ? Follow(link.to, at) : 0;
      case Link::kGap:
        for (const size_t last = std::min(at + link.operand, words_.size());
             at < last && words_[at].text != kStop; ++at) {
          ends |= Follow(link.to, at);
        }
        return ends | Follow(link.to, at);
      case Link::kStem:
        return is_word && words_[at].text.starts_with(set_.stems_[link.operand])
                   ? Follow(link.to, at + 1)
                   : 0;
      case Link::kClauseStart:
        return at == 0 || words_[at - 1].mark ? Follow(link.to, at) : 0;
      case Link::kClauseEnd:
        return is_word ? 0 : Follow(link.to, at);
      case Link::kAnyWord:
        return is_word ? Follow(link.to, at + 1) : 0;
      case Link::kValue:
        return is_word && (words_[at].value || words_[at].quoted)
                   ? Follow(link.to, at + 1)
                   : 0;
      case Link::kListEnd:
        return at - start_ < 64 ? Ends{1} << (at - start_) : 0;
      case Link::kPhraseEnd:
        longest_[link.operand] = std::max(longest_[link.operand], at);
    }
    return 0;
  }

  const PhraseSet& set_;
  std::span<const Word> words_;
  std::vector<uint64_t> hashes_;      // Of the words.
  std::vector<uint64_t> bits_;        // Their filter bits, and one for the end.
  size_t start_ = 0;                  // The first word of the phrases tried.
  std::map<size_t, size_t> longest_;  // The end of each phrase found there.
};

void PhraseSet::Add(size_t phrase, const std::vector<PhrasePattern>& patterns,
                    const PhraseLists& lists) {
  for (const PhrasePattern& pattern : patterns) {
    Compiler(*this, pattern, lists, 0).AddPhrase(phrase);
  }
}

void PhraseSet::NarrowFilters() {
  std::vector<uint64_t> known(states_.size());
  for (size_t index = 0; index < states_.size(); ++index)
    NarrowFiltersOf(index, known);
}

uint64_t PhraseSet::NarrowFiltersOf(size_t index,
                                    std::vector<uint64_t>& known) {
  if (known[index] != 0) return known[index];
  uint64_t all = states_[index].filter;
  for (Link& link : states_[index].links) {
    if (link.kind == Link::kList) {
      link.filter = NarrowFiltersOf(link.operand, known);
    } else if (link.kind == Link::kStem) {
      if (stems_[link.operand].size() >= kFilteredBytes)
        link.filter = FilterBit(stems_[link.operand]);
    } else if (link.kind == Link::kNotList || link.kind == Link::kClauseStart ||
               (link.kind == Link::kGap && link.operand == 0)) {
      link.filter = NarrowFiltersOf(link.to, known);  // It reads no word.
    }
    all |= link.filter;
  }
  return known[index] = all;
}

std::vector<PhraseMatch> PhraseSet::FindAll(std::span<const Word> words) const {
  return Matcher(*this, words).FindAll();
}

}  // namespace vectorguard
