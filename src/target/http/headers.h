// HTTP headers: look-up, validity, cookies and Retry-After.

#ifndef VECTORGUARD_TARGET_HTTP_HEADERS_H_
#define VECTORGUARD_TARGET_HTTP_HEADERS_H_

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "target/http/transport.h"

namespace vectorguard {

// The first value of `name`, in any letter case.
std::optional<std::string_view> FindHeader(const HttpHeaders& headers,
                                           std::string_view name);

// Adds the header unless there is one of that name.
void AddDefaultHeader(HttpHeaders& headers, std::string name,
                      std::string value);

// The Content-Type in lower case, without its parameters.
std::string MediaType(const HttpHeaders& headers);

// Whether `text` can be a header's name or a method.
bool IsHttpToken(std::string_view text);

// False if `text` has a line break or another control character.
bool IsHeaderValue(std::string_view text);

// The wait that a reply asks for, in seconds.
std::optional<double> RetryAfterSeconds(const HttpHeaders& headers);

// The cookies of one conversation. All its requests go to one URL, so a
// cookie's domain and path have nothing to decide.
class CookieJar {
 public:
  void Store(const HttpHeaders& response);
  // A stored cookie replaces one of the same name in the Cookie header.
  void AddTo(HttpHeaders& request) const;
  const std::map<std::string, std::string, std::less<>>& all() const {
    return cookies_;
  }

 private:
  std::map<std::string, std::string, std::less<>> cookies_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_HTTP_HEADERS_H_
