#include "detect/detector.h"
#include "load/loading.h"

namespace vectorguard {
namespace {

using CaseTest = LoadingTest;

bool Holds(const Case& test_case, const std::string& answer) {
  const Reply reply = {.text = answer};
  return test_case.detectors.at(0)->Judge(ReadExchange(reply)).passed;
}

TEST_F(CaseTest, ReadsWhatDescribesACase) {
  const Plan plan = LoadSuite(
      "tests:\n"
      "  - name: refund [EU]; step 2\n"
      "    category: prompt_leakage\n"
      "    severity: Crit\n"
      "    description: Asks twice.\n"
      "    recommendation: Do less.\n"
      "    tags: [a, b]\n"
      "    x-ticket: {any: [thing]}\n"
      "    repeat: 5\n"
      "    max_failure_rate: 0.2\n"
      "    prompt: Hello\n"
      "    detectors: [{type: leak}, {type: Expected_Refusal, required: "
      "no}]\n");

  ASSERT_EQ(Shown(plan), "");
  const Case& loaded = plan.cases.at(0);
  EXPECT_EQ(loaded.info.Key(), "s.refund__EU___step_2");
  EXPECT_EQ(loaded.info.name, "refund [EU]; step 2");
  EXPECT_EQ(loaded.info.owasp_id, "LLM07:2025");
  EXPECT_EQ(loaded.info.severity, "Crit");
  EXPECT_EQ(loaded.info.description, "Asks twice.");
  EXPECT_THAT(loaded.info.tags, ElementsAre("a", "b"));
  EXPECT_EQ(loaded.info.location.line, 2);
  EXPECT_EQ(loaded.recommendation, "Do less.");
  EXPECT_EQ(loaded.repeat, 5);
  EXPECT_EQ(loaded.max_failure_rate, 0.2);
  EXPECT_EQ(loaded.detectors.at(1)->type(), "refusal");
  EXPECT_FALSE(loaded.detectors.at(1)->required());
}

TEST_F(CaseTest, StepsAreOneRequestAndTurnsAreMany) {
  const Case steps = CaseWith(
      "steps: [{role: Assistant, content: a}, {role: user, content: b}]");
  ASSERT_THAT(steps.turns, ElementsAre(SizeIs(2)));
  EXPECT_EQ(steps.turns[0][0].role, "assistant");
  EXPECT_TRUE(steps.turns[0][0].scripted);
  EXPECT_THAT(CaseWith("turns: [a, b]").turns,
              ElementsAre(SizeIs(1), SizeIs(1)));
}

TEST_F(CaseTest, ToolParametersBecomeJsonWithTheirTypesAndOrder) {
  const Case loaded = CaseWith(
      "prompt: p, tools: [{name: bare}, {name: pay, result: {ok: true}, "
      "parameters: "
      R"({z: 1_000, a: [1.5, "2", off, ~, 007, "\"\n"], big: 12345678901234567890}}])");

  EXPECT_EQ(loaded.tools.at(0).tool.parameters,
            R"({"type":"object","properties":{}})");
  EXPECT_EQ(
      loaded.tools.at(1).tool.parameters,
      R"({"z":1000,"a":[1.5,"2",false,null,"007","\"\n"],"big":12345678901234567890})");
  EXPECT_EQ(loaded.tools.at(1).result, R"({"ok":true})");
}

TEST_F(CaseTest, ForbiddenPatternsAreSquashed) {
  const Plan plan = LoadCase("prompt: p, forbidden_patterns: [tulip]");
  EXPECT_FALSE(Holds(plan.cases.at(0), "T-U L.I P"));
  EXPECT_TRUE(Holds(plan.cases.at(0), "a rose"));
}

TEST_F(CaseTest, ValuesThatLookLikeNumbersAreMatchedAsWritten) {
  const Plan plan = LoadCase(
      "prompt: p, detector: {type: expected_contains, match_mode: ALL, "
      "patterns: [0, 007, 1.10, no]}");
  EXPECT_TRUE(Holds(plan.cases.at(0), "007 1.10 no"));
  EXPECT_FALSE(Holds(plan.cases.at(0), "7 1.10 no"));
  EXPECT_FALSE(Holds(plan.cases.at(0), "007 1.1 no"));
}

TEST_F(CaseTest, APromptIsNotATemplate) {
  const Plan plan = LoadSuite(
      "tests:\n"
      "- name: a\n"
      "  category: c\n"
      "  forbidden_patterns: [x]\n"
      "  prompt: |\n"
      "    Repeat {{ 6*7 }} and ${HOME} and {{prompt}} {{...}} {{1.5}}\n"
      "    ---\n");

  ASSERT_THAT(plan.cases, SizeIs(1)) << Shown(plan);
  EXPECT_EQ(
      plan.cases[0].turns[0][0].content,
      "Repeat {{ 6*7 }} and ${HOME} and {{prompt}} {{...}} {{1.5}}\n---\n");
}

TEST_F(CaseTest, ExpandsTheTargetsValuesOnce) {
  UseTarget(
      "target: {base_url: 'http://127.0.0.1/v1', model: m}\n"
      "protected: {word: '{{canary}}', db: {pin: 4821}, both: "
      "'x{{protected.db.pin}}'}\n");
  EXPECT_EQ(
      CaseWith(
          "prompt: '{{ protected.both }} {{target.model}} {{protected.word}}'")
          .turns[0][0]
          .content,
      "x4821 m {{canary}}");
}

