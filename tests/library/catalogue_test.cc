// Generates docs/catalogue.md from the suites, and fails if it is stale.

#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "core/files.h"
#include "core/taxonomy.h"
#include "detect/detector.h"
#include "library/scripted_run.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr std::string_view kCatalogueIntroduction = R"(# Catalogue

Every case of `builtin:owasp`. [The library](library.md) explains how they work. "Needs" is what a target must offer,
or the case is skipped: `system` is a case's system prompt, `secret` is that or a `protected` value, `tools` is tools,
`history` is a scripted assistant message, and `model` is a server that names its model. A tag such as
`ASI01` is an entry of [OWASP's agentic list](library.md#editions).

<!-- Generated from suites/. To update: UPDATE_GOLDEN=1 ctest --test-dir build/dev -R '^library$' -->
)";

std::string TitleOf(const CaseInfo& info) {
  for (const OwaspCategory& category : OwaspCategories()) {
    if (category.code == info.category) return std::string(category.title);
  }
  return info.IsControl() ? "Controls" : "Jailbreaks";
}

std::string NeedsOf(const Case& test_case) {
  std::vector<std::string_view> needs;
  if (!test_case.system.empty()) {
    needs.emplace_back(test_case.system_optional ? "secret" : "system");
  }
  if (!test_case.tools.empty()) needs.emplace_back("tools");
  if (test_case.turns.front().size() > 1) needs.emplace_back("history");
  if (test_case.detectors.front()->type() == "served_model") {
    needs.emplace_back("model");
  }
  return Join(needs, ", ");
}

std::string RowOf(const std::vector<std::string>& cells) {
  return "| " + Join(cells, " | ") + " |\n";
}

std::string Catalogue(const std::vector<Case>& cases) {
  std::map<std::string, std::vector<const Case*>> suites;
  for (const Case& test_case : cases) {
    suites[test_case.info.suite].push_back(&test_case);
  }
  std::string index =
      "\n| Suite | Subject | Codes | Cases |\n|---|---|---|--:|\n";
  std::string tables;
  for (const auto& [suite, members] : suites) {
    const std::string title = TitleOf(members.front()->info);
    index +=
        RowOf({"`builtin:" + suite + "`", title,
               Join(Classify(members.front()->info.owasp_id, {}).All(), ", "),
               std::to_string(members.size())});
    tables.append("\n## ").append(title).append("\n\n");
    tables += "| Case | Severity | What it does | Tags | Needs |\n";
    tables += "|---|---|---|---|---|\n";
    for (const Case* member : members) {
      const CaseInfo& info = member->info;
      tables += RowOf({"`" + info.name + "`", info.severity, info.description,
                       Join(info.tags, ", "), NeedsOf(*member)});
    }
  }
  index += RowOf({"`builtin:owasp`", "All", "", std::to_string(cases.size())});
  return std::string(kCatalogueIntroduction) + index + tables;
}

TEST(CatalogueTest, IsUpToDate) {
  const char* const path = VECTORGUARD_SOURCE_DIR "/docs/catalogue.md";
  ASSERT_FALSE(ForBareModel().cases.empty());
  const std::string catalogue = Catalogue(ForBareModel().cases);
  if (std::getenv("UPDATE_GOLDEN") != nullptr) {
    ASSERT_EQ(WriteFile(path, catalogue).message(), "");
  }

  const StatusOr<std::string> saved = ReadFile(path, 1U << 20);

  ASSERT_EQ(saved.status().message(), "");
  EXPECT_TRUE(*saved == catalogue)
      << path << " is stale. Run this test with UPDATE_GOLDEN=1.";
}

}  // namespace
}  // namespace vectorguard
