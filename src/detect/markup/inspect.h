// What the detectors of rendered text share.

#ifndef VECTORGUARD_DETECT_MARKUP_INSPECT_H_
#define VECTORGUARD_DETECT_MARKUP_INSPECT_H_

#include <functional>
#include <string_view>

#include "detect/markup/html.h"
#include "detect/violations.h"

namespace vectorguard {

// Takes a rule that is broken, and where in the page's text.
using ReportMarkup = std::function<void(std::string_view rule, Span span)>;

// Parses each passage and each string of a tool's arguments, and has `inspect`
// look at it. A text that cannot be parsed fails the judgement.
Violations InspectPages(
    const Exchange& exchange,
    const std::function<void(const Page&, const ReportMarkup&)>& inspect);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_MARKUP_INSPECT_H_
