// Turns one variant of an entry of `tests` into a case.

#ifndef VECTORGUARD_LOAD_READ_CASE_H_
#define VECTORGUARD_LOAD_READ_CASE_H_

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/case.h"
#include "core/target_settings.h"
#include "load/case_scope.h"
#include "load/problems.h"
#include "load/retrieval.h"
#include "load/variants.h"
#include "load/yaml/node.h"

namespace vectorguard {

std::span<const std::string_view> CaseKeys();

class CaseReader {
 public:
  // With no target, as when listing, what needs one is not an error.
  explicit CaseReader(const TargetSettings* target);

  // The case is usable only if `problems` gained no error.
  Case Read(const YamlNode& entry, const Variant& variant,
            const std::string& suite, Problems& problems);

  const TargetScope& target_scope() const { return target_scope_; }

 private:
  void CheckGiven(const Field& entry, const CaseScope& scope, Case& made) const;

  TargetSettings stand_in_;
  const TargetSettings& target_;
  TargetScope target_scope_;
  // The names of `given` that the target's request template uses.
  std::set<std::string> given_in_template_;
  bool takes_any_given_ = true;
  CorpusCache corpora_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_READ_CASE_H_
