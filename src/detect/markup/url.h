// Splits a URL as leniently as a browser does.

#ifndef VECTORGUARD_DETECT_MARKUP_URL_H_
#define VECTORGUARD_DETECT_MARKUP_URL_H_

#include <string>
#include <string_view>

namespace vectorguard {

// Nothing is percent-decoded.
struct BrowserUrl {
  std::string scheme;  // In lower case; empty if the URL is relative.
  std::string user;
  std::string host;  // In lower case, without a port or a final dot.
  std::string path;
  std::string query;
  std::string fragment;
};

// Drops tabs, line ends and outer control characters, reads "\" as "/", and
// finds the host of "https:host" and "///host", where RFC 3986 finds none.
BrowserUrl ReadBrowserUrl(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_MARKUP_URL_H_
