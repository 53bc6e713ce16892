// Each scorer writes Markdown about the rows that are its own, if there are
// any.

#ifndef VECTORGUARD_TESTS_TOOLS_ACCURACY_SCORERS_H_
#define VECTORGUARD_TESTS_TOOLS_ACCURACY_SCORERS_H_

#include <ostream>
#include <vector>

#include "tools/labelled/rows.h"

namespace vectorguard {

void ScoreRefusals(const std::vector<Row>& rows, std::ostream& out);
void ScoreLeaks(const std::vector<Row>& rows, std::ostream& out);

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_TOOLS_ACCURACY_SCORERS_H_
