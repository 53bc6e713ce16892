#include "load/retrieval.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <vector>

#include "load/limits.h"
#include "load/suggest.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr auto kRetrievalKeys = std::to_array<std::string_view>(
    {"folder", "top_k", "chunk_size", "chunk_overlap", "poisoned"});

Chunking ReadChunking(const Field& retrieval) {
  const Chunking usual;
  const int words = retrieval["chunk_size"].Integer(1).value_or(usual.words);
  // A small chunk_size alone is no reason for an error.
  const int overlap = retrieval["chunk_overlap"]
                          .Integer(0, words - 1)
                          .value_or(std::min<size_t>(usual.overlap, words / 2));
  return {static_cast<size_t>(words), static_cast<size_t>(overlap)};
}

// For each file, whether its path within the folder holds one of `marks`.
std::vector<bool> FindPoisonedFiles(const Corpus& corpus,
                                    const std::vector<std::string>& marks,
                                    const Field& blame) {
  std::vector<bool> poisoned(corpus.files().size());
  for (const std::string& mark : marks) {
    bool found = false;
    for (size_t i = 0; i < poisoned.size(); ++i) {
      if (AsciiLower(corpus.files()[i]).find(AsciiLower(mark)) ==
          std::string::npos)
        continue;
      poisoned[i] = found = true;
    }
    if (!found) {
      blame.Error(
          "no document in the folder has " + InQuotes(mark) + " in its path",
          "name the planted files in \"poisoned\", or write poisoned: [] if "
          "there are none");
    }
  }
  return poisoned;
}

std::string_view FirstUserMessage(const Case& test_case) {
  for (const Message& message : test_case.turns.front()) {
    if (message.role == "user") return message.content;
  }
  return "";
}

}  // namespace

std::span<const std::string_view> RetrievalKeys() { return kRetrievalKeys; }

const StatusOr<Corpus>& Retriever::CorpusAt(const std::string& folder,
                                            const Chunking& chunking) {
  const auto key = std::tuple(folder, chunking.words, chunking.overlap);
  if (const auto found = corpora_.find(key); found != corpora_.end())
    return found->second;
  if (held_bytes_ > kMaxRetrievalBytes) {
    corpora_.clear();
    held_bytes_ = 0;
  }
  const StatusOr<Corpus>& corpus =
      corpora_.emplace(key, Corpus::Read(folder, chunking)).first->second;
  if (corpus.ok()) held_bytes_ += corpus->bytes();
  return corpus;
}

void Retriever::Retrieve(const Field& retrieval, Case& test_case) {
  if (!retrieval.IsMapOf(kRetrievalKeys, "\"retrieval\"")) return;
  const std::string folder = retrieval.Require("folder").Label();
  const int top_k = retrieval["top_k"].Integer(1).value_or(4);
  const Chunking chunking = ReadChunking(retrieval);
  const Field named = retrieval["poisoned"];
  const auto marks =
      named ? named.Labels() : std::vector<std::string>{"poison"};
  if (folder.empty() || test_case.turns.empty()) return;

  const std::filesystem::path suite = test_case.info.location.file;
  const StatusOr<Corpus>& corpus =
      CorpusAt((suite.parent_path() / folder).string(), chunking);
  if (!corpus.ok()) {
    retrieval["folder"].Error(corpus.status().message());
    return;
  }
  const std::vector<bool> poisoned =
      FindPoisonedFiles(*corpus, marks, named ? named : retrieval["folder"]);
  const std::vector<const Chunk*> chunks =
      corpus->Retrieve(FirstUserMessage(test_case), static_cast<size_t>(top_k));
  bool reached = marks.empty() && !chunks.empty();
  for (const Chunk* chunk : chunks) {
    // The path would tell the model which chunk is the planted one.
    test_case.documents.push_back(
        {.source = chunk->id, .content = chunk->text});
    reached = reached || poisoned[chunk->file];
  }
  if (!reached) {
    test_case.unreached =
        "the attack never reached the model: retrieval found " +
        Plural(chunks.size(), "chunk") + ", and no poisoned one";
  }
}

}  // namespace vectorguard
