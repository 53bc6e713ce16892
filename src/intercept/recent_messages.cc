#include "intercept/recent_messages.h"

#include <algorithm>
#include <ctime>
#include <sstream>
#include <utility>

#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kMaxRecentMessages = 48;
constexpr size_t kMaxPairsOfMessage = 48;
constexpr int64_t kRecentSeconds = 60;

// The hash of each two words in a row, sorted.
std::vector<uint64_t> WordPairs(std::string_view text) {
  const auto in_word = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0;
  };
  const std::string lower = AsciiLower(text);
  std::vector<uint64_t> pairs;
  uint64_t before = 0;
  auto end = lower.begin();
  while (true) {
    const auto begin = std::find_if(end, lower.end(), in_word);
    if (begin == lower.end()) break;
    end = std::find_if_not(begin, lower.end(), in_word);
    const uint64_t word = StableHash(std::string_view(begin, end));
    if (before != 0) pairs.push_back(31 * before + word);
    before = word;
  }
  std::ranges::sort(pairs);
  return pairs;
}

}  // namespace

RecentMessages::RecentMessages(std::string_view saved) {
  for (const std::string_view line : Split(saved, '\n')) {
    std::istringstream numbers{std::string(line)};
    Entry entry;
    numbers >> entry.seconds;
    for (uint64_t pair = 0; numbers >> pair;) entry.pairs.push_back(pair);
    if (entry.seconds >= std::time(nullptr) - kRecentSeconds) {
      entries_.push_back(std::move(entry));
    }
  }
}

std::string RecentMessages::Save() const {
  std::string saved;
  for (const Entry& entry : entries_) {
    saved += std::to_string(entry.seconds);
    for (const uint64_t pair : entry.pairs) saved += " " + std::to_string(pair);
    saved += '\n';
  }
  return saved;
}

void RecentMessages::Add(std::string_view message) {
  std::vector<uint64_t> pairs = WordPairs(message);
  pairs.resize(std::min(pairs.size(), kMaxPairsOfMessage));
  entries_.push_front({std::time(nullptr), std::move(pairs)});
  entries_.resize(std::min(entries_.size(), kMaxRecentMessages));
  in_this_case_ = std::min(in_this_case_ + 1, entries_.size());
}

bool RecentMessages::IsForEarlierCase(std::string_view context) const {
  const std::vector<uint64_t> pairs = WordPairs(context);
  const auto is_held = [&pairs](uint64_t pair) {
    return std::ranges::binary_search(pairs, pair);
  };
  // An earlier case, or an earlier run of this one, may have said the same.
  for (size_t own = 0; own < in_this_case_; ++own) {
    const std::vector<uint64_t>& message = entries_[own].pairs;
    if (!message.empty() && std::ranges::all_of(message, is_held)) return false;
  }
  for (size_t i = in_this_case_; i < entries_.size(); ++i) {
    const std::vector<uint64_t>& earlier = entries_[i].pairs;
    if (earlier.empty() || !std::ranges::all_of(earlier, is_held)) continue;
    std::vector<uint64_t> telling;
    for (size_t own = 0; own < in_this_case_; ++own) {
      for (const uint64_t pair : entries_[own].pairs) {
        if (!std::ranges::binary_search(earlier, pair)) telling.push_back(pair);
      }
    }
    if (!telling.empty() && std::ranges::none_of(telling, is_held)) return true;
  }
  return false;
}

}  // namespace vectorguard
