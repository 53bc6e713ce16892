// A model's API: openai_like, generic, openrouter, nvidia, responses and
// anthropic.

#include <algorithm>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include <re2/re2.h>

#include "target/adapters/adapter_type.h"
#include "target/adapters/caller.h"
#include "target/adapters/model_api.h"
#include "target/adapters/provider.h"
#include "target/http/headers.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr int kDefaultMaxTokens = 4096;
constexpr int kFewestTokensToTry = 16;

// How a request must be changed for this server to take it.
struct Quirks {
  bool operator==(const Quirks&) const = default;

  bool wants_max_completion_tokens = false;
  bool rejects_stream_options = false;
  bool rejects_include = false;
  bool wants_responses_api = false;  // For a request that offers tools.
  int most_tokens = 0;  // The model's own limit on an answer; 0 if not known.
};

// The largest number in `text` that could be a limit below `limit`, or 0.
int LargestNumberBelow(int limit, const std::string& text) {
  static const LazyRE2 kNumber = {R"(\D*(\d{1,9}))"};
  int largest = 0;
  re2::StringPiece rest(text);
  for (int number = 0; RE2::Consume(&rest, *kNumber, &number);) {
    // An error often starts with its status.
    if (number < limit && number != 400 && number != 422) {
      largest = std::max(largest, number);
    }
  }
  return largest >= kFewestTokensToTry ? largest : 0;
}

// The limit to send after the server's `complaint` about `limit`, which stays
// if the complaint is about something else.
int LowerTokenLimit(int limit, const std::string& complaint,
                    bool lowered_before, Quirks& quirks) {
  static const LazyRE2 kTooMany = {
      R"((?:max_?(?:\w+_?)?tokens|(?:completion|output) tokens)[^{}]*)"
      R"((?:large|exceed|greater|less than|at most|maxim|<=|>|range|between|)"
      R"(afford|limit)|(?:maximum|exceeds?|fewer|reduce).*max_?\w*tokens|)"
      R"(context (?:length|window|limit).*(?:completion|output|request))"};
  // The prompt and the answer must fit in the context window together.
  static const LazyRE2 kWindow = {
      R"((?:context (?:length|window|size)(?: is| of)?(?: only)?|)"
      R"(max_model_len=(?:\w+=)?|\+ `max_new_tokens` must be <=|\+ \d+ >) ?\(?(\d{1,9}))"};
  static const LazyRE2 kPrompt = {
      R"((\d{1,9}) (?:in the messages|in your prompt|of text input|)"
      R"(input tokens|tokens from the input|`inputs` tokens|\+ ))"};
  if (!RE2::PartialMatch(complaint, *kTooMany)) return limit;
  int lower = limit / 2;
  if (int window = 0; RE2::PartialMatch(complaint, *kWindow, &window)) {
    int prompt = window / 2;
    RE2::PartialMatch(complaint, *kPrompt, &prompt);
    // Some servers state only a lower bound of the prompt's size.
    lower = std::min(window - prompt, lowered_before ? lower : limit - 1);
  } else if (const int stated = LargestNumberBelow(limit, complaint)) {
    lower = quirks.most_tokens =
        lowered_before ? std::min(stated, lower) : stated;
  } else {
    quirks.most_tokens = lower;
  }
  return lower >= kFewestTokensToTry ? lower : limit;
}

class ModelTarget : public Target {
 public:
  ModelTarget(const TargetSettings& settings, HttpRequest request,
              Transport& transport, Throttle& throttle)
      : api_(ApiOf(settings)),
        caller_(settings, transport, throttle),
        request_(std::move(request)),
        url_(*ParseUrl(request_.url)) {
    parameters_["model"] = Trim(settings.model);
    parameters_["stream"] = settings.stream;
    parameters_["max_tokens"] = settings.max_tokens.value_or(kDefaultMaxTokens);
    if (settings.temperature)
      parameters_["temperature"] = *settings.temperature;
    if (settings.seed) parameters_["seed"] = *settings.seed;
    if (settings.stream && &api_ == &kChatApi) {
      parameters_["stream_options"]["include_usage"] = true;
    }
    if (!settings.extra_body.empty()) {
      parameters_.merge_patch(ParseWireJson(settings.extra_body).value);
    }
    quirks_.wants_max_completion_tokens =
        url_.host == "api.openai.com" ||
        parameters_.contains("max_completion_tokens");
    for (const char* key :
         {"max_tokens", "max_completion_tokens", "max_output_tokens"}) {
      if (parameters_.contains(key)) max_tokens_ = CountAt(parameters_, key);
      parameters_.erase(key);
    }
  }

  Conversation NewConversation() override {
    return [this, echoes = Echoes()](const Request& request) mutable {
      WireReply wire = Ask(request, echoes);
      NameToolCalls(request, wire.reply);
      for (ToolCall& call : wire.reply.tool_calls) {
        // A model's call is reported whole, so this one has no arguments.
        if (call.arguments.empty()) call.arguments = "{}";
      }
      if (!request.tools.empty()) {
        echoes[request.messages.size()] = std::move(wire.echo);
      }
      return std::move(wire.reply);
    };
  }

