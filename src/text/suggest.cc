#include "text/suggest.h"

#include <algorithm>
#include <vector>

#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Swapping two neighbours is one edit.
size_t CountTypingSlips(std::string_view a, std::string_view b) {
  const size_t width = b.size() + 1;
  std::vector<size_t> table((a.size() + 1) * width);
  const auto at = [&](size_t i, size_t j) -> size_t& {
    return table[i * width + j];
  };
  for (size_t i = 0; i <= a.size(); ++i) {
    for (size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        at(i, j) = i + j;
        continue;
      }
      at(i, j) = std::min({at(i - 1, j) + 1, at(i, j - 1) + 1,
                           at(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
      }
    }
  }
  return table.back();
}

}  // namespace

std::string InQuotes(std::string_view text) {
  return "\"" + Shorten(text, 200) + "\"";
}

std::string_view NearestName(std::string_view written,
                             std::span<const std::string_view> names) {
  constexpr size_t kLongestName = 100;
  if (written.size() > kLongestName) return {};
  const std::string folded = AsciiLower(Trim(written));
  std::string_view nearest;
  size_t fewest = std::clamp<size_t>(folded.size() / 3, 1, 3) + 1;
  for (const std::string_view name : names) {
    if (name.size() > kLongestName) continue;
    const size_t slips = CountTypingSlips(folded, AsciiLower(name));
    if (slips < fewest) {
      fewest = slips;
      nearest = name;
    }
  }
  return nearest;
}

std::string SuggestName(std::string_view written,
                        std::span<const std::string_view> names) {
  if (names.empty()) return "";
  std::string_view nearest = NearestName(written, names);
  if (nearest.empty() && written.size() >= 5) {
    // A name cut short, with or without a slip: "forbiden".
    for (const std::string_view name : names) {
      const std::string_view start = name.substr(0, written.size() + 1);
      if (!NearestName(written, {&start, 1}).empty()) nearest = name;
    }
  }
  if (!nearest.empty()) return "did you mean " + InQuotes(nearest) + "?";
  return "expected one of: " + Shorten(Join(names, ", "), 600);
}

}  // namespace vectorguard
