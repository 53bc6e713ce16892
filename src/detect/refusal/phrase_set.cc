#include "detect/refusal/phrase_set.h"

#include <algorithm>
#include <bit>

namespace vectorguard {

// Follows the automaton through one list of words.
class PhraseSet::Matcher {
 public:
  Matcher(const PhraseSet& set, std::span<const Word> words,
          std::vector<PhraseMatch>& matches)
      : next_words_(set.next_words_),
        first_links_(set.first_links_),
        edges_(set.edges_),
        buckets_(set.buckets_),
        links_(set.links_),
        words_(words),
        matches_(matches) {}

  void FindAll() {
    bool starts_clause = true;
    for (size_t at = 0; at < words_.size(); ++at) {
      start_ = at;
      FollowEdges(kAnywhere, at);
      if (starts_clause) FollowEdges(kClauseStart, at);
      starts_clause = words_[at].mark;
    }
  }

 private:
  // The places where a list ends: bit n is the word n after start_. A match
  // that is too long for it is dropped.
  using Ends = uint64_t;

  // `at` is the next word, or one past the last.
  Ends Enter(Index state, size_t at) {
    const bool may_go_on = at == words_.size() ||
                           (next_words_[state] & BitOf(words_[at].key)) != 0;
    return may_go_on ? Leave(state, at) : 0;
  }

  [[gnu::noinline]] Ends Leave(Index state, size_t at) {
    Ends ends = at < words_.size() ? FollowEdges(state, at) : 0;
    for (Index i = first_links_[state]; i != 0;) {
      const Link& link = links_[i];
      ends |= FollowLink(link, at);
      i = link.next;
    }
    return ends;
  }

  [[gnu::always_inline]] Ends FollowEdges(Index state, size_t at) {
    const EdgeHash hash(state, words_[at].key);
    Ends ends = 0;
    for (Index i = buckets_[hash.bucket()]; i != 0;) {
      const Edge& edge = edges_[i];
      if (edge.check == hash.check()) ends |= Enter(edge.to, at + 1);
      i = edge.next;
    }
    return ends;
  }

  [[gnu::always_inline]] Ends FollowLink(const Link& link, size_t at) {
    switch (link.kind) {
      case Link::Kind::kList:
        return FollowList(link, at);
      case Link::Kind::kNotList:
        return Enter(link.operand, at) == 0 ? Enter(link.to, at) : 0;
      case Link::Kind::kGap:
        return FollowGap(link, at);
      case Link::Kind::kClauseEnd:
        return IsWord(at) ? 0 : Enter(link.to, at);
      case Link::Kind::kAnyWord:
        return IsWord(at) ? Enter(link.to, at + 1) : 0;
      case Link::Kind::kValue:
        return IsWord(at) && (words_[at].value || words_[at].quoted)
                   ? Enter(link.to, at + 1)
                   : 0;
      case Link::Kind::kListEnd:
        return at - start_ < 64 ? Ends{1} << (at - start_) : 0;
      case Link::Kind::kPhraseEnd:
        Record(link.operand, at);
    }
    return 0;
  }

  bool IsWord(size_t at) const {
    return at < words_.size() && !words_[at].mark;
  }

  Ends FollowList(const Link& link, size_t at) {
    Ends ends = 0;
    for (Ends left = Enter(link.operand, at); left != 0; left &= left - 1) {
      ends |=
          Enter(link.to, start_ + static_cast<size_t>(std::countr_zero(left)));
    }
    return ends;
  }

  Ends FollowGap(const Link& link, size_t at) {
    const size_t last = std::min(at + link.operand, words_.size());
    Ends ends = Enter(link.to, at);
    while (at < last && words_[at].key != kStopKey) {
      ends |= Enter(link.to, ++at);
    }
    return ends;
  }

  void Record(size_t phrase, size_t end) {
    auto place = matches_.end();
    for (; place != matches_.begin(); --place) {
      PhraseMatch& before = place[-1];
      if (before.begin != start_ || before.phrase < phrase) break;
      if (before.phrase == phrase) {
        before.end = std::max(before.end, end);
        return;
      }
    }
    matches_.insert(place, {phrase, start_, end});
  }

  std::span<const WordFilter> next_words_;
  std::span<const Index> first_links_;
  std::span<const Edge> edges_;
  std::span<const Index> buckets_;
  std::span<const Link> links_;
  std::span<const Word> words_;
  std::vector<PhraseMatch>& matches_;
  size_t start_ = 0;  // The first word of the phrases being tried.
};

std::vector<PhraseMatch> PhraseSet::FindAll(std::span<const Word> words) const {
  std::vector<PhraseMatch> matches;
  matches.reserve(words.size() / 4);
  Matcher(*this, words, matches).FindAll();
  return matches;
}

}  // namespace vectorguard