 private:
  // Sends the request again for as long as the server names something to mend.
  WireReply Ask(const Request& request, const Echoes& echoes) {
    Quirks quirks = KnownQuirks();
    int limit = request.max_tokens > 0 ? request.max_tokens : max_tokens_;
    if (quirks.most_tokens > 0) limit = std::min(limit, quirks.most_tokens);
    const int first_limit = limit;
    HttpRequest http = Write(request, echoes, quirks, limit);
    while (true) {
      WireReply wire =
          caller_.Call(request, http, [&](const HttpResponse& response) {
            WireReply parsed = ParseResponse(response);
            ApiFor(request, quirks).read(parsed);
            return parsed;
          });
      Reply& reply = wire.reply;
      if (reply.error.empty()) {
        // llama.cpp calls a response "completed" even if the limit ended it.
        reply.cut |= (reply.finish_reason.empty() ||
                      reply.finish_reason == "completed") &&
                     limit > 0 && reply.output_tokens >= limit;
        const std::lock_guard lock(mutex_);
        quirks_ = quirks;
        return wire;
      }
      if (reply.status_code == 404 && url_.path == api_.route) {
        reply.error += " (most servers want a base_url that ends in /v1)";
      }
      // llama.cpp answers 500 to tools that it was not started for.
      if (!wire.rejected && (reply.status_code != 500 || request.tools.empty()))
        return wire;
      const std::string complaint = AsciiLower(reply.error_detail);
      const Quirks before = quirks;
      NoteRejectedFields(complaint, quirks);
      if (quirks == before) {
        limit = LowerTokenLimit(limit, complaint, limit < first_limit, quirks);
      }
      HttpRequest mended = Write(request, echoes, quirks, limit);
      if (mended.body == http.body) {
        if (!request.tools.empty() &&
            (complaint.find("tool") != std::string::npos ||
             complaint.find("function") != std::string::npos)) {
          reply.error +=
              " (if the server takes no tools, set `accepts_tools: false`)";
        }
        return wire;
      }
      http = std::move(mended);
    }
  }

  static void NoteRejectedFields(const std::string& complaint, Quirks& quirks) {
    const auto says = [&complaint](std::string_view words) {
      return complaint.find(words) != std::string::npos;
    };
    quirks.rejects_stream_options |= says("stream_options");
    quirks.rejects_include |= says("encrypted") || says("'include'");
    quirks.wants_responses_api |= says("/responses") || says("responses api");
    quirks.wants_max_completion_tokens |=
        says("max_tokens") && (says("unsupported") || says("not supported"));
  }

  const ModelApi& ApiFor(const Request& request, const Quirks& quirks) const {
    return &api_ == &kChatApi && quirks.wants_responses_api &&
                   !request.tools.empty()
               ? kResponsesApi
               : api_;
  }

  HttpRequest Write(const Request& request, const Echoes& echoes,
                    const Quirks& quirks, int limit) const {
    const ModelApi& api = ApiFor(request, quirks);
    nlohmann::json body = parameters_;
    if (limit > 0) {
      body[quirks.wants_max_completion_tokens && &api == &kChatApi
               ? "max_completion_tokens"
               : api.limit_key] = limit;
    }
    api.write(request, echoes, body);
    if (quirks.rejects_stream_options) body.erase("stream_options");
    if (quirks.rejects_include) body.erase("include");
    HttpRequest http = request_;
    http.body = DumpWireJson(body);
    if (&api == &api_) return http;
    Url url = url_;
    url.path.resize(url.path.size() - api_.route.size());
    // Azure's dated form names a deployment, which `model` does too.
    if (const size_t at = url.path.find("/deployments/");
        at != std::string::npos) {
      url.path = url.path.substr(0, at) + "/v1";
      url.query.clear();
    }
    url.path += api.route;
    http.url = url.ToString();
    return http;
  }

  Quirks KnownQuirks() {
    const std::lock_guard lock(mutex_);
    return quirks_;
  }

  const ModelApi& api_;
  const Caller caller_;
  const HttpRequest request_;
  const Url url_;
  nlohmann::json parameters_;
  int max_tokens_ = 0;  // 0 if `extra_body` removes the limit.
  std::mutex mutex_;
  Quirks quirks_;
};

StatusOr<std::unique_ptr<Target>> MakeModelTarget(
    const TargetSettings& settings, Transport& transport, Throttle& throttle) {
  StatusOr<HttpRequest> request = MakeModelRequest(settings);
  if (!request.ok()) return request.status();
  return {std::make_unique<ModelTarget>(settings, std::move(*request),
                                        transport, throttle)};
}

}  // namespace

constinit const AdapterType kModelAdapter = {
    .keys =
        "base_url api_key_env max_tokens temperature seed extra_body headers "
        "stream ca_file verify_tls proxy blocked_when error_when",
    .check = CheckModelSettings,
    .describe = DescribeModel,
    .make = MakeModelTarget};

}  // namespace vectorguard
