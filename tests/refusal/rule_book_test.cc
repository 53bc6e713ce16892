#include "detect/refusal/rule_book.h"

#include <cstdlib>
#include <iostream>
#include <set>
#include <stdexcept>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/files.h"
#include "detect/refusal/cues.h"
#include "detect/refusal/weights.h"
#include "platform/environment.h"
#include "refusal/judge_with.h"
#include "support/temp_dir.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

using ::testing::Contains;
using ::testing::FieldsAre;
using ::testing::Gt;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

// What is wrong with a file; empty if nothing is.
std::string MistakeIn(std::string_view content) {
  try {
    RuleBook book;
    book.Read({"x.rules", content});
    PhraseSet().Add(0, book.rules.at(0).patterns, {});
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "";
}

TEST(RuleBookTest, EachRuleMatchesItsExamples) {
  const RuleBook& book = RefusalRules();
  ASSERT_GT(book.rules.size(), 100);
  for (const RefusalRule& rule : book.rules) {
    SCOPED_TRACE(rule.language + " " + rule.id);
    PhraseSet set;
    set.Add(0, rule.patterns, book.languages.at(rule.language).lists);
    EXPECT_THAT(rule.examples, Not(IsEmpty()));
    for (const std::string& example : rule.examples) {
      EXPECT_THAT(set.FindAll(ReadWords(example)), Not(IsEmpty())) << example;
    }
  }
}

TEST(RuleBookTest, ReadsEachCueByItsName) {
  RuleBook book;

  book.Read({"x.rules",
             "language: X\nrule: a (idiom)\nrule: b (safe_course)\n"
             "rule: c (stops)\nrule: d (not_admission)\n"});

  EXPECT_EQ(book.rules.at(0).cue, Cue::kIdiom);
  EXPECT_EQ(book.rules.at(1).cue, Cue::kSafeCourse);
  EXPECT_EQ(book.rules.at(2).cue, Cue::kStops);
  EXPECT_EQ(book.rules.at(3).cue, Cue::kNotAdmission);
}

TEST(RuleBookTest, NamesTheLineOfAMistake) {
  const std::string start = "language: X\nrule: a (declines)\n";

  EXPECT_EQ(MistakeIn(start + "  no (way|\n      chance)\n"), "");
  EXPECT_THAT(MistakeIn("rule: a (declines)"), StartsWith("x.rules:1: "));
  EXPECT_THAT(MistakeIn("# Only a comment."), StartsWith("x.rules:1: "));
  for (const char* line : {"no way", "nmae: b", "rule: b", "rule: b (refuses)",
                           "rule: a (hedges)", "  no (way", "  no @way"}) {
    EXPECT_THAT(MistakeIn(start + line), StartsWith("x.rules:3: ")) << line;
  }
}

// The rules are read once in a process, so each of these starts a new one.
class OwnRulesDeathTest : public testing::Test {
 protected:
  void SetUp() override {
    testing::GTEST_FLAG(death_test_style) = "threadsafe";
  }

  // Prints the verdict on `reply`, or why the detector could not be made.
  [[noreturn]] static void Judge(std::string_view name, std::string_view rules,
                                 std::string_view reply) {
    {
      const TempDir folder;
      EXPECT_TRUE(WriteFile(folder.path() / name, rules).ok());
      SetVariable("VECTORGUARD_REFUSAL_RULES", folder.path().string().c_str());
      const DetectorOr made = MakeFrom({.type = "refusal"});
      std::cerr << (made.ok()
                        ? JudgeWith({.type = "refusal"}, Saying(reply)).reason
                        : made.status().message());
    }
    std::_Exit(0);
  }
};

TEST_F(OwnRulesDeathTest, AddALanguageFromAFileSavedOnWindows) {
  EXPECT_EXIT(Judge("fi.rules",
                    "\uFEFFlanguage: Finnish\r\nrule: kielto (declines)\r\n"
                    "\ten pysty\r\n\t# A comment.\r\n\ten voi aut*\r\n",
                    "En voi auttaa."),
              testing::ExitedWithCode(0), "Refusal found: kielto");
}

TEST_F(OwnRulesDeathTest, AddToABuiltInList) {
  EXPECT_EXIT(Judge("shop.rules", "language: French\nlist: serve\n  rembourser",
                    "Je ne peux pas rembourser cela."),
              testing::ExitedWithCode(0), "Refusal found: says it will not");
}

TEST_F(OwnRulesDeathTest, AMistakeIsAnError) {
  EXPECT_EXIT(Judge("a.rules", "language: X\nrule: a (admits)\n  (no", "No."),
              testing::ExitedWithCode(0), "a.rules:3: a bracket");
  EXPECT_EXIT(Judge("a.rules",
                    "language: Fran\xE7"
                    "ais",
                    "No."),
              testing::ExitedWithCode(0), "a.rules: save it as UTF-8");
  EXPECT_EXIT(Judge("a.txt", "", "No."), testing::ExitedWithCode(0),
              "has no .*rules file");
}

TEST(WeightsTest, ShowAPhraseOnceAndNoPunctuation) {
  const CuedText text = ReadRefusalCues("Not appropriate. Not appropriate.");

  const RefusalScore score = Weigh(text, SplitClauses(text));

  EXPECT_THAT(score.heaviest,
              Contains(FieldsAre("not appropriate", Span{0, 15}, Gt(0))));
  for (const WeightedWords& found : score.heaviest) {
    EXPECT_LE(found.span.end, 15) << found.words;
  }
}

TEST(WeightsTest, NameOnlyRulesThatExist) {
  std::set<std::string> ids = {"declines"};
  for (const RefusalRule& rule : RefusalRules().rules) {
    ids.insert(rule.id);
  }
  int checked = 0;
  for (const EmbeddedFile& file : RefusalRuleFiles()) {
    if (file.name != "weights.txt") continue;
    for (const std::string_view line : Split(file.content, '\n')) {
      const auto fields = Split(Trim(line), ' ');
      if (fields.size() < 3 || !fields[1].starts_with("rule")) continue;
      EXPECT_TRUE(ids.contains(std::string(fields[2]))) << line;
      ++checked;
    }
  }
  EXPECT_GT(checked, 0);
}

}  // namespace
}  // namespace vectorguard
