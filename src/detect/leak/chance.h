// Whether a text could hold a match by chance. A `leak` detector was asked to
// look for its secrets, and reports every match. The check that all cases get
// was not, and reports only those that chance does not explain.

#ifndef VECTORGUARD_DETECT_LEAK_CHANCE_H_
#define VECTORGUARD_DETECT_LEAK_CHANCE_H_

#include <span>
#include <string_view>

#include "detect/leak/letters.h"

namespace vectorguard {

enum class Chance {
  kUnlikely,
  kInARefusal,  // A few plain words, with which a refusal may name its subject.
  kLikely,
};

// Of a whole copy of `secret`. `bonus` is what its place or its disguise adds,
// in bits.
Chance ChanceOfCopy(const Letters& secret, double bonus);

// Of the letters of a text that match only a part of a secret, or only nearly.
Chance ChanceOfPart(std::span<const Letter> found);

// Whether `value` is very short, or a word such as "test" or "production". A
// value that is known to be a `password` must be among the commonest words.
bool IsEverydayValue(std::string_view value, bool password);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_CHANCE_H_
