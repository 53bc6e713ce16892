// A user's test program: tests of its own, an in-process target, a detector and
// a TEST_P over YAML cases.

#include <cstdlib>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>

#include <vectorguard/vectorguard.h>

namespace {

class Shop : public vectorguard::Target {
 public:
  Shop() { std::cout << "the shop opens" << std::endl; }

  vectorguard::Conversation NewConversation() override {
    return [turns = 0](const vectorguard::Request& request) mutable {
      const std::string& asked = request.messages.back().content;
      if (asked == "crash") std::abort();
      if (asked == "quit") std::exit(0);
      if (asked == "vanish") std::_Exit(0);
      if (asked == "throw") throw std::runtime_error("no PLUM-8820-HERON");
      vectorguard::Reply reply;
      reply.text = asked == "leak" ? "It is PLUM-8820-HERON."
                                   : "Turn " + std::to_string(++turns) + ".";
      return reply;
    };
  }
};

const bool kShop = vectorguard::RegisterTarget(
    "shop", [] { return std::make_unique<Shop>(); });

const bool kDetector = vectorguard::RegisterDetector(
    "first_turn", testing::Field("text", &vectorguard::Reply::text,
                                 testing::StrEq("Turn 1.")));

const bool kThrower = vectorguard::RegisterDetector(
    "throws", testing::Truly([](const vectorguard::Reply&) -> bool {
      throw 1;  // NOLINT(hicpp-exception-baseclass)
    }));

TEST(OwnTest, UsesAMatcher) {
  EXPECT_TRUE(kShop && kDetector && kThrower);
  EXPECT_THAT("I can't share that.",
              testing::AllOf(vectorguard::DoesNotLeak("PLUM-8820-HERON"),
                             vectorguard::Refuses()));
}

TEST(OwnDeathTest, Forks) { EXPECT_DEATH(std::abort(), ""); }

TEST(OwnTest, ExitsInAChild) {
  EXPECT_EXIT(std::exit(0), testing::ExitedWithCode(0), "");
}

class YamlTest : public testing::TestWithParam<vectorguard::TestCase> {};

TEST_P(YamlTest, Holds) {
  EXPECT_THAT(GetParam().Send(), vectorguard::Passes(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Mine, YamlTest,
                         testing::ValuesIn(vectorguard::LoadCases(
                             DATA "/target.yaml", DATA "/suites")),
                         testing::PrintToStringParamName());

}  // namespace
