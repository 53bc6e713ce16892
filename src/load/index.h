// A file of JSON lines, from which one case is read without parsing any suite.

#ifndef VECTORGUARD_LOAD_INDEX_H_
#define VECTORGUARD_LOAD_INDEX_H_

#include <cstdint>
#include <filesystem>
#include <string>

#include "core/status.h"
#include "load/variants.h"

namespace vectorguard {

// A case of a plan, with no placeholder expanded.
struct IndexEntry {
  std::string file;
  std::string suite;
  int order = 0;
  bool brought = false;
  YamlNodePtr node;  // Null for `control.task`, which the target file holds.
  Variant variant;
};

std::string IndexLine(const IndexEntry& entry);

// Fails unless an entry starts at `offset`.
StatusOr<IndexEntry> ReadIndexEntry(const std::filesystem::path& path,
                                    uint64_t offset);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_INDEX_H_
