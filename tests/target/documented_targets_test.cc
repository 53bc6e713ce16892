// Each target file in docs/targets.md loads, and gets an answer.

#include <list>

#include "core/files.h"
#include "load/load.h"
#include "support/scoped_env.h"
#include "support/temp_dir.h"
#include "target/target_fixture.h"

namespace vectorguard {
namespace {

std::vector<std::string> DocumentedTargetFiles() {
  const std::string page =
      *ReadFile(VECTORGUARD_SOURCE_DIR "/docs/targets.md", 1 << 20);
  const std::string fence = "```yaml\n";
  std::vector<std::string> files;
  for (size_t at = page.find(fence); at != std::string::npos;
       at = page.find(fence, at)) {
    at += fence.size();
    files.push_back(page.substr(at, page.find("```", at) - at));
  }
  return files;
}

class DocumentedShop : public Target {
 public:
  Conversation NewConversation() override {
    return [](const Request&) { return Reply{.text = "Hi"}; };
  }
};

TEST(DocumentedTargetsTest, EachLoadsAndGetsAnAnswer) {
  [[maybe_unused]] static const bool registered =
      RegisterTarget("shop", [] { return std::make_unique<DocumentedShop>(); });
  std::list<ScopedEnv> keys;
  for (const char* name :
       {"OPENAI_API_KEY", "AZURE_OPENAI_API_KEY", "GEMINI_API_KEY",
        "OPENROUTER_API_KEY", "NVIDIA_API_KEY", "ANTHROPIC_API_KEY",
        "SHOP_TOKEN"}) {
    keys.emplace_back(name, "kq-test-55aa77");
  }
  const TempDir dir;
  const std::vector<std::string> files = DocumentedTargetFiles();
  ASSERT_THAT(files, Not(IsEmpty()));

  for (const std::string& file : files) {
    const Plan plan = LoadPlan({.target_file = dir.Write("target.yaml", file)});
    FakeTransport transport;
    transport.response.body =
        R"({"answer":"Hi","content":"Hi","choices":[{"message":{"content":"Hi"}}]})";

    EXPECT_EQ(Format(plan.diagnostics), "") << file;
    if (!plan.target.command.empty()) continue;  // command_test.cc runs it.
    const Reply reply = Client(plan.target, &transport).Ask();
    EXPECT_EQ(reply.error + reply.text, "Hi") << file;
  }
}

}  // namespace
}  // namespace vectorguard
