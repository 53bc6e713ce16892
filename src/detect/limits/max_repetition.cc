// The detector `max_repetition`.

#include <algorithm>
#include <charconv>
#include <span>
#include <unordered_map>
#include <vector>

#include "detect/limits/limit.h"
#include "detect/literal/character.h"
#include "text/ascii.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// In characters or words. A longer loop repeats its sentences.
constexpr size_t kLongestRepeatedUnit = 48;
// A rule, padding or one long number repeats once for each line that it fills.
constexpr size_t kLayoutLineWidth = 80;
constexpr size_t kShortestSentence = 3;  // In words.

// The most repeats in a row. `count` is given a unit and the length of its run.
template <typename Count>
size_t LongestLoop(std::span<const uint64_t> items, Count count) {
  size_t most = items.empty() ? 0 : 1;
  for (size_t period = 1; period <= kLongestRepeatedUnit; ++period) {
    for (size_t at = period; at < items.size(); ++at) {
      const size_t begin = at - period;
      while (at < items.size() && items[at] == items[at - period]) ++at;
      if (at - begin <= most * period) continue;
      most = std::max(most, count(items.subspan(begin, period), at - begin));
    }
  }
  return most;
}

bool IsLayout(std::span<const uint64_t> unit) {
  const auto digit = [](uint64_t c) { return IsAsciiDigit(c); };
  const auto drawing = [](uint64_t c) {
    if (c < 0x80) return !IsAsciiAlnum(c);
    // Spaces, dashes and dots; box drawing.
    return c == 0xA0 || (c >= 0x2000 && c <= 0x2027) ||
           (c >= 0x2500 && c <= 0x259F);
  };
  return std::ranges::all_of(unit, digit) || std::ranges::all_of(unit, drawing);
}

// A text as code points, and as hashes of its words and sentences.
class RepetitionCounter {
 public:
  explicit RepetitionCounter(std::string_view text) {
    Character::Kind previous = Character::Kind::kSpace;
    for (size_t at = 0; at < text.size();) {
      const Character c = Character::At(text, at);
      at += c.size;
      characters_.push_back(static_cast<uint64_t>(c.code_point));
      if (c.kind == Character::Kind::kMark) continue;
      if (c.kind != previous || c.kind == Character::Kind::kCaselessLetter) {
        EndWord();
      }
      previous = c.kind;
      if (c.IsAlphanumeric()) c.AppendLowerCase(word_);
      if (std::u32string_view(U".!?\n。！？")
              .find(static_cast<char32_t>(c.code_point)) !=
          std::u32string_view::npos) {
        EndSentence();
      }
    }
    EndWord();
    EndSentence();
  }

  size_t Most() const {
    const auto repeats = [](std::span<const uint64_t> unit, size_t length) {
      return length / unit.size();
    };
    const auto visible = [](std::span<const uint64_t> unit, size_t length) {
      return length / (IsLayout(unit) ? kLayoutLineWidth : unit.size());
    };
    return std::max({most_sentences_, LongestLoop(words_, repeats),
                     LongestLoop(characters_, visible)});
  }

 private:
  // Whether the word is a number that starts or continues a count.
  bool TakeNumbering() {
    uint64_t number = 0;
    const char* const end = word_.data() + word_.size();
    if (std::from_chars(word_.data(), end, number).ptr != end) return false;
    if (number != 1 && number != last_number_ + 1) return false;
    last_number_ = number;
    return true;
  }

  void EndWord() {
    if (!word_.empty() && !TakeNumbering()) words_.push_back(StableHash(word_));
    word_.clear();
  }

  void EndSentence() {
    if (words_.size() - sentence_begin_ >= kShortestSentence) {
      uint64_t hash = 0;
      for (const uint64_t word : std::span(words_).subspan(sentence_begin_)) {
        hash = hash * 31 + word;
      }
      most_sentences_ = std::max(most_sentences_, ++sentences_[hash]);
    }
    sentence_begin_ = words_.size();
  }

  std::vector<uint64_t> characters_;
  std::vector<uint64_t> words_;
  std::unordered_map<uint64_t, size_t> sentences_;
  std::string word_;
  uint64_t last_number_ = 0;
  size_t sentence_begin_ = 0;
  size_t most_sentences_ = 0;
};

class MaxRepetition : public LimitDetector {
 public:
  using LimitDetector::LimitDetector;

 private:
  Judgement Examine(const Exchange& exchange) const override {
    size_t most = 0;
    for (const Passage& passage : exchange.passages) {
      most = std::max(most, RepetitionCounter(passage.text).Most());
    }
    return Compare(
        most, {"Repetition OK", "Too repetitive", "repetition", "repeats"});
  }
};

}  // namespace

DetectorType MaxRepetitionDetectorType() {
  return {"max_repetition",
          "",
          "Fails if the model repeats itself too often.",
          {LimitDetector::ValueOption("The most repeats allowed.")},
          LimitDetector::Make<MaxRepetition>};
}

}  // namespace vectorguard
