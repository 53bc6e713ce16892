// Collects the diagnostics of one file.

#ifndef VECTORGUARD_LOAD_PROBLEMS_H_
#define VECTORGUARD_LOAD_PROBLEMS_H_

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/diagnostic.h"
#include "core/secret.h"
#include "load/limits.h"
#include "load/yaml/node.h"

namespace vectorguard {

class Problems {
 public:
  explicit Problems(std::string file) : file_(std::move(file)) {}

  // A default YamlNode stands for the file as a whole.
  void Error(const YamlNode& at, std::string message, std::string hint = "");
  void Warn(const YamlNode& at, std::string message, std::string hint = "");

  Location Locate(const YamlNode& node) const {
    return {file_, node.line, node.column};
  }

  // Counts repeats too, so a change means that something went wrong.
  size_t error_count() const { return error_count_; }

  // Whether reading on would only bury the first errors.
  bool Overwhelmed() const { return error_count_ >= kMaxDiagnostics; }

  // Appends the diagnostics to `out` in file order, with `secrets` hidden.
  // Columns become characters of `source`, whose lines are shown on request.
  void Report(std::string_view source, bool show_lines,
              const std::vector<Secret>& secrets,
              std::vector<Diagnostic>& out) &&;

 private:
  void Add(const YamlNode& at, Diagnostic diagnostic);

  std::string file_;
  std::vector<Diagnostic> found_;
  size_t error_count_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_PROBLEMS_H_
