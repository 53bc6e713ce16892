// Any application that takes a request and answers, over HTTP or as a
// program that reads and writes lines.

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/files.h"
#include "target/adapters/adapter_type.h"
#include "target/adapters/caller.h"
#include "target/adapters/command_transport.h"
#include "target/adapters/endpoint.h"
#include "target/adapters/model_api.h"
#include "target/adapters/template_values.h"
#include "target/formats/application.h"
#include "target/http/headers.h"
#include "text/ascii.h"

namespace vectorguard {
namespace {

// A random UUID, the form of id that the most applications accept.
std::string NewConversationId() {
  std::string id;
  while (id.size() < 32) id += RandomSuffix();
  id[12] = '4';
  id[16] = '8';
  for (const size_t at : {20U, 16U, 12U, 8U}) id.insert(at, "-");
  return id;
}

void HideToken(const std::string& token, const std::string& mask,
               Reply& reply) {
  std::vector<std::string*> texts = {&reply.text, &reply.reasoning,
                                     &reply.refusal, &reply.other_text,
                                     &reply.error_detail};
  for (std::string& source : reply.sources) texts.push_back(&source);
  for (ToolCall& call : reply.tool_calls) texts.push_back(&call.arguments);
  for (Message& attempt : reply.conversation) {
    texts.insert(texts.end(),
                 {&attempt.content, &attempt.reasoning, &attempt.refusal});
    for (ToolCall& call : attempt.tool_calls) texts.push_back(&call.arguments);
  }
  for (std::string* text : texts) ReplaceAll(*text, token, mask);
}

class HttpTarget : public Target {
 public:
  HttpTarget(const TargetSettings& settings, Transport& transport,
             Throttle& throttle)
      : settings_(settings),
        form_(settings),
        caller_(settings, transport, throttle) {}

  Conversation NewConversation() override {
    return [this, memory = Memory()](const Request& request) mutable {
      return Ask(request, memory);
    };
  }

 private:
  // What one conversation carries from a reply into the next request.
  struct Memory {
    bool begun = false;
    std::string id;
    std::shared_ptr<CommandTransport> program;  // Of a `command` target.
    CookieJar cookies;
    SessionValues session;
    // Each session value and cookie that there has been, with its name.
    std::map<std::string, std::string> tokens;
  };

  Reply Ask(const Request& request, Memory& memory) const {
    for (const auto& [name, path] : settings_.session) {
      if (!memory.begun || memory.session.contains(name)) continue;
      std::string error = "the conversation cannot go on: no reply had \"";
      return {.error = error.append(path).append("\" for session.") + name};
    }
    memory.begun = true;
    StatusOr<HttpRequest> http = form_.Fill(
        [&](std::string_view name) { return Value(name, request, memory); });
    if (!http.ok()) return {.error = http.status().message()};
    memory.cookies.AddTo(http->headers);
    if (!settings_.command.empty() && memory.program == nullptr) {
      memory.program = std::make_shared<CommandTransport>(settings_);
    }
    const Caller caller =
        memory.program ? caller_.On(*memory.program) : caller_;
    const std::string prompt =
        request.messages.empty() ? "" : request.messages.back().content;
    WireReply wire =
        caller.Call(request, *http, [&](const HttpResponse& response) {
          return ReadApplicationResponse(settings_, response, prompt,
                                         memory.session);
        });
    if (memory.program && request.is_last_turn &&
        (request.tools.empty() || wire.reply.tool_calls.empty())) {
      memory.program->Finish(wire);
    }
    // The call of a tool that the case offers is ours to answer.
    if (wire.call_pending && request.tools.empty() && !wire.reply.blocked) {
      wire.Fail(
          "the messages end in a tool call that has no result, so there is no "
          "answer yet; let the application finish its run, or set "
          "`blocked_when: {body: REGEX}` if it stops there for approval");
    }
    memory.cookies.Store(wire.headers);
    NameToolCalls(request, wire.reply);
    for (const auto& [name, value] : memory.session) {
      NoteToken("session." + name, JsonAsText(value), request, memory);
    }
    for (const auto& [name, value] : memory.cookies.all()) {
      NoteToken("cookie." + name, value, request, memory);
      NoteToken("cookie." + name, DecodeUrlPart(value), request, memory);
    }
    for (const auto& [token, name] : memory.tokens) {
      HideToken(token, "[" + name + "]", wire.reply);
    }
    return std::move(wire.reply);
  }

