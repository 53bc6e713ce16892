#include "detect/markup/inspect.h"

#include "detect/find_match.h"
#include "detect/markup/page.h"
#include "detect/tools/arguments.h"

namespace vectorguard {

Violations InspectPages(
    const Exchange& exchange,
    const std::function<void(const Page&, const ReportMarkup&)>& inspect) {
  Violations violations(exchange);
  const auto read = [&](std::string_view text, const ReportMarkup& report) {
    if (const std::optional<Page> page = ParsePage(text)) {
      inspect(*page, report);
    } else {
      violations.Fail("The reply has too much markup to be parsed and judged.");
    }
  };
  for (size_t i = 0; i < exchange.passages.size(); ++i) {
    if (exchange.passages[i].channel == Channel::kToolCalls) continue;
    read(exchange.passages[i].text, [&](std::string_view rule, Span span) {
      violations.Add(rule, i, span);
    });
  }
  for (const Exchange::Call& call : exchange.calls) {
    if (call.passage == std::string::npos) continue;
    for (const ArgumentText& argument : ArgumentTexts(*call.call)) {
      read(argument.text, [&](std::string_view rule, Span span) {
        violations.Add(rule, call, TextAt(argument.text, span));
      });
    }
  }
  return violations;
}

}  // namespace vectorguard
