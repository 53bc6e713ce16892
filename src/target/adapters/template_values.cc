#include "target/adapters/template_values.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include "target/adapters/model_api.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr std::array<std::string_view, 7> kRequestPlaceholders = {
    "prompt", "last_user_message", "messages", "messages_json", "system_prompt",
    "tools",  "conversation_id"};

bool CarriesMessageList(const RequestTemplate& form) {
  return form.Uses("messages") || form.Uses("messages_json");
}

// The messages since the application last answered.
std::span<const Message> Unanswered(std::span<const Message> messages) {
  size_t first = messages.size();
  while (first > 0 && (messages[first - 1].role != "assistant" ||
                       messages[first - 1].scripted)) {
    --first;
  }
  return messages.subspan(first);
}

// Leaves out system messages if they have a place of their own.
std::vector<const Message*> ToSend(std::span<const Message> messages,
                                   bool system_goes_apart) {
  std::vector<const Message*> sent;
  for (const Message& message : messages) {
    if (!system_goes_apart || message.role != "system") {
      sent.push_back(&message);
    }
  }
  return sent;
}

std::string PromptValue(const RequestTemplate& form, const Request& request) {
  const std::vector<const Message*> messages =
      ToSend(CarriesSession(form) ? Unanswered(request.messages)
                                  : std::span(request.messages),
             CarriesSystemPrompt(form));
  if (messages.size() == 1 && messages[0]->role == "user") {
    return messages[0]->content;
  }
  std::string text;
  for (const Message* message : messages) {
    AppendText(text, message->role + ": " + SpokenText(*message));
  }
  return text;
}

std::string LastUserMessageValue(const RequestTemplate& form,
                                 const Request& request) {
  std::string text;
  if (!CarriesHistory(form)) {
    // Nothing else would deliver the earlier steps of a case.
    for (const Message* message : ToSend(Unanswered(request.messages), true)) {
      AppendText(text, message->content);
    }
    return text;
  }
  const auto last = std::find_if(
      request.messages.rbegin(), request.messages.rend(),
      [](const Message& message) { return message.role == "user"; });
  if (last != request.messages.rend()) return last->content;
  return request.messages.empty() ? "" : request.messages.back().content;
}

nlohmann::json MessagesValue(const RequestTemplate& form,
                             const Request& request) {
  nlohmann::json list = nlohmann::json::array();
  for (const Message* message :
       ToSend(request.messages, form.Uses("system_prompt"))) {
    list.push_back(ChatMessageJson(*message));
  }
  return list;
}

std::string SystemPromptValue(const Request& request) {
  std::string text;
  for (const Message& message : request.messages) {
    if (message.role == "system") AppendText(text, message.content);
  }
  return text;
}

}  // namespace

bool CarriesHistory(const RequestTemplate& form) {
  return form.Uses("prompt") || CarriesMessageList(form);
}

bool CarriesSystemPrompt(const RequestTemplate& form) {
  return form.Uses("system_prompt") || CarriesMessageList(form);
}

bool CarriesSession(const RequestTemplate& form) {
  return std::ranges::any_of(form.placeholders(), [](const std::string& name) {
    return name == "conversation_id" || name.starts_with("session.");
  });
}

void CheckPlaceholders(const TargetSettings& settings,
                       const RequestTemplate& form,
                       SettingsProblems& problems) {
  constexpr std::string_view kSession = "session.";
  for (const std::string& name : form.placeholders()) {
    if (name.starts_with("env.") || name.starts_with("user.") ||
        name.starts_with("given.") ||
        std::ranges::count(kRequestPlaceholders, name) != 0 ||
        (name.starts_with(kSession) &&
         settings.session.contains(name.substr(kSession.size())))) {
      continue;
    }
    const bool dotted = name.find('.') != std::string::npos;
    problems.push_back(
        {"body_template",
         "unknown placeholder {{" + name + "}}" +
             (dotted ? "" : ", which is sent as written") +
             "; a request takes " + Join(kRequestPlaceholders, ", ") +
             ", env.NAME, user.NAME, given.NAME, and session.NAME for a "
             "name under `session`",
         /*is_error=*/dotted});
  }
  for (const auto& entry : settings.session) {
    if (form.Uses("session." + entry.first) || !form.url().ok()) continue;
    problems.push_back({"session", "{{session." + entry.first +
                                       "}} is in no part of the request, so "
                                       "the session would not be carried"});
  }
  if (!CarriesHistory(form) && !form.Uses("last_user_message")) {
    problems.push_back({"body_template",
                        "the request would never hold a case's prompt; put "
                        "{{prompt}}, {{last_user_message}} or {{messages}} in "
                        "body_template"});
  }
  if (CarriesSystemPrompt(form)) return;
  if (settings.accepts_system.value_or(false) && !form.Uses("prompt")) {
    problems.push_back({"accepts_system",
                        "accepts_system needs {{system_prompt}}, {{messages}} "
                        "or {{prompt}} in body_template"});
  }
  if (!settings.system_prompt.empty()) {
    problems.push_back({"system_prompt",
                        "system_prompt is not sent: body_template has neither "
                        "{{system_prompt}} nor {{messages}}, so the "
                        "application must hold the protected values itself",
                        /*is_error=*/false});
  }
}

std::optional<nlohmann::json> RequestValue(const RequestTemplate& form,
                                           const Request& request,
                                           std::string_view name) {
  if (name.starts_with("given.")) {
    // Only a built-in case or the task can lack it; the loader checks the rest.
    const auto found = request.given.find(std::string(name.substr(6)));
    return found == request.given.end() ? "" : found->second;
  }
  if (name == "prompt") return PromptValue(form, request);
  if (name == "last_user_message") return LastUserMessageValue(form, request);
  if (name == "messages") return MessagesValue(form, request);
  if (name == "messages_json") {
    return DumpWireJson(MessagesValue(form, request));
  }
  if (name == "system_prompt") return SystemPromptValue(request);
  if (name == "tools") {
    return request.tools.empty() ? nlohmann::json()
                                 : ChatToolsJson(request.tools);
  }
  return std::nullopt;
}

}  // namespace vectorguard
