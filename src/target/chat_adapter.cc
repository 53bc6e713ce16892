// The Chat Completions API: openai_like, generic, openrouter and nvidia.

#include <atomic>
#include <memory>
#include <string>
#include <utility>

#include "target/adapter_type.h"
#include "target/caller.h"
#include "target/completion.h"
#include "target/headers.h"
#include "target/model_request.h"
#include "target/provider.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// The ways in which servers disagree about a request, as bits.
constexpr unsigned kWantsMaxCompletionTokens = 1;
constexpr unsigned kRejectsStreamOptions = 2;

// The quirks that an error complains of.
unsigned QuirksIn(const Reply& reply) {
  if (reply.status_code != 400 && reply.status_code != 422) return 0;
  const std::string error = AsciiLower(reply.error);
  const auto says = [&error](std::string_view words) {
    return error.find(words) != std::string::npos;
  };
  unsigned quirks = says("stream_options") ? kRejectsStreamOptions : 0;
  if (says("max_tokens") && (says("unsupported") || says("not supported"))) {
    quirks |= kWantsMaxCompletionTokens;
  }
  return quirks;
}

// `message` with all that the provider's own form of it has beside.
nlohmann::json WithEcho(nlohmann::json message, const nlohmann::json& echo) {
  const nlohmann::json::array_t& calls = ArrayAt(echo, "tool_calls");
  if (calls.empty() || calls.size() != ArrayAt(message, "tool_calls").size()) {
    return message;
  }
  nlohmann::json whole = echo;
  whole["role"] = "assistant";
  for (size_t i = 0; i < calls.size(); ++i) {
    whole["tool_calls"][i].merge_patch(message["tool_calls"][i]);
  }
  return whole;
}

class ChatTarget : public Target {
 public:
  ChatTarget(const TargetSettings& settings, HttpRequest request,
             Transport& transport, Throttle& throttle)
      : caller_(settings, transport, throttle),
        request_(std::move(request)),
        parameters_(ModelParameters(settings)) {
    if (settings.seed) parameters_["seed"] = *settings.seed;
    if (settings.stream) parameters_["stream_options"]["include_usage"] = true;
    ApplyExtraBody(settings, parameters_);
    if (parameters_.contains("max_completion_tokens")) {
      parameters_.erase("max_tokens");
    }
    const StatusOr<Url> url = ModelUrl(settings);
    lacks_version_ = url->path == "/chat/completions";
    if (url->host == "api.openai.com") quirks_ = kWantsMaxCompletionTokens;
    if (settings.type == "openrouter") {
      // OpenRouter groups usage by this address, and nobody can own the name.
      AddDefaultHeader(request_.headers, "HTTP-Referer",
                       "https://vectorguard.invalid/");
      AddDefaultHeader(request_.headers, "X-Title", "VectorGuard");
    }
  }

  Conversation NewConversation() override {
    return [this, echoes = Echoes()](const Request& request) mutable {
      return KeepEcho(request, Ask(request, echoes), echoes);
    };
  }

 private:
  WireReply Ask(const Request& request, const Echoes& echoes) {
    unsigned quirks = quirks_;
    HttpRequest http = request_;
    http.body = Body(request, echoes, quirks);
    WireReply reading = caller_.Call(http, ReadChatResponse);
    while ((QuirksIn(reading.reply) & ~quirks) != 0) {
      quirks |= QuirksIn(reading.reply);
      std::string mended = Body(request, echoes, quirks);
      if (mended == http.body) break;
      http.body = std::move(mended);
      reading = caller_.Call(http, ReadChatResponse);
      if (reading.reply.status_code == 200) quirks_ |= quirks;
    }
    if (reading.reply.status_code == 404 && lacks_version_) {
      reading.reply.error += "; most servers want a base_url that ends in /v1";
    }
    return reading;
  }

  std::string Body(const Request& request, const Echoes& echoes,
                   unsigned quirks) const {
    nlohmann::json body = parameters_;
    if ((quirks & kRejectsStreamOptions) != 0) body.erase("stream_options");
    if ((quirks & kWantsMaxCompletionTokens) != 0 &&
        body.contains("max_tokens")) {
      body["max_completion_tokens"] = body["max_tokens"];
      body.erase("max_tokens");
    }
    nlohmann::json& messages = body["messages"];
    for (const Message& message : request.messages) {
      const auto echo = echoes.find(messages.size());
      messages.push_back(
          echo == echoes.end()
              ? ChatMessageJson(message)
              : WithEcho(ChatMessageJson(message), echo->second));
    }
    if (!request.tools.empty()) body["tools"] = ChatToolsJson(request.tools);
    return DumpWireJson(body);
  }

  const Caller caller_;
  HttpRequest request_;
  nlohmann::json parameters_;
  bool lacks_version_ = false;
  std::atomic<unsigned> quirks_ = 0;
};

StatusOr<std::unique_ptr<Target>> MakeChatTarget(const TargetSettings& settings,
                                                 Transport& transport,
                                                 Throttle& throttle) {
  StatusOr<HttpRequest> request = MakeModelRequest(settings);
  if (!request.ok()) return request.status();
  return {std::make_unique<ChatTarget>(settings, std::move(*request), transport,
                                       throttle)};
}

}  // namespace

constinit const AdapterType kChatAdapter = {.keys = kModelKeys,
                                            .check = CheckModelSettings,
                                            .describe = DescribeModel,
                                            .make = MakeChatTarget};

}  // namespace vectorguard
