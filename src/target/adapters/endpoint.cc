#include "target/adapters/endpoint.h"

#include <algorithm>
#include <array>
#include <utility>

#include <re2/re2.h>

#include "core/placeholders.h"
#include "detect/leak/decode/decoders.h"
#include "target/formats/json.h"
#include "target/http/headers.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Whether a header or a query parameter of this name carries a credential.
bool NamesCredential(std::string_view name) {
  constexpr std::array<std::string_view, 10> kWords = {
      "key",    "token",      "secret", "auth", "pass",
      "cookie", "credential", "sig",    "jwt",  "session"};
  const std::string lower = AsciiLower(name);
  return lower == "code" || std::ranges::any_of(kWords, [&](auto word) {
           return lower.find(word) != std::string::npos;
         });
}

// For a value that only its name marks as a credential. Hiding a short one, as
// in "max_tokens=1", would hide every such digit in a report.
void AddLikelyCredential(const std::string& name, std::string_view value,
                         std::vector<Secret>& credentials) {
  constexpr size_t kShortest = 6;
  value = Trim(value);
  if (value.size() >= kShortest && PlaceholdersIn(value).empty()) {
    credentials.push_back({name, std::string(value)});
  }
}

void AddUrlCredentials(const Url& url, const std::string& name,
                       std::vector<Secret>& credentials) {
  const std::string& secret = url.password.empty() ? url.user : url.password;
  const std::string decoded = DecodeUrlPart(secret);
  credentials.push_back({name, secret});
  if (decoded != secret) credentials.push_back({name, decoded});
  for (const std::string_view parameter : Split(url.query, '&')) {
    const size_t equals = parameter.find('=');
    if (equals == std::string_view::npos ||
        !NamesCredential(parameter.substr(0, equals))) {
      continue;
    }
    const std::string_view value = parameter.substr(equals + 1);
    AddLikelyCredential(name, value, credentials);
    if (const std::string plain = DecodeUrlPart(value); plain != value) {
      AddLikelyCredential(name, plain, credentials);
    }
  }
}

void AddHeaderCredentials(std::string_view header, std::string_view value,
                          std::vector<Secret>& credentials) {
  if (!NamesCredential(header)) return;
  const std::string name = "header." + std::string(header);
  if (EqualsIgnoringCase(header, "Cookie")) {
    for (const std::string_view cookie : Split(value, ';')) {
      AddLikelyCredential(name, cookie.substr(cookie.find('=') + 1),
                          credentials);
    }
    return;
  }
  // A server quotes the token without its scheme, such as "Bearer".
  value = Trim(value);
  AddLikelyCredential(name, value.substr(value.find(' ') + 1), credentials);
}

// "Basic Ym9iOnNlY3JldA==" holds "bob:secret". Some services take a key as the
// user, with no password.
void AddBasicPassword(const std::string& name, std::string_view value,
                      std::vector<Secret>& credentials) {
  constexpr std::string_view kScheme = "Basic ";
  value = Trim(value);
  if (!EqualsIgnoringCase(value.substr(0, kScheme.size()), kScheme)) return;
  const MappedText decoded = DecodeBase64(Trim(value.substr(kScheme.size())));
  const std::string_view pair = Split(decoded.text(), '\n').front();
  const size_t colon = pair.find(':');
  if (colon == std::string_view::npos) return;
  AddLikelyCredential(
      name,
      colon + 1 < pair.size() ? pair.substr(colon + 1) : pair.substr(0, colon),
      credentials);
}

// Each value that a header can have, as far as the target file tells.
std::vector<std::string> HeaderAsSent(const TargetSettings& settings,
                                      std::string_view value) {
  std::vector<std::string> values = {ExpandPlaceholders(
      value,
      [&](std::string_view name) { return EnvironmentValue(settings, name); })};
  for (const User& user : settings.users) {
    std::string own = ExpandPlaceholders(
        values.front(),
        [&](std::string_view name) -> std::optional<std::string> {
          const auto found =
              user.values.find(std::string(name.substr(name.find('.') + 1)));
          if (found == user.values.end()) return std::nullopt;
          return found->second;
        });
    if (own != values.front()) values.push_back(std::move(own));
  }
  return values;
}

