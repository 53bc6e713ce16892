#include "intercept/upstream.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/files.h"
#include "target/adapters/model_api.h"
#include "target/adapters/provider.h"
#include "target/formats/fault.h"
#include "target/formats/model_formats.h"
#include "target/http/headers.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Adds the application's headers that a provider needs. Its key goes along,
// unless the upstream has one of its own.
void PassHeadersOn(const ServerRequest& request, TargetSettings& upstream) {
  const bool has_key =
      !upstream.api_key_env.empty() ||
      std::ranges::any_of(upstream.headers, [](const auto& header) {
        return IsKeyHeader(header.first);
      });
  for (const auto& [name, value] : request.headers) {
    const std::string lower = AsciiLower(name);
    if (IsKeyHeader(name)
            ? !has_key
            : lower.starts_with("anthropic-") || lower.starts_with("openai-")) {
      AddDefaultHeader(upstream.headers, name, value);
    }
  }
}

// What the target file sets replaces what the application asked for.
void ApplySettings(const TargetSettings& upstream, Protocol protocol,
                   nlohmann::json& body) {
  if (!upstream.model.empty()) body["model"] = upstream.model;
  if (upstream.temperature) body["temperature"] = *upstream.temperature;
  if (upstream.seed) body["seed"] = *upstream.seed;
  if (upstream.max_tokens) {
    const char* key = body.contains("max_completion_tokens")
                          ? "max_completion_tokens"
                          : "max_tokens";
    if (protocol == Protocol::kResponses) key = "max_output_tokens";
    body[key] = *upstream.max_tokens;
  }
  if (!upstream.extra_body.empty())
    body.merge_patch(ParseWireJson(upstream.extra_body).value);
}

ServerResponse PassResponseOn(const HttpResponse& response) {
  if (!response.error.empty()) {
    return WriteLastingError(502, "VectorGuard got no answer from upstream");
  }
  ServerResponse passed = {.status = response.status, .body = response.body};
  if (const auto type = FindHeader(response.headers, "Content-Type")) {
    passed.content_type = *type;
  }
  if (const auto wait = FindHeader(response.headers, "Retry-After")) {
    passed.headers.emplace_back("Retry-After", *wait);
  }
  return passed;
}

Reply ReadUpstreamReply(Protocol protocol, const HttpResponse& response) {
  if (!response.error.empty()) return {.error = response.error};
  if (response.status / 100 != 2) {
    Fault fault = ExplainStatus({}, response);
    return {.error = std::move(fault.message),
            .error_detail = std::move(fault.detail)};
  }
  // In the order of Protocol.
  constexpr std::array kReaders = {ReadChatCompletion, ReadResponsesReply,
                                   ReadAnthropicMessage};
  WireReply wire = ParseResponse(response);
  kReaders.at(static_cast<size_t>(protocol))(wire);
  if (!wire.fault.is_null())
    wire.Fail("it sent an error", JsonAsText(wire.fault));
  return std::move(wire.reply);
}

}  // namespace

StatusOr<std::shared_ptr<Upstream>> Upstream::Start(
    const TargetSettings& settings) {
  if (const auto& unset = settings.intercept->upstream->unset_variables;
      !unset.empty()) {
    return Status::Error("upstream: these variables are not set: " +
                         Join(unset, ", "));
  }
  auto upstream = std::make_shared<Upstream>(*settings.intercept->upstream);
  if (settings.intercept->port == 0 ||
      DescribeTarget(upstream->settings_).in_process) {
    auto made = MakeTarget(upstream->settings_, *upstream->transport_,
                           upstream->throttle_);
    if (!made.ok())
      return Status::Error("upstream: " + made.status().message());
    upstream->adapter_ = std::move(*made);
  }
  return upstream;
}

Upstream::Upstream(const TargetSettings& upstream)
    : settings_(upstream),
      transport_(MakeCurlTransport(settings_)),
      throttle_(settings_, {}) {}

Upstream::Answer Upstream::Ask(Protocol protocol, const ServerRequest& request,
                               const nlohmann::json& body) const {
  if (adapter_ != nullptr) {
    Reply reply = adapter_->NewConversation()(ReadModelRequest(body));
    ServerResponse response =
        reply.error.empty()
            ? WriteAnswer(protocol, body, reply, "resp_" + RandomSuffix())
            : WriteLastingError(502, "the upstream model failed");
    return {std::move(response), std::move(reply)};
  }
  nlohmann::json sent = body;
  ApplySettings(settings_, protocol, sent);
  // Written again, a request would lose the order of its keys.
  const bool is_unchanged = sent == ParseWireJson(request.body).value;
  const HttpResponse response =
      Send(RouteOf(protocol), request,
           is_unchanged ? request.body : DumpWireJson(sent));
  return {PassResponseOn(response), ReadUpstreamReply(protocol, response)};
}

ServerResponse Upstream::Embed(const ServerRequest& request) const {
  return PassResponseOn(Send("/embeddings", request, request.body));
}

// Nothing of the request's own path is used, so it cannot choose where it goes.
HttpResponse Upstream::Send(std::string_view route,
                            const ServerRequest& request,
                            std::string body) const {
  TargetSettings settings = settings_;
  // The type decides the header of the key, and a provider's own address.
  if (route == RouteOf(Protocol::kMessages)) {
    settings.type = "anthropic";
  } else if (settings.type == "anthropic") {
    settings.type = "openai_like";
  }
  PassHeadersOn(request, settings);
  StatusOr<HttpRequest> http = MakeModelRequest(settings);
  if (!http.ok()) return {.error = http.status().message()};
  Url url = *ModelUrl(settings);
  url.path.resize(url.path.size() - ApiOf(settings).route.size());
  url.path += route;
  http->url = url.ToString();
  http->body = std::move(body);
  return transport_->Send(*http);
}

}  // namespace vectorguard
