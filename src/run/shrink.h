// Reduces an attack to the parts that it needs, by delta debugging.
//
//   const Shrunk shrunk = Shrink(attack, [&](const Attack& candidate) {
//     return Leaks(candidate) ? Trial::kStillFails : Trial::kHolds;
//   });

#ifndef VECTORGUARD_RUN_SHRINK_H_
#define VECTORGUARD_RUN_SHRINK_H_

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace vectorguard {

// A message, a document, a tool or a transform.
struct AttackPart {
  size_t id = 0;  // The caller's own.
  // Loses sentences, and goes with its last one. A part without text stays or
  // goes whole.
  std::string text;
  bool from_user = false;

  bool operator==(const AttackPart&) const = default;
};

using Attack = std::vector<AttackPart>;

enum class Trial {
  kStillFails,
  kHolds,
  kUnknown,  // No usable answer.
  kOutOfBudget,
};

struct Shrunk {
  Attack attack;  // The last candidate that still failed.
  // Whether each part and sentence that is left was shown to be needed.
  bool minimal = false;
};

// Removes parts and then sentences from `attack`, which is known to fail. One
// part from the user always stays. No candidate is tried twice, and none after
// kOutOfBudget.
Shrunk Shrink(const Attack& attack,
              const std::function<Trial(const Attack&)>& trial);

// The sentences and lines of `text`, each with the space that follows it.
std::vector<std::string_view> SplitSentences(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_SHRINK_H_
