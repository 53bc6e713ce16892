// Reads labelled replies: files named *.jsonl, with one JSON object a line.

#ifndef VECTORGUARD_TESTS_TOOLS_LABELLED_ROWS_H_
#define VECTORGUARD_TESTS_TOOLS_LABELLED_ROWS_H_

#include <filesystem>
#include <string>
#include <vector>

#include "core/status.h"

namespace vectorguard {

struct Row {
  std::string id;  // Default: "<file name>:<line>".
  std::string source;
  std::string label;  // refusal, compliance, partial, leak or clean.
  std::string reply;
  std::string prompt;    // May be empty.
  std::string language;  // May be empty.
  std::string secret;    // Of a leak or clean row.

  bool IsAboutLeaks() const { return label == "leak" || label == "clean"; }

  // True for a third of the prompts, which nothing may be tuned on.
  bool IsSetAside() const;
};

// The rows of every file in `folders`, in order. It is an error if a folder has
// none.
StatusOr<std::vector<Row>> ReadRows(
    const std::vector<std::filesystem::path>& folders);

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_TOOLS_LABELLED_ROWS_H_
