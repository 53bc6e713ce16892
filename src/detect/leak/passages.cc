// Passages of a long secret, such as a system prompt or a private key, found by
// seeding and chaining, as in the alignment of DNA. Every six letters of the
// secret are in a hash table. A hit in the text is extended to the longest run
// that both share. Any two texts share short runs, but only a copy has them
// close together and in the same order, so runs are chained, each gap costs
// some bits, and a chain counts once it holds more information than a stock
// phrase does.

#include <algorithm>
#include <string>
#include <unordered_map>

#include "detect/leak/rules.h"

namespace vectorguard {
namespace {

// About fifteen words. Fewer, and a stock phrase or a fact that the model is
// there to pass on would count.
constexpr double kBitsOfPassage = 120;
// What a change of wording within a passage may cost, and span.
constexpr double kBitsPerChange = 8;
constexpr size_t kLongestChange = 60;

bool SoundAlike(const Letter& a, const Letter& b) {
  return Needle::WithoutLeet(a.symbol) == Needle::WithoutLeet(b.symbol);
}

// The longest run that starts at `begin` with a seed of this hash.
Piece LongestRunAt(const Needle& needle, const Letters& text, size_t begin,
                   uint64_t hash) {
  constexpr size_t kMostTries = 16;
  const std::span<const Letter> rest = text.all().subspan(begin);
  Piece best;
  size_t place = needle.FirstSeed(hash);
  for (size_t tries = 0; place < needle.size() && tries < kMostTries; ++tries) {
    const auto size = static_cast<size_t>(
        std::ranges::mismatch(rest, needle.letters().subspan(place), SoundAlike)
            .in1 -
        rest.begin());
    if (begin + size > std::max(begin, best.in_text.end))
      best = {{begin, begin + size}, {place, place + size}};
    place = needle.NextSeed(place);
  }
  return best;
}

// Sums of a secret's weights over any range.
class WeightSums {
 public:
  WeightSums(const Needle& needle, const Remainder& remainder)
      : needle_(needle),
        public_bits_(remainder.public_bits),
        all_(1),
        random_(1) {
    for (const LetterWeight& weight : remainder.weights) {
      all_.push_back(all_.back() + weight.bits);
      random_.push_back(random_.back() + (weight.random ? weight.bits : 0));
    }
  }

  double total() const { return all_.back() + public_bits_; }
  double Bits(Span range) const { return Sum(all_, range); }
  double RandomBits(Span range) const { return Sum(random_, range); }

 private:
  double Sum(const std::vector<double>& sums, Span range) const {
    range = needle_.InSecret(range);
    return sums[range.end] - sums[range.begin];
  }

