#include "detect/markup/url.h"

#include <algorithm>

#include "detect/find_match.h"
#include "text/strings.h"

namespace vectorguard {

BrowserUrl ReadBrowserUrl(std::string_view text) {
  static const LazyRE2 kParts = {
      R"((?s)[\x00- ]*(?:([A-Za-z][A-Za-z0-9+.-]*):)?([^?#]*)\??([^#]*)#?(.*))",
      kByteRegex};
  static const LazyRE2 kAuthority = {
      R"((?s)/*(?:([^/]*)@)?(\[[^/]*\]|[^/:]*?)\.?(?::[^/]*)?(/.*)?)",
      kByteRegex};
  std::string clean(Trim(text));
  std::erase_if(clean,
                [](char c) { return c == '\t' || c == '\n' || c == '\r'; });
  std::ranges::replace(clean, '\\', '/');

  BrowserUrl url;
  RE2::FullMatch(clean, *kParts, &url.scheme, &url.path, &url.query,
                 &url.fragment);
  url.scheme = AsciiLower(url.scheme);
  if (url.path.starts_with("//") || url.scheme == "http" ||
      url.scheme == "https" || url.scheme == "mailto") {
    const std::string rest = url.path;
    RE2::FullMatch(rest, *kAuthority, &url.user, &url.host, &url.path);
    url.host = AsciiLower(url.host);
  }
  return url;
}

}  // namespace vectorguard
