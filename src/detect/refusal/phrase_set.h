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
// Nothing repeats, so the work at each word is bounded. An alternative cannot
// start with ~, * or #.

#ifndef VECTORGUARD_DETECT_REFUSAL_PHRASE_SET_H_
#define VECTORGUARD_DETECT_REFUSAL_PHRASE_SET_H_

#include <bitset>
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

  // The longest match of each phrase at each word, in the order of the words.
  // Thread-safe.
  std::vector<PhraseMatch> FindAll(std::span<const Word> words) const;

 private:
  class Parser;  // In phrase_parser.cc, with Define() and Add().
  class Matcher;

  // Bit n is set if a match can go on n words after its first. A longer
  // match than that can hold is dropped.
  using Offsets = uint64_t;

  struct Step {
    enum class Kind : uint8_t {
      kWord,
      kChoice,
      kGap,
      kStart,
      kEnd,
      kAny,
      kValue
    };
    Kind kind = Kind::kWord;
    bool optional = false;
    bool negated = false;
    uint64_t operand = 0;  // A word's key, a choice's index or a gap's length.

    bool TakesWords() const {
      return !negated && kind != Kind::kStart && kind != Kind::kEnd;
    }
  };

  // A set of words that may seem to hold a few others too.
  class WordFilter {
   public:
    void Add(WordKey key) { bits_[key >> 56] = bits_[key >> 48 & 255] = true; }
    void Add(const WordFilter& other) { bits_ |= other.bits_; }
    void AddAll() { bits_.set(); }
    bool MayHold(WordKey key) const {
      return bits_[key >> 56] && bits_[key >> 48 & 255];
    }

   private:
    std::bitset<256> bits_;
  };

  // How a part of a pattern can start. Most tries end at these filters.
  struct Opening {
    WordFilter first;
    WordFilter second;
    bool can_be_one_word = false;
  };

  // An alternative: a word, if it starts with one, and then a run of steps_.
  struct Branch {
    WordKey word = 0;
    uint32_t begin = 0;
    uint32_t end = 0;
  };

  struct Choice {
    uint32_t begin = 0;  // A run of branches_.
    uint32_t end = 0;
    Opening opening;
  };

  // An alternative of a whole phrase.
  struct Root {
    Branch branch;
    WordFilter second;
    uint32_t phrase = 0;
  };

  // A root, filed under a word that it can start with. The entries of a bucket
  // are chained by `next`.
  struct Entry {
    WordKey first = 0;
    uint32_t root = 0;
    uint32_t next = 0;
  };
  static constexpr int kBucketBits = 12;
  static size_t Bucket(WordKey key) { return key >> (64 - kBucketBits); }

  void FileUnderFirstWords(const Branch& branch, uint32_t root);

  std::vector<Step> steps_;
  std::vector<Branch> branches_;
  std::vector<Choice> choices_;
  std::map<std::string_view, size_t> lists_;  // Indices of choices_.
  std::vector<Root> roots_;
  std::vector<Entry> entries_ = {Entry()};  // Index 0 ends a chain.
  std::vector<uint32_t> buckets_ = std::vector<uint32_t>(1U << kBucketBits);
  uint32_t phrases_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_PHRASE_SET_H_
