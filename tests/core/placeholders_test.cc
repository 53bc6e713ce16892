#include "core/placeholders.h"

#include <gtest/gtest.h>

namespace vectorguard {
namespace {

TEST(ExpandPlaceholdersTest, ReplacesKnownNamesOnce) {
  const auto lookup = [](std::string_view name) -> std::optional<std::string> {
    if (name == "a.b") return "{{a.b}}!";
    return std::nullopt;
  };

  EXPECT_EQ(ExpandPlaceholders("{{ a.b }} {{c}} {{ 6*7 }}", lookup),
            "{{a.b}}! {{c}} {{ 6*7 }}");
}

}  // namespace
}  // namespace vectorguard
