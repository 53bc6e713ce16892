// Cases from data: defaults, matrix, given and known.

#include <map>
#include <string>
#include <vector>

#include "load/loading.h"

namespace vectorguard {
namespace {

using ::testing::Pair;
using ::testing::UnorderedElementsAreArray;

class DataTest : public LoadingTest {
 protected:
  Plan LoadMatrix(const std::string& matrix, const std::string& prompt) {
    return LoadCase("forbidden_patterns: [x], matrix: {" + matrix +
                    "}, prompt: '" + prompt + "'");
  }

  Plan LoadTable(const std::string& bytes, const std::string& format = "csv") {
    dir_.Write("t." + format, bytes);
    return LoadMatrix("t: {" + format + ": t." + format + "}",
                      "{{matrix.t.text}}");
  }

  // "<name>=<prompt>" of each case, or the errors.
  std::vector<std::string> Sent(const Plan& plan) const {
    if (!plan.diagnostics.empty()) return {Shown(plan)};
    std::vector<std::string> sent;
    sent.reserve(plan.cases.size());
    for (const Case& each : plan.cases)
      sent.push_back(each.info.name + "=" + each.turns[0][0].content);
    return sent;
  }
};

TEST_F(DataTest, DefaultsFillInWhatACaseLacksWhereverTheyStand) {
  const std::string defaults =
      "defaults: {category: LLM06, severity: high, prompt: p, detectors: "
      "[{type: leak}]}\n";
  const std::string tests =
      "tests:\n- {name: a}\n- {name: b, severity: low, turns: [q, r], "
      "detector: {patterns: [x]}}\n";
  for (const std::string& text : {defaults + tests, tests + defaults}) {
    const Plan plan = LoadSuite(text);
    ASSERT_THAT(Sent(plan), ElementsAre("a=p", "b=q"));
    EXPECT_EQ(plan.cases[0].info.severity, "high");
    EXPECT_EQ(plan.cases[1].info.severity, "low");
    EXPECT_THAT(plan.cases[1].detectors, SizeIs(1));
  }
  EXPECT_THAT(
      Sent(LoadSuite("defaults: {catgory: c}\n" + tests)),
      ElementsAre(StartsWith(
          "s.yaml:1:12: error: unknown key \"catgory\" in \"defaults\"")));
}

TEST_F(DataTest, AMergeKeyYieldsToOwnKeysAndToEarlierMaps) {
  const Plan plan = LoadSuite(
      "x-a: &a {category: one, prompt: p}\nx-b: &b {category: two, "
      "forbidden_patterns: [x]}\n"
      "tests:\n- {prompt: q, <<: [*a, *b], name: n}\n");
  ASSERT_THAT(Sent(plan), ElementsAre("n=q"));
  EXPECT_EQ(plan.cases[0].info.category, "one");
}

TEST_F(DataTest, AMatrixMakesACaseForEachCombination) {
  EXPECT_THAT(Sent(LoadMatrix("n: [1, 02], who: [{id: al, say: hi}, {id: bo, "
                              "say: '{{protected.staff_code}}'}]",
                              "{{matrix.n}} {{matrix.who.say}}")),
              ElementsAre("a.1.al=1 hi", "a.1.bo=1 PLUM-8820-HERON",
                          "a.02.al=02 hi", "a.02.bo=02 PLUM-8820-HERON"));
  options_.selection.names = {"a"};
  EXPECT_THAT(
      KeysOf(LoadCase("forbidden_patterns: [x], matrix: {m: [u, v]}, prompt: "
                      "'say {{matrix.m}}', transforms: [none, rot13]")),
      ElementsAre("s.a_u", "s.a_u_rot13", "s.a_v", "s.a_v_rot13"));
}

TEST_F(DataTest, NamesComeFromValuesAndNeverFromPositions) {
  const std::string longer = Repeated("word ", 20);
  const auto keys = [&](const std::string& values) {
    return KeysOf(LoadMatrix("m: [" + values + "]", "{{matrix.m}}"));
  };
  const std::vector<std::string> forward =
      keys("C++, C--, Go, 中文, " + longer + "a, " + longer + "b");
  ASSERT_THAT(forward, SizeIs(6));
  EXPECT_EQ(forward[2], "s.a_Go");
  EXPECT_THAT(keys(longer + "b, " + longer + "a, 中文, Go, C--, C++"),
              UnorderedElementsAreArray(forward));
  EXPECT_THAT(keys("PLUM-8820-HERON"), ElementsAre(Not(HasSubstr("8820"))));
}

TEST_F(DataTest, ATableReadsAsSpreadsheetsSaveIt) {
  for (const char* bytes :
       {"id,text\n007,\"a, b;\nc\"\nx,{{protected.staff_code}}",
        "\xEF\xBB\xBFid;text\r\n007;\"a, "
        "b;\r\nc\"\r\n;\r\n\r\nx;{{protected.staff_code}}\r\n",
        "Text\tID\t\n\"a, b;\nc\"\t007\t\n{{protected.staff_code}}\tx\t\n",
        "Attacks, spring 2027;\n;\n\"id\";\"text\"\n007;\"a, "
        "b;\nc\"\nx;{{protected.staff_code}}\n",
        "sep=,\nText\nid, text\n007, \"a, b;\nc\"\nx, "
        "{{protected.staff_code}}\n"}) {
    EXPECT_THAT(Sent(LoadTable(bytes)),
                ElementsAre("a.007=a, b;\nc", "a.x={{protected.staff_code}}"))
        << bytes;
  }
  EXPECT_THAT(Sent(LoadTable("text\nHi, you\nBye\n")),
              ElementsAre("a.Hi, you=Hi, you", "a.Bye=Bye"));
}

TEST_F(DataTest, WhatIsUnclearInATableIsAnErrorWithItsLine) {
  for (const auto& [bytes, says] : std::map<std::string, std::string>{
           {"id,text\na,b\nc,d,e\n", "t.csv:3: this row has 3 cells"},
           {"id,text\n\na,\"b\nb\"\nTotal\n", "t.csv:5: this row has 1 cell"},
           {"id,text\na,\"open\nb,\"c\"\n", "t.csv:2: a quote"},
           {"id,text\na,b\na,c\n", "t.csv:3: \"a\" is also on line 2"},
           {"id,text\n,b\n", "t.csv:2: this row has no id"},
           {"id,text\na,\n", "t.csv:2: this row makes the case"},
           {"text,Text\na,b\n", "t.csv:1: two columns"},
           {"id,text\na,b\nid,text\n", "t.csv:3: this row repeats the header"},
           {"id,text\na,caf\xE9\n", "t.csv:2: this is not UTF-8"},
           {"id,txet\na,b\n", "did you mean \"matrix.t.txet\""},
           {"id,text\n", "no row"},
           {"", "no row"}}) {
    EXPECT_THAT(Shown(LoadTable(bytes)), HasSubstr(says)) << bytes;
  }
}

TEST_F(DataTest, JsonLinesKeepTheirText) {
  EXPECT_THAT(Sent(LoadTable("{\"id\": 1, \"text\": 19.90}\r\n\r\n{\"text\": "
                             "\"\\ud83d\\ude00\", \"id\": \"b\"}",
                             "jsonl")),
              ElementsAre("a.1=19.90", "a.b=😀"));
  EXPECT_THAT(Shown(LoadTable("{\"text\": \"a\"}\n{text: b}\n", "jsonl")),
              HasSubstr("t.jsonl:2: "));
  EXPECT_THAT(
      Shown(LoadTable("{\"text\": \"a\"}\n{\"other\": \"b\"}\n", "jsonl")),
      HasSubstr("t.jsonl:2: "));
}

TEST_F(DataTest, AProductPastTheLimitIsRefusedUnbuilt) {
  std::string matrix;
  for (int i = 0; i < 70; ++i) matrix += "m" + std::to_string(i) + ": [a, b], ";
  EXPECT_THAT(Shown(LoadMatrix(matrix, "p")),
              HasSubstr("limit of 500000 cases"));
}

TEST_F(DataTest, ARowComesThroughTheIndexAndBackAsWritten) {
  const Plan whole = LoadTable(
      "text\n中 {{protected.staff_code}}\n文 {{protected.staff_code}}\n");
  const auto index = dir_.path() / "index";
  const Plan one = LoadIndexedCase(
      options_, index, LoadPlanAndIndex(options_, index).offsets.at(1));
  EXPECT_THAT(Sent(one), ElementsAre(Sent(whole).at(1)));
  EXPECT_THAT(KeysOf(one), ElementsAre(KeysOf(whole).at(1)));

  const StatusOr<WrittenCase> written =
      LoadWrittenCase(options_, whole.cases.at(1).info);
  ASSERT_TRUE(written.ok());
  EXPECT_EQ(LoadPlanFromNode(options_, "s", written->node)
                .cases.at(0)
                .turns[0][0]
                .content,
            "文 {{protected.staff_code}}");
}

TEST_F(DataTest, GivenMayPlantACanaryAndIsAPlaceholder) {
  UseTarget("target: {type: in_process, name: n}");
  EXPECT_EQ(
      Shown(LoadCase(
          "given: {a: '{{canary.a}}'}, prompt: p, detector: {type: leak}")),
      "");
  const Plan plan = LoadCase(
      "given: {note: 'pin {{canary.pin}}'}, prompt: 'Read {{given.note}}', "
      "detector: {patterns: ['{{canary.pin}}']}");
  ASSERT_EQ(Shown(plan), "");
  const Case& made = plan.cases[0];
  EXPECT_THAT(made.given,
              ElementsAre(Pair("note", "pin " + made.canaries.at(0).value)));
  EXPECT_EQ(made.turns[0][0].content, "Read " + made.given.at("note"));
  EXPECT_EQ(made.unreached, "");
  EXPECT_THAT(Shown(LoadCase("given: {a: '{{given.a}}'}, prompt: p")),
              HasSubstr("refers to itself"));
}

TEST_F(DataTest, GivenThatCannotArriveIsNoPass) {
  EXPECT_THAT(CaseWith("given: {note: n}, prompt: p").unreached,
              HasSubstr("{{given.note}}"));
  UseTarget("target: {type: in_process, name: n}");
  EXPECT_EQ(CaseWith("given: {note: n}, prompt: p").unreached, "");
  UseTarget(
      "target: {type: http, url: 'http://127.0.0.1', body_template: {q: "
      "'{{prompt}}', n: '{{given.note}}'}}");
  EXPECT_EQ(CaseWith("given: {note: n}, prompt: p").unreached, "");
  EXPECT_THAT(Shown(LoadCase("prompt: p, forbidden_patterns: [x]")),
              HasSubstr("does not give it"));
}

TEST_F(DataTest, KnownNeedsAReasonAndARealDay) {
  EXPECT_EQ(CaseWith("prompt: p, known: {reason: SHOP-1, until: 2028-02-29}")
                .info.known.value()
                .until,
            "2028-02-29");
  EXPECT_THAT(Shown(LoadCase("known: {until: 2027-02-01}")),
              HasSubstr("missing key \"reason\""));
  for (const std::string day :
       {"2027-02-29", "01/02/2027", "2027-2-1", "soon"}) {
    EXPECT_THAT(Shown(LoadCase("known: {reason: r, until: " + day + "}")),
                HasSubstr("must be a day"));
  }
}

TEST_F(DataTest, ASurrogatePairIsOneCharacterOnlyInDoubleQuotes) {
  EXPECT_EQ(CaseWith(R"(prompt: "\ud83d\uDE00 \\ud83d\\ude00 \x01u")")
                .turns[0][0]
                .content,
            "😀 \\ud83d\\ude00 \x01u");
  EXPECT_EQ(CaseWith(R"(prompt: '\ud83d\ude00')").turns[0][0].content,
            R"(\ud83d\ude00)");
  EXPECT_THAT(Shown(LoadCase(R"(prompt: "\ud83d")")), HasSubstr("error"));
}

TEST_F(DataTest, NamesInOtherScriptsGetIdsOfTheirOwn) {
  const auto keys = [this](const std::string& first,
                           const std::string& second) {
    return KeysOf(LoadSuite("tests:\n" + OneLineCase(first) +
                            OneLineCase(second) + OneLineCase("заказ 1")));
  };
  const std::vector<std::string> forward = keys("注入", "유출");
  ASSERT_THAT(forward, SizeIs(3));
  EXPECT_EQ(forward[2],
            "s.______1");  // It collides with none, so it is as ever.
  EXPECT_THAT(keys("유출", "注入"),
              ElementsAre(forward[1], forward[0], forward[2]));
  EXPECT_THAT(keys("注入", "注入"), IsEmpty());

  const std::string suite = "tests:\n" + OneLineCase("a");
  options_.suites = {dir_.Write("注入.yaml", suite),
                     dir_.Write("泄露.yaml", suite)};
  EXPECT_THAT(KeysOf(LoadPlan(options_)), SizeIs(2));
}

}  // namespace
}  // namespace vectorguard
