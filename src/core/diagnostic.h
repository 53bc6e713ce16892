// A problem in a user's file, and how it is shown.

#ifndef VECTORGUARD_CORE_DIAGNOSTIC_H_
#define VECTORGUARD_CORE_DIAGNOSTIC_H_

#include <string>
#include <vector>

namespace vectorguard {

struct Location {
  std::string file;  // As given, or "builtin:<id>".
  int line = 0;      // From 1; 0 for the file as a whole.
  int column = 0;
};

struct Diagnostic {
  Location location;
  std::string message;
  std::string hint;         // Such as: did you mean "detectors"?
  std::string source_line;  // Empty where the line could hold a secret.
  int width = 1;            // Characters to underline.
  bool is_error = true;     // Otherwise a warning.
};

bool HasError(const std::vector<Diagnostic>& diagnostics);

// "file:line:column: error: message", then the source line, a caret and the
// hint. Safe to print, and ends in a newline.
std::string Format(const Diagnostic& diagnostic);
std::string Format(const std::vector<Diagnostic>& diagnostics);

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_DIAGNOSTIC_H_
