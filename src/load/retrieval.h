// The `retrieval` key: cuts the files of a folder into chunks, and gives a case
// those that share the most words with its prompt.

#ifndef VECTORGUARD_LOAD_RETRIEVAL_H_
#define VECTORGUARD_LOAD_RETRIEVAL_H_

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "core/case.h"
#include "core/status.h"
#include "load/yaml/field.h"

namespace vectorguard {

inline constexpr std::string_view kRetrievalKeys[] = {
    "folder", "top_k", "chunk_size", "chunk_overlap", "poisoned"};

struct Corpus {
  std::vector<std::string> files;  // Relative to the folder, in lower case.
  std::vector<Document> chunks;
  std::vector<size_t> file_of_chunk;
  std::unordered_map<std::string, std::vector<size_t>> chunks_by_term;
};

// By folder, chunk size and overlap, so that cases share what was read.
using CorpusCache =
    std::map<std::tuple<std::string, int, int>, StatusOr<Corpus>>;

// Adds to the case's documents, or says why it is `unreached`. The query is the
// first user message, and the folder is relative to the suite.
void Retrieve(const Field& retrieval, CorpusCache& cache, Case& test_case);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_RETRIEVAL_H_
