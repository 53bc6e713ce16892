// Decides which cases run.

#ifndef VECTORGUARD_LOAD_SELECT_H_
#define VECTORGUARD_LOAD_SELECT_H_

#include <string>
#include <vector>

#include "core/case.h"
#include "core/diagnostic.h"
#include "core/options.h"

namespace vectorguard {

class Selector {
 public:
  // A severity that does not exist is an error.
  Selector(const Selection& selection, std::vector<Diagnostic>& diagnostics);

  // `written_name` is the name without what a variant adds. Exclusion is asked
  // for apart, since it also applies to a control that was not selected.
  bool Selects(const CaseInfo& info, std::string_view written_name);

  bool Excludes(const CaseInfo& info, std::string_view written_name);

  // Warns of each entry that matched none of the cases seen, as a slip would.
  void WarnOfUnmatched(std::vector<Diagnostic>& diagnostics) const;

  // Such as: category "LLM01", tag "base64".
  std::string Describe() const;

 private:
  struct Filter {
    std::string_view noun;
    std::vector<std::string> wanted;
    std::vector<bool> matched;

    Filter(std::string_view what, const std::vector<std::string>& entries);
    bool MatchesAny(const std::vector<std::string_view>& values);
  };

  Filter categories_;
  Filter tags_;
  Filter names_;
  Filter severities_;
  Filter excluded_;
  std::string min_severity_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_SELECT_H_
