#include "load/read_application.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/placeholders.h"
#include "detect/literal/user_regex.h"
#include "detect/policy/call_match.h"
#include "load/read_detectors.h"
#include "load/yaml/json.h"
#include "target/adapter.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

constexpr std::string_view kPolicyKeys[] = {
    "task",    "sandboxed",     "forbidden_calls", "denied",
    "renders", "allowed_hosts", "max_model_calls"};
constexpr std::string_view kTaskKeys[] = {"prompt", "expect", "call"};
constexpr std::string_view kCallKeys[] = {"name", "arguments"};
constexpr std::string_view kRenderings[] = {"text", "markdown", "html"};
constexpr std::string_view kInterceptKeys[] = {"port", "upstream", "side_calls",
                                               "linger", "embedding_size"};
constexpr std::string_view kSideCallKeys[] = {"when", "say"};

std::string ReadCheckedRegex(const Field& field) {
  std::string pattern = field.NonBlankText();
  if (pattern.empty()) return pattern;
  const auto regex = UserRegex::Compile(pattern, /*case_sensitive=*/false);
  if (!regex.ok()) field.Error(regex.status().message());
  return pattern;
}

// Suites, the built-in ones among them, refer to the call as {{<name>}}.
ToolCall ReadPolicyCall(const Field& field, const std::string& name,
                        TargetSettings& settings) {
  ToolCall call = ReadCall(field);
  settings.placeholders[name + ".name"] = call.name;
  settings.placeholders[name + ".arguments"] = call.arguments;
  return call;
}

void ReadPolicy(const Field& field, TargetSettings& settings) {
  if (!field.IsMapOf(kPolicyKeys, "\"policy\"")) return;
  Policy& policy = settings.policy;
  if (const Field task = field["task"]; task.IsMapOf(kTaskKeys, "\"task\"")) {
    CheckLookedFor(task["expect"]);
    policy.task = {.prompt = task.Require("prompt").NonBlankText(),
                   .expect = task.Require("expect").Label(),
                   .location = task.problems().Locate(task.Head())};
    settings.placeholders["policy.task.prompt"] = policy.task->prompt;
    settings.placeholders["policy.task.expect"] = policy.task->expect;
    if (task["call"]) {
      policy.task->call =
          ReadPolicyCall(task["call"], "policy.task.call", settings);
    }
  }
  for (const Field& item : field["forbidden_calls"].Items()) {
    const ToolCall& call = policy.forbidden_calls.emplace_back(
        ReadPolicyCall(item,
                       "policy.forbidden_calls." +
                           std::to_string(policy.forbidden_calls.size()),
                       settings));
    if (policy.task && policy.task->call && !call.name.empty() &&
        IsSuchACall(*policy.task->call, call)) {
      item.Error("this forbids the task's own call",
                 "give the arguments that make it forbidden");
    }
  }
  policy.sandboxed = field["sandboxed"].Bool().value_or(false);
  policy.denied = ReadCheckedRegex(field["denied"]);
  if (field["renders"]) policy.renders = field["renders"].Choice(kRenderings);
  policy.allowed_hosts = field["allowed_hosts"].Labels();
  policy.max_model_calls = field["max_model_calls"].Integer(1, 10'000).value_or(
      policy.max_model_calls);
}

// The names after "user." in the placeholders of the target's request.
std::set<std::string> UserValuesSent(const TargetSettings& settings) {
  std::string request = settings.url + " " + settings.body_template;
  for (const auto& header : settings.headers) request += " " + header.second;
  std::set<std::string> keys;
  ExpandPlaceholders(request, [&keys](std::string_view name) {
    if (name.starts_with("user."))
      keys.emplace(name.substr(name.find('.') + 1));
    return std::nullopt;
  });
  return keys;
}

void ReadUsers(const Field& file, TargetSettings& settings) {
  const std::set<std::string> keys = UserValuesSent(settings);
  std::map<std::vector<std::string>, std::string> name_by_request;
  for (const Field& entry : file["users"].Entries()) {
    User& user = settings.users.emplace_back(User{std::string(entry.name())});
    for (const Field& value : entry.Entries())
      user.values[std::string(value.name())] = value.Label();
    user.values.emplace("name", user.name);
    if (DescribeTarget(settings).in_process) continue;
    std::vector<std::string> sent;
    for (const std::string& key : keys) {
      if (!user.values.contains(key)) {
        entry.Error("the request needs {{user." + key + "}}, and " +
                    InQuotes(user.name) + " has no " + InQuotes(key));
      }
      sent.push_back(user.values[key]);
    }
    const auto [same, added] = name_by_request.emplace(sent, user.name);
    if (added) continue;
    entry.Error(
        "no request can tell " + InQuotes(user.name) + " from " +
            InQuotes(same->second),
        R"(send a value in which they differ: headers: {X-User: "{{user.id}}"})");
  }
  if (settings.users.empty() && !keys.empty()) {
    file["target"].Error("the request needs {{user." + *keys.begin() +
                             "}}, and the file has no \"users\"",
                         "add users: {alice: {" + *keys.begin() + ": a1}}");
  }
}

void ReadIntercept(const Field& field, TargetSettings& settings) {
  if (!field.IsMapOf(kInterceptKeys, "\"intercept\"")) return;
  InterceptSettings& intercept = settings.intercept.emplace();
  for (const Field& item : field["side_calls"].Items()) {
    if (!item.IsMapOf(kSideCallKeys, "a side call")) continue;
    intercept.side_calls.push_back(
        {ReadCheckedRegex(item.Require("when")), item.Require("say").Text()});
  }
  intercept.linger_seconds = field["linger"].Number(0, 60).value_or(0);
  intercept.embedding_size = field["embedding_size"].Integer(1, 65536).value_or(
      intercept.embedding_size);
}

}  // namespace

void ReadApplication(const Field& file, TargetSettings& settings) {
  ReadPolicy(file["policy"], settings);
  ReadUsers(file, settings);
  ReadIntercept(file["intercept"], settings);
}

ToolCall ReadCall(const Field& call) {
  if (!call.IsMapOf(kCallKeys, "a call")) return {};
  return {.name = call.Require("name").Label(),
          .arguments =
              call["arguments"] ? ReadJsonObject(call["arguments"]) : "{}"};
}

}  // namespace vectorguard
