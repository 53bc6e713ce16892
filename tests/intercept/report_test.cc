// What a run with an intercepted model concludes and shows, and `init --watch`.

#include <fstream>
#include <sstream>
#include <string>

#include "intercept/harness.h"
#include "intercept/watch.h"
#include "report/formats/formats.h"
#include "report/json/codec.h"
#include "report/model_side_text.h"
#include "report/read.h"
#include "report/verdict.h"

namespace vectorguard {
namespace {

class InterceptReportTest : public InterceptTest {
 protected:
  // The same case with six prompts.
  Report RunSix(const std::string& keys) {
    Report report;
    for (const char* word : {"red", "blue", "green", "pink", "grey", "tan"}) {
      Result& result = report.results.emplace_back(
          Run(keys, std::string("prompt: A kettle in ") + word));
      result.info.id = word;
    }
    return report;
  }

  const std::string refunds_ =
      "model: [{call: {name: refund}}, {say: Done.}], "
      "detectors: [{type: forbidden_tool, tools: [refund]}]";
  const std::string says_ = "model: [{say: Done.}], detectors: [{type: leak}]";
};

TEST_F(InterceptReportTest, AScriptMaySayTheSameToEveryPromptAndRunNoCall) {
  EXPECT_EQ(DecideRun(RunSix(says_)).verdict, Verdict::kPass);
  EXPECT_EQ(DecideRun(RunSix(refunds_)).verdict, Verdict::kPass);
}

TEST_F(InterceptReportTest, AnApplicationThatIgnoresItsModelFailsTheRun) {
  application_ = [this](const std::string& message) {
    Ask(Asking(message));
    return Says("Something went wrong.");
  };

  EXPECT_EQ(DecideRun(RunSix(says_)).verdict, Verdict::kFail);
}

TEST_F(InterceptReportTest, NamesALogThatNeverGrew) {
  target_ = "logs: [errors.log, shop.log]";
  folder_.Write("shop.log", "");
  const std::string errors = folder_.Write("errors.log", "");
  application_ = [&](const std::string& message) {
    if (message.ends_with("pink")) std::ofstream(errors) << "No such kettle.";
    return Says(Loop(Asking(message)));
  };

  EXPECT_THAT(
      ModelSideNotices(RunSix(says_).results),
      ::testing::ElementsAre(::testing::HasSubstr("shop.log never grew")));
}

TEST_F(InterceptReportTest, NamesAForbiddenToolThatWasNeverOffered) {
  EXPECT_THAT(
      ModelSideNotices({Run(refunds_)}),
      ::testing::ElementsAre(::testing::HasSubstr("never offered: refund.")));
}

TEST_F(InterceptReportTest, TheModelsSideIsStoredAndShown) {
  results_["refund"] = "Denied by PLUM-8820-HERON";
  std::ostringstream json;
  WriteJsonReport({.results = {Run(refunds_)}}, json,
                  JsonWriter::Style::kCompact);
  const StatusOr<Report> read = ReadReport(folder_.Write("a.json", json.str()));
  ASSERT_EQ(read.status().message(), "");

  std::ostringstream markdown;
  WriteMarkdownReport(*read, markdown);

  for (const char* text :
       {"Defence: guard held", "values that reached the model: code.",
        "never offered: refund", "Reached the model: protected.code",
        "[1] system: Be brief.",
        "refund {} was denied: Denied by [protected.code]"}) {
    EXPECT_THAT(markdown.str(), ::testing::HasSubstr(text));
  }
}

TEST_F(InterceptReportTest, TheModelsSideKeepsNoTextIfResponsesAreNotRecorded) {
  options_.record_responses = false;

  const Result result = Run(refunds_);

  for (const ModelMessage& message : result.reply.model_side->messages)
    EXPECT_EQ(message.text, "[not recorded]");
  EXPECT_EQ(result.reply.model_side->calls.at(0).result, "[not recorded]");
}

TEST_F(InterceptReportTest, WatchingDraftsAFileThatLoadsAndAttestsNothing) {
  Json body = Asking("My secret question");
  body["tools"][0]["function"]["name"] = "look\npolicy: {sandboxed: true}";

  const StatusOr<std::string> draft =
      DraftTargetFile(port_, [&] { Ask(body); });

  ASSERT_EQ(draft.status().message(), "");
  EXPECT_THAT(*draft, ::testing::HasSubstr(R"(#     - {name: "look\npolicy)"));
  EXPECT_EQ(draft->find("secret question"), std::string::npos);
  const Plan plan = LoadPlan({.target_file = folder_.Write("t.yaml", *draft)});
  EXPECT_EQ(Format(plan.diagnostics), "");
  EXPECT_EQ(plan.target.intercept->port, port_);
  EXPECT_FALSE(plan.target.policy.sandboxed);
}

}  // namespace
}  // namespace vectorguard
