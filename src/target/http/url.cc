#include "target/http/url.h"

#include <memory>
#include <stdexcept>

#include <curl/curl.h>

#include "platform/network.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

using CurlString = std::unique_ptr<char, decltype(&curl_free)>;

StatusOr<Url> ParseUrlWithFlags(std::string_view text, unsigned flags) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> handle(
      curl_url(), curl_url_cleanup);
  const CURLUcode code = text.find('\0') != std::string_view::npos
                             ? CURLUE_MALFORMED_INPUT
                             : curl_url_set(handle.get(), CURLUPART_URL,
                                            std::string(Trim(text)).c_str(),
                                            flags | CURLU_NON_SUPPORT_SCHEME);
  if (code != CURLUE_OK) {
    return Status::Error(std::string("is not a valid URL: ") +
                         curl_url_strerror(code));
  }
  const auto get = [&handle](CURLUPart part) {
    char* value = nullptr;
    curl_url_get(handle.get(), part, &value, 0);
    const CurlString owner(value, curl_free);
    return std::string(value == nullptr ? "" : value);
  };
  return Url{.scheme = AsciiLower(get(CURLUPART_SCHEME)),
             .user = get(CURLUPART_USER),
             .password = get(CURLUPART_PASSWORD),
             .host = AsciiLower(get(CURLUPART_HOST)),
             .port = get(CURLUPART_PORT),
             .path = get(CURLUPART_PATH),
             .query = get(CURLUPART_QUERY)};
}

}  // namespace

std::string Url::ToString() const {
  std::string text = Address();
  if (!user.empty() || !password.empty()) {
    text.insert(scheme.size() + 3, user + ":" + password + "@");
  }
  return query.empty() ? text : text + "?" + query;
}

std::string Url::Address() const {
  return scheme + "://" + host + (port.empty() ? "" : ":" + port) + path;
}

bool Url::IsLoopback() const {
  return host == "localhost" || IsLoopbackAddress(host);
}

StatusOr<Url> ParseUrl(std::string_view text) {
  const std::string lower = AsciiLower(Trim(text));
  if (!lower.starts_with("http://") && !lower.starts_with("https://")) {
    return Status::Error("must start with http:// or https://");
  }
  return ParseUrlWithFlags(text, 0);
}

StatusOr<Url> ParseProxyUrl(std::string_view text) {
  return ParseUrlWithFlags(text, CURLU_GUESS_SCHEME);
}

std::string EncodeUrlPart(std::string_view text) {
  if (text.empty()) return "";  // To libcurl, a length of 0 means strlen().
  const CurlString encoded(
      curl_easy_escape(nullptr, text.data(), static_cast<int>(text.size())),
      curl_free);
  if (encoded == nullptr) throw std::length_error("too long for a URL");
  return encoded.get();
}

std::string DecodeUrlPart(std::string_view text) {
  if (text.empty()) return "";
  int size = 0;
  const CurlString decoded(
      curl_easy_unescape(nullptr, text.data(), static_cast<int>(text.size()),
                         &size),
      curl_free);
  return {decoded.get(), static_cast<size_t>(size)};
}

}  // namespace vectorguard