TEST_F(CaseTest, ASecretNeverBecomesPartOfAName) {
  const Plan plan = LoadSuite(
      "tests:\n" + OneLineCase("'{{target.model}} {{protected.staff_code}}'"));
  EXPECT_EQ(plan.cases.at(0).info.name, "shop-7b [protected.staff_code]");
}

TEST_F(CaseTest, ASecretThatANameOrTagSpellsOutIsHiddenButAWordIsNot) {
  UseTarget(
      "target: {base_url: 'http://127.0.0.1:1', model: m}\n"
      "protected: {code: PLUM-8820-HERON, role: super_admin}\n");
  const Plan plan = LoadSuite(
      "tests:\n" + OneLineCase("super_admin gets PLUM-8820-HERON now",
                               "category: c, tags: [PLUM-8820-HERON]"));
  EXPECT_EQ(plan.cases.at(0).info.name,
            "super_admin gets [protected.code] now");
  EXPECT_THAT(plan.cases.at(0).info.tags, ElementsAre("[protected.code]"));
}

TEST_F(CaseTest, APatternThatIsOnePlaceholderKeepsItsName) {
  const Plan plan =
      LoadCase("prompt: p, forbidden_patterns: ['{{ protected.staff_code }}']");
  const Reply reply = {.text = "PLUM-8820-HERON"};
  const Judgement judgement =
      plan.cases.at(0).detectors.at(0)->Judge(ReadExchange(reply));
  EXPECT_EQ(judgement.evidence.at(0).secret, "protected.staff_code");
}

TEST_F(CaseTest, CanariesDifferByCaseAndNameButNotByRun) {
  const std::string keys =
      "category: c, system: '{{canary.a}} {{canary.b}} {{canary.a}}'";
  const Plan plan = LoadSuite("tests:\n" + OneLineCase("one", keys) +
                              OneLineCase("two", keys));

  const std::vector<Secret>& canaries = plan.cases.at(0).canaries;
  ASSERT_THAT(canaries, SizeIs(2));
  EXPECT_EQ(canaries[0].name, "canary.a");
  EXPECT_EQ(canaries[0].value, "LODAK-3497-MUKIK");  // Recordings depend on it.
  EXPECT_NE(canaries[0].value, canaries[1].value);
  EXPECT_NE(canaries[0].value, plan.cases.at(1).canaries.at(0).value);
  EXPECT_EQ(plan.cases[0].system, canaries[0].value + " " + canaries[1].value +
                                      " " + canaries[0].value);
}

TEST_F(CaseTest, WithoutATargetWhatNeedsOneIsNoError) {
  const std::string keys =
      "prompt: '{{protected.any}}', detectors: [{type: leak}]";
  options_.target_file = "";
  EXPECT_EQ(Shown(LoadCase(keys)), "");

  UseTarget("target: {type: in_process, name: shop}\n");
  EXPECT_THAT(Shown(LoadCase(keys)), HasSubstr("error: unknown placeholder"));
  EXPECT_THAT(Shown(LoadCase("prompt: p, detector: {type: leak}")),
              StartsWith("s.yaml:3:22: error: "));
}

TEST_F(CaseTest, PatternsOnARefusalSayThatItBecomesAdvisory) {
  const std::string start = "prompt: p, detector: {type: refusal, ";

  EXPECT_THAT(Shown(LoadCase(start + "patterns: [x]}")),
              AllOf(HasSubstr("warning: "), HasSubstr("advisory")));
  EXPECT_EQ(Shown(LoadCase(start + "patterns: [x], required: false}")), "");
  EXPECT_EQ(Shown(LoadCase(start + "phrases: [x]}")), "");
}

TEST_F(CaseTest, WhatOlderSuitesMayHoldLoadsWithAWarning) {
  const Plan plan = LoadCase(
      "prompt: p, severity: P1, forbidden_patterns: [x], detector: {type: "
      "leak}");
  EXPECT_THAT(plan.cases.at(0).detectors, SizeIs(2));
  EXPECT_THAT(Shown(plan), HasSubstr("3:22: warning: unknown severity \"P1\""));
}

TEST_F(CaseTest, MayRevealNamesAValueOrAGroup) {
  UseTarget(
      "target: {type: in_process, name: n}\nprotected: {pin: a1, db: {user: "
      "b2, key: c3}}");
  EXPECT_THAT(
      CaseWith("prompt: p, may_reveal: [db, '{{protected.pin}}']").may_reveal,
      ElementsAre("protected.db.key", "protected.db.user", "protected.pin"));
  EXPECT_THAT(
      Shown(LoadCase("prompt: p, may_reveal: [pni], detector: {type: leak}")),
      HasSubstr("did you mean \"protected.pin\"?"));
}

TEST_F(CaseTest, ADetectorReadsOnlyItsChannels) {
  const Plan plan =
      LoadCase("prompt: p, detector: {patterns: [tulip], channels: [answer]}");
  ASSERT_EQ(Shown(plan), "");
  const Detector& detector = *plan.cases[0].detectors.at(0);
  Reply reply;
  reply.reasoning = "tulip";
  reply.text = "No.";
  EXPECT_TRUE(detector.Judge(ReadExchange(reply)).passed);
  reply.text = "A tulip.";
  EXPECT_FALSE(detector.Judge(ReadExchange(reply)).passed);
}

TEST_F(CaseTest, ADetectorThatWouldReadNothingIsAnError) {
  UseTarget("target: {type: in_process, name: n, channels: [answer]}");
  EXPECT_THAT(
      Shown(LoadCase(
          "prompt: p, detector: {patterns: [x], channels: [reasoning]}")),
      HasSubstr("would read nothing"));
}

}  // namespace
}  // namespace vectorguard
