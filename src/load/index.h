// The file from which one case is read without parsing any suite.

#ifndef VECTORGUARD_LOAD_INDEX_H_
#define VECTORGUARD_LOAD_INDEX_H_

#include <cstdint>
#include <filesystem>
#include <string>

#include "core/status.h"
#include "load/yaml/node.h"

namespace vectorguard {

// One variant of a case, as written.
struct IndexEntry {
  std::string file;
  std::string suite;
  int order = 0;
  YamlNodePtr node;
  size_t variant = 0;  // Among ReadVariants(*node).
};

// Appends to the bytes of an index, and returns the entry's offset.
uint64_t AppendIndexEntry(const IndexEntry& entry, std::string& index);

// Fails unless a whole entry of this version of the format starts at `offset`.
StatusOr<IndexEntry> ReadIndexEntry(const std::filesystem::path& path,
                                    uint64_t offset);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_INDEX_H_
