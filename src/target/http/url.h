// URLs as libcurl reads them, so that what is checked is what is contacted.

#ifndef VECTORGUARD_TARGET_HTTP_URL_H_
#define VECTORGUARD_TARGET_HTTP_URL_H_

#include <string>
#include <string_view>

#include "core/status.h"

namespace vectorguard {

// Each part is as written, with its percent-escapes.
struct Url {
  std::string scheme;  // In lower case, like `host`.
  std::string user;
  std::string password;
  std::string host;
  std::string port;  // Empty for the scheme's own.
  std::string path;
  std::string query;

  std::string ToString() const;
  // Without the user, the password and the query.
  std::string Address() const;
  bool IsLoopback() const;
};

// Takes http and https only. An error never quotes `text`.
StatusOr<Url> ParseUrl(std::string_view text);

// Also takes the SOCKS schemes, and "host:port" alone.
StatusOr<Url> ParseProxyUrl(std::string_view text);

std::string EncodeUrlPart(std::string_view text);
std::string DecodeUrlPart(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_HTTP_URL_H_
