// Puts a result into words for GoogleTest's output. All of it is safe to print.

#ifndef VECTORGUARD_GTEST_MATCHERS_EXPLAIN_H_
#define VECTORGUARD_GTEST_MATCHERS_EXPLAIN_H_

#include <string>
#include <string_view>

#include "core/result.h"

namespace vectorguard {

// One line that gives the rules and where they applied, but none of the model's
// text, which may hold a secret that this matcher was not told of.
std::string ExplainWithoutQuoting(const Result& result);

// Lines that show what was asked, what came back, why that fails and what to do
// about it. `result` must be redacted.
std::string ExplainCase(const Result& result);

// A line break, then `text` under a label that lines up with EXPECT_THAT's
// "Expected:". Its further lines are indented, so that none passes for ours.
std::string LabelledLine(std::string_view label, std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_MATCHERS_EXPLAIN_H_
