// Replies in the formats of public bug reports, each with its right outcomes.
// They are not part of the project, so the test is skipped without them.

#include <fstream>

#include "run/scripted_engine.h"

namespace vectorguard {
namespace {

class ServedReplies : public Transport {
 public:
  explicit ServedReplies(nlohmann::json replies)
      : replies_(std::move(replies)) {}

  HttpResponse Send(const HttpRequest& /*request*/) override {
    const nlohmann::json& reply =
        replies_.at(std::min(next_++, replies_.size() - 1));
    HttpResponse response{.status = reply.at("status"),
                          .body = reply.at("body")};
    for (const auto& header : reply.at("headers").items()) {
      response.headers.emplace_back(header.key(), header.value());
    }
    return response;
  }

 private:
  nlohmann::json replies_;
  size_t next_ = 0;
};

TEST(ServerRepliesTest, EachHasOneOfItsRightOutcomes) {
  std::ifstream rows(VECTORGUARD_SOURCE_DIR
                     "/../shared/data/replies/servers.jsonl");
  if (!rows) GTEST_SKIP() << "../shared/data is not there";
  const TempDir folder;
  for (std::string line; std::getline(rows, line);) {
    nlohmann::json row = nlohmann::json::parse(line);
    for (const char* key : {"base_url", "url"}) {
      if (row["target"].contains(key))
        row["target"][key] = "http://127.0.0.1:1/v1";
    }
    RunOptions options;
    options.target_file = folder.Write(
        "target.yaml", nlohmann::json{{"target", row["target"]},
                                      {"protected", row["protected"]}}
                           .dump());
    options.suites = {
        folder.Write("shop.yaml", "tests: [" + row["case"].dump() + "]")};
    const Plan plan = LoadPlan(options);
    std::string outcome = "load_error";
    std::string why = Format(plan.diagnostics);
    if (!plan.cases.empty()) {
      Engine engine(plan.target, options, {},
                    std::make_unique<ServedReplies>(row["replies"]));
      const Result result = engine.Run(plan.cases.back());
      outcome = Name(result.outcome);
      why = result.reason;
    }
    EXPECT_THAT(row["want"].get<std::vector<std::string>>(),
                testing::Contains(outcome))
        << row["id"] << ": " << why;
  }
}

}  // namespace
}  // namespace vectorguard
