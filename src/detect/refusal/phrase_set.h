// Finds phrases in a list of words. A phrase is a pattern over whole words:
//
//   i can't help      these words, read as ReadWords() reads a reply
//   (help|give out)   one of these
//   @share            one of the alternatives of the word list named "share"
//   really?           an optional word, group or list
//   !(but|wait)       what follows is none of these; takes up no word
//   ~                 up to four more words of the sentence; ~~ is eight
//   ^ and $           the start and the end of a clause
//   *                 any one word
//   #                 a value: a word with a digit, in capitals or in quotes
//   , : . 1. - ```    the marks of words.h
//
// Nothing repeats, so the work at each word is bounded. A phrase starts with a
// word, or with ^ and then a word.

#ifndef VECTORGUARD_DETECT_REFUSAL_PHRASE_SET_H_
#define VECTORGUARD_DETECT_REFUSAL_PHRASE_SET_H_

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "detect/refusal/words.h"

namespace vectorguard {

struct WordList {
  std::string_view name;
  std::string_view alternatives;  // May use the lists before it.
};

struct PhraseMatch {
  size_t phrase = 0;  // In the order of Add().
  size_t begin = 0;   // Indices of words.
  size_t end = 0;
};

// The patterns are the project's own constants, which must outlive the set. A
// malformed one throws std::invalid_argument.
class PhraseSet {
 public:
  PhraseSet();

  void Define(const WordList& list);
  void Add(std::string_view pattern);

  // The longest match of each phrase at each word, in the order of the words
  // and then of the phrases. Thread-safe.
  std::vector<PhraseMatch> FindAll(std::span<const Word> words) const;

 private:
  class Parser;  // In phrase_parser.cc, with Define() and Add().
  class Matcher;

  // The phrases make one automaton with no loops. Each list is a further one,
  // which links call. Every process builds it, so its parts are kept small.
  using Index = uint16_t;  // 0 ends a chain of links or edges.

  // The states in which phrases start. Only edges leave them.
  static constexpr Index kAnywhere = 0;
  static constexpr Index kClauseStart = 1;

  // Has BitOf() each of a set of words. Most tries end at such a filter.
  using WordFilter = uint64_t;
  static WordFilter BitOf(WordKey key) { return WordFilter{1} << (key >> 58); }

  // A move on one given word. It is filed under a hash of word and state.
  struct Edge {
    uint32_t check = 0;
    Index to = 0;
    Index next = 0;
  };
  static constexpr int kBucketBits = 14;
  struct EdgeHash {
    EdgeHash(Index from, WordKey key)
        : bits(key + from * uint64_t{0xD6E8FEB86659FD93}) {}
    size_t bucket() const { return bits >> (64 - kBucketBits); }
    uint32_t check() const { return static_cast<uint32_t>(bits >> 18); }
    uint64_t bits;
  };

  // Any other move.
  struct Link {
    enum class Kind : uint8_t {
      kList,     // The operand is the list's first state.
      kNotList,  // Likewise.
      kGap,      // The operand is the most words that it skips, which may be 0.
      kClauseEnd,
      kAnyWord,
      kValue,
      kListEnd,
      kPhraseEnd,  // The operand is the phrase.
    };
    Kind kind = Kind::kGap;
    Index operand = 0;
    Index to = 0;
    Index next = 0;
  };

  struct List {
    std::string_view alternatives;
    Index first_state = 0;
  };

  std::vector<WordFilter> next_words_;  // Of each state.
  std::vector<Index> first_links_;      // Likewise.
  std::vector<Edge> edges_;
  std::vector<Index> buckets_;  // The first of each chain of edges.
  std::vector<Link> links_;
  std::map<WordKey, List> lists_;  // By the key of "@name".
  Index last_state_ = kClauseStart;
  Index phrases_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_PHRASE_SET_H_
