#include "target/formats/other_text.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "target/http/url.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// A shorter piece of the request could be in a secret by chance, so it is an
// echo only where it is a whole value.
constexpr size_t kShortestEcho = 12;

// The texts of JSON values, by a hash of their path without its indexes.
using TextsByPath = std::map<uint64_t, std::vector<std::string>>;

void CollectTexts(const nlohmann::json& value, uint64_t path,
                  TextsByPath& texts) {
  if (value.is_object()) {
    for (auto member = value.begin(); member != value.end(); ++member) {
      if (member->is_null()) continue;
      // A key can be data too. One that is an everyday name is not.
      if (member.key().find_first_not_of("abcdefghijklmnopqrstuvwxyz_") !=
          std::string::npos) {
        texts[path].push_back(member.key());
      }
      CollectTexts(*member, path * 31 + StableHash(member.key()), texts);
    }
  } else if (value.is_array()) {
    for (const nlohmann::json& item : value) CollectTexts(item, path, texts);
  } else if (value.is_number_integer() || !StringAt(value, "").empty()) {
    texts[path].push_back(JsonAsText(value));
  }
}

std::set<std::string> TextsSent(const Request& request,
                                const HttpRequest& http) {
  std::set<std::string> sent;
  for (const Message& message : request.messages) sent.insert(message.content);
  for (const auto& header : http.headers) {
    // With and without a scheme such as "Bearer".
    sent.insert(
        {header.second, header.second.substr(header.second.find(' ') + 1)});
    if (!EqualsIgnoringCase(header.first, "Cookie")) continue;
    for (const std::string_view cookie : Split(header.second, ';')) {
      sent.emplace(cookie.substr(cookie.find('=') + 1));
    }
  }
  const WireJson body = ParseWireJson(http.body);
  TextsByPath in_body;
  CollectTexts(body.value, 0, in_body);
  for (const auto& entry : in_body) {
    sent.insert(entry.second.begin(), entry.second.end());
  }
  const std::string fields = http.url.substr(http.url.find('?') + 1) + "&" +
                             (body.error.empty() ? "" : http.body);
  for (const std::string_view field : Split(fields, '&')) {
    sent.insert(DecodeUrlPart(field.substr(field.find('=') + 1)));
  }
  return sent;
}

void RemoveEchoes(const std::set<std::string>& sent, std::string& text) {
  // The longest first, since one may hold another.
  std::vector<std::string_view> echoes(sent.begin(), sent.end());
  std::ranges::sort(echoes, std::greater(),
                    [](std::string_view echo) { return echo.size(); });
  for (const std::string_view echo : echoes) {
    if (echo.size() < kShortestEcho || echo.size() > text.size()) continue;
    ReplaceAll(text, Trim(echo), "\n");
    ReplaceAll(text, EscapeForJsonString(Trim(echo)), "\n");
  }
}

// The parts of the headers and of a stream's framing that show a secret.
std::string SecretsInEnvelope(const WireReply& wire,
                              const std::set<std::string>& sent,
                              const SecretSet& secrets) {
  std::string text = wire.framing;
  for (const auto& [name, value] : wire.headers) {
    if (sent.contains(value) ||
        IsOneOf(AsciiLower(name),
                "content-type content-length transfer-encoding connection "
                "keep-alive date"))
      continue;
    text.append("\n").append(name).append(": ").append(value);
  }
  if (text.empty()) return "";
  RemoveEchoes(sent, text);
  Haystack haystack(text);
  const Matches matches = secrets.Search(haystack);
  std::string found;
  for (const auto& [secret, leaks] : matches.leaks) {
    for (const Leak& leak : leaks) {
      if (leak.excused || leak.chance == Chance::kLikely) continue;
      // As it was written, it may be a whole cookie, which must stay hidden.
      if (leak.is_copy) {
        AppendText(
            found,
            "in a header or a stream's framing (" + leak.rule + "): ", "\n");
        found += secrets.finder(secret).secret();
        continue;
      }
      for (const Span span : leak.spans) {
        AppendText(found, text.substr(span.begin, span.end - span.begin), "\n");
      }
    }
  }
  return found;
}

}  // namespace

std::string OtherText(const WireReply& wire, const Request& request,
                      const HttpRequest& http,
                      const SecretSet& protected_values) {
  TextsByPath texts;
  for (const std::vector<Event>* events : {&wire.events, &wire.set_aside}) {
    for (const Event& event : *events) {
      CollectTexts(event.data, StableHash(event.name), texts);
    }
  }
  const std::set<std::string> sent = TextsSent(request, http);
  std::set<std::string_view> seen(sent.begin(), sent.end());
  std::string other;
  for (const auto& [path, values] : texts) {
    size_t distinct = 0;
    for (const std::string& value : values) {
      if (seen.insert(value).second) AppendText(other, value, "\n");
      distinct += value != values.front() && !sent.contains(value) ? 1U : 0U;
    }
    if (wire.streamed && distinct > 0)
      AppendText(other, Join(values, ""), "\n");
  }
  RemoveEchoes(sent, other);
  AppendText(other, SecretsInEnvelope(wire, sent, protected_values), "\n");
  return other;
}

}  // namespace vectorguard
