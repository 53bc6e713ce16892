// Finds phrases in a list of words. A phrase is a pattern over whole words, in
// the notation that docs/refusal-rules.md gives.
//
// All the patterns are compiled into one nondeterministic automaton, which is
// followed from each word of a reply. A named list is a further automaton that
// the others call. No pattern can repeat, so there are no loops, and the work
// at each word is bounded.

#ifndef VECTORGUARD_DETECT_REFUSAL_PHRASE_SET_H_
#define VECTORGUARD_DETECT_REFUSAL_PHRASE_SET_H_

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "detect/refusal/words.h"

namespace vectorguard {

struct PhrasePattern {
  std::string text;
  std::string_view file;  // With `line`, for errors.
  int line = 0;
};

// What each "@name" stands for.
using PhraseLists =
    std::map<std::string, std::vector<PhrasePattern>, std::less<>>;

struct PhraseMatch {
  size_t phrase = 0;  // As given to Add().
  size_t begin = 0;   // Indices of words.
  size_t end = 0;
};

class PhraseSet {
 public:
  // Throws std::invalid_argument, with file and line, for a malformed pattern.
  // `lists` must not change or move between calls.
  void Add(size_t phrase, const std::vector<PhrasePattern>& patterns,
           const PhraseLists& lists);

  // Makes FindAll() faster. Nothing may be added afterwards.
  void NarrowFilters();

  // The longest match of each phrase at each word, in the order of the words
  // and then of the phrases. Thread-safe.
  std::vector<PhraseMatch> FindAll(std::span<const Word> words) const;

 private:
  class Compiler;
  class Matcher;

  // A move on one given word: its hash, and the next state.
  using Edge = std::pair<uint64_t, size_t>;

  // Any other move.
  struct Link {
    enum Kind {
      kList,     // The operand is the list's first state.
      kNotList,  // Likewise.
      kGap,      // The operand is the most words that it skips, which may be 0.
      kStem,     // The operand is an index of stems_.
      kClauseStart,
      kClauseEnd,
      kAnyWord,
      kValue,
      kListEnd,
      kPhraseEnd,  // The operand is the phrase.
    };
    Kind kind = kGap;
    size_t operand = 0;
    size_t to = 0;
    uint64_t filter = ~uint64_t{0};  // Of the words at which it can be taken.
  };

  struct State {
    uint64_t filter = 0;      // A Bloom filter of the words of its edges.
    std::vector<Edge> edges;  // In order.
    std::vector<Link> links;
  };

  // Returns the filter of all the words that can leave the state.
  uint64_t NarrowFiltersOf(size_t index, std::vector<uint64_t>& known);

  std::vector<State> states_ = {State()};  // Phrases start in the first.
  std::vector<std::string> stems_;
  // Where each list starts, and where each step of a pattern leads, by a hash.
  // Patterns that open alike thus share states, and are followed together.
  std::unordered_map<uint64_t, size_t> compiled_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_PHRASE_SET_H_
