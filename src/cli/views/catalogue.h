// The table of `vectorguard list`.

#ifndef VECTORGUARD_CLI_VIEWS_CATALOGUE_H_
#define VECTORGUARD_CLI_VIEWS_CATALOGUE_H_

#include <cstddef>
#include <vector>

#include "cli/views/line.h"
#include "core/case.h"

namespace vectorguard {

// Ids are never cut, since they are there to be copied. Descriptions wrap, and
// tags are shown where there is room.
Lines CatalogueView(const std::vector<CaseInfo>& cases, size_t width);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_VIEWS_CATALOGUE_H_
