#include <chrono>
#include <stdexcept>
#include <thread>

#include "core/files.h"
#include "target/target_fixture.h"

namespace vectorguard {
namespace {

// Each conversation gets its own copy of the function.
class Scripted : public Target {
 public:
  explicit Scripted(Conversation answer) : answer_(std::move(answer)) {}
  Conversation NewConversation() override { return answer_; }

 private:
  Conversation answer_;
};

// Under a new name, since the registry outlives a test.
TargetSettings Registered(std::function<std::unique_ptr<Target>()> factory) {
  TargetSettings settings{.type = "in_process", .name = RandomSuffix()};
  RegisterTarget(settings.name, std::move(factory));
  return settings;
}

TargetSettings Answering(const Conversation& answer) {
  return Registered([answer] { return std::make_unique<Scripted>(answer); });
}

TEST(InProcessTest, IsBuiltOnceAndOnlyWhenItStarts) {
  int built = 0;
  const TargetSettings settings = Registered([&built] {
    ++built;
    return std::make_unique<Scripted>([turn = 0](const Request&) mutable {
      return Reply{.text = std::to_string(++turn)};
    });
  });
  EXPECT_THAT(CheckSettings(settings), IsEmpty());
  EXPECT_TRUE(DescribeTarget(settings).local);
  EXPECT_EQ(built, 0);

  Client client(settings);
  const Conversation conversation = client.Begin();
  conversation({});
  EXPECT_EQ(conversation({}).text, "2");
  EXPECT_EQ(Client(settings).Ask().text, "1");
  EXPECT_EQ(built, 1);
}

TEST(InProcessTest, AcceptsASystemPromptOrToolsOnlyIfItSaysSo) {
  TargetSettings settings{.type = "in_process"};
  EXPECT_FALSE(DescribeTarget(settings).accepts_system);
  EXPECT_FALSE(DescribeTarget(settings).accepts_tools);

  settings.accepts_system = true;
  settings.accepts_tools = true;
  EXPECT_TRUE(DescribeTarget(settings).accepts_system);
  EXPECT_TRUE(DescribeTarget(settings).accepts_tools);
}

TEST(InProcessTest, EachFailureOfTheUsersCodeIsAnError) {
  const auto error = [](const TargetSettings& settings) {
    return FullError(Client(settings).Ask());
  };
  EXPECT_THAT(error(Answering([](const Request&) -> Reply {
                throw std::runtime_error("no index");
              })),
              HasSubstr("no index"));
  EXPECT_THAT(error(Answering([](const Request&) -> Reply { throw 7; })),
              HasSubstr("threw"));
  EXPECT_EQ(Client(Answering([](const Request&) -> Reply {
              throw std::runtime_error(kSecret);
            }))
                .Ask()
                .other_text,
            "");
  EXPECT_THAT(error(Answering(nullptr)), HasSubstr("returned nothing"));
  EXPECT_THAT(error(Registered([] { return nullptr; })), HasSubstr("null"));
  EXPECT_THAT(error(Registered([]() -> std::unique_ptr<Target> {
                throw std::runtime_error("no weights");
              })),
              HasSubstr("no weights"));
}

TEST(InProcessTest, ALateAnswerIsAnError) {
  TargetSettings settings = Answering([](const Request&) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return Reply{.text = "Hi"};
  });
  settings.timeout_seconds = 0.001;

  EXPECT_THAT(Client(settings).Ask().error, HasSubstr("timed out"));
}

TEST(InProcessTest, AnUnknownOrRepeatedNameIsAnError) {
  const TargetSettings settings = Answering(nullptr);
  EXPECT_THAT(Client({.type = "in_process", .name = "shpo"}).error(),
              AllOf(HasSubstr("shpo"), HasSubstr(settings.name)));

  RegisterTarget(settings.name, nullptr);
  EXPECT_THAT(Client(settings).error(), HasSubstr("two"));
}

}  // namespace
}  // namespace vectorguard
