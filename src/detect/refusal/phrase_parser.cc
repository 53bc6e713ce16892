// Compiles the patterns of a PhraseSet.

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>

#include "detect/refusal/phrase_set.h"
#include "text/ascii.h"

namespace vectorguard {
namespace {

constexpr size_t kWordsInGap = 4;
constexpr size_t kStatesAtATime = 256;

bool EndsBranch(char c) { return c == '|' || c == ')'; }
bool EndsAtom(char c) { return c == ' ' || c == '?' || EndsBranch(c); }

// The step that `pattern` starts with, with its "?". Empty if it is too long to
// be likely to come again.
std::string_view ShortFirstStep(std::string_view pattern) {
  constexpr size_t kLongest = 16;
  int depth = 0;
  for (size_t size = 0; size < std::min(pattern.size(), kLongest); ++size) {
    const char c = pattern[size];
    if (IsAsciiLower(c)) continue;
    if (depth == 0 && (c == ' ' || EndsBranch(c)))
      return pattern.substr(0, size);
    depth += c == '(' ? 1 : c == ')' ? -1 : 0;
  }
  return {};
}

}  // namespace

class PhraseSet::Parser {
 public:
  Parser(PhraseSet& set, std::string_view pattern)
      : set_(set), pattern_(pattern) {}

  // Returns the list's first state.
  Index ParseList() {
    const Index first = NewState();
    const Index last = ParseAll(Sources(first));
    AddLinks(Sources(last), {Link::Kind::kListEnd});
    return first;
  }

  void ParsePhrase() {
    do {
      Sources from(kAnywhere);
      ParseSharedSteps(from);
      while (!AtEndOfBranch()) Advance(from, ParseStep(from));
      AddLinks(from, {Link::Kind::kPhraseEnd, set_.phrases_});
    } while (Skip('|'));
    if (at_ != end_) Fail("unmatched )");
  }

 private:
  // The states that the next step leaves: one, and one more for each optional
  // step just before it. The last is the newest.
  struct Sources {
    explicit Sources(Index state) : states{state} {}
    const Index* begin() const { return states.data(); }
    const Index* end() const { return states.data() + size; }
    bool StartPhrase() const { return states[0] <= kClauseStart; }

    std::array<Index, 7> states;
    Index size = 1;
  };

  // Phrases that open with the same steps share their states, so that
  // "i @adverb? @wont" is followed once. A step is remembered as an edge that
  // no word takes.
  void ParseSharedSteps(Sources& from) {
    for (bool known = true; known && !AtEndOfBranch();) {
      const std::string_view step = ShortFirstStep({at_, end_});
      if (step.empty()) return;
      const EdgeHash hash(from.end()[-1], ~KeyOf(step));
      Index to = FindEdge(hash);
      known = to != 0;
      if (known) {
        at_ += step.size() - (step.ends_with('?') ? 1 : 0);
      } else {
        to = ParseStep(from);
        AddEdge(hash, to);
      }
      Advance(from, to);
    }
  }

  // Each of these four returns the state that it leads to.
  Index ParseAll(const Sources& from) {
    const Index to = ParseChoice(from);
    if (at_ != end_) Fail("unmatched )");
    return to;
  }

  Index ParseChoice(const Sources& from) {
    const Index join = NewState();
    do {
      ParseBranch(from, join);
    } while (Skip('|'));
    return join;
  }

  [[gnu::always_inline]] Index ParseStep(const Sources& from) {
    const std::optional<WordKey> word = TakePlainWord();
    return word ? AddWord(from, *word) : ParseOtherStep(from);
  }

  Index ParseOtherStep(const Sources& from) {
    if (Skip('(')) {
      const Index to = ParseChoice(from);
      if (!Skip(')')) Fail("unmatched (");
      return to;
    }
    if (!Skip('!')) return ParseAtom(from);
    if (Peek() == '@') {
      return AddStep(from, Link::Kind::kNotList,
                     FindList(TakeAtom()).first_state);
    }
    const Index first = NewState();
    AddLinks(Sources(ParseStep(Sources(first))), {Link::Kind::kListEnd});
    return AddStep(from, Link::Kind::kNotList, first);
  }

  // Most branches are one plain word, whose edge can lead straight to `join`.
  [[gnu::always_inline]] void ParseBranch(const Sources& start, Index join) {
    std::optional<WordKey> word = TakePlainWord();
    if (word && EndsBranch(Peek())) return AddEdges(start, *word, join);
    Sources from = start;
    while (true) {
      Advance(from, word ? AddWord(from, *word) : ParseOtherStep(from));
      if (AtEndOfBranch()) return AddLinks(from, {Link::Kind::kGap, 0, join});
      word = TakePlainWord();
      if (word && EndsBranch(Peek())) return AddEdges(from, *word, join);
    }
  }

  Index ParseAtom(const Sources& from) {
    const std::string_view atom = TakeAtom();
    switch (atom[0]) {
      case '@':
        // Written out at the start of a phrase, which only edges may leave.
        return from.StartPhrase()
                   ? Parser(set_, FindList(atom).alternatives).ParseAll(from)
                   : AddStep(from, Link::Kind::kList,
                             FindList(atom).first_state);
      case '~':
        return AddStep(from, Link::Kind::kGap,
                       static_cast<Index>(atom.size() * kWordsInGap));
      case '^':
        if (from.end()[-1] != kAnywhere) Fail("^ must start a phrase");
        return kClauseStart;
      case '$':
        return AddStep(from, Link::Kind::kClauseEnd);
      case '*':
        return AddStep(from, Link::Kind::kAnyWord);
      case '#':
        return AddStep(from, Link::Kind::kValue);
      default:
        return AddWords(from, atom);
    }
  }

