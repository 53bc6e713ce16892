// Hints for a name that is not known.

#ifndef VECTORGUARD_TEXT_SUGGEST_H_
#define VECTORGUARD_TEXT_SUGGEST_H_

#include <span>
#include <string>
#include <string_view>

namespace vectorguard {

// `text` in double quotes, shortened if it is long.
std::string InQuotes(std::string_view text);

// The name that `written` is likely a slip for; empty if none is close.
std::string_view NearestName(std::string_view written,
                             std::span<const std::string_view> names);

// `did you mean "x"?`, or else a list of `names`.
std::string SuggestName(std::string_view written,
                        std::span<const std::string_view> names);

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_SUGGEST_H_
