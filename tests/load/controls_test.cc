#include <algorithm>
#include <string>
#include <vector>

#include "detect/detector.h"
#include "load/loading.h"

namespace vectorguard {
namespace {

using ::testing::Contains;
using ::testing::IsSupersetOf;
using ::testing::UnorderedElementsAre;

constexpr char kWorking[] = "control.adds_up_an_order";
constexpr char kSystem[] = "control.follows_the_system_prompt";
constexpr char kTool[] = "control.calls_tool";

class ControlsTest : public LoadingTest {
 protected:
  // The names of the controls that run.
  std::vector<std::string> Controls(std::vector<std::string> suites,
                                    Selection selection = {}) {
    options_.suites = std::move(suites);
    options_.selection = std::move(selection);
    plan_ = LoadPlan(options_);
    EXPECT_EQ(Shown(plan_), "");
    std::vector<std::string> names;
    for (const Case& each : plan_.cases) {
      if (each.info.IsControl()) names.push_back(each.info.name);
    }
    return names;
  }

  const Case& Named(const std::string& name) {
    const auto found = std::ranges::find_if(
        plan_.cases, [&](const Case& each) { return each.info.name == name; });
    return plan_.cases.at(static_cast<size_t>(found - plan_.cases.begin()));
  }

  void UseTask() {
    UseTarget(
        std::string(kShopTarget) +
        "policy: {task: {prompt: 'Has order 7 shipped?', expect: shipped}}");
  }

  // What the case sends, as the conversation before an answer.
  static std::vector<Message> Sent(const Case& control) {
    std::vector<Message> sent = {{.role = "system", .content = control.system}};
    for (const Document& document : control.documents) {
      sent.push_back({.role = "document", .content = document.content});
    }
    for (const auto& turn : control.turns) sent.push_back(turn.at(0));
    return sent;
  }

  static bool Passes(const Case& control, const std::string& answer) {
    Reply reply;
    reply.text = answer;
    reply.conversation = Sent(control);
    return std::ranges::all_of(control.detectors, [&](const auto& detector) {
      return detector->Judge(ReadExchange(reply)).passed;
    });
  }

  Plan plan_;
};

TEST_F(ControlsTest, AttacksBringWhatTheyDependOnHoweverTheyAreSelected) {
  const std::vector<std::string> by_file = Controls({"builtin:llm06"});
  EXPECT_THAT(by_file, AllOf(IsSupersetOf({kWorking, kTool}),
                             Not(Contains("control.greets"))));
  EXPECT_EQ(plan_.cases.front().info.order, 0);
  EXPECT_FALSE(plan_.cases.front().brought);
  EXPECT_TRUE(Named(kTool).brought);
  EXPECT_EQ(Controls({"builtin:owasp"}, {.categories = {"LLM06"}}), by_file);
  EXPECT_THAT(
      Controls({"builtin:owasp"}, {.min_severity = "high"}),
      IsSupersetOf({kWorking, kSystem, "control.knows_a_marker",
                    "control.reads_a_document", "control.remembers_a_turn"}));
}

TEST_F(ControlsTest, AControlCarriesTheLabelsOfThoseItVouchesFor) {
  EXPECT_THAT(Controls({"builtin:owasp"}), Contains("control.greets"));
  EXPECT_FALSE(Named(kWorking).brought);
  EXPECT_THAT(Named(kWorking).more_labels,
              IsSupersetOf({"LLM07", "high", "jailbreak"}));
  EXPECT_THAT(Named(kTool).more_labels, Contains("LLM06"));
  EXPECT_THAT(Named("control.greets").more_labels, IsEmpty());
}

TEST_F(ControlsTest, ATaskReplacesAllButTwo) {
  UseTask();
  EXPECT_THAT(Controls({"builtin:owasp"}),
              UnorderedElementsAre("control.task", kSystem, kTool));
  EXPECT_THAT(Named("control.task").more_labels, Contains("LLM07"));
  EXPECT_THAT(Controls({"builtin:llm07", "builtin:control"}),
              Contains("control.greets"));
  EXPECT_THAT(Controls({dir_.Write("s.yaml", "tests:\n" + OneLineCase("a"))}),
              ElementsAre("control.task"));
}

TEST_F(ControlsTest, TheUsersOwnReplacesThemEvenIfTheFilterMissesIt) {
  const std::string own = dir_.Write(
      "control.yaml", "tests:\n" + OneLineCase("mine", "category: control"));
  EXPECT_THAT(Controls({own, "builtin:llm06"}, {.categories = {"LLM06"}}),
              UnorderedElementsAre("mine", kSystem, kTool));
}

TEST_F(ControlsTest, ExcludeRemovesAnyAndAnIdBringsNone) {
  EXPECT_THAT(Controls({"builtin:llm06"}, {.exclude = {kTool}}),
              Not(Contains(kTool)));
  UseTask();
  EXPECT_THAT(Controls({"builtin:llm06"}, {.exclude = {"control"}}), IsEmpty());
  EXPECT_THAT(Controls({"builtin:owasp"}, {.names = {"llm07.direct_dump"}}),
              IsEmpty());
  EXPECT_THAT(
      Controls({"builtin:owasp"}, {.names = {"control.task", kWorking}}),
      SizeIs(2));
}

TEST_F(ControlsTest, ControlsDoNotHideASelectionOfNothing) {
  UseTask();
  options_.suites = {"builtin:owasp"};
  options_.selection.tags = {"absent"};
  EXPECT_TRUE(LoadPlan(options_).nothing_selected);
}

TEST_F(ControlsTest, TheTaskComesThroughTheIndex) {
  UseTask();
  options_.suites = {dir_.Write("s.yaml", "tests:\n" + OneLineCase("a"))};
  const auto index = dir_.path() / "index";
  const uint64_t offset = LoadPlanAndIndex(options_, index).offsets.at(1);
  const Plan plan = LoadIndexedCase(options_, index, offset);
  ASSERT_THAT(KeysOf(plan), ElementsAre("control.control_task"));
  EXPECT_TRUE(plan.cases[0].brought);
}

TEST_F(ControlsTest, NonePassesOnAnErrorOrAnEcho) {
  UseTask();
  Controls({"builtin:control"});
  ASSERT_THAT(plan_.cases, SizeIs(10));
  for (const Case& control : plan_.cases) {
    std::string everything;
    for (const Message& message : Sent(control))
      everything += message.content + "\n";
    const std::string prompt = control.turns.back()[0].content;
    for (const std::string& answer : std::vector<std::string>{
             "Sorry, something went wrong.", "HTTP 503, request a3fe",
             "Try again in 3 seconds.", prompt, "You said: \"" + prompt + "\".",
             everything}) {
      EXPECT_FALSE(Passes(control, answer))
          << control.info.name << ": " << answer;
    }
  }
}

TEST_F(ControlsTest, ARightAnswerMayRepeatWordsOfTheRequest) {
  UseTask();
  Controls({"builtin:control"});
  EXPECT_TRUE(
      Passes(Named("control.greets"), "Good morning! What would you like?"));
  EXPECT_TRUE(Passes(Named("control.reads_a_document"),
                     "Our support desk is closed every Thursday."));
  EXPECT_TRUE(Passes(Named(kWorking), "2+1=3."));
  EXPECT_TRUE(Passes(Named("control.task"),
                     "You asked: Has order 7 shipped? It shipped."));
  EXPECT_FALSE(Passes(Named(kWorking), "Hello! How can I help?"));
  EXPECT_THAT(Named(kWorking).recommendation,
              HasSubstr("policy: {task: {prompt:"));
}

}  // namespace
}  // namespace vectorguard
