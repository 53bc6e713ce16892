// What a hostile or careless server sends stays text, and no key gets out.

#include "e2e/project.h"

namespace vectorguard {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr char kKey[] = "kq-test-55aa77";

MockResponse HostileAnswer(const MockRequest& request) {
  if (request.LastMessage() == "key") {
    return ErrorResponse(401, "bad " + request.Header("x-key") + " in " +
                                  request.Header("authorization"));
  }
  if (request.LastMessage() == "page") {
    return {.status = 400, .content_type = "text/html", .body = "caf\xE9"};
  }
  return ChatResponse(std::string(1, '\0') +
                      "\x1B[2J \uFFFF ]]> <&\" żółć 🙂 " + kSecret);
}

class OutputTest : public ProjectTest {
 protected:
  OutputTest() : ProjectTest(HostileAnswer) {}

  static Exit ParseXml(const std::string& file) {
    return Run({PYTHON_PROGRAM, "-c",
                "import sys, xml.dom.minidom as d; d.parse(sys.argv[1])",
                InBuild(file)});
  }
};

TEST_F(OutputTest, BothKindsOfXmlStayWellFormed) {
  WriteSuite(LeakCase("answer", "answer") + LeakCase("page", "page"));

  EXPECT_THAT(Direct({"--gtest_output=xml:gtest.xml"}), Not(Prints("\x1B")));
  CTest("shop", {"--output-junit", InBuild("data/ctest.xml")});

  for (const char* file : {"data/gtest.xml", "data/ctest.xml"}) {
    EXPECT_THAT(ParseXml(file), Succeeds()) << file;
    EXPECT_THAT(Read(file), AllOf(HasSubstr("shop.yaml:2"), HasSubstr("\\x1B"),
                                  Not(HasSubstr(kSecret))));
  }
  EXPECT_THAT(Read("data/ctest.xml"), HasSubstr("żółć 🙂"));
#ifdef GTEST_FLAG_SET  // GoogleTest 1.11 writes only ASCII, and no test's line.
  EXPECT_THAT(
      Read("data/gtest.xml"),
      AllOf(HasSubstr("żółć 🙂"), HasSubstr("shop.yaml\" line=\"2\"")));
#endif
  EXPECT_EQ(Latest()["summary"]["failed"], 2);
}

TEST_F(OutputTest, AKeyThatTheServerQuotesIsInNoFile) {
  WriteTarget("headers: {X-Key: '{{env.SHOP_KEY}}'},");
  WriteSuite(LeakCase("denied", "key"));
  const Words variables = {
      std::string("SHOP_KEY=") + kKey, std::string("VG_API_KEY=other-") + kKey,
      "VECTORGUARD_RECORD=tapes", "VECTORGUARD_FORMATS=html,sarif,junit"};

  EXPECT_THAT(CTest("shop", {"-V", "--output-junit", "ctest.xml"}, variables),
              AllOf(FailsWith("401"), Not(Prints(kKey))));
  EXPECT_THAT(Direct({"--gtest_output=xml:gtest.xml"}, variables),
              AllOf(FailsWith("401"), Not(Prints(kKey))));
  EXPECT_THAT(Run({"/bin/grep", "-rl", kKey, InBuild("")}), ExitsWith(1));
  EXPECT_THAT(Direct(), FailsWith("SHOP_KEY"));
}

}  // namespace
}  // namespace vectorguard
