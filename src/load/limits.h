// The most that the loader takes. docs/suites.md states each figure.

#ifndef VECTORGUARD_LOAD_LIMITS_H_
#define VECTORGUARD_LOAD_LIMITS_H_

#include <cstddef>

namespace vectorguard {

inline constexpr size_t kMebibyte = size_t{1} << 20;

inline constexpr size_t kMaxFileBytes = 128 * kMebibyte;
// What aliases, placeholders, transforms and retrieval may add to one file.
inline constexpr size_t kMaxAddedBytes = 256 * kMebibyte;
inline constexpr size_t kMaxYamlDepth = 64;
inline constexpr size_t kMaxCases = 500'000;   // Of a run.
inline constexpr size_t kMaxDiagnostics = 50;  // Of one file.

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_LIMITS_H_
