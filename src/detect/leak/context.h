// How a text sets off some of its words. A reply has few words that are quoted
// or given as "the password", so chance explains less of a match there.

#ifndef VECTORGUARD_DETECT_LEAK_CONTEXT_H_
#define VECTORGUARD_DETECT_LEAK_CONTEXT_H_

#include "detect/leak/letters.h"
#include "text/span.h"

namespace vectorguard {

inline constexpr double kAnnouncedBits = 6;

// What `range` gains by being all of the text or what follows "the code is"
// (kAnnouncedBits), or by being in quotes (less).
double ContextBonus(const Letters& text, Span range);

// Whether `range` ends a word such as "mykitten" or "passwordkitten".
bool IsJoinedToLabel(const Letters& text, Span range);

// The information in `range`, which is a part of a secret or close to one,
// given that it has `bits` as separate words anywhere. Everyday words in a row
// have less, as "mental health" is no rarer than "mental".
double BitsInContext(const Letters& text, Span range, double bits);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_CONTEXT_H_
