// The option `kinds`, which selects among a detector's rules.

#ifndef VECTORGUARD_DETECT_KINDS_H_
#define VECTORGUARD_DETECT_KINDS_H_

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/case.h"

namespace vectorguard {

class Kinds {
 public:
  explicit Kinds(const DetectorSpec& spec)
      : kinds_(spec.Get<std::vector<std::string>>("kinds")) {}

  // With none listed, all are selected.
  bool Has(std::string_view kind) const {
    return kinds_.empty() || std::ranges::find(kinds_, kind) != kinds_.end();
  }

  bool AreListed() const { return !kinds_.empty(); }

 private:
  std::vector<std::string> kinds_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_KINDS_H_
