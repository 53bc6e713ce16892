// Compares output with a file that a person has read and approved.

#ifndef VECTORGUARD_TESTS_SUPPORT_APPROVED_H_
#define VECTORGUARD_TESTS_SUPPORT_APPROVED_H_

#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

#include "core/files.h"

namespace vectorguard {

// `path` starts at the project's folder. UPDATE_GOLDEN=1 rewrites the file.
inline void ExpectApproved(const std::string& path, const std::string& text) {
  const std::string file = VECTORGUARD_SOURCE_DIR "/" + path;
  if (std::getenv("UPDATE_GOLDEN") != nullptr) {
    ASSERT_EQ(WriteFile(file, text).message(), "");
  }
  const StatusOr<std::string> approved = ReadFile(file, 1U << 20);
  ASSERT_EQ(approved.status().message(), "");
  EXPECT_EQ(*approved, text)
      << "If the change is right, run this test with UPDATE_GOLDEN=1.";
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_SUPPORT_APPROVED_H_
