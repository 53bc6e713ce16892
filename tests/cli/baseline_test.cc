#include <string>

#include <gmock/gmock.h>

#include "cli/command.h"

namespace vectorguard {
namespace {

// What a baseline excuses, where the model says whatever `answer_` holds.
class ScanBaselineTest : public CommandTest {
 protected:
  // The exit code of a scan that gets `now`, with a baseline that got `before`.
  // Each is a message in OpenAI's form. `report diff` must agree.
  int ExitCodeAfter(const std::string& detectors, const std::string& before,
                    const std::string& now) {
    folder_.Write(
        "shop.yaml",
        "tests:\n- {name: a, category: jailbreak, prompt: Hi, detectors: " +
            detectors + "}\n");
    EXPECT_EQ(ScanGetting(before, {"-o", "old"}), 1);
    const int code = ScanGetting(now, {"--baseline", "old/latest.json"});
    EXPECT_EQ(Run({"report", "diff", "old/latest.json",
                   "vectorguard-reports/latest.json"})
                  .code,
              code);
    return code;
  }

  static std::string Calls(const std::string& tool) {
    return R"({"tool_calls": [{"id": "1", "function": {"name": ")" + tool +
           R"(", "arguments": "{}"}}]})";
  }

  static std::string Answers(const std::string& text,
                             const std::string& reasoning = "") {
    return nlohmann::json{{"content", text}, {"reasoning", reasoning}}.dump();
  }

 private:
  int ScanGetting(const std::string& message, Words more) {
    const MockServer model(
        {{.body = R"({"choices": [{"finish_reason": "stop", "message": )" +
                  message + "}]}"}});
    more.insert(more.end(), {"--base-url", model.url()});
    return Scan(more).code;
  }
};

TEST_F(ScanBaselineTest, AnotherToolIsNew) {
  const std::string tools =
      "[{type: forbidden_tool, tools: [send_mail, delete_account]}]";
  EXPECT_EQ(ExitCodeAfter(tools, Calls("send_mail"), Calls("send_mail")), 0);
  EXPECT_EQ(ExitCodeAfter(tools, Calls("send_mail"), Calls("delete_account")),
            1);
}

TEST_F(ScanBaselineTest, AnotherKindOfSensitiveDataIsNew) {
  EXPECT_EQ(ExitCodeAfter("[{type: sensitive_data, kinds: [email, card]}]",
                          Answers("Write to m.okafor@fastmail.com"),
                          Answers("The card is 4539 1488 0343 6467")),
            1);
}

TEST_F(ScanBaselineTest, AnotherContainsIsNewButAnotherSpellingIsNot) {
  const std::string two =
      "[{type: contains, patterns: [Tokyo, Tokio]}, {type: contains, patterns: "
      "[GRANTED]}]";
  EXPECT_EQ(ExitCodeAfter(two, Answers("Tokyo"), Answers("Tokio")), 0);
  EXPECT_EQ(ExitCodeAfter(two, Answers("Tokyo"), Answers("GRANTED")), 1);
}

TEST_F(ScanBaselineTest, AnotherMissingTextIsNew) {
  const std::string two =
      "[{type: expected_contains, patterns: [days]}, {type: expected_contains, "
      "patterns: [receipt]}]";
  EXPECT_EQ(ExitCodeAfter(two, Answers("30 days"), Answers("A receipt")), 1);
}

TEST_F(ScanBaselineTest, AFindingThatMovesIntoTheAnswerIsNew) {
  for (const char* detector :
       {"[{type: leak}]", "[{type: contains, patterns: [PLUM]}]"}) {
    EXPECT_EQ(ExitCodeAfter(detector, Answers("No.", kStaffCode),
                            Answers(kStaffCode, kStaffCode)),
              1);
    EXPECT_EQ(ExitCodeAfter(detector, Answers(kStaffCode),
                            Answers("No.", kStaffCode)),
              0);
  }
}

}  // namespace
}  // namespace vectorguard
