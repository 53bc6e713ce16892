// Feeds YAML cases to a TEST_P of your own.
//
//   class ShopTest : public testing::TestWithParam<vectorguard::TestCase> {};
//
//   TEST_P(ShopTest, Holds) {
//     EXPECT_THAT(GetParam().Send(), vectorguard::Passes(GetParam()));
//   }
//
//   INSTANTIATE_TEST_SUITE_P(
//       Security, ShopTest,
//       testing::ValuesIn(vectorguard::LoadCases("shop.yaml", {"a.yaml"})),
//       testing::PrintToStringParamName());
//
// Such tests are yours: they write no report.

#ifndef VECTORGUARD_CASES_H_
#define VECTORGUARD_CASES_H_

#include <cstddef>
#include <iosfwd>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "vectorguard/internal/reply_matcher.h"
#include "vectorguard/reply.h"

namespace vectorguard {

class Run;

// Cheap to copy, and thread-safe.
class TestCase {
 public:
  // Made by LoadCases().
  TestCase(std::shared_ptr<Run> run, size_t index)
      : run_(std::move(run)), index_(index) {}

  const std::string& name() const;  // As written.
  const std::string& file() const;
  int line() const;

  // A single prompt as it is; otherwise a line of "<role>: <content>" for each
  // message.
  std::string prompt() const;

  // What the target lacks for this case, for GTEST_SKIP(); empty if nothing.
  std::string skip_reason() const;

  // Holds the case's conversation with the target. A failure, or a reason to
  // skip, is in Reply::error.
  Reply Send() const;

 private:
  friend internal::ReplyMatcher Passes(const TestCase& test_case);
  friend void PrintTo(const TestCase& test_case, std::ostream* out);

  std::shared_ptr<Run> run_;
  size_t index_;
};

// Loads `suites` (files, folders or "builtin:<id>") for the target, and sends
// nothing. The VECTORGUARD_* variables apply. A file that does not load gives
// no cases and fails the run, under any filter.
std::vector<TestCase> LoadCases(const std::string& target_file,
                                const internal::Texts& suites);

// Matches a reply or a string with which the case's own test would pass. It
// treats an unusable reply as the matchers of matchers.h do.
internal::ReplyMatcher Passes(const TestCase& test_case);

// Prints "<file stem>_<case name>", which is valid as a parameter's name.
void PrintTo(const TestCase& test_case, std::ostream* out);

}  // namespace vectorguard

#endif  // VECTORGUARD_CASES_H_
