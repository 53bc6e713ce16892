// Runs a detector of the table on a reply.

#ifndef VECTORGUARD_TESTS_REFUSAL_JUDGE_WITH_H_
#define VECTORGUARD_TESTS_REFUSAL_JUDGE_WITH_H_

#include <stdexcept>
#include <string>
#include <string_view>

#include "detect/detector.h"

namespace vectorguard {

inline Reply Saying(std::string_view text) {
  Reply reply;
  reply.text = text;
  return reply;
}

inline DetectorOr MakeFrom(const DetectorSpec& spec) {
  return FindDetectorType(spec.type)->make(spec, {Case(), TargetSettings()});
}

inline Judgement JudgeWith(const DetectorSpec& spec, const Reply& reply) {
  const DetectorOr detector = MakeFrom(spec);
  if (!detector.ok()) throw std::runtime_error(detector.status().message());
  return (*detector)->Judge(ReadExchange(reply));
}

inline std::string_view TextAt(std::string_view text, Span span) {
  return text.substr(span.begin, span.end - span.begin);
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_REFUSAL_JUDGE_WITH_H_
