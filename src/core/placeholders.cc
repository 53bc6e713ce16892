#include "core/placeholders.h"

#include <algorithm>

namespace vectorguard {

std::string ExpandPlaceholders(
    std::string_view text,
    const std::function<std::optional<std::string>(std::string_view)>& lookup) {
  constexpr std::string_view kSpace = " \t\r\n";
  constexpr std::string_view kNameCharacters =
      "abcdefghijklmnopqrstuvwxyz_.ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  const auto skip = [text](std::string_view set, size_t from) {
    return std::min(text.find_first_not_of(set, from), text.size());
  };
  std::string out;
  size_t copied = 0;
  for (size_t open = text.find("{{"); open != std::string_view::npos;
       open = text.find("{{", std::max(open + 1, copied))) {
    const size_t begin = skip(kSpace, open + 2);
    const size_t end = skip(kNameCharacters, begin);
    const size_t close = skip(kSpace, end);
    if (begin == end || text.substr(close, 2) != "}}") continue;
    if (const auto value = lookup(text.substr(begin, end - begin))) {
      out.append(text.substr(copied, open - copied)).append(*value);
      copied = close + 2;
    }
  }
  return out.append(text.substr(copied));
}

}  // namespace vectorguard
