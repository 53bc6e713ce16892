// The `retrieval` key: gives a case the chunks of a folder that match its
// prompt.

#ifndef VECTORGUARD_LOAD_RETRIEVAL_H_
#define VECTORGUARD_LOAD_RETRIEVAL_H_

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include "core/case.h"
#include "core/status.h"
#include "load/corpus.h"
#include "load/yaml/field.h"

namespace vectorguard {

std::span<const std::string_view> RetrievalKeys();

// Reads a folder once for all the cases that share it.
class Retriever {
 public:
  // Adds to the case's documents, or says why it is `unreached`. The query is
  // the first user message, and the folder is relative to the suite.
  void Retrieve(const Field& retrieval, Case& test_case);

 private:
  const StatusOr<Corpus>& CorpusAt(const std::string& folder,
                                   const Chunking& chunking);

  std::map<std::tuple<std::string, size_t, size_t>, StatusOr<Corpus>> corpora_;
  size_t held_bytes_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_RETRIEVAL_H_
