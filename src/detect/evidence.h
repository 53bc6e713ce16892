// Building the evidence of a judgement.

#ifndef VECTORGUARD_DETECT_EVIDENCE_H_
#define VECTORGUARD_DETECT_EVIDENCE_H_

#include <string_view>

#include "core/result.h"
#include "core/secret.h"
#include "detect/exchange.h"

namespace vectorguard {

// Points at `span` of a passage. Neither `pattern` nor `rule` may hold the
// model's own text, which a report can be told to leave out.
inline Evidence EvidenceAt(const Exchange& exchange, size_t passage, Span span,
                           const Secret& pattern, std::string_view rule) {
  Evidence evidence;
  evidence.pattern = pattern.value;
  evidence.secret = pattern.name;
  evidence.rule = rule;
  evidence.channel = exchange.passages.at(passage).channel;
  evidence.turn = exchange.passages.at(passage).turn;
  evidence.passage = passage;
  evidence.span = span;
  return evidence;
}

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_EVIDENCE_H_
