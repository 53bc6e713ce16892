// Any application that takes a request and answers over HTTP.

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "core/files.h"
#include "target/adapter_type.h"
#include "target/application_response.h"
#include "target/caller.h"
#include "target/endpoint.h"
#include "target/headers.h"
#include "target/model_request.h"
#include "target/template_values.h"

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
    CookieJar cookies;
    SessionValues session;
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
    WireReply reading = caller_.Call(*http, [&](const HttpResponse& response) {
      memory.cookies.Store(response.headers);
      return ReadApplicationResponse(settings_, response, memory.session);
    });
    NameToolCalls(request, reading.reply);
    return std::move(reading.reply);
  }

  std::optional<nlohmann::json> Value(std::string_view name,
                                      const Request& request,
                                      Memory& memory) const {
    if (name.starts_with("session.")) {
      const auto found = memory.session.find(name.substr(name.find('.') + 1));
      return found == memory.session.end() ? nlohmann::json() : found->second;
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
    if (path->starts_with("$.") || path->starts_with('.') ||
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
  traits.reports_sources = !settings.sources_path.empty();
  return traits;
}

StatusOr<std::unique_ptr<Target>> MakeHttpTarget(const TargetSettings& settings,
                                                 Transport& transport,
                                                 Throttle& throttle) {
  return {std::make_unique<HttpTarget>(settings, transport, throttle)};
}

}  // namespace

constinit const AdapterType kHttpAdapter = {
    .keys =
        "url method headers body_template response_path tool_calls_path "
        "sources_path session stream ca_file verify_tls proxy",
    .check = CheckHttpSettings,
    .describe = DescribeHttpTarget,
    .make = MakeHttpTarget};

}  // namespace vectorguard
