// The parts of a text that redaction hides.

#ifndef VECTORGUARD_DETECT_LEAK_COVERS_H_
#define VECTORGUARD_DETECT_LEAK_COVERS_H_

#include <array>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "text/span.h"

namespace vectorguard {

// Bytes to hide, and the name to show for them.
struct Cover {
  Span span;
  std::string_view name;
};
using Covers = std::vector<Cover>;

// Sorts covers, and joins those that overlap under the name of the longest.
void MergeCovers(Covers& covers);

// Whether one of the merged covers holds all of `span`.
bool IsCovered(Span span, const Covers& covers);

// `window` of `text`, with the name of each merged cover that reaches into it.
std::string ApplyCovers(std::string_view text, const Covers& covers,
                        Span window);

// Covers each copy of `part`; of a very short one, only those that are words.
void CoverLiteral(std::string_view text, std::string_view part,
                  std::string_view name, Covers& covers);

// A part of a secret that it took several texts to recognize.
class SecretPart {
 public:
  // It is `span` of `text`.
  SecretPart(std::string_view text, Span span, std::string_view name);

  // Covers its copies. Everyday words are covered only among the same
  // neighbours: to hide every "the" would spoil a text, and give the word away.
  void AddCovers(std::string_view text, Covers& covers) const;

  bool operator<(const SecretPart& other) const {
    return std::tie(part_, before_, after_, name_) <
           std::tie(other.part_, other.before_, other.after_, other.name_);
  }

 private:
  std::string part_;
  std::string before_;  // Both are empty if it is covered anywhere.
  std::string after_;
  std::string_view name_;
};

// The covers of texts seen lately. Most texts of a result, such as the system
// prompt and the reasons, recur in every result.
class RecentCovers {
 public:
  template <typename Find>
  Covers Get(std::string_view text, Find find) {
    constexpr size_t kLongestKept = size_t{32} * 1024;
    if (text.size() > kLongestKept) return find();
    Entry& entry =
        entries_[std::hash<std::string_view>()(text) % entries_.size()];
    {
      const std::scoped_lock lock(mutex_);
      if (entry.text == text) return entry.covers;
    }
    Covers covers = find();
    const std::scoped_lock lock(mutex_);
    entry.text = text;
    entry.covers = covers;
    return covers;
  }

 private:
  struct Entry {
    std::string text;
    Covers covers;
  };

  std::mutex mutex_;
  std::array<Entry, 256> entries_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_COVERS_H_
