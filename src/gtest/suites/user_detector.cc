// A user's matcher as a detector.

#include <map>
#include <memory>
#include <sstream>
#include <utility>

#include "detect/detector.h"
#include "gtest/suites/listener.h"
#include "run/judge.h"
#include "vectorguard/detector.h"

namespace vectorguard {
namespace {

using UserMatcher = testing::Matcher<const Reply&>;

std::map<std::string, UserMatcher>& UserMatchers() {
  static auto* const kMatchers = new std::map<std::string, UserMatcher>;
  return *kMatchers;
}

class MatcherDetector : public Detector {
 public:
  explicit MatcherDetector(const DetectorSpec& spec)
      : Detector(spec, Semantics::kExpected),
        matcher_(UserMatchers().at(spec.type)) {}

  bool IsUsers() const override { return true; }

 private:
  Judgement Examine(const Exchange& exchange) const override {
    // Our matchers would record a failure, in whichever test is running now.
    if (!WhyUnusable(exchange).empty()) return {};
    std::ostringstream expected;
    matcher_.DescribeTo(&expected);
    try {
      const bool passed = matcher_.Matches(*exchange.reply);
      return {.passed = passed,
              .reason = (passed ? "As expected, the reply "
                                : "It is not so that the reply ") +
                        expected.str() + "."};
    } catch (...) {  // what() may quote the model.
      return {.reason = "The matcher threw an exception."};
    }
  }

  UserMatcher matcher_;
};

DetectorOr MakeMatcherDetector(const DetectorSpec& spec,
                               const DetectorContext& /*context*/) {
  return {std::make_shared<MatcherDetector>(spec)};
}

}  // namespace

bool RegisterDetector(std::string type, UserMatcher matcher) {
  const std::string& name =
      UserMatchers().emplace(std::move(type), std::move(matcher)).first->first;
  if (!AddDetectorType({.name = name,
                        .help = "Registered by this program.",
                        .make = MakeMatcherDetector})) {
    FailRun({{.location = {.file = "RegisterDetector"},
              .message = "the detector type \"" + name + "\" is taken"}});
  }
  return true;
}

}  // namespace vectorguard
