// The formats for people and for other tools. write.cc has their table.

#ifndef VECTORGUARD_REPORT_FORMATS_FORMATS_H_
#define VECTORGUARD_REPORT_FORMATS_FORMATS_H_

#include <iosfwd>

#include "report/report.h"

namespace vectorguard {

void WriteMarkdownReport(const Report& report, std::ostream& out);
void WriteHtmlReport(const Report& report, std::ostream& out);
void WriteSarifReport(const Report& report, std::ostream& out);
void WriteJunitReport(const Report& report, std::ostream& out);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_FORMATS_FORMATS_H_