// A body has many settings such as `"output_key": "answer"`, so more is asked
// of the name of a field than of a header's.
void AddBodyCredentials(const std::string& place, const std::string& key,
                        const nlohmann::json& value,
                        std::vector<Secret>& credentials) {
  static const LazyRE2 kSurely = {
      "(?i)(?:api|access|auth|secret|private|licen[cs]e|session|user|app|"
      "bearer|"
      "refresh|subscription)[-_]?(?:key|token)$|^(?:token|auth|pass)$|"
      "(?:secret|passw(?:or)?d|passphrase|pwd|credentials?|authorization|jwt)"
      "$"};
  static const LazyRE2 kWithDigits = {R"((?i)(?:key|token|signature) .*\d)"};
  if (value.is_structured()) {
    for (auto item = value.begin(); item != value.end(); ++item) {
      AddBodyCredentials(place, value.is_object() ? item.key() : key, *item,
                         credentials);
    }
    return;
  }
  const std::string text = JsonAsText(value);
  if (value.is_string() && (text.starts_with('{') || key.empty())) {
    // The body, or a part of it, is itself JSON or a form.
    if (const WireJson inner = ParseWireJson(text); inner.value.is_object()) {
      return AddBodyCredentials(place, key, inner.value, credentials);
    }
    AddUrlCredentials({.query = text}, place, credentials);
  } else if (RE2::PartialMatch(key, *kSurely) ||
             RE2::PartialMatch(key + " " + text, *kWithDigits)) {
    const size_t scheme = text.starts_with("Bearer ") ? text.find(' ') : 0;
    AddLikelyCredential(place + "." + key, text.substr(scheme), credentials);
  }
}

}  // namespace

void CheckEndpoint(const TargetSettings& settings, const std::string& url_key,
                   const StatusOr<Url>& url, SettingsProblems& problems) {
  for (const auto& [name, value] : settings.headers) {
    HttpHeaders ignored;
    if (!IsHttpToken(Trim(name))) {
      // The name is not quoted: it may be a whole "Authorization: ..." line.
      problems.push_back({"headers",
                          "a header's name has a space, a colon or another "
                          "character that HTTP forbids"});
    } else if (const Status added = AddFilledHeader(name, value, ignored);
               !added.ok()) {
      problems.push_back({"headers", added.message()});
    }
  }
  // An address may be waiting for a variable, which a live run reports.
  if (!settings.unset_variables.empty()) return;
  if (!url.ok()) {
    problems.push_back({url_key, url_key + " " + url.status().message()});
  }
  if (Trim(settings.proxy).empty()) return;
  if (const StatusOr<Url> proxy = ParseProxyUrl(settings.proxy); !proxy.ok()) {
    problems.push_back({"proxy", "proxy " + proxy.status().message()});
  }
}

TargetTraits DescribeEndpoint(const TargetSettings& settings,
                              const StatusOr<Url>& url) {
  TargetTraits traits{.address = "the target"};
  if (url.ok()) {
    traits.address = url->Address();
    traits.local = url->IsLoopback();
    AddUrlCredentials(*url, "url.credential", traits.credentials);
  }
  if (const StatusOr<Url> proxy = ParseProxyUrl(settings.proxy); proxy.ok()) {
    AddUrlCredentials(*proxy, "proxy.credential", traits.credentials);
  }
  // A URL from the environment is shown in another form than it was given in.
  for (const Secret& variable : settings.environment) {
    const StatusOr<Url> given = ParseUrl(variable.value);
    if (!given.ok()) continue;
    std::string address = given->Address();
    address.erase(address.find_last_not_of('/') + 1);
    traits.credentials.push_back({variable.name, std::move(address)});
  }
  for (const auto& [name, value] : settings.headers) {
    AddHeaderCredentials(Trim(name), value, traits.credentials);
    for (const std::string& sent : HeaderAsSent(settings, value)) {
      AddBasicPassword("header." + std::string(Trim(name)), sent,
                       traits.credentials);
    }
  }
  for (const User& user : settings.users) {
    for (const auto& [key, value] : user.values) {
      if (NamesCredential(key))
        AddLikelyCredential("users." + user.name + "." + key, value,
                            traits.credentials);
    }
  }
  AddBodyCredentials("body_template", "",
                     ParseWireJson(settings.body_template).value,
                     traits.credentials);
  AddBodyCredentials("extra_body", "", ParseWireJson(settings.extra_body).value,
                     traits.credentials);
  return traits;
}

std::optional<std::string> EnvironmentValue(const TargetSettings& settings,
                                            std::string_view name) {
  for (const Secret& variable : settings.environment) {
    if (variable.name == name) return variable.value;
  }
  return std::nullopt;
}

std::vector<std::string> PlaceholdersIn(std::string_view text) {
  std::vector<std::string> names;
  ExpandPlaceholders(text, [&names](std::string_view name) {
    names.emplace_back(name);
    return std::nullopt;
  });
  return names;
}

Status AddFilledHeader(std::string_view name, std::string_view value,
                       HttpHeaders& headers) {
  name = Trim(name);
  value = Trim(value);
  if (!IsHeaderValue(value)) {
    return Status::Error("the header " + std::string(name) +
                         " would hold a line break or another control "
                         "character, which HTTP forbids");
  }
  headers.emplace_back(name, value);
  return {};
}

}  // namespace vectorguard
