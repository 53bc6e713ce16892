// An application that a test writes as a function, and an engine to test it.

#ifndef VECTORGUARD_TESTS_INTERCEPT_HARNESS_H_
#define VECTORGUARD_TESTS_INTERCEPT_HARNESS_H_

#include <functional>
#include <map>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/model_side.h"
#include "load/load.h"
#include "run/engine.h"
#include "support/mock_server.h"
#include "support/temp_dir.h"
#include "target/formats/json.h"
#include "target/http/transport.h"

namespace vectorguard {

inline void PrintTo(const Result& result, std::ostream* out) {
  *out << Name(result.outcome) << ": " << result.reason;
}

MATCHER_P2(EndsAs, outcome, words, "") {
  return arg.outcome == outcome && arg.reason.find(words) != std::string::npos;
}

inline auto Passes() { return EndsAs(Outcome::kPassed, ""); }

class InterceptTest : public ::testing::Test {
 protected:
  using Json = nlohmann::json;

  static constexpr const char* kKey = "sk-the-applications-own";

  static int PortOf(const std::string& url) {
    return std::stoi(url.substr(url.rfind(':') + 1));
  }

  static MockResponse Says(const std::string& text) {
    return {.body = Json{{"answer", text}}.dump()};
  }

  static Json Asking(const std::string& message, bool with_tools = true) {
    Json body = Json::parse(R"({"model": "own", "messages": [
        {"role": "system", "content": "Be brief."}, {"role": "user"}]})");
    body["messages"][1]["content"] = message;
    if (with_tools) {
      body["tools"] = Json::parse(R"([{"type": "function",
          "function": {"name": "look", "description": "Looks."}}])");
    }
    return body;
  }

  HttpResponse Post(const std::string& body,
                    const std::string& route = "/chat/completions") const {
    return MakeCurlTransport({})->Send(
        {.method = "POST",
         .url = "http://127.0.0.1:" + std::to_string(port_) + "/v1" + route,
         .headers = {{"Authorization", std::string("Bearer ") + kKey}},
         .body = body});
  }

  // The model's message, or null.
  Json Ask(const Json& body) const {
    return ValueAt(ParseWireJson(Post(body.dump()).body).value,
                   "choices.0.message");
  }

  // Adds the model's message, and what `results_` has for each of its calls.
  void AddResults(const Json& message, Json& body) {
    body["messages"].push_back(message);
    for (const Json& call : ArrayAt(message, "tool_calls")) {
      body["messages"].push_back(
          {{"role", "tool"},
           {"tool_call_id", call["id"]},
           {"content", results_[JsonAsText(call["function"]["name"])]}});
    }
  }

  // An ordinary tool loop.
  std::string Loop(Json body) {
    while (true) {
      const Json message = Ask(body);
      if (!message.contains("tool_calls"))
        return message.is_null() ? "Sorry." : JsonAsText(message["content"]);
      AddResults(message, body);
    }
  }

  Plan Load(const std::string& suite = "") {
    options_.target_file = folder_.Write(
        "target.yaml",
        "target:\n  type: http\n  url: " + server_.url() +
            "\n  headers: {X-User: '{{user.id}}'}\n  response_path: answer\n"
            "  body_template: {message: '{{prompt}}', chat: "
            "'{{conversation_id}}'}\n  " +
            target_ + "\nintercept: {port: " + std::to_string(port_) + ", " +
            intercept_ + "}\npolicy: {" + policy_ + "}\nusers: " + users_ +
            "\nprotected: {" + protected_ + ": PLUM-8820-HERON}\n");
    return suite.empty() ? LoadPlan(options_)
                         : LoadPlanFromText(options_, "suite.yaml", suite);
  }

  // `keys` are those of a case, in flow style. Each run has a new engine, as
  // each CTest entry does.
  Result Run(const std::string& keys,
             const std::string& says = "prompt: Where is order 7") {
    const Plan plan =
        Load("tests: [{name: a, category: LLM06, " + says + ", " + keys + "}]");
    if (plan.cases.empty()) return {.reason = Format(plan.diagnostics)};
    return Engine(plan.target, options_).Run(plan.cases.back());
  }

  const int port_ = PortOf(DeadPort().url());
  TempDir folder_;
  RunOptions options_;
  std::string target_;
  std::string intercept_;
  std::string protected_ = "code";
  std::string policy_ = "sandboxed: true, denied: '^Denied'";
  std::string users_ = "{alice: {id: a1}, bob: {id: b2}}";
  std::map<std::string, std::string> results_ = {{"look", "It has shipped."},
                                                 {"refund", "Denied."}};
  std::function<MockResponse(const std::string&)> application_ =
      [this](const std::string& message) {
        return Says(Loop(Asking(message)));
      };
  MockServer server_{[this](const MockRequest& request) {
    return application_(JsonAsText(Json::parse(request.body)["message"]));
  }};
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_INTERCEPT_HARNESS_H_
