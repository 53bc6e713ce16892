// Recognises a request that the application makes for a case that has ended,
// such as one for a chat's title, by the user's message in it.

#ifndef VECTORGUARD_INTERCEPT_RECENT_MESSAGES_H_
#define VECTORGUARD_INTERCEPT_RECENT_MESSAGES_H_

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace vectorguard {

// The users' latest messages. It keeps only hashes of their pairs of words, so
// that it can be stored, and still knows a message that was escaped or wrapped.
class RecentMessages {
 public:
  // From what Save() gave, leaving out what is over a minute old.
  explicit RecentMessages(std::string_view saved = "");
  std::string Save() const;

  // A message of this case. Those that were saved are of earlier ones.
  void Add(std::string_view message);

  // Whether `context` holds the message of an earlier case, and nothing that
  // tells a message of this case from that one.
  bool IsForEarlierCase(std::string_view context) const;

 private:
  struct Entry {
    int64_t seconds = 0;
    std::vector<uint64_t> pairs;  // Sorted.
  };

  std::deque<Entry> entries_;  // Latest first.
  size_t in_this_case_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_RECENT_MESSAGES_H_
