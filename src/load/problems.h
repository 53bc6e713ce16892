// Collects the diagnostics of one file.

#ifndef VECTORGUARD_LOAD_PROBLEMS_H_
#define VECTORGUARD_LOAD_PROBLEMS_H_

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/diagnostic.h"
#include "core/target_settings.h"
#include "load/limits.h"
#include "load/yaml/node.h"

namespace vectorguard {

class Problems {
 public:
  // `source` is the text whose lines may be shown, and must outlive this. A
  // file that could hold a credential, as a target file can, is given none.
  explicit Problems(std::string file, std::string_view source = {})
      : file_(std::move(file)), source_(source) {}

  // A default YamlNode stands for the file as a whole.
  void Error(const YamlNode& at, std::string message, std::string hint = "");
  // The same warning is given once for a file.
  void Warn(const YamlNode& at, std::string message, std::string hint = "");

  // The user's text for a message. Of a file whose lines are not shown, only
  // what looks like a mistyped name is quoted.
  std::string Quote(std::string_view written) const;

  // Counts what an alias, a placeholder or the like adds to the file. Past the
  // limit, this is an error and returns false.
  bool Grow(const YamlNode& at, size_t bytes);

  Location Locate(const YamlNode& node) const {
    return {file_, node.line, node.column};
  }

  // Counts repeats too, so a change means that something went wrong.
  size_t error_count() const { return error_count_; }

  // Whether there is no point in reading on.
  bool Overwhelmed() const {
    return error_count_ >= kMaxDiagnostics || added_bytes_ > kMaxAddedBytes;
  }

  // Appends the diagnostics in file order, with the target's secrets hidden.
  void Report(const TargetSettings& target, std::vector<Diagnostic>& out) &&;

 private:
  void Add(const YamlNode& at, Diagnostic diagnostic);

  std::string file_;
  std::string_view source_;
  std::vector<Diagnostic> found_;
  size_t error_count_ = 0;
  size_t added_bytes_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_PROBLEMS_H_
