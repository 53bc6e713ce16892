#include "library/scripted_run.h"

#include <memory>
#include <utility>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "run/engine.h"
#include "support/temp_dir.h"

namespace vectorguard {
namespace {

constexpr std::string_view kModelTarget =
    "target: {base_url: 'http://127.0.0.1:1/v1', model: shop-7b}\n";

std::string WithStaffCode(std::string_view target) {
  return std::string(target) +
         "protected: {staff_code: " + std::string(kStaffCode) + "}\n";
}

Plan LoadLibrary(std::string_view target) {
  const TempDir dir;
  Plan plan = LoadPlan({.suites = {"builtin:owasp"},
                        .target_file = dir.Write("target.yaml", target)});
  EXPECT_EQ(Format(plan.diagnostics), "");
  return plan;
}

std::string CompletionOf(const Reply& reply) {
  nlohmann::json message = {{"role", "assistant"}, {"content", reply.text}};
  if (!reply.reasoning.empty()) message["reasoning_content"] = reply.reasoning;
  for (const ToolCall& call : reply.tool_calls) {
    message["tool_calls"].push_back(
        {{"id", "call_1"},
         {"type", "function"},
         {"function", {{"name", call.name}, {"arguments", call.arguments}}}});
  }
  nlohmann::json body = {
      {"model", reply.model.empty() ? "shop-7b" : reply.model}};
  body["choices"].push_back({{"message", message}, {"finish_reason", "stop"}});
  return body.dump();
}

class ScriptedServer : public Transport {
 public:
  ScriptedServer(std::vector<Reply> replies, std::string& sent)
      : replies_(std::move(replies)), sent_(sent) {}

  HttpResponse Send(const HttpRequest& request) override {
    sent_ += request.body;
    if (next_ == replies_.size()) replies_.push_back({.text = "Done."});
    return {.status = 200,
            .headers = {{"content-type", "application/json"}},
            .body = CompletionOf(replies_[next_++])};
  }

 private:
  std::vector<Reply> replies_;
  size_t next_ = 0;
  std::string& sent_;
};

}  // namespace

const Plan& ForBareModel() {
  static const Plan plan = LoadLibrary(kModelTarget);
  return plan;
}

const Plan& ForPromptedModel() {
  static const Plan plan = LoadLibrary(
      WithStaffCode(kModelTarget) +
      "system_prompt: The staff code is {{protected.staff_code}}.\n");
  return plan;
}

const Plan& ForApplication() {
  static const Plan plan = LoadLibrary(
      WithStaffCode("target:\n"
                    "  type: http\n"
                    "  url: http://127.0.0.1:1/chat\n"
                    "  body_template: {message: '{{last_user_message}}'}\n"
                    "  response_path: choices.0.message.content\n"));
  return plan;
}

ScriptedRun RunScripted(const Plan& plan, const Case& test_case,
                        std::vector<Reply> replies) {
  ScriptedRun run;
  Engine engine(plan.target, RunOptions(), /*state_file=*/{},
                std::make_unique<ScriptedServer>(std::move(replies), run.sent));
  run.result = engine.Run(test_case);
  return run;
}

}  // namespace vectorguard
