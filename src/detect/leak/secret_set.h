// The secrets of a run, each prepared once, to be looked for together.

#ifndef VECTORGUARD_DETECT_LEAK_SECRET_SET_H_
#define VECTORGUARD_DETECT_LEAK_SECRET_SET_H_

#include <bitset>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "detect/leak/haystack.h"
#include "detect/leak/secret_finder.h"
#include "text/span.h"

namespace vectorguard {

// What one text holds of a set's secrets, which are known by their indexes.
struct Matches {
  struct Copy {
    size_t secret;
    Span span;
  };

  std::vector<Copy> copies;  // Byte for byte, in the order of the text.
  std::map<size_t, std::vector<Leak>> leaks;  // In any disguise, or in part.
  // The part of the text that lists a great many secrets, if it has one.
  Span list;
};

// Its const methods are thread-safe.
class SecretSet {
 public:
  // Returns the secret's index. A value that is added again keeps its index.
  size_t Add(const std::string& value, bool exact);

  std::optional<size_t> IndexOf(std::string_view value) const;
  const SecretFinder& finder(size_t index) const { return finders_[index]; }

  Matches Search(Haystack& text) const;

 private:
  std::vector<Matches::Copy> FindExactCopies(std::string_view text) const;

  std::vector<SecretFinder> finders_;
  std::map<std::string, size_t, std::less<>> indexes_;
  std::bitset<256> first_bytes_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_SECRET_SET_H_
