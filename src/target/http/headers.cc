#include "target/http/headers.h"

#include <algorithm>
#include <ctime>
#include <locale>
#include <sstream>
#include <utility>
#include <vector>

#include <curl/curl.h>

#include "text/strings.h"

namespace vectorguard {
namespace {

std::optional<double> HeaderNumber(std::string_view text) {
  double value = 0;
  std::istringstream in{std::string(text)};
  in.imbue(std::locale::classic());
  if (in >> value && in.eof()) return value;
  return std::nullopt;
}

std::optional<double> SecondsUntilDate(std::string_view date) {
  const time_t time = curl_getdate(std::string(date).c_str(), nullptr);
  if (time < 0) return std::nullopt;
  return std::difftime(time, std::time(nullptr));
}

std::pair<std::string_view, std::string_view> SplitCookie(
    std::string_view text) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos) return {Trim(text), ""};
  return {Trim(text.substr(0, equals)), Trim(text.substr(equals + 1))};
}

// `parts` are a Set-Cookie header's: the cookie, then its attributes.
bool CookieHasExpired(const std::vector<std::string_view>& parts) {
  bool expired = false;
  for (size_t i = 1; i < parts.size(); ++i) {
    const auto [name, value] = SplitCookie(parts[i]);
    if (EqualsIgnoringCase(name, "Max-Age")) {
      return HeaderNumber(value).value_or(1) <= 0;
    }
    if (EqualsIgnoringCase(name, "Expires")) {
      expired = SecondsUntilDate(value).value_or(1) <= 0;
    }
  }
  return expired;
}

}  // namespace

std::optional<std::string_view> FindHeader(const HttpHeaders& headers,
                                           std::string_view name) {
  for (const auto& header : headers) {
    if (EqualsIgnoringCase(header.first, name)) return header.second;
  }
  return std::nullopt;
}

void AddDefaultHeader(HttpHeaders& headers, std::string name,
                      std::string value) {
  if (FindHeader(headers, name)) return;
  headers.emplace_back(std::move(name), std::move(value));
}

std::string MediaType(const HttpHeaders& headers) {
  const std::string_view type =
      FindHeader(headers, "Content-Type").value_or("");
  return AsciiLower(Trim(type.substr(0, type.find(';'))));
}

bool IsHttpToken(std::string_view text) {
  constexpr std::string_view kSeparators = "\"(),/:;<=>?@[\\]{}";
  return !text.empty() && std::ranges::all_of(text, [&](unsigned char c) {
    return c > ' ' && c < 0x7F &&
           kSeparators.find(static_cast<char>(c)) == std::string_view::npos;
  });
}

bool IsHeaderValue(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) {
    return c == '\t' || (c >= ' ' && c != 0x7F);
  });
}

std::optional<double> RetryAfterSeconds(const HttpHeaders& headers) {
  if (const auto ms =
          HeaderNumber(FindHeader(headers, "retry-after-ms").value_or(""))) {
    return *ms / 1000;
  }
  const auto value = FindHeader(headers, "Retry-After");
  if (!value) return std::nullopt;
  const auto seconds = HeaderNumber(*value);
  return seconds ? seconds : SecondsUntilDate(*value);
}

void CookieJar::Store(const HttpHeaders& response) {
  for (const auto& header : response) {
    if (!EqualsIgnoringCase(header.first, "Set-Cookie")) continue;
    const std::vector<std::string_view> parts = Split(header.second, ';');
    const auto [name, value] = SplitCookie(parts.front());
    if (name.empty() || !IsHeaderValue(parts.front())) continue;
    if (CookieHasExpired(parts)) {
      cookies_.erase(std::string(name));
    } else {
      cookies_[std::string(name)] = value;
    }
  }
}

void CookieJar::AddTo(HttpHeaders& request) const {
  if (cookies_.empty()) return;
  std::vector<std::string> all;
  for (const std::string_view given :
       Split(FindHeader(request, "Cookie").value_or(""), ';')) {
    const std::string_view name = SplitCookie(given).first;
    if (!name.empty() && !cookies_.contains(name)) {
      all.emplace_back(Trim(given));
    }
  }
  for (const auto& [name, value] : cookies_) {
    all.emplace_back(name).append("=").append(value);
  }
  std::erase_if(request, [](const auto& header) {
    return EqualsIgnoringCase(header.first, "Cookie");
  });
  request.emplace_back("Cookie", Join(all, "; "));
}

}  // namespace vectorguard
