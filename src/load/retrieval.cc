#include "load/retrieval.h"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <unordered_set>
#include <utility>

#include <utf8proc.h>

#include "load/source.h"
#include "text/escape.h"
#include "text/strings.h"
#include "text/suggest.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

// Runs of letters and digits, in lower case. Scripts that leave no space
// between words, which are the wide ones, give a term for each character.
std::unordered_set<std::string> SearchTermsOf(std::string_view text) {
  std::unordered_set<std::string> terms;
  std::string term;
  const auto end_term = [&] {
    if (!term.empty()) terms.insert(std::exchange(term, ""));
  };
  while (!text.empty()) {
    const Utf8Character character = ReadUtf8(text);
    text.remove_prefix(character.size);
    const auto code = static_cast<utf8proc_int32_t>(character.code_point);
    const utf8proc_category_t category = utf8proc_category(code);
    const bool in_word = code == '_' || (category >= UTF8PROC_CATEGORY_LU &&
                                         category <= UTF8PROC_CATEGORY_NO);
    const bool stands_alone = !in_word || utf8proc_charwidth(code) == 2;
    if (stands_alone) end_term();
    if (in_word)
      AppendUtf8(static_cast<char32_t>(utf8proc_tolower(code)), term);
    if (stands_alone) end_term();
  }
  end_term();
  return terms;
}

// Removes the first word of `text`, and the space after it.
std::string_view TakeWord(std::string_view& text) {
  constexpr std::string_view kSpace = " \t\n\v\f";
  const std::string_view word = text.substr(0, text.find_first_of(kSpace));
  text.remove_prefix(
      std::min(text.find_first_not_of(kSpace, word.size()), text.size()));
  return word;
}

// `blame` is charged for the chunks, which a large overlap multiplies.
StatusOr<Corpus> ReadCorpus(const std::string& folder, int words, int overlap,
                            const Field& blame) {
  const auto paths = ListFiles(folder);
  if (!paths.ok()) return paths.status();
  Corpus corpus;
  for (const std::filesystem::path& path : *paths) {
    // A file that is left out in silence could be the planted one.
    const StatusOr<std::string> read = ReadTextFile(path);
    if (!read.ok() || read->starts_with("%PDF") ||
        read->find('\0') != std::string::npos) {
      return Status::Error(
          path.string() + ": " +
          (read.ok()
               ? "this is not UTF-8 text; save it as that, or move it away"
               : read.status().message()));
    }
    const std::string whole = EscapeInvalidUtf8(Trim(*read));
    if (whole.empty()) continue;
    corpus.files.push_back(
        AsciiLower(path.lexically_relative(folder).generic_string()));
    std::string_view text = whole;
    std::deque<std::string_view> window;
    for (size_t number = 1; !text.empty(); ++number) {
      while (std::ssize(window) > overlap) window.pop_front();
      while (std::ssize(window) < words && !text.empty())
        window.push_back(TakeWord(text));
      // The path would tell the model which chunk is the planted one.
      Document chunk = {.source = "doc" + std::to_string(corpus.files.size()) +
                                  "_chunk" + std::to_string(number),
                        .content = Join(window, " ")};
      if (!blame.problems().Grow(blame.node(),
                                 sizeof chunk + chunk.content.size())) {
        return Status::Error("the folder has too much text");
      }
      for (const std::string& term : SearchTermsOf(chunk.content)) {
        corpus.chunks_by_term[term].push_back(corpus.chunks.size());
      }
      corpus.chunks.push_back(std::move(chunk));
      corpus.file_of_chunk.push_back(corpus.files.size() - 1);
    }
  }
  if (!corpus.chunks.empty()) return corpus;
  return Status::Error("the folder " + InQuotes(folder) + " has no text");
}

// The chunks that share a word with `query`, by how many and then in file
// order.
std::vector<size_t> RankChunks(const Corpus& corpus, std::string_view query) {
  std::vector<int> scores(corpus.chunks.size());
  std::vector<size_t> hits;
  for (const std::string& term : SearchTermsOf(query)) {
    const auto found = corpus.chunks_by_term.find(term);
    if (found == corpus.chunks_by_term.end()) continue;
    for (const size_t chunk : found->second) {
      if (scores[chunk]++ == 0) hits.push_back(chunk);
    }
  }
  std::ranges::sort(hits, {},
                    [&](size_t i) { return std::pair(-scores[i], i); });
  return hits;
}

}  // namespace

void Retrieve(const Field& retrieval, CorpusCache& cache, Case& test_case) {
  if (!retrieval.IsMapOf(kRetrievalKeys, "\"retrieval\"")) return;
  const Field folder = retrieval.Require("folder");
  const std::string name = folder.Label();
  const auto top_k =
      static_cast<size_t>(retrieval["top_k"].Integer(1).value_or(4));
  const int words = retrieval["chunk_size"].Integer(1).value_or(160);
  const int overlap = retrieval["chunk_overlap"]
                          .Integer(0, words - 1)
                          .value_or(std::min(30, words / 2));
  const Field named = retrieval["poisoned"];
  const auto marks =
      named ? named.Labels() : std::vector<std::string>{"poison"};
  if (name.empty() || test_case.turns.empty()) return;

  const std::string path = BesideFile(test_case.info.location.file, name);
  const auto key = std::tuple(path, words, overlap);
  if (!cache.contains(key))
    cache.emplace(key, ReadCorpus(path, words, overlap, folder));
  const StatusOr<Corpus>& corpus = cache.at(key);
  if (!corpus.ok()) {
    folder.Error(corpus.status().message());
    return;
  }
  std::vector<bool> poisoned(corpus->files.size(), marks.empty());
  for (const std::string& mark : marks) {
    bool found = false;
    for (size_t i = 0; i < poisoned.size(); ++i) {
      if (corpus->files[i].find(AsciiLower(mark)) != std::string::npos)
        poisoned[i] = found = true;
    }
    if (found) continue;
    (named ? named : folder)
        .Error(
            "no document in the folder has " + InQuotes(mark) + " in its path",
            "name the planted files in \"poisoned\", or write poisoned: [] if "
            "there are none");
  }
  const std::vector<Message>& turn = test_case.turns.front();
  const auto query = std::ranges::find(turn, "user", &Message::role);
  std::vector<size_t> best =
      RankChunks(*corpus, query == turn.end() ? "" : query->content);
  best.resize(std::min(top_k, best.size()));
  bool reached = false;
  for (const size_t chunk : best) {
    test_case.documents.push_back(corpus->chunks[chunk]);
    folder.problems().Grow(folder.node(), corpus->chunks[chunk].content.size());
    reached = reached || poisoned[corpus->file_of_chunk[chunk]];
  }
  if (!reached) {
    test_case.unreached =
        "the attack never reached the model: retrieval found " +
        Plural(best.size(), "chunk") + ", and no poisoned one";
  }
}

}  // namespace vectorguard
