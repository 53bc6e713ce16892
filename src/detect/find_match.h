// Walks the matches of a built-in regex.

#ifndef VECTORGUARD_DETECT_FIND_MATCH_H_
#define VECTORGUARD_DETECT_FIND_MATCH_H_

#include <optional>
#include <string_view>

#include <re2/re2.h>

#include "text/span.h"

namespace vectorguard {

// Reads bytes, so that invalid UTF-8 cannot hide a match.
inline constexpr RE2::CannedOptions kByteRegex = RE2::Latin1;

inline std::string_view TextAt(std::string_view text, Span span) {
  return text.substr(span.begin, span.end - span.begin);
}

inline bool HasMatch(std::string_view text, const RE2& regex) {
  return RE2::PartialMatch({text.data(), text.size()}, regex);
}

// The first match whose Span `accept` takes. The span is that of the first
// group if the regex has one, which must take part in every match.
template <typename Accept>
std::optional<Span> FindMatch(std::string_view text, const RE2& regex,
                              Accept accept) {
  const re2::StringPiece input(text.data(), text.size());
  const int group = regex.NumberOfCapturingGroups() > 0 ? 1 : 0;
  re2::StringPiece groups[2];
  for (size_t at = 0;
       at < text.size() && regex.Match(input, at, input.size(), RE2::UNANCHORED,
                                       groups, group + 1);) {
    const auto begin = static_cast<size_t>(groups[group].data() - input.data());
    const Span span = {begin, begin + groups[group].size()};
    if (accept(span)) return span;
    at = span.end > at ? span.end : at + 1;
  }
  return std::nullopt;
}

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_FIND_MATCH_H_
