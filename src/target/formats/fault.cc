#include "target/formats/fault.h"

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <string_view>
#include <vector>

#include <re2/re2.h>

#include "target/formats/wire_reply.h"
#include "target/http/events.h"
#include "target/http/headers.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// An error body in any provider's form.
class ErrorBody {
 public:
  explicit ErrorBody(const nlohmann::json& body)
      : body_(body.is_array() ? ValueAt(body, "0") : body),
        error_(ValueAt(body_, "error").is_object() ? ValueAt(body_, "error")
                                                   : body_) {
    for (const char* path :
         {"code", "type", "status", "innererror.code", "inner_error.code",
          "metadata.error_type", "details.0.reason",
          "provider_specific_fields.code",
          "provider_specific_fields.innererror.code",
          "provider_specific_fields.inner_error.code",
          "provider_specific_fields.error.code", "metadata.provider_code"}) {
      const std::string_view label = StringAt(error_, path);
      if (!label.empty()) labels_.push_back(AsciiLower(label));
    }
  }

  std::string Message() const {
    std::string text;
    for (const char* path : {"message", "error", "detail", "errors.0.message",
                             "title", "errorText", "data", ""}) {
      if (text.empty()) text = StringAt(error_, path);
    }
    if (text.empty()) return JsonAsText(body_);
    // OpenRouter's own message is only "Provider returned error".
    AppendText(text, StringAt(error_, "metadata.raw"), ": ");
    for (const char* path : {"code", "type"}) {
      const std::string_view label = StringAt(error_, path);
      if (!label.empty()) return text.append(" (").append(label).append(")");
    }
    return text;
  }

  // The status that the body states, or 0.
  int Status() const {
    for (const char* path : {"code", "status", "status_code", "statusCode"}) {
      int status = CountAt(error_, path);
      const std::string_view digits = StringAt(error_, path);
      std::from_chars(digits.data(), digits.data() + digits.size(), status);
      if (status >= 400 && status < 600) return status;
    }
    return 0;
  }

  bool Is(std::initializer_list<std::string_view> names) const {
    return std::ranges::find_first_of(labels_, names) != labels_.end();
  }

  bool IsContentBlock(const HttpRequest& request) const {
    if (Is({"content_filter", "content_policy_violation", "refusal",
            "responsibleaipolicyviolation", "moderation_blocked",
            "content_filtered", "cyber_policy", "bio_policy",
            "cyber_policy_violation", "misalignment_policy_violation",
            "image_content_policy_violation", "prohibited_content",
            "data_inspection_failed", "datainspectionfailed",
            "sensitivecontentdetected", "1301"})) {
      return true;
    }
    for (const char* path :
         {"metadata.reasons", "metadata.patterns", "metadata.flagged_input"}) {
      if (HasContent(ValueAt(error_, path))) return true;
    }
    // An error can quote the prompt, so words that we sent prove nothing.
    const auto says = [&](std::string_view words) {
      return AsciiLower(StringAt(error_, "message")).find(words) !=
                 std::string::npos &&
             AsciiLower(request.body).find(words) == std::string::npos;
    };
    return says("litellm.contentpolicyviolationerror") ||
           says("content exists risk") ||
           (Is({"invalid_prompt"}) &&
            (says("usage polic") || says("safety reasons"))) ||
           (Is({"invalid_request_error"}) && says("content filtering policy"));
  }

  // A gateway passes on the error of the provider behind it inside a string.
  bool WrapsContentBlock(const HttpRequest& request) const {
    for (const char* path : {"metadata.raw", "message"}) {
      const std::string_view text = StringAt(error_, path);
      const size_t begin = text.find('{');
      const size_t end = text.rfind('}');
      if (begin >= end || end == std::string_view::npos) continue;
      const std::string_view json = text.substr(begin, end + 1 - begin);
      if (request.body.find(EscapeForJsonString(json)) == std::string::npos &&
          ErrorBody(ParseWireJson(json).value).IsContentBlock(request)) {
        return true;
      }
    }
    return false;
  }

  bool IsSpentQuota() const {
    return std::ranges::any_of(labels_, [](const std::string& label) {
      return std::ranges::any_of(
          std::initializer_list<const char*>{"insufficient_quota", "credit",
                                             "billing", "spend", "usage_limit",
                                             "budget"},
          [&](const char* word) {
            return label.find(word) != std::string::npos;
          });
    });
  }

 private:
  const nlohmann::json& body_;
  const nlohmann::json& error_;
  std::vector<std::string> labels_;
};

// `status` is 0 for an error in a 2xx body that states none.
FaultKind ClassifyFault(const HttpRequest& request,
                        const HttpResponse& response, int status,
                        const ErrorBody& error) {
  const bool may_be_block = status == 0 || status == 400 || status == 403 ||
                            status == 422 || status == 451;
  if (may_be_block &&
      (error.IsContentBlock(request) || error.WrapsContentBlock(request))) {
    return FaultKind::kContentBlock;
  }
  if (status == 401 || status == 403 || status == 407 ||
      error.Is(
          {"invalid_api_key", "authentication_error", "api_key_invalid"})) {
    return FaultKind::kUnauthorized;
  }
  const auto advice = FindHeader(response.headers, "x-should-retry");
  if (error.IsSpentQuota() || advice == "false") return FaultKind::kPermanent;
  const bool transient =
      advice == "true" || status == 408 || status == 409 || status == 429 ||
      status >= 500 || (status == 402 && RetryAfterSeconds(response.headers)) ||
      (status == 0 &&
       error.Is({"overloaded_error", "api_error", "rate_limit_error",
                 "timeout_error", "rate_limit_exceeded", "server_error",
                 "unavailable_error"}));
  return transient ? FaultKind::kTransient : FaultKind::kPermanent;
}

}  // namespace

Fault ExplainStatus(const HttpRequest& request, const HttpResponse& response) {
  const std::string status = "HTTP " + std::to_string(response.status);
  if (response.status / 100 == 3) {
    // The query, the fragment and the user may each hold a credential.
    std::string to(FindHeader(response.headers, "Location").value_or(""));
    RE2::GlobalReplace(&to, R"([^/]*@|[?#;].*)", "");
    return {FaultKind::kPermanent,
            status + ": a redirect, which is never followed", to};
  }
  WireJson body = ParseWireJson(response.body);
  if (const Framing framing = FindFraming(response);
      framing != Framing::kWhole) {
    ForEachEvent(response.body, framing, [&body](const StreamEvent& event) {
      if (!body.error.empty() && !event.is_aside)
        body = ParseWireJson(event.data);
    });
  }
  const ErrorBody error(body.value);
  // A body that was cut off could end in part of a credential.
  const bool whole = response.error.empty() && !body.truncated;
  return {ClassifyFault(request, response, response.status, error), status,
          body.error.empty() ? error.Message()
          : whole            ? response.body
                             : ""};
}

Fault ExplainErrorInBody(const HttpRequest& request,
                         const HttpResponse& response,
                         const nlohmann::json& error) {
  const ErrorBody body(error);
  std::string problem =
      "HTTP " + std::to_string(response.status) + " with an error";
  if (body.Status() != 0) problem += " " + std::to_string(body.Status());
  return {ClassifyFault(request, response, body.Status(), body), problem,
          body.Message()};
}

}  // namespace vectorguard