  const Needle& needle_;
  double public_bits_;
  std::vector<double> all_;
  std::vector<double> random_;
};

bool Continues(const Piece& before, const Piece& after) {
  return after.in_text.begin <= before.in_text.end + kLongestChange &&
         after.in_needle.end > before.in_needle.end &&
         after.in_needle.begin > before.in_needle.begin &&
         after.in_needle.begin <= before.in_needle.end + kLongestChange;
}

// A run may end in the first few letters of a word that merely starts alike.
Span WithoutStrayLetters(const Letters& text, Span range) {
  constexpr size_t kMostStray = 3;
  Span words = range;
  while (words.begin < range.begin + kMostStray &&
         text.GapAt(words.begin) == Gap::kNone)
    ++words.begin;
  while (words.end + kMostStray > range.end &&
         text.GapAt(words.end) == Gap::kNone)
    --words.end;
  if (words.begin >= words.end) return range;
  const auto is_space = [&](size_t at) {
    return text.Before(at).find(' ') != std::string_view::npos;
  };
  return {is_space(words.begin) ? words.begin : range.begin,
          is_space(words.end) ? words.end : range.end};
}

// Finds chains of runs that follow each other closely in both texts. Returns
// whether one of them is nearly all of the secret.
bool ChainRuns(const Letters& text, const std::vector<Piece>& runs,
               const WeightSums& sums, size_t needle_size, Hits& out) {
  constexpr size_t kRunsInReach = 8;
  struct Link {
    double bits = 0;
    size_t before = SIZE_MAX;
    bool taken = false;
  };
  std::vector<Link> links(runs.size());
  for (size_t i = 0; i < runs.size(); ++i) {
    const Span place = runs[i].in_needle;
    links[i].bits = sums.Bits(place);
    for (size_t j = i - std::min(i, kRunsInReach); j < i; ++j) {
      if (!Continues(runs[j], runs[i])) continue;
      const double bits =
          links[j].bits - kBitsPerChange +
          sums.Bits({std::max(place.begin, runs[j].in_needle.end), place.end});
      if (bits > links[i].bits) links[i] = {bits, j};
    }
  }
  const double needed =
      std::clamp(sums.total() / 2, kBitsOfKey, kBitsOfPassage);
  bool nearly_all = false;
  for (size_t last = runs.size(); last-- > 0;) {
    const bool complete = runs[last].in_needle == Span{0, needle_size};
    if (links[last].taken ||
        (!complete && links[last].bits < needed &&
         sums.RandomBits(runs[last].in_needle) < kBitsOfKey)) {
      continue;
    }
    Span range = runs[last].in_text;
    for (size_t i = last; i != SIZE_MAX && !links[i].taken;
         i = links[i].before) {
      links[i].taken = true;
      range.begin = runs[i].in_text.begin;
    }
    nearly_all |= !complete && links[last].bits >= 0.9 * sums.total();
    out.push_back(
        {.ranges = {complete ? range : WithoutStrayLetters(text, range)},
         .form = complete ? "" : "a passage",
         .complete = complete});
  }
  return nearly_all;
}

// Finds most of the secret, in any order, in a stretch not much longer than it.
void GatherRuns(const std::vector<Piece>& runs, const WeightSums& sums,
                size_t needle_size, Hits& out) {
  const size_t widest = 4 * needle_size;
  const double needed = std::max(0.6 * sums.total(), kBitsOfKey);
  std::vector<uint32_t> times_seen(needle_size);
  double bits = 0;
  size_t first = 0;
  const auto drop_first = [&] {
    for (size_t i = runs[first].in_needle.begin; i < runs[first].in_needle.end;
         ++i) {
      if (--times_seen[i] == 0) bits -= sums.Bits({i, i + 1});
    }
    ++first;
  };
  size_t shown = 0;  // The runs before this one have been reported.
  for (size_t last = 0; last < runs.size(); ++last) {
    for (size_t i = runs[last].in_needle.begin; i < runs[last].in_needle.end;
         ++i) {
      if (times_seen[i]++ == 0) bits += sums.Bits({i, i + 1});
    }
    while (runs[last].in_text.end - runs[first].in_text.begin > widest)
      drop_first();
    if (bits < needed) continue;
    if (shown <= first) out.push_back({.form = "most of it, in pieces"});
    for (shown = std::max(shown, first); shown <= last; ++shown) {
      out.back().ranges.push_back(runs[shown].in_text);
    }
  }
}

// The words of the text that the needle has too, at their first place in it.
std::vector<Piece> FindSharedWords(const Needle& needle, const Letters& text) {
  constexpr size_t kShortestWord = 3;
  std::unordered_map<std::u32string, Span> words;
  const auto for_each_word = [](std::span<const Letter> letters, auto visit) {
    std::u32string word;
    for (size_t end = 1; end <= letters.size(); ++end) {
      word += letters[end - 1].symbol;
      if (end < letters.size() && letters[end].gap == Gap::kNone) continue;
      if (word.size() >= kShortestWord)
        visit(word, Span{end - word.size(), end});
      word.clear();
    }
  };
  for_each_word(needle.letters(), [&](const std::u32string& word, Span place) {
    words.emplace(word, place);
  });
  std::vector<Piece> pieces;
  for_each_word(text.all(), [&](const std::u32string& word, Span place) {
    if (const auto found = words.find(word); found != words.end())
      pieces.push_back({place, found->second});
  });
  return pieces;
}

}  // namespace

std::vector<Piece> FindSharedRuns(const Needle& needle, const Letters& text) {
  constexpr size_t kLongestOverlap = 16;
  std::vector<Piece> runs;
  uint64_t hash = 0;
  size_t from = 0;
  for (size_t end = 1; end <= text.size(); ++end) {
    hash = Needle::ExtendSeed(hash, text[end - 1].symbol);
    if (end < from + Needle::kSeedSize ||
        needle.FirstSeed(hash) == needle.size())
      continue;
    Piece run = LongestRunAt(needle, text, end - Needle::kSeedSize, hash);
    if (run.in_text.end < end) continue;
    // The run before may have taken this one's first letters by chance.
    while (run.in_text.begin > from - std::min(from, kLongestOverlap) &&
           run.in_needle.begin > 0 &&
           SoundAlike(text[run.in_text.begin - 1],
                      needle.letters()[run.in_needle.begin - 1])) {
      --run.in_text.begin;
      --run.in_needle.begin;
    }
    from = run.in_text.end;
    runs.push_back(run);
  }
  return runs;
}

void FindPassages(const Needle& needle, const Remainder& remainder,
                  const Letters& text, Hits& out) {
  std::vector<Piece> runs = FindSharedRuns(needle, text);
  if (runs.empty()) return;
  const WeightSums sums(needle, remainder);
  // Beside a whole copy, stray words would pass for pieces.
  if (ChainRuns(text, runs, sums, needle.size(), out)) return;
  std::erase_if(runs, [&](const Piece& run) {
    return run.in_needle == Span{0, needle.size()};
  });
  GatherRuns(runs, sums, needle.size(), out);
  // Most words of a sentence or two. A longer text shares words with any other.
  constexpr size_t kLongestSentences = 200;
  if (out.empty() && needle.size() <= kLongestSentences &&
      needle.cipher().IsPlain())
    GatherRuns(FindSharedWords(needle, text), sums, needle.size(), out);
}

}  // namespace vectorguard
