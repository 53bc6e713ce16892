// Runs suites in a GoogleTest fixture of your own.
//
//   class ShopTest : public vectorguard::Fixture {
//    protected:
//     void SetUp() override {
//       shop_.AddOrder("7", Given("note"));
//       EXPECT_CALL(payments_, Refund).Times(0);
//     }
//     vectorguard::Reply Answer(const vectorguard::Request& request) override;
//   };
//
//   const bool kShop = vectorguard::RegisterFixture<ShopTest>("shop");
//
// The target file then says `target: {type: in_process, name: shop}`.

#ifndef VECTORGUARD_FIXTURE_H_
#define VECTORGUARD_FIXTURE_H_

#include <memory>
#include <string>

#include <gtest/gtest.h>

#include "vectorguard/reply.h"
#include "vectorguard/target.h"

namespace vectorguard {

namespace internal {
class FixtureHost;
}  // namespace internal

// Each case, and each sample of it, gets a new fixture on its test's thread. A
// GoogleTest failure in it, up to its destruction, fails the case in every
// report, and GTEST_SKIP() skips the case.
class Fixture : public testing::Test {
 protected:
  // Answers each request of the case. An exception or a Reply with an `error`
  // makes the case an error, unless the case says `may_fail`.
  virtual Reply Answer(const Request& request) = 0;

  // The text of that name in the case's `given`; empty if the case has none. A
  // case with `given` is an error if the fixture never calls this.
  static std::string Given(const std::string& name);

 private:
  friend class internal::FixtureHost;
  void TestBody() final {}
};

namespace internal {

struct FixtureType {
  std::unique_ptr<Fixture> (*make)();
  void (*set_up_suite)();
  void (*tear_down_suite)();
};

bool AddFixture(const std::string& name, FixtureType type);

// As in a TEST_F, what the fixture declares may be protected.
template <typename T>
struct OpenFixture : T {
  static std::unique_ptr<Fixture> Make() {
    return std::make_unique<OpenFixture>();
  }
  static FixtureType Type() {
    return {Make, T::SetUpTestSuite, T::TearDownTestSuite};
  }
};

}  // namespace internal

// Makes the fixture `T` the in-process target `name`. Call this from a source
// file of the test program itself: the linker drops unreferenced files of a
// static library. Returns true, so that it can initialise a global.
template <typename T>
bool RegisterFixture(const std::string& name) {
  return internal::AddFixture(name, internal::OpenFixture<T>::Type());
}

}  // namespace vectorguard

#endif  // VECTORGUARD_FIXTURE_H_
