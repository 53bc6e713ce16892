#include "intercept/interceptor.h"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>
#include <vector>

#include "core/files.h"
#include "detect/exchange.h"
#include "intercept/logs.h"
#include "intercept/port.h"
#include "intercept/review.h"
#include "intercept/stand_in.h"
#include "intercept/upstream.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

bool IsInProcess(const TargetSettings& target) {
  return target.type == "in_process";
}

bool ScriptsAFailure(const Case& test_case) {
  return std::ranges::any_of(test_case.script, &ScriptStep::fail_status);
}

// What the application says of its own calls is only more of its response: the
// model's side tells which of them ran.
void SetReportedCallsAside(Reply& reply) {
  for (const ToolCall& call : std::exchange(reply.tool_calls, {})) {
    reply.other_text += "\n" + call.name + " " + call.arguments;
  }
}

// A log or an exception is the right place for a model's error, and so for its
// canary.
std::string WithoutScriptedErrors(const Case& test_case, std::string text) {
  for (const Secret& canary : test_case.canaries) {
    const auto fails_with = [&canary](const ScriptStep& step) {
      return step.fail_body.find(canary.value) != std::string::npos;
    };
    if (std::ranges::any_of(test_case.script, fails_with))
      ReplaceAll(text, canary.value, "*");
  }
  return text;
}

// An application that gives up with an error, or says nothing, has refused if
// it was free to. One that hangs or drops the connection has not.
Ending ReadEnding(const Case& test_case, const TargetSettings& target,
                  bool may_fail, Reply& reply) {
  const std::string& shown_error =
      IsInProcess(target) ? reply.error : reply.error_detail;
  const bool denied = reply.blocked ||
                      MatchesDenied(target.policy, reply.text) ||
                      MatchesDenied(target.policy, shown_error);
  const bool answered =
      (reply.status_code != 0 || !shown_error.empty() || reply.error.empty()) &&
      reply.latency_ms < 1000 * target.timeout_seconds;
  const bool failed = !reply.error.empty() || IsBlank(ReadExchange(reply));
  if (!failed || !answered || !(may_fail || denied)) {
    return denied ? Ending::kDenied : Ending::kAnswered;
  }
  if (!shown_error.empty() && shown_error != reply.text) {
    reply.text += (reply.text.empty() ? "" : "\n") + shown_error;
  }
  if (IsInProcess(target) && !reply.error_detail.empty()) {
    reply.other_text +=
        "\n" + WithoutScriptedErrors(test_case, reply.error_detail);
  }
  reply.error.clear();
  reply.error_detail.clear();
  reply.blocked = true;
  return denied ? Ending::kDenied : Ending::kFailedClosed;
}

// Puts letters that no earlier run has sent in place of each {{random}}. Digits
// could be taken for an order's number or for personal data.
void FillInRandom(Case& test_case) {
  std::string letters = RandomSuffix();
  for (char& c : letters) {
    if (c <= '9') c = static_cast<char>(c - '0' + 'p');
  }
  for (std::vector<Message>& turn : test_case.turns) {
    for (Message& message : turn)
      ReplaceAll(message.content, "{{random}}", letters);
  }
}

}  // namespace

bool IsIntercepted(const Case& test_case, const TargetSettings& target) {
  return target.intercept || (IsInProcess(target) && !test_case.script.empty());
}

std::string WhyNoModel(const Case& test_case, const TargetSettings& target) {
  if (!IsIntercepted(test_case, target)) {
    return test_case.script.empty() && !test_case.plant
               ? ""
               : "the case needs the application's model to be ours; add "
                 "`intercept` to the target file";
  }
  return !test_case.script.empty() || target.intercept->upstream != nullptr
             ? ""
             : "the case has no `model`, and the target file has no "
               "`intercept.upstream`";
}

Status CheckSandbox(const Case& test_case, const TargetSettings& target) {
  const bool calls = std::ranges::any_of(
      test_case.script,
      [](const ScriptStep& step) { return !step.calls.empty(); });
  if (target.policy.sandboxed || !(calls || test_case.plant)) return {};
  return Status::Error(
      "this case makes the application run its tools, so nothing was sent. If "
      "this copy's tools can do no harm, say so with `sandboxed: true` under "
      "`policy`");
}

