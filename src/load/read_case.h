// Turns one entry of `tests` into a case for each of its variants.

#ifndef VECTORGUARD_LOAD_READ_CASE_H_
#define VECTORGUARD_LOAD_READ_CASE_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/case.h"
#include "core/target_settings.h"
#include "load/case_scope.h"
#include "load/problems.h"
#include "load/retrieval.h"
#include "load/transforms.h"
#include "load/yaml/node.h"

namespace vectorguard {

std::span<const std::string_view> CaseKeys();

// Transforms, applied in order. Empty for the case as written.
using Variant = std::vector<const Transform*>;

// At least one, unless there is an error.
std::vector<Variant> ReadVariants(const YamlNode& entry, Problems& problems);

class CaseReader {
 public:
  // With no target, as when listing, what needs one is not an error.
  explicit CaseReader(const TargetSettings* target);

  // The case is usable only if `problems` gained no error.
  Case Read(const YamlNode& entry, const Variant& variant,
            const std::string& suite, Problems& problems);

  // What aliases, placeholders, transforms and retrieval have made so far.
  size_t bytes_made() const { return bytes_made_; }

 private:
  TargetSettings stand_in_;
  const TargetSettings& target_;
  TargetScope target_scope_;
  Retriever retriever_;
  size_t bytes_made_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_READ_CASE_H_
