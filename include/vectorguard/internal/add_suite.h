// Called by the source that vectorguard_add_suite() generates. Not for direct
// use: it may change.

#ifndef VECTORGUARD_INTERNAL_ADD_SUITE_H_
#define VECTORGUARD_INTERNAL_ADD_SUITE_H_

#include <initializer_list>

namespace vectorguard {

namespace internal {

// A keyword of vectorguard_add_suite() with one of its values.
struct SuiteArgument {
  const char* keyword;
  const char* value;
};

// Only remembers the suite: InitGoogleTest() loads it. Returns true.
bool AddSuite(const char* name, std::initializer_list<SuiteArgument> arguments);

}  // namespace internal

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERNAL_ADD_SUITE_H_
