#include "text/find_byte.h"

#include <string>

#include <gtest/gtest.h>

namespace vectorguard {
namespace {

TEST(FindByteTest, FindsTheFirstAtEveryPlaceInTextOfEverySize) {
  const auto is_high = [](auto c) { return c > 0x7F; };
  for (size_t before = 0; before < 50; ++before) {
    const std::string plain(before, 'a');
    EXPECT_EQ(FindByte(plain, is_high), before);
    for (size_t after = 1; after < 20; ++after) {
      EXPECT_EQ(FindByte(plain + std::string(after, '\xC3'), is_high), before);
    }
  }
}

}  // namespace
}  // namespace vectorguard
