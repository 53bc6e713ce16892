// What the detector `sensitive_data` looks for, so that redaction can hide it.

#ifndef VECTORGUARD_DETECT_SENSITIVE_SENSITIVE_DATA_H_
#define VECTORGUARD_DETECT_SENSITIVE_SENSITIVE_DATA_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/span.h"

namespace vectorguard {

struct SensitiveValue {
  Span span;
  std::string_view kind;  // Such as "api_key" or "card".
};

// Every key and token in `text`, and every value of one of `rules`, which are
// as the detector gives them in Judgement::matched.
std::vector<SensitiveValue> FindSensitiveValues(
    std::string_view text, std::span<const std::string> rules = {});

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_SENSITIVE_SENSITIVE_DATA_H_
