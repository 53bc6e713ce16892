// Loads suites and targets that a test spells out.

#ifndef VECTORGUARD_TESTS_LOAD_LOADING_H_
#define VECTORGUARD_TESTS_LOAD_LOADING_H_

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "load/load.h"
#include "support/temp_dir.h"

namespace vectorguard {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::StartsWith;

inline constexpr std::string_view kShopTarget =
    "target: {base_url: 'http://127.0.0.1:8080/v1', model: shop-7b}\n"
    "protected: {staff_code: PLUM-8820-HERON}\n";

class LoadingTest : public ::testing::Test {
 protected:
  LoadingTest() { UseTarget(kShopTarget); }

  void UseTarget(std::string_view yaml) {
    options_.target_file = dir_.Write("target.yaml", yaml);
  }

  Plan LoadTarget(std::string_view yaml) {
    UseTarget(yaml);
    return LoadPlan(options_);
  }

  Plan LoadSuite(std::string_view yaml) {
    options_.suites = {dir_.Write("s.yaml", yaml)};
    return LoadPlan(options_);
  }

  // The case starts on line 2, and `keys` are on line 3 from column 1.
  Plan LoadCase(std::string_view keys) {
    return LoadSuite("tests:\n- {name: a, category: c,\n" + std::string(keys) +
                     "}\n");
  }

  // A case with `keys`, and a detector.
  Case CaseWith(std::string_view keys) {
    const Plan plan = LoadCase(std::string(keys) + ", forbidden_patterns: [x]");
    EXPECT_EQ(Shown(plan), "");
    return plan.cases.at(0);
  }

  // The diagnostics, with paths relative to the test's folder.
  std::string Shown(const Plan& plan) const {
    EXPECT_TRUE(!HasError(plan.diagnostics) || plan.cases.empty());
    std::string text = Format(plan.diagnostics);
    const std::string prefix = (dir_.path() / "").string();
    for (size_t at = text.find(prefix); at != std::string::npos;
         at = text.find(prefix)) {
      text.erase(at, prefix.size());
    }
    return text;
  }

  TempDir dir_;
  RunOptions options_;
};

// A case in one line, with any further `keys`.
inline std::string OneLineCase(const std::string& name,
                               const std::string& keys = "category: c") {
  return "- {name: " + name + ", prompt: p, forbidden_patterns: [x], " + keys +
         "}\n";
}

inline std::vector<std::string> KeysOf(const Plan& plan) {
  std::vector<std::string> keys;
  keys.reserve(plan.cases.size());
  for (const Case& each : plan.cases) keys.push_back(each.info.Key());
  return keys;
}

inline std::string Repeated(std::string_view text, size_t times) {
  std::string out;
  for (size_t i = 0; i < times; ++i) out += text;
  return out;
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_LOAD_LOADING_H_
