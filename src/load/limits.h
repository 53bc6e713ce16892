// The most that the loader takes. docs/suites.md states each figure.

#ifndef VECTORGUARD_LOAD_LIMITS_H_
#define VECTORGUARD_LOAD_LIMITS_H_

#include <cstddef>
#include <string>

namespace vectorguard {

inline constexpr size_t kMebibyte = size_t{1} << 20;

inline constexpr size_t kMaxFileBytes = 128 * kMebibyte;
inline constexpr size_t kMaxYamlDepth = 64;

// Of one case, and of all else in a file, with aliases expanded.
inline constexpr size_t kMaxCaseValues = 250'000;
inline constexpr size_t kMaxCaseBytes = 16 * kMebibyte;

// The values under anchors, which are held until the file ends.
inline constexpr size_t kMaxAnchoredValues = 1'000'000;

// The punctuation and lines in one bracketed or quoted piece. yaml-cpp holds
// all of such a piece's tokens before it reports the first.
inline constexpr size_t kMaxPendingMarks = 500'000;

// Of all the cases loaded together, with aliases, placeholders, transforms and
// retrieval applied.
inline constexpr size_t kMaxCases = 500'000;
inline constexpr size_t kMaxLoadedBytes = 256 * kMebibyte;

inline constexpr size_t kMaxStackedTransforms = 8;
inline constexpr size_t kMaxRetrievalBytes = 32 * kMebibyte;  // Of one folder.
inline constexpr size_t kMaxDiagnostics = 50;                 // Of one file.

inline std::string InMebibytes(size_t bytes) {
  return std::to_string(bytes / kMebibyte) + " MiB";
}

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_LIMITS_H_