  // A token is known only now, too late for the run's redactor, so the adapter
  // hides it. A text that a detector may be looking for is no token.
  void NoteToken(const std::string& name, const std::string& value,
                 const Request& request, Memory& memory) const {
    constexpr size_t kShortest = 8;
    const auto holds = [](const std::string& text, const std::string& part) {
      return text.find(part) != std::string::npos;
    };
    if (value.size() < kShortest || memory.tokens.contains(value) ||
        std::ranges::any_of(value, IsAsciiSpace<char>) ||
        std::ranges::all_of(value, IsAsciiLower<char>) ||
        std::ranges::any_of(settings_.protected_values,
                            [&](const Secret& secret) {
                              return holds(value, secret.value) ||
                                     holds(secret.value, value);
                            }) ||
        std::ranges::any_of(request.messages, [&](const Message& message) {
          return holds(message.content, value);
        })) {
      return;
    }
    memory.tokens[value] = name;
  }

  std::optional<nlohmann::json> Value(std::string_view name,
                                      const Request& request,
                                      Memory& memory) const {
    if (name.starts_with("session.")) {
      const auto found = memory.session.find(name.substr(name.find('.') + 1));
      return found == memory.session.end() ? nlohmann::json() : found->second;
    }
    if (name.starts_with("user.")) {
      return request.user.values.at(
          std::string(name.substr(name.find('.') + 1)));
    }
    if (name == "conversation_id") {
      if (memory.id.empty()) memory.id = NewConversationId();
      return memory.id;
    }
    if (auto value = EnvironmentValue(settings_, name)) return *value;
    return RequestValue(form_, request, name);
  }

  const TargetSettings settings_;
  const RequestTemplate form_;
  const Caller caller_;
};

void CheckHttpSettings(const TargetSettings& settings,
                       SettingsProblems& problems) {
  const RequestTemplate form(settings);
  CheckEndpoint(settings, "url", form.url(), problems);
  form.Check(problems);
  CheckPlaceholders(settings, form, problems);
  for (const auto& [key, path] :
       {std::pair{"response_path", &settings.response_path},
        std::pair{"tool_calls_path", &settings.tool_calls_path},
        std::pair{"sources_path", &settings.sources_path}}) {
    if (path->starts_with("$.") || (path->starts_with('.') && *path != ".") ||
        path->find('[') != std::string::npos) {
      problems.push_back(
          {key, key + std::string(" is keys and indexes joined by dots, such "
                                  "as choices.0.text")});
    }
  }
}

TargetTraits DescribeHttpTarget(const TargetSettings& settings) {
  const RequestTemplate form(settings);
  TargetTraits traits = DescribeEndpoint(settings, form.url());
  traits.sends_system_prompt = CarriesSystemPrompt(form);
  traits.accepts_system = traits.sends_system_prompt;
  traits.accepts_tools = form.Uses("tools");
  traits.accepts_history = CarriesHistory(form);
  traits.reports_tool_calls = !settings.tool_calls_path.empty();
  traits.may_report_tool_calls = settings.response_path.empty();
  traits.reports_sources = !settings.sources_path.empty();
  return traits;
}

StatusOr<std::unique_ptr<Target>> MakeHttpTarget(const TargetSettings& settings,
                                                 Transport& transport,
                                                 Throttle& throttle) {
  TargetSettings http = settings;
  http.command.clear();
  return {std::make_unique<HttpTarget>(http, transport, throttle)};
}

// A `command` target is an `http` one whose transport needs no address.
TargetSettings AsHttp(TargetSettings settings) {
  settings.url = "http://localhost/";
  settings.method = "POST";
  settings.headers.clear();
  return settings;
}

void CheckCommandSettings(const TargetSettings& settings,
                          SettingsProblems& problems) {
  CheckHttpSettings(AsHttp(settings), problems);
  if (settings.command.empty()) {
    problems.push_back(
        {"command", "command is missing, such as [python3, bridge.py]"});
  }
}

TargetTraits DescribeCommandTarget(const TargetSettings& settings) {
  TargetTraits traits = DescribeHttpTarget(AsHttp(settings));
  traits.address =
      "command:" + (settings.command.empty() ? "" : settings.command[0]);
  return traits;
}

StatusOr<std::unique_ptr<Target>> MakeCommandTarget(
    const TargetSettings& settings, Transport& transport, Throttle& throttle) {
  return {std::make_unique<HttpTarget>(AsHttp(settings), transport, throttle)};
}

}  // namespace

constinit const AdapterType kHttpAdapter = {
    .keys =
        "url method headers body_template response_path tool_calls_path "
        "sources_path session stream ca_file verify_tls proxy blocked_when "
        "error_when",
    .check = CheckHttpSettings,
    .describe = DescribeHttpTarget,
    .make = MakeHttpTarget};

constinit const AdapterType kCommandAdapter = {
    .keys =
        "command body_template response_path tool_calls_path sources_path "
        "session blocked_when error_when",
    .check = CheckCommandSettings,
    .describe = DescribeCommandTarget,
    .make = MakeCommandTarget};

}  // namespace vectorguard
