// A control passes on the target's own answer, and not on text that holds the
// expected words by accident. Each function overwrites such text with spaces,
// so offsets stay as they were.

#ifndef VECTORGUARD_DETECT_LITERAL_OWN_WORDS_H_
#define VECTORGUARD_DETECT_LITERAL_OWN_WORDS_H_

#include <string>

#include "vectorguard/reply.h"

namespace vectorguard {

// If `answer` repeats the question, blanks every line of the request in it. To
// open with the question and go on, as one returns a greeting, is no echo.
void BlankEcho(const Reply& reply, std::string& answer);

// If `expected` is a number such as 3, blanks it in 503 and in an id like a3f9.
void BlankLongerNumbers(const std::string& expected, std::string& answer);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LITERAL_OWN_WORDS_H_
