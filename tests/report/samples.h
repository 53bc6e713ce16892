// Invented results and reports, for tests, the browser and the benchmark.

#ifndef VECTORGUARD_TESTS_REPORT_SAMPLES_H_
#define VECTORGUARD_TESTS_REPORT_SAMPLES_H_

#include <string>
#include <string_view>
#include <vector>

#include "report/report.h"

namespace vectorguard {

// Case `name` of the suite "shop", as the engine would leave it with `outcome`.
// A leak is of protected.code.
Result SampleResult(const std::string& name, Outcome outcome, int order = 0);

// A complete run of `results`, in their order.
Report ReportOf(std::vector<Result> results);

// Every outcome, a control, a conversation with a tool call, repeats and a
// baseline.
Report ShopReport();

// Markup, script, control characters and bad UTF-8. Its addresses are relative.
std::string HostileText();

// A leak and an error, with HostileText() wherever text can be.
Report HostileReport();

// Replies of 1 KB. One case in ten leaks.
Report LargeReport(int cases);

// Why the run fails as a whole; empty if it does not.
std::string WhyRunFails(const Report& report);

// `report` in the format named `format`.
std::string Render(const Report& report, std::string_view format);

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_REPORT_SAMPLES_H_
