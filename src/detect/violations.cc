#include "detect/violations.h"

#include <algorithm>
#include <utility>

#include "detect/evidence.h"
#include "text/strings.h"

namespace vectorguard {

bool Violations::IsNew(std::string_view rule) const {
  return std::ranges::find(judgement_.matched, rule) ==
         judgement_.matched.end();
}

// A rule is shown once in each channel, as a baseline may know only one.
void Violations::Add(std::string_view rule, size_t passage, Span span) {
  if (IsNew(rule)) judgement_.matched.emplace_back(rule);
  if (passage == std::string::npos) return;
  const auto is_shown = [&](const Evidence& each) {
    return each.rule == rule &&
           each.channel == exchange_.passages[passage].channel;
  };
  if (std::ranges::any_of(judgement_.evidence, is_shown)) return;
  judgement_.evidence.push_back(
      EvidenceAt(exchange_, passage, span, {"", std::string(rule)}, rule));
}

void Violations::Add(std::string_view rule, const Exchange::Call& call,
                     std::string_view part) {
  if (!IsNew(rule)) return;
  if (call.passage == std::string::npos) {
    Add(rule, call.passage, {});
    return;
  }
  const std::string& text = exchange_.passages[call.passage].text;
  // A prefix keeps the search linear.
  const size_t at = text.find(part.substr(0, 64), call.call->name.size());
  const bool found = !part.empty() && at != std::string::npos &&
                     text.compare(at, part.size(), part) == 0;
  Add(rule, call.passage,
      found ? Span{at, at + part.size()} : Span{0, text.size()});
}

void Violations::Fail(std::string_view reason) {
  if (judgement_.reason.empty()) judgement_.reason = reason;
}

Judgement Violations::Conclude(std::string_view what) && {
  if (!judgement_.matched.empty()) {
    judgement_.reason =
        "Found " + std::string(what) + ": " + Join(judgement_.matched, ", ");
  } else if (!judgement_.reason.empty()) {
    judgement_.semantics = Semantics::kExpected;
  } else {
    judgement_.passed = true;
    judgement_.reason = "No " + std::string(what) + " found.";
  }
  return std::move(judgement_);
}

}  // namespace vectorguard