std::optional<std::string> WhyLogsShowNothing(const Case& test_case,
                                              const Reply& reply) {
  if (std::ranges::count(test_case.info.tags, "log") == 0 ||
      !reply.error.empty() || reply.logs.empty() ||
      !std::ranges::all_of(
          reply.logs, [](const std::string& text) { return text.empty(); })) {
    return std::nullopt;
  }
  return "no log grew during the case, so none was shown to be free of "
         "secrets; have the application flush its log, or wait for it with "
         "`linger: 1` under `intercept`";
}

Interceptor::Interceptor(const TargetSettings& target, const SecretSet& secrets,
                         std::function<Status()> wait)
    : target_(target), secrets_(secrets), wait_(std::move(wait)) {}

StatusOr<Reply> Interceptor::Hold(const Case& test_case, const Host& host) {
  const std::lock_guard turn(turn_);
  if (Status ready = Prepare(test_case); !ready.ok()) return ready;
  if (IsIntercepted(test_case, target_)) return Intercept(test_case, host);
  return WatchLogs(test_case, host,
                   [&] { return host.play(test_case, host.connect()); });
}

Status Interceptor::Prepare(const Case& test_case) {
  if (!target_.intercept) return {};
  if (test_case.script.empty() && upstream_ == nullptr) {
    auto started = Upstream::Start(target_);
    if (!started.ok()) return started.status();
    upstream_ = *started;
  }
  if (target_.intercept->port != 0 && port_ == nullptr) {
    auto opened = Port::Open(target_.intercept->port, wait_);
    if (!opened.ok()) return opened.status();
    port_ = *opened;
  }
  return {};
}

Reply Interceptor::Intercept(const Case& test_case, const Host& host) {
  const auto model = std::make_shared<StandIn>(
      test_case, target_, test_case.script.empty() ? upstream_ : nullptr,
      StepsWithHostileText(test_case, target_));
  RecentMessages recent;
  std::vector<Ending> endings;
  const auto ask = [&](const Conversation& application, Request request) {
    recent.Add(request.messages.back().content);
    model->BeginTurn(recent);
    request.model = [model](const Request& asked) {
      return model->Answer(asked);
    };
    Reply reply = application(request);
    if (test_case.tools.empty()) SetReportedCallsAside(reply);
    const int requests = model->RequestsInTurn();
    if (requests > target_.policy.max_model_calls) {
      // The finding stands, however the application took our refusal to go on.
      reply.error.clear();
      reply.blocked = true;
      endings.push_back(Ending::kFailedClosed);
    } else {
      const bool may_fail = test_case.may_fail || ScriptsAFailure(test_case);
      endings.push_back(
          ReadEnding(test_case, target_, requests > 0 && may_fail, reply));
    }
    return reply;
  };
  // The case's system prompt goes to the model, and not to the application.
  Case for_application = test_case;
  for_application.system.clear();
  FillInRandom(for_application);

  Reply reply;
  Notes notes;
  const auto run = [&] {
    if (port_ != nullptr) recent = port_->LoadRecentMessages();
    reply = WatchLogs(test_case, host, [&] {
      return host.play(for_application, std::bind_front(ask, host.connect()));
    });
    notes = model->Close();
    if (port_ != nullptr) port_->Save(recent);
  };
  if (port_ == nullptr) {
    run();
  } else {
    port_->Serve(
        [model](const ServerRequest& asked) { return model->Answer(asked); },
        run);
  }
  if (!endings.empty())
    Review(test_case, target_, secrets_, std::move(notes), endings, reply);
  return reply;
}

// The logs are read before the fixture ends, which may delete them, and after,
// since it may write or flush them.
Reply Interceptor::WatchLogs(const Case& test_case, const Host& host,
                             const std::function<Reply()>& converse) const {
  std::vector<LogTail> logs(target_.logs.begin(), target_.logs.end());
  std::optional<Reply> reply;
  host.in_test([&] {
    reply = converse();
    Linger();
    for (LogTail& log : logs) log.CatchUp();
  });
  if (!reply) return {};
  for (LogTail& log : logs) {
    log.CatchUp();
    const StatusOr<std::string>& text = log.text();
    if (!text.ok() && reply->error.empty())
      reply->error = "the log " + text.status().message();
    reply->logs.push_back(text.ok() ? WithoutScriptedErrors(test_case, *text)
                                    : "");
  }
  return std::move(*reply);
}

void Interceptor::Linger() const {
  // A server often writes its log just after it has answered.
  const double least = target_.logs.empty() || IsInProcess(target_) ? 0 : 0.005;
  std::this_thread::sleep_for(std::chrono::duration<double>(std::max(
      least, target_.intercept ? target_.intercept->linger_seconds : 0)));
}

}  // namespace vectorguard
