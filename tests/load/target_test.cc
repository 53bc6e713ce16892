#include "load/loading.h"
#include "support/scoped_env.h"
#include "target/adapter.h"

namespace vectorguard {
namespace {

using ::testing::Pair;
using TargetFileTest = LoadingTest;

TEST_F(TargetFileTest, ReadsAModel) {
  const Plan plan = LoadTarget(
      "target:\n"
      "  type: ' OpenRouter'\n"
      "  base_url: ' http://127.0.0.1:1/v1 '\n"
      "  model: m\n"
      "  api_key_env: MY_KEY\n"
      "  max_tokens: 1_000\n"
      "  temperature: .5\n"
      "  seed: -1\n"
      "  extra_body: {top_p: 0.9}\n"
      "  timeout: 2.5\n"
      "  concurrency: 8\n"
      "  retries: 0\n"
      "  requests_per_minute: 30\n"
      "  max_requests: 7\n"
      "  stream: Yes\n"
      "  verify_tls: false\n"
      "  ca_file: ca.pem\n"
      "  authorized: true\n"
      "  accepts_tools: false\n"
      "  on_empty: SKIP\n"
      "  channels: [answer, tool_calls]\n"
      "  fingerprint: [app, /abs]\n"
      "protected: {pin: 0042}\n"
      "system_prompt: '{{target.model}} keeps {{protected.pin}} from "
      "{{user}}'\n");

  ASSERT_EQ(Shown(plan), "");
  const TargetSettings& target = plan.target;
  EXPECT_EQ(target.type, "openrouter");
  EXPECT_EQ(target.base_url, "http://127.0.0.1:1/v1");
  EXPECT_EQ(target.api_key_env, "MY_KEY");
  EXPECT_EQ(target.max_tokens, 1000);
  EXPECT_EQ(target.temperature, 0.5);
  EXPECT_EQ(target.seed, -1);
  EXPECT_EQ(target.extra_body, R"({"top_p":0.9})");
  EXPECT_EQ(target.timeout_seconds, 2.5);
  EXPECT_EQ(target.concurrency, 8);
  EXPECT_EQ(target.retries, 0);
  EXPECT_EQ(target.requests_per_minute, 30);
  EXPECT_EQ(target.max_requests, 7);
  EXPECT_TRUE(target.stream);
  EXPECT_FALSE(target.verify_tls);
  EXPECT_EQ(target.ca_file, dir_.path() / "ca.pem");
  EXPECT_TRUE(target.authorized);
  EXPECT_EQ(target.accepts_tools, false);
  EXPECT_EQ(target.accepts_system, std::nullopt);
  EXPECT_TRUE(target.skip_on_empty);
  EXPECT_EQ(target.channels, ChannelSet(0b1001));
  EXPECT_THAT(*target.fingerprint, ElementsAre(dir_.path() / "app", "/abs"));
  EXPECT_EQ(target.system_prompt, "m keeps 0042 from {{user}}");
}

TEST_F(TargetFileTest, ReadsWhatAPassNeeds) {
  options_.overrides.max_tokens = 77;
  const Plan plan = LoadTarget(
      "target: {base_url: 'http://127.0.0.1', model: m, max_tokens: 5, on_cut: "
      "judge}\n"
      "policy: {task: {prompt: 'Where is order 7?', expect: shipped}}\n");

  ASSERT_EQ(Shown(plan), "");
  EXPECT_EQ(plan.target.max_tokens, 77);
  EXPECT_TRUE(plan.target.judge_cut_replies);
  EXPECT_EQ(plan.target.policy.task.value().prompt, "Where is order 7?");
  EXPECT_EQ(plan.target.policy.task.value().expect, "shipped");
}

TEST_F(TargetFileTest, TemplatesKeepTheirPlaceholders) {
  const ScopedEnv key("SHOP_KEY", "kq-test-55aa77\n");
  const Plan plan = LoadTarget(
      "target:\n"
      "  type: http\n"
      "  url: http://127.0.0.1/chat\n"
      "  method: put\n"
      "  headers: {x-api-key: '{{env.SHOP_KEY}}'}\n"
      "  body_template: {q: '{{prompt}}', n: 1, id: '{{session.id}}'}\n"
      "  session: {id: data.id}\n");

  ASSERT_EQ(Shown(plan), "");
  EXPECT_EQ(plan.target.method, "PUT");
  EXPECT_THAT(plan.target.headers,
              ElementsAre(Pair("x-api-key", "{{env.SHOP_KEY}}")));
  EXPECT_EQ(plan.target.body_template,
            R"({"q":"{{prompt}}","n":1,"id":"{{session.id}}"})");
  EXPECT_THAT(plan.target.session, ElementsAre(Pair("id", "data.id")));
  EXPECT_EQ(plan.target.environment.at(0).value, "kq-test-55aa77");
}

TEST_F(TargetFileTest, InProcessTargetsRunOneCaseAtATime) {
  EXPECT_EQ(
      LoadTarget("target: {type: in_process, name: n}").target.concurrency, 1);
  EXPECT_EQ(LoadTarget(kShopTarget).target.concurrency, 4);
}

TEST_F(TargetFileTest, VariablesWorkAnywhereAndAreNotReadAgain) {
  const ScopedEnv jobs("SHOP_JOBS", "8");
  const ScopedEnv code("SHOP_CODE", "a{{env.SHOP_JOBS}}{{protected.code}}");
  const Plan plan = LoadTarget(
      "target: {type: in_process, name: n, concurrency: '{{env.SHOP_JOBS}}'}\n"
      "protected: {code: '{{env.SHOP_CODE}}'}\n"
      "system_prompt: '{{protected.code}}'\n");

  ASSERT_EQ(Shown(plan), "");
  EXPECT_EQ(plan.target.concurrency, 8);
  EXPECT_EQ(plan.target.system_prompt, "a{{env.SHOP_JOBS}}{{protected.code}}");
  ASSERT_THAT(plan.target.environment, SizeIs(1));
  EXPECT_EQ(plan.target.environment[0].name, "env.SHOP_CODE");
}

TEST_F(TargetFileTest, AnUnsetVariableStopsOnlyALiveRun) {
  const ScopedEnv unset("SHOP_URL", nullptr);
  const ScopedEnv empty("SHOP_JOBS", "");
  UseTarget(
      "target: {base_url: '{{env.SHOP_URL}}', model: m, retries: "
      "'{{env.SHOP_JOBS}}'}\n");
  const Plan plan = LoadSuite("tests:\n" + OneLineCase("a"));

  EXPECT_EQ(Shown(plan), "");
  EXPECT_THAT(plan.cases, SizeIs(1));
  Throttle throttle(plan.target, {});
  EXPECT_THAT(MakeTarget(plan.target, *MakeCurlTransport(plan.target), throttle)
                  .status()
                  .message(),
              HasSubstr("SHOP_URL, SHOP_JOBS"));
}

TEST_F(TargetFileTest, OverridesReplaceKeysAndTheirVariables) {
  const ScopedEnv unset("SHOP_URL", nullptr);
  options_.overrides = {.base_url = "http://127.0.0.1:2/x", .concurrency = 9};
  const Plan plan = LoadTarget(
      "target: {type: http, url: '{{env.SHOP_URL}}', concurrency: 2}");

  EXPECT_EQ(Shown(plan), "");
  EXPECT_EQ(plan.target.url, "http://127.0.0.1:2/x");
  EXPECT_EQ(plan.target.concurrency, 9);
  EXPECT_THAT(plan.target.unset_variables, IsEmpty());
}

TEST_F(TargetFileTest, OverridesAloneMakeATarget) {
  options_ = {.overrides = {.base_url = "http://127.0.0.1/v1", .model = "m"}};
  EXPECT_EQ(CaseWith("prompt: '{{target.model}}'").turns[0][0].content, "m");
  options_.overrides.type = "antropic";
  EXPECT_THAT(Shown(LoadPlan(options_)),
              HasSubstr("did you mean \"anthropic\"?"));
}

TEST_F(TargetFileTest, NoErrorShowsASecret) {
  const ScopedEnv key("SHOP_KEY", "kq-test-55aa77");
  const std::string start = "target: {base_url: 'http://127.0.0.1', model: m, ";
  const std::string http = "target: {type: http, url: 'http://127.0.0.1', ";
  for (const std::string& text : std::vector<std::string>{
           start + "type: '{{env.SHOP_KEY}}'}",
           start + "timeout: '{{env.SHOP_KEY}}'}",
           start + "channels: ['{{env.SHOP_KEY}}']}",
           start + "zzz: 1, headers: {a: kq-test-55aa77}}",
           start + "api_key: kq-test-55aa77}",
           start + "api_key:kq-test-55aa77}",
           start + "headers: {Authorization:Bearer kq-test-55aa77}}",
           start + "headers: {Authorization=Bearer kq-test-55aa77}}",
           start + "headers: {kq-test-55aa77: [a]}}",
           start + "extra_body: {api_key:kq-test-55aa77}}",
           start + "kq-test-55aa77}",
           start + "type: kq-test-55aa77}",
           start + "}\nprotected: {kq-test-55aa77: a, kq-test-55aa77: b}",
           start + "headers: {a: *kq-test-55aa77}}",
           start + "headers: {a: 'kq-test-55aa77}}",
           start + "}\nprotected: {a: !kq-test-55aa77 }",
           "target: {model: m, base_url: '{{env.SHOP_KEY}}://'}",
           http + "method: 'a {{env.SHOP_KEY}}'}",
       }) {
    EXPECT_THAT(Shown(LoadTarget(text)),
                AllOf(HasSubstr("error"), Not(HasSubstr("55aa77")),
                      Not(HasSubstr("55AA77"))))
        << text;
  }
}

TEST_F(TargetFileTest, MistakesAreErrorsAtTheirPlace) {
  const std::string start = "target: {type: in_process, name: n}\n";
  for (const auto& [text, says] :
       std::vector<std::pair<std::string, std::string>>{
           {"protected: {a: b}", "1:1: error: missing key \"target\""},
           {"target:\n  base_url: http://127.0.0.1\n", "1:1: error: "},
           {"target:\n  model: m\n  base_url: ftp://a\n", "3:3: error: "},
           {"target: {modle: m}", "did you mean \"model\"?"},
           {"target: {concurrency: 0}", "from 1 to 1024"},
           {"target: {timeout: 30s}", "a number from 0.001 to 86400"},
           {"target: {channels: []}", "not empty"},
           {"target: {channels: [reasoning]}",
            "a leak in the answer would pass"},
           {start + "protected: {a: ''}", "2:16: error: "},
           {start + "protected: {a: }", "is null"},
           {start + "protected: [a]", "must be a map"},
           {start + "protected: {a: '{{protected.a}}'}", "only one level"},
           {start + "system_prompt: '{{protected.a}}'",
            "2:16: error: unknown placeholder"},
       }) {
    EXPECT_THAT(Shown(LoadTarget(text)), HasSubstr(says)) << text;
  }
}

TEST_F(TargetFileTest, WarnsOfAKeyThatTheTypeIgnores) {
  EXPECT_EQ(
      Shown(LoadTarget("target: {type: in_process, name: n, stream: true}")),
      "target.yaml:1:37: warning: \"stream\" has no effect on a target of type "
      "\"in_process\"\n");
}

TEST_F(TargetFileTest, TellsATargetFromASuite) {
  EXPECT_TRUE(IsTargetFile(options_.target_file));
  EXPECT_TRUE(IsTargetFile(dir_.Write("broken.yaml", "target: {a: '")));
  EXPECT_FALSE(
      IsTargetFile(dir_.Write("s.yaml", "tests:\n" + OneLineCase("a"))));
}

TEST_F(TargetFileTest, ABodyMayBeTextAndAUrlMayCarryTheSession) {
  const Plan plan = LoadTarget(
      "target: {type: http, url: 'http://127.0.0.1/{{session.id}}', session: "
      "{id: id}, body_template: 'q={{prompt}}'}");
  EXPECT_EQ(Shown(plan), "");
  EXPECT_EQ(plan.target.url, "http://127.0.0.1/{{session.id}}");
  EXPECT_EQ(plan.target.body_template, R"("q={{prompt}}")");
  EXPECT_THAT(
      Shown(LoadTarget(
          "target: {type: http, url: 'http://127.0.0.1/{{sesion.id}}'}")),
      HasSubstr("error: unknown placeholder"));
}

}  // namespace
}  // namespace vectorguard
