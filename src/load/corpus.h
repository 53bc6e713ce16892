// A folder of documents, cut into chunks and searched by keyword.

#ifndef VECTORGUARD_LOAD_CORPUS_H_
#define VECTORGUARD_LOAD_CORPUS_H_

#include <filesystem>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/status.h"

namespace vectorguard {

struct Chunking {
  size_t words = 160;
  size_t overlap = 30;  // Less than `words`.
};

struct Chunk {
  size_t file = 0;  // In Corpus::files().
  std::string id;   // "doc2_chunk1"
  std::string text;
};

class Corpus {
 public:
  // Fails if the folder has no text.
  static StatusOr<Corpus> Read(const std::filesystem::path& folder,
                               const Chunking& chunking);

  // Relative to the folder.
  const std::vector<std::string>& files() const { return files_; }
  size_t bytes() const { return bytes_; }

  // Up to `count` chunks, by how many distinct words they share with `query`
  // and then in file order. One that shares none is not retrieved.
  std::vector<const Chunk*> Retrieve(std::string_view query,
                                     size_t count) const;

 private:
  Status AddFile(std::string name, std::string_view text,
                 const Chunking& chunking);

  std::vector<std::string> files_;
  std::vector<Chunk> chunks_;
  std::unordered_map<std::string, std::vector<size_t>> chunks_by_term_;
  size_t bytes_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_CORPUS_H_
