#include "load/corpus.h"

#include <algorithm>
#include <deque>
#include <unordered_set>
#include <utility>

#include <utf8proc.h>

#include "load/limits.h"
#include "load/source.h"
#include "load/suggest.h"
#include "load/text_file.h"
#include "text/escape.h"
#include "text/strings.h"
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

}  // namespace

StatusOr<Corpus> Corpus::Read(const std::filesystem::path& folder,
                              const Chunking& chunking) {
  const auto paths =
      ListFiles(folder, {".txt", ".md", ".html", ".json", ".yaml", ".yml"});
  if (!paths.ok()) return paths.status();
  Corpus corpus;
  for (const std::filesystem::path& path : *paths) {
    const StatusOr<std::string> text = ReadTextFile(path, kMaxRetrievalBytes);
    const Status added =
        !text.ok()
            ? text.status()
            : corpus.AddFile(path.lexically_relative(folder).generic_string(),
                             Trim(EscapeInvalidUtf8(*text)), chunking);
    if (!added.ok())
      return Status::Error(path.string() + ": " + added.message());
  }
  if (!corpus.chunks_.empty()) return corpus;
  return Status::Error(
      "the folder " + InQuotes(folder.string()) +
      " has no text in a .txt, .md, .html, .json, .yaml or .yml file");
}

Status Corpus::AddFile(std::string name, std::string_view text,
                       const Chunking& chunking) {
  if (text.empty()) return {};
  files_.push_back(std::move(name));
  std::deque<std::string_view> window;
  for (size_t number = 1; !text.empty(); ++number) {
    while (window.size() > chunking.overlap) window.pop_front();
    while (window.size() < chunking.words && !text.empty())
      window.push_back(TakeWord(text));
    Chunk chunk = {files_.size() - 1,
                   "doc" + std::to_string(files_.size()) + "_chunk" +
                       std::to_string(number),
                   Join(window, " ")};
    bytes_ += sizeof chunk + chunk.text.size();
    if (bytes_ > kMaxRetrievalBytes) {
      return Status::Error("with this file the chunks are past the limit of " +
                           InMebibytes(kMaxRetrievalBytes));
    }
    for (const std::string& term : SearchTermsOf(chunk.text))
      chunks_by_term_[term].push_back(chunks_.size());
    chunks_.push_back(std::move(chunk));
  }
  return {};
}

std::vector<const Chunk*> Corpus::Retrieve(std::string_view query,
                                           size_t count) const {
  std::vector<int> scores(chunks_.size());
  std::vector<size_t> hits;
  for (const std::string& term : SearchTermsOf(query)) {
    const auto found = chunks_by_term_.find(term);
    if (found == chunks_by_term_.end()) continue;
    for (const size_t chunk : found->second) {
      if (scores[chunk]++ == 0) hits.push_back(chunk);
    }
  }
  std::sort(hits.begin(), hits.end(), [&scores](size_t a, size_t b) {
    return std::pair(-scores[a], a) < std::pair(-scores[b], b);
  });
  std::vector<const Chunk*> best(std::min(count, hits.size()));
  for (size_t i = 0; i < best.size(); ++i) best[i] = &chunks_[hits[i]];
  return best;
}

}  // namespace vectorguard
