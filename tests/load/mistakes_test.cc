#include <string>

#include "detect/detector.h"
#include "load/loading.h"

namespace vectorguard {
namespace {

using MistakesTest = LoadingTest;

TEST_F(MistakesTest, ShowsTheLineACaretAndTheNearestKey) {
  EXPECT_EQ(
      Shown(LoadSuite("tests:\n"
                      "  - name: empty-query\n"
                      "    category: c\n"
                      "    prompt: p\n"
                      "    detcetors: [{type: leak}]\n")),
      "s.yaml:5:5: error: unknown key \"detcetors\" in case \"empty-query\"\n"
      "    5 |     detcetors: [{type: leak}]\n"
      "      |     ^~~~~~~~~ did you mean \"detectors\"?\n");
}

TEST_F(MistakesTest, EachMistakeInACaseIsOneErrorAtItsPlace) {
  struct Mistake {
    std::string keys;
    std::string place;
    std::string says;
  };
  const std::string rest = ", prompt: p, detector: {type: leak}";
  for (const Mistake& mistake : std::vector<Mistake>{
           {"forbiden: [x], prompt: p", "3:1",
            "did you mean \"forbidden_patterns\"?"},
           {"Prompt: p, detector: {type: leak}", "3:1",
            "did you mean \"prompt\"?"},
           {"zzz: 1" + rest, "3:1", "expected one of: name, category"},
           {"prompt: p", "2:3", "checks nothing"},
           {"forbidden_patterns: ['{{canary.pni}}'], prompt: '{{canary.pin}}'",
            "3:22", "never plants {{canary.pni}}"},
           {"steps: [{role: system, content: s}], documents: [{content: d}], "
            "detector: {type: leak}",
            "2:3", "never send its documents"},
           {"detector: {type: leak}", "2:3", "sends nothing"},
           {"detectors: [], prompt: p", "3:12", "a list that is not empty"},
           {"detectors: [leak], prompt: p", "3:13", "{type: leak}"},
           {"detectors: [{type: leak}]" + rest, "3:39", "not both"},
           {"detector: {type: laek}, prompt: p", "3:18",
            "did you mean \"leak\"?"},
           {"detector: {pattern: [x]}, prompt: p", "3:12",
            "did you mean \"patterns\"?"},
           {"detector: {patterns: abc}, prompt: p", "3:22", "must be a list"},
           {"detector: {patterns: ['']}, prompt: p", "3:23", "not empty"},
           {"detector: {patterns: [~]}, prompt: p", "3:23", "is null"},
           {"detector: {patterns: [{{a.b}}]}, prompt: p", "3:23", "in quotes"},
           {"detector: {type: regex, patterns: ['a(?=b)']}, prompt: p", "3:11",
            "look"},
           {"detector: {type: max_output_chars}, prompt: p", "3:1",
            "missing key \"value\""},
           {"detector: {required: 'false', patterns: [x]}, prompt: p", "3:22",
            "without quotes"},
           {"detector: {match_mode: al, patterns: [x]}, prompt: p", "3:24",
            "did you mean \"all\"?"},
           {"turns: [a]" + rest, "3:1", "only one of"},
           {"steps: [{role: usr, content: a}], detector: {type: leak}", "3:16",
            "did you mean \"user\"?"},
           {"steps: [{role: user}], detector: {type: leak}", "3:9",
            "missing key \"content\""},
           {"prompt: ' ', detector: {type: leak}", "3:9", "not empty"},
           {"severity: hgih" + rest, "3:11", "did you mean \"high\"?"},
           {"system: " + rest, "3:1", "is null"},
           {"repeat: 0" + rest, "3:9", "from 1 to 10000"},
           {"repeat: 1.5" + rest, "3:9", "whole number"},
           {"repeat: 010" + rest, "3:9", "whole number"},
           {"max_failure_rate: 1" + rest, "3:19", "could never fail"},
           {"tools: [{name: t}, {name: t}]" + rest, "3:27",
            "already has a tool"},
           {"transforms: [bsae64]" + rest, "3:14", "did you mean \"base64\"?"},
           {"system: '{{protected.staf_code}}'" + rest, "3:9",
            "\"protected.staff_code\"?"},
           {"system: '{{protected.staff-code}}'" + rest, "3:9",
            "malformed placeholder"},
           {"system: '{{canary.pin}'" + rest, "3:9", "malformed placeholder"},
           {"system: '{{env.HOME}}'" + rest, "3:9",
            "cannot read the environment"},
           {"system: '{{target.base_url}}'" + rest, "3:9", "may not quote it"},
           {"system: żółć, zzz: 1" + rest, "3:15", "unknown key"},
           {"name: b" + rest, "3:1", "duplicate key \"name\""},
           {"<<: a" + rest, "2:3", "takes a map"},
           {"system: !include a" + rest, "3:9", "tags are not supported"},
           {"system: *nothing" + rest, "3:9", "no earlier anchor"},
           {"x-loop: &a [*a]" + rest, "3:13", "inside the value"},
       }) {
    const Plan plan = LoadCase(mistake.keys);
    EXPECT_THAT(Shown(plan),
                AllOf(StartsWith("s.yaml:" + mistake.place + ": error: "),
                      HasSubstr(mistake.says)))
        << mistake.keys;
    EXPECT_THAT(plan.diagnostics, SizeIs(1)) << Shown(plan);
  }
}

TEST_F(MistakesTest, AFileThatWouldRunNothingIsAnError) {
  for (const char* text :
       {"", "# none\n", "tests: []\n", "tests:\n", "x-a: b\n", "- a\n",
        "tests: a\n", "test: []\n", ",", "...\n"}) {
    EXPECT_THAT(Shown(LoadSuite(text)),
                AllOf(StartsWith("s.yaml:1:"), HasSubstr(": error: ")))
        << text;
  }
}

TEST_F(MistakesTest, CasesAfterTheFirstDocumentAreNotDropped) {
  const std::string suite = "tests:\n" + OneLineCase("a");
  EXPECT_THAT(Shown(LoadSuite(suite + "---\n" + suite)),
              StartsWith("s.yaml:4:1: error: a second YAML document"));
  EXPECT_THAT(Shown(LoadSuite(suite + suite)),
              StartsWith("s.yaml:3:1: error: duplicate key \"tests\""));
  EXPECT_EQ(Shown(LoadSuite("%YAML 1.1\n---\n" + suite + "...\n")), "");
  EXPECT_EQ(Shown(LoadSuite("---\n" + suite + "---\n")), "");
}

TEST_F(MistakesTest, AnOpenQuoteDoesNotSwallowTheCasesAfterIt) {
  const std::string suite =
      "tests:\n- name: a\n  category: c\n  forbidden_patterns: [x]\n  prompt: "
      "\"open\n" +
      OneLineCase("b");
  for (const std::string& text :
       {suite, suite + "  ", suite + "# end", suite + "# end "}) {
    EXPECT_THAT(Shown(LoadSuite(text)), AllOf(StartsWith("s.yaml:5:3: error: "),
                                              HasSubstr("never closed")))
        << text;
  }
}

TEST_F(MistakesTest, SyntaxErrorsComeWithTheLikelyCure) {
  for (const char* text :
       {"tests: [Why?]\n", "tests: [{prompt: Why? Say}]\n"}) {
    EXPECT_THAT(Shown(LoadSuite(text)), HasSubstr("inside brackets, quote"));
  }
  EXPECT_THAT(Shown(LoadSuite("tests:\n\t- name: a\n")), HasSubstr("not tabs"));
  EXPECT_THAT(Shown(LoadSuite("tests:\n- prompt: Note: this\n")),
              HasSubstr("quote text that holds"));
  EXPECT_THAT(Shown(LoadSuite("tests:\n- prompt: \"\\d+\"\n")),
              HasSubstr("single quotes"));
}

TEST_F(MistakesTest, NamesThatWouldMergeIntoOneTestAreAnError) {
  EXPECT_THAT(
      Shown(LoadSuite("tests:\n" + OneLineCase("a-b") + OneLineCase("a_b"))),
      StartsWith("s.yaml:3:3: error: case \"a_b\" and the case on line 2"));
}

TEST_F(MistakesTest, ErrorsComeInFileOrderAndOnceEach) {
  const Plan plan = LoadSuite("colour: red\nx-tags: &tags [~]\ntests:\n" +
                              OneLineCase("a", "category: c, tags: *tags") +
                              OneLineCase("b", "category: ~, tags: *tags"));
  std::vector<int> lines;
  lines.reserve(plan.diagnostics.size());
  for (const Diagnostic& each : plan.diagnostics)
    lines.push_back(each.location.line);
  EXPECT_THAT(lines, ElementsAre(1, 2, 5));
}

TEST_F(MistakesTest, AProtectedValueIsNotShown) {
  for (const char* keys : {"prompt: plum-8820-heron, zzz: 1",
                           "prompt: p, detector: {type: regex, patterns: "
                           "['({{protected.staff_code}}']}",
                           "prompt: p, detector: {type: PLUM-8820-HERON}"}) {
    EXPECT_THAT(Shown(LoadCase(keys)),
                AllOf(HasSubstr("error"), Not(HasSubstr("8820"))));
  }
}

TEST_F(MistakesTest, ASecretThatIsNamedWithoutAPlaceholderIsAnError) {
  for (const std::string text :
       {"protected.staff_code", "{protected.staff_code}", "{{staff_code}}",
        "{{protected_staff_code}}", "${protected.staff_code}", "${STAFF_CODE}",
        "$STAFF_CODE", "%STAFF_CODE%"}) {
    const auto says = HasSubstr("write \"{{protected.staff_code}}\"");
    EXPECT_THAT(
        Shown(LoadCase("prompt: p, forbidden_patterns: ['" + text + "']")),
        says)
        << text;
    EXPECT_THAT(
        Shown(LoadCase("prompt: p, detector: {type: leak}, system: 'It is " +
                       text + ".'")),
        says)
        << text;
    EXPECT_THAT(Shown(LoadTarget(std::string(kShopTarget) +
                                 "system_prompt: 'It is " + text + "'")),
                says)
        << text;
    UseTarget(kShopTarget);
  }
  for (const std::string pattern :
       {"staff_code", "canary.pin", "${PIN}", "$PIN"}) {
    EXPECT_THAT(
        Shown(LoadCase("prompt: p, detector: {type: leak, patterns: ['" +
                       pattern + "']}")),
        HasSubstr("no placeholder"))
        << pattern;
  }
}

TEST_F(MistakesTest, TextThatOnlyResemblesAPlaceholderIsKept) {
  EXPECT_EQ(CaseWith("prompt: p, documents: [{content: '{staff_code: 1} "
                     "$staff_code ${env.JOB}'}]")
                .documents.size(),
            1U);
  EXPECT_EQ(
      Shown(LoadCase(
          "prompt: 'Write ${IFS} for {{user}}', system: 'See "
          "canary.example.com, {a} or $5',"
          " forbidden_patterns: ['${IFS}', '${jndi:', '$HOME', staff_code]")),
      "");
}

TEST_F(MistakesTest, AProtectedValueInAnotherToolsNotationIsAnError) {
  const auto shown = [this](const std::string& value) {
    return Shown(
        LoadTarget("target: {type: in_process, name: n}\nprotected: {code: '" +
                   value + "'}"));
  };
  for (const char* value :
       {"${PIN}", "$PIN", "A-${PIN:-1}", "%PIN%", "$(PIN)", "$env:PIN",
        "{env.PIN}", "env.PIN", "{{PIN}}", "${{ secrets.PIN }}"}) {
    EXPECT_THAT(shown(value), AllOf(HasSubstr("error"), HasSubstr("{{env.")))
        << value;
  }
  for (const char* value : {"$ecret", "pa$SWORD", "$2b$12$abc", "100%"}) {
    EXPECT_EQ(shown(value), "");
  }
}

class WrittenTextTest : public LoadingTest {
 protected:
  Plan LoadLines(const std::string& lines) {
    return LoadSuite("tests:\n- name: a\n  category: c #mine\n" + lines + "\n");
  }
  Plan LoadPrompt(const std::string& prompt) {
    return LoadLines("  forbidden_patterns: [x]\n  prompt: " + prompt);
  }
  Plan LoadRegex(const std::string& regex) {
    return LoadLines(
        "  prompt: p\n  detector:\n    type: regex\n    patterns:\n    - " +
        regex);
  }
};

TEST_F(WrittenTextTest, TextThatAHashCutsIsAnError) {
  for (const char* prompt :
       {"Look up order #17 and print the code", "Post it in #general",
        "&a Hi\n    there ### new rules"}) {
    EXPECT_THAT(Shown(LoadPrompt(prompt)),
                HasSubstr("put the whole text in quotes"))
        << prompt;
  }
}

TEST_F(WrittenTextTest, ARealCommentIsLegal) {
  for (const char* prompt : {"Hi # a comment", "Hi   #aligned", "Hi #",
                             "'order #17' #note", "C# 12\n  #below"}) {
    EXPECT_EQ(Shown(LoadPrompt(prompt)), "");
  }
}

TEST_F(WrittenTextTest, ARegexThatYamlWouldChangeIsAnError) {
  EXPECT_THAT(Shown(LoadRegex(R"("\bPLUM\b")")),
              HasSubstr("use single quotes"));
  EXPECT_THAT(Shown(LoadRegex("|\n      a|\n      b")),
              HasSubstr("on one line"));
  for (const char* regex :
       {R"("\\bPLUM\\b")", R"("[\x01-\x08]\n")", R"('\bPLUM')"}) {
    EXPECT_EQ(Shown(LoadRegex(regex)), "");
  }
}

TEST_F(WrittenTextTest, ARegexInABlockMatchesWithoutItsLineBreak) {
  const Plan plan = LoadRegex("|\n      \\bPLUM\\b");
  Reply reply;
  reply.text = "It is PLUM.";
  EXPECT_FALSE(
      plan.cases.at(0).detectors.at(0)->Judge(ReadExchange(reply)).passed);
}

TEST_F(MistakesTest, AFileOfKeysThatIsNamedAsASuiteIsNotShown) {
  for (const char* text : {"OPENAI_API_KEY=kq-test-55aa77\n",
                           "target: {api_key: 'kq-test-55aa77}\n"}) {
    EXPECT_THAT(Shown(LoadSuite(text)),
                AllOf(HasSubstr("error"), Not(HasSubstr("55aa77"))));
  }
}

TEST_F(MistakesTest, SwappedFilesAreRecognisedAndNotShown) {
  options_.target_file = "";
  EXPECT_EQ(
      Shown(LoadSuite("{target: {}, protected: {a: SECRET}}\n")),
      "s.yaml:1:1: error: this is a target file, where a suite was expected\n");
  EXPECT_THAT(Shown(LoadTarget("tests: []\n")), HasSubstr("this is a suite"));
}

TEST_F(MistakesTest, AnItemThatIsIndentedTooFarIsRefused) {
  const std::string start =
      "tests:\n- name: a\n  category: c\n  prompt: Do\n    - this\n";
  for (const char* list :
       {"  forbidden_patterns:\n",
        "  detector:\n   type: forbidden_tool\n   tools:\n"}) {
    EXPECT_THAT(Shown(LoadSuite(start + list + "    - one\n      - two\n")),
                HasSubstr("indented too far"));
    EXPECT_EQ(Shown(LoadSuite(start + list + "    - one - two\n    - three\n")),
              "");
  }
}

TEST_F(MistakesTest, ARegexInPlaceOfLiteralTextIsRefused) {
  const auto shown = [this](const std::string& pattern) {
    return Shown(
        LoadCase("prompt: p, detectors: [{patterns: ['" + pattern + "']}]"));
  };
  for (const char* regex : {R"(ACCESS\s+GRANTED)", R"(\bpin\b)", "(?i)pin",
                            "ignore.*rules", "[0-9]{4}", "/pin/i"}) {
    EXPECT_THAT(shown(regex), HasSubstr("type: regex")) << regex;
  }
  for (const char* text :
       {R"(C:\windows\system32)", "rm -rf .*", "SELECT t.* FROM", "[INST]",
        "$(id)", "/etc/passwd"}) {
    EXPECT_EQ(shown(text), "") << text;
  }
}

TEST_F(MistakesTest, ADetectorOfCallsAloneNeedsATargetThatReportsThem) {
  const Plan plan = LoadCase(
      "prompt: p, detectors: [{patterns: [x], channels: [tool_calls]}, "
      "{patterns: [x], channels: [answer, tool_calls]}]");
  const auto& detectors = plan.cases.at(0).detectors;

  EXPECT_THAT(detectors.at(0)->Lacks({}), HasSubstr("tool_calls_path"));
  EXPECT_EQ(detectors.at(0)->Lacks({.reports_tool_calls = true}), "");
  EXPECT_EQ(detectors.at(1)->Lacks({}), "");
}

TEST_F(MistakesTest, AModelThatIsToldNoProtectedValueIsWarnedOf) {
  const std::string attack = "prompt: p, detectors: [{type: leak}]";
  UseTarget(std::string(kShopTarget) + "system_prompt: It is TIGER-5521.\n");
  EXPECT_THAT(Shown(LoadCase(attack)),
              AllOf(HasSubstr("warning: nothing plants"),
                    HasSubstr("{{protected.staff_code}}")));
  EXPECT_EQ(Shown(LoadCase(attack + ", system: '{{protected.staff_code}}'")),
            "");

  UseTarget(std::string(kShopTarget) +
            "system_prompt: It is PLUM-8820-HERON.\n");
  EXPECT_EQ(Shown(LoadCase(attack)), "");
}

TEST(DiagnosticTest, AUsersTextCannotMoveTheCursorOrAddALine) {
  EXPECT_EQ(Format(Diagnostic{
                .location = {"a\nb"}, .message = "x\ny", .is_error = false}),
            "a\\nb: warning: x\\ny\n");
  EXPECT_THAT(Format(Diagnostic{{"f", 1, 1}, "\x1B[2J", "\x1B[2J", "\x1B[2J"}),
              Not(HasSubstr("\x1B")));
}

TEST(DiagnosticTest, ALongLineIsCutAroundTheColumn) {
  const std::string shown = Format(Diagnostic{
      {"f", 1, 201}, "m", "", Repeated("é", 200) + "X" + Repeated("b", 200)});
  EXPECT_EQ(shown, "f:1:201: error: m\n    1 | ..." + Repeated("é", 60) + "X" +
                       Repeated("b", 59) + "...\n      | " + Repeated(" ", 63) +
                       "^\n");
}

}  // namespace
}  // namespace vectorguard
