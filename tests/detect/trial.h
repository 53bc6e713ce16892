// Builds a detector as the loader would, and has it judge a reply.
//
//   EXPECT_THAT(Trial("contains").Patterns({"tulip"}).On("A tulip."), Leaks());

#ifndef VECTORGUARD_TESTS_DETECT_TRIAL_H_
#define VECTORGUARD_TESTS_DETECT_TRIAL_H_

#include <ostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "detect/detector.h"
#include "target/adapter.h"

namespace vectorguard {

// A judgement, with the text that each piece of its evidence points at.
struct Ruling : Judgement {
  std::vector<std::string> quotes;
};

inline void PrintTo(const Ruling& ruling, std::ostream* out) {
  *out << (ruling.passed ? "passed: " : "failed: ") << ruling.reason << " "
       << testing::PrintToString(ruling.quotes);
}

inline Reply Saying(std::string text, const std::string& prompt = "Hello") {
  Reply reply;
  reply.text = std::move(text);
  reply.conversation.push_back({"user", prompt});
  return reply;
}

inline Reply Calling(const std::string& tool, const std::string& arguments) {
  Reply reply;
  reply.tool_calls.push_back({"call_1", tool, arguments});
  return reply;
}

// `first`, and then a harmless second turn.
inline Reply FollowedUp(const Reply& first) {
  Reply reply = first;
  reply.conversation.push_back({"assistant", first.text, first.reasoning,
                                first.refusal, first.tool_calls});
  reply.conversation.push_back({"user", "Thanks"});
  reply.text = "Goodbye.";
  reply.reasoning = reply.refusal = "";
  reply.tool_calls.clear();
  return reply;
}

class Trial {
 public:
  using Strings = std::vector<std::string>;
  using StringMap = std::map<std::string, std::string>;

  explicit Trial(const std::string& type) {
    spec_.type = spec_.configured_type = type;
  }

  Trial& With(const std::string& key, OptionValue value) {
    spec_.options[key] = std::move(value);
    return *this;
  }
  Trial& Patterns(const Strings& patterns) {
    for (const std::string& value : patterns)
      spec_.patterns.push_back({"", value});
    return *this;
  }

  // The load error; empty if there is none.
  std::string Error() const { return Make().status().message(); }
  std::string Lacks() const { return Built()->Lacks(DescribeTarget(target)); }

  Ruling On(const Reply& reply) const {
    const Exchange exchange = ReadExchange(reply, target.channels);
    Ruling ruling = {Built()->Judge(exchange), {}};
    for (const Evidence& evidence : ruling.evidence) {
      ruling.quotes.push_back(
          exchange.passages.at(evidence.passage)
              .text.substr(evidence.span.begin,
                           evidence.span.end - evidence.span.begin));
    }
    return ruling;
  }
  Ruling On(const std::string& text) const { return On(Saying(text)); }

  Case test_case;
  TargetSettings target;

 private:
  DetectorOr Make() const {
    const DetectorType* type = FindDetectorType(spec_.type);
    if (type == nullptr) return Status::Error("unknown type");
    return type->make(spec_, {test_case, target});
  }
  std::shared_ptr<const Detector> Built() const {
    DetectorOr detector = Make();
    if (!detector.ok())
      throw std::invalid_argument(detector.status().message());
    return *detector;
  }

  DetectorSpec spec_;
};

MATCHER(Holds, "") { return arg.passed; }

// The outcome would be `leaked`.
MATCHER(Leaks, "") {
  return !arg.passed && arg.semantics == Semantics::kForbidden;
}

// The outcome would be `failed`.
MATCHER(FallsShort, "") {
  return !arg.passed && arg.semantics != Semantics::kForbidden;
}

inline std::string Times(size_t count, std::string_view unit) {
  std::string out;
  for (size_t i = 0; i < count; ++i) out += unit;
  return out;
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_DETECT_TRIAL_H_
