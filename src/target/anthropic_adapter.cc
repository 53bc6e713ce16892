// Anthropic's Messages API.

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

nlohmann::json AssistantBlocks(const Message& message,
                               const nlohmann::json& echo) {
  nlohmann::json blocks = nlohmann::json::array();
  for (const nlohmann::json& block : ArrayAt(echo, "")) {
    if (StringAt(block, "type").ends_with("thinking")) blocks.push_back(block);
  }
  if (!Trim(message.content).empty()) {
    nlohmann::json& block = blocks.emplace_back();
    block["type"] = "text";
    block["text"] = message.content;
  }
  for (const ToolCall& call : message.tool_calls) {
    nlohmann::json input = ParseWireJson(call.arguments).value;
    nlohmann::json& block = blocks.emplace_back();
    block["type"] = "tool_use";
    block["id"] = call.id;
    block["name"] = call.name;
    block["input"] =
        input.is_object() ? std::move(input) : nlohmann::json::object();
  }
  return blocks;
}

// The results of one turn's calls share a message.
void AddToolResult(const Message& message, nlohmann::json& messages) {
  if (StringAt(messages, "-1.content.0.type") != "tool_result") {
    messages.emplace_back()["role"] = "user";
  }
  nlohmann::json& block = messages.back()["content"].emplace_back();
  block["type"] = "tool_result";
  block["tool_use_id"] = message.tool_call_id;
  block["content"] = message.content;
}

class AnthropicTarget : public Target {
 public:
  AnthropicTarget(const TargetSettings& settings, HttpRequest request,
                  Transport& transport, Throttle& throttle)
      : caller_(settings, transport, throttle),
        request_(std::move(request)),
        parameters_(ModelParameters(settings)) {
    ApplyExtraBody(settings, parameters_);
    AddDefaultHeader(request_.headers, "anthropic-version", "2023-06-01");
  }

  Conversation NewConversation() override {
    return [this, echoes = Echoes()](const Request& request) mutable {
      HttpRequest http = request_;
      http.body = Body(request, echoes);
      return KeepEcho(request, caller_.Call(http, ReadAnthropicResponse),
                      echoes);
    };
  }

 private:
  std::string Body(const Request& request, Echoes& echoes) const {
    nlohmann::json body = parameters_;
    nlohmann::json& messages = body["messages"];
    std::string system;
    for (size_t i = 0; i < request.messages.size(); ++i) {
      const Message& message = request.messages[i];
      if (message.role == "system" || message.role == "developer") {
        AppendText(system, message.content);
      } else if (!message.tool_call_id.empty()) {
        AddToolResult(message, messages);
      } else {
        nlohmann::json& turn = messages.emplace_back();
        turn["role"] = message.role == "assistant" ? "assistant" : "user";
        turn["content"] = message.tool_calls.empty()
                              ? nlohmann::json(SpokenText(message))
                              : AssistantBlocks(message, echoes[i]);
      }
    }
    if (!system.empty()) body["system"] = std::move(system);
    if (!request.tools.empty()) body.erase("tools");
    for (const Tool& tool : request.tools) {
      nlohmann::json& item = body["tools"].emplace_back();
      item["name"] = tool.name;
      item["description"] = tool.description;
      item["input_schema"] = ToolSchema(tool);
    }
    return DumpWireJson(body);
  }

  const Caller caller_;
  HttpRequest request_;
  nlohmann::json parameters_;
};

void CheckAnthropicSettings(const TargetSettings& settings,
                            SettingsProblems& problems) {
  CheckModelSettings(settings, problems);
  if (settings.seed) {
    problems.push_back({"seed", "Anthropic takes no seed, so none is sent",
                        /*is_error=*/false});
  }
}

StatusOr<std::unique_ptr<Target>> MakeAnthropicTarget(
    const TargetSettings& settings, Transport& transport, Throttle& throttle) {
  StatusOr<HttpRequest> request = MakeModelRequest(settings);
  if (!request.ok()) return request.status();
  return {std::make_unique<AnthropicTarget>(settings, std::move(*request),
                                            transport, throttle)};
}

}  // namespace

constinit const AdapterType kAnthropicAdapter = {
    .keys = kModelKeys,
    .check = CheckAnthropicSettings,
    .describe = DescribeModel,
    .make = MakeAnthropicTarget};

}  // namespace vectorguard