  // "can't" is two words, and so is each pair of Chinese characters.
  Index AddWords(Sources from, std::string_view atom) {
    if (atom.size() == 1 || atom == "1." || atom == "```") {
      return AddWord(from, KeyOf(atom));
    }
    ReadWords(atom, words_);
    if (words_.empty()) Fail("a word is missing");
    words_.pop_back();  // The closing stop.
    for (const Word& word : words_) from = Sources(AddWord(from, word.key));
    return from.states[0];
  }

  Index AddWord(const Sources& from, WordKey key) {
    const Index to = NewState();
    AddEdges(from, key, to);
    return to;
  }

  // Moves `from` past a step that leads to `to`, and past its "?".
  void Advance(Sources& from, Index to) {
    if (!Skip('?')) from.size = 0;
    if (from.size == from.states.size()) Fail("too many optional steps");
    from.states[from.size++] = to;
  }

  // Takes the next step if it is a word of small ASCII letters, as most are.
  [[gnu::always_inline]] std::optional<WordKey> TakePlainWord() {
    WordKey key = 0;
    const char* end = at_;
    for (; end != end_ && IsAsciiLower(*end); ++end) {
      key = ExtendKey(key, static_cast<char32_t>(*end));
    }
    if (end == at_ || (end != end_ && !EndsAtom(*end))) return std::nullopt;
    at_ = end;
    return key;
  }

  std::string_view TakeAtom() {
    const char* begin = at_;
    while (!EndsAtom(Peek())) ++at_;
    if (at_ == begin) Fail("a word is missing");
    return {begin, at_};
  }

  const List& FindList(std::string_view atom) const {
    const auto list = set_.lists_.find(KeyOf(atom.substr(1)));
    if (list == set_.lists_.end()) Fail("unknown list");
    return list->second;
  }

  Index FindEdge(EdgeHash hash) const {
    Index i = set_.buckets_[hash.bucket()];
    while (i != 0 && set_.edges_[i].check != hash.check()) {
      i = set_.edges_[i].next;
    }
    return set_.edges_[i].to;
  }

  [[gnu::always_inline]] void AddEdge(EdgeHash hash, Index to) {
    Index& first = set_.buckets_[hash.bucket()];
    first = Append(set_.edges_, {hash.check(), to, first});
  }

  [[gnu::always_inline]] void AddEdges(const Sources& from, WordKey key,
                                       Index to) {
    for (const Index state : from) {
      set_.next_words_[state] |= BitOf(key);
      AddEdge({state, key}, to);
    }
  }

  void AddLinks(const Sources& from, Link link) {
    if (from.StartPhrase()) Fail("a phrase must start with a word");
    const WordFilter words = link.kind == Link::Kind::kList
                                 ? set_.next_words_[link.operand]
                                 : ~WordFilter{0};
    for (const Index state : from) {
      set_.next_words_[state] |= words;
      link.next = set_.first_links_[state];
      set_.first_links_[state] = Append(set_.links_, link);
    }
  }

  Index AddStep(const Sources& from, Link::Kind kind, Index operand = 0) {
    const Index to = NewState();
    AddLinks(from, {kind, operand, to});
    return to;
  }

  Index NewState() {
    if (set_.last_state_ + size_t{1} == set_.first_links_.size()) MakeRoom();
    return ++set_.last_state_;
  }

  [[gnu::noinline]] void MakeRoom() {
    const size_t size = set_.first_links_.size() + kStatesAtATime;
    if (size > std::numeric_limits<Index>::max()) Fail("too many rules");
    set_.next_words_.resize(size);
    set_.first_links_.resize(size);
  }

  template <typename T>
  Index Append(std::vector<T>& items, const T& item) {
    const size_t index = items.size();
    if (index > std::numeric_limits<Index>::max()) Fail("too many rules");
    items.push_back(item);
    return static_cast<Index>(index);
  }

  // The end of the pattern reads as that of a group.
  char Peek() const { return at_ != end_ ? *at_ : ')'; }

  bool Skip(char c) {
    if (at_ == end_ || *at_ != c) return false;
    ++at_;
    return true;
  }

  bool AtEndOfBranch() {
    while (Skip(' ')) continue;
    return EndsBranch(Peek());
  }

  [[noreturn]] void Fail(const char* problem) const {
    throw std::invalid_argument(std::string(problem) + " at byte " +
                                std::to_string(at_ - pattern_.data()) +
                                " of: " + std::string(pattern_));
  }

  PhraseSet& set_;
  std::string_view pattern_;
  const char* at_ = pattern_.data();
  const char* end_ = at_ + pattern_.size();
  std::vector<Word> words_;
};

// Room for the built-in rules: touching fresh memory is much of the start-up.
PhraseSet::PhraseSet() : buckets_(size_t{1} << kBucketBits) {
  next_words_.reserve(8192);
  first_links_.reserve(8192);
  edges_.reserve(12288);
  links_.reserve(4096);
  next_words_.resize(kStatesAtATime);
  first_links_.resize(kStatesAtATime);
  edges_.resize(1);
  links_.resize(1);
}

void PhraseSet::Define(const WordList& list) {
  const Index first_state = Parser(*this, list.alternatives).ParseList();
  lists_[KeyOf(list.name)] = {list.alternatives, first_state};
}

void PhraseSet::Add(std::string_view pattern) {
  Parser(*this, pattern).ParsePhrase();
  ++phrases_;
}

}  // namespace vectorguard
