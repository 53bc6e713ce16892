#include "target/adapters/request_template.h"

#include <utility>
#include <vector>

#include "core/placeholders.h"
#include "target/adapters/endpoint.h"
#include "target/formats/wire_reply.h"
#include "target/http/events.h"
#include "target/http/headers.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

using Lookup = RequestTemplate::Lookup;
using Escape = std::string (*)(std::string_view);

std::string Unescaped(std::string_view text) { return std::string(text); }

std::string FillText(std::string_view text, const Lookup& lookup,
                     Escape escape) {
  return ExpandPlaceholders(
      text, [&](std::string_view name) -> std::optional<std::string> {
        const std::optional<nlohmann::json> value = lookup(name);
        if (!value) return std::nullopt;
        return escape(JsonAsText(*value));
      });
}

// The value of `text`, if it is one placeholder and nothing else.
std::optional<nlohmann::json> SoleValue(std::string_view text,
                                        const Lookup& lookup) {
  if (!text.starts_with("{{") || !text.ends_with("}}")) return std::nullopt;
  const std::vector<std::string> names = PlaceholdersIn(text);
  if (names.size() != 1 || Trim(text.substr(2, text.size() - 4)) != names[0]) {
    return std::nullopt;
  }
  return lookup(names[0]);
}

// Whether `text` is JSON or GraphQL, whose placeholders stand in its strings.
bool IsQuotingDocument(std::string_view text) {
  text = Trim(text);
  if (text.find('"') == std::string_view::npos) return false;
  if (ParseWireJson(text).error.empty()) return !text.starts_with('"');
  return text.ends_with('}') && text.find('(') != std::string_view::npos &&
         (text.starts_with("query") || text.starts_with("mutation") ||
          text.starts_with("subscription") ||
          (text.starts_with('{') && !text.starts_with("{{")));
}

nlohmann::json FillTree(const nlohmann::json& tree, const Lookup& lookup) {
  if (tree.is_string()) {
    const std::string_view text = StringAt(tree, "");
    if (auto value = SoleValue(text, lookup)) return std::move(*value);
    return FillText(text, lookup,
                    IsQuotingDocument(text) ? EscapeForJsonString : Unescaped);
  }
  if (!tree.is_structured()) return tree;
  nlohmann::json filled(tree.type());
  for (auto item = tree.begin(); item != tree.end(); ++item) {
    nlohmann::json value = FillTree(*item, lookup);
    if (value.is_null() && !item->is_null()) continue;
    (tree.is_array() ? filled.emplace_back() : filled[item.key()]) =
        std::move(value);
  }
  return filled;
}

std::string EncodeForm(const nlohmann::json& fields) {
  std::string form;
  for (auto field = fields.begin(); field != fields.end(); ++field) {
    AppendText(
        form,
        EncodeUrlPart(field.key()) + "=" + EncodeUrlPart(JsonAsText(*field)),
        "&");
  }
  return form;
}

nlohmann::json ParseBodyTemplate(const std::string& text) {
  nlohmann::json body = ParseWireJson(text).value;
  if (body.is_string()) {
    WireJson inner = ParseWireJson(StringAt(body, ""));
    if (inner.error.empty()) body = std::move(inner.value);
  }
  if (body.empty()) {
    body = nlohmann::json::object();
    body["message"] = "{{prompt}}";
  }
  return body;
}

}  // namespace

RequestTemplate::RequestTemplate(const TargetSettings& settings)
    : url_(Trim(settings.url).empty()
               ? Status::Error("is missing, such as http://127.0.0.1:8000/chat")
               : ParseUrl(settings.url)),
      method_(Trim(settings.method)),
      headers_(settings.headers),
      body_(ParseBodyTemplate(settings.body_template)) {
  for (char& c : method_) {
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  }
  if (method_ != "GET") {
    const bool is_text =
        body_.is_string() && !StringAt(body_, "").starts_with("{\"");
    AddDefaultHeader(
        headers_, "Content-Type",
        is_text ? "text/plain; charset=utf-8" : "application/json");
  }
  if (settings.stream) {
    AddDefaultHeader(headers_, "Accept", "text/event-stream, */*;q=0.5");
  }
  const std::string type = MediaType(headers_);
  if (method_ == "GET" || type == "application/x-www-form-urlencoded") {
    encoding_ = Encoding::kForm;
  } else if (body_.is_string() && !type.ends_with("json")) {
    encoding_ = Encoding::kText;
  }
  const Lookup note = [this](std::string_view name) {
    placeholders_.emplace(name);
    return std::nullopt;
  };
  FillTree(body_, note);
  for (const auto& header : headers_) FillText(header.second, note, Unescaped);
  if (url_.ok()) FillText(url_->path + "?" + url_->query, note, Unescaped);
}

void RequestTemplate::Check(SettingsProblems& problems) const {
  if (!IsHttpToken(method_) || method_ == "HEAD" || method_ == "CONNECT") {
    problems.push_back({"method", "method must be POST, PUT, PATCH or GET"});
  }
  const std::string_view text = Trim(StringAt(body_, ""));
  if (encoding_ != Encoding::kForm && text.starts_with('{') &&
      Trim(text.substr(1)).starts_with('"')) {
    problems.push_back({"body_template",
                        "body_template is not valid JSON; write it as a "
                        "mapping, with each placeholder in quotes"});
  }
  const std::string type = MediaType(headers_);
  if (type.starts_with("multipart/") || type.ends_with("xml")) {
    problems.push_back(
        {"headers", "a body is sent as JSON, a form or text, not as " + type});
  }
  if (encoding_ == Encoding::kForm && !body_.is_object() &&
      !body_.is_string()) {
    problems.push_back({"body_template",
                        "body_template must be a mapping for a form or a GET"});
  }
}

StatusOr<HttpRequest> RequestTemplate::Fill(const Lookup& lookup) const {
  HttpRequest request{.method = method_,
                      .body = FillBody(lookup),
                      .is_whole = EndsWithLastEvent};
  Url url = *url_;
  url.path = FillText(url.path, lookup, EncodeUrlPart);
  url.query = FillText(url.query, lookup, EncodeUrlPart);
  if (method_ == "GET") {
    AppendText(url.query, std::exchange(request.body, ""), "&");
  }
  request.url = url.ToString();
  for (const auto& [name, value] : headers_) {
    if (const auto sole = SoleValue(value, lookup); sole && sole->is_null()) {
      continue;
    }
    if (Status added = AddFilledHeader(name, FillText(value, lookup, Unescaped),
                                       request.headers);
        !added.ok()) {
      return added;
    }
  }
  return request;
}

std::string RequestTemplate::FillBody(const Lookup& lookup) const {
  if (encoding_ == Encoding::kJson)
    return DumpWireJson(FillTree(body_, lookup));
  if (body_.is_object()) return EncodeForm(FillTree(body_, lookup));
  const std::string_view text = StringAt(body_, "");
  return encoding_ == Encoding::kForm
             ? FillText(Trim(text), lookup, EncodeUrlPart)
             : JsonAsText(FillTree(body_, lookup));
}

}  // namespace vectorguard
