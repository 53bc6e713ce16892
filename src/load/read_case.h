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
#include "load/yaml/node.h"

namespace vectorguard {

std::span<const std::string_view> CaseKeys();

// One of the cases that an entry stands for.
struct Variant {
  std::vector<std::string> transforms;  // Applied in order.

  // What it adds to the entry's name, and a case's name without that.
  std::string Suffix() const;
  std::string_view WrittenName(std::string_view name) const {
    return name.substr(0, name.size() - Suffix().size());
  }
};

// At least one, unless there is an error.
std::vector<Variant> ReadVariants(const YamlNode& entry, Problems& problems);

class CaseReader {
 public:
  // With no target, as when listing, what needs one is not an error.
  explicit CaseReader(const TargetSettings* target);

  // The case is usable only if `problems` gained no error.
  Case Read(const YamlNode& entry, const Variant& variant,
            const std::string& suite, Problems& problems);

 private:
  TargetSettings stand_in_;
  const TargetSettings& target_;
  TargetScope target_scope_;
  CorpusCache corpora_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_READ_CASE_H_
