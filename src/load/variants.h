// The cases that one entry of `tests` stands for: one for each combination of
// its `matrix` and `transforms`, with the suite's `defaults` filled in.

#ifndef VECTORGUARD_LOAD_VARIANTS_H_
#define VECTORGUARD_LOAD_VARIANTS_H_

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "load/case_scope.h"
#include "load/problems.h"
#include "load/yaml/node.h"

namespace vectorguard {

// One value of a matrix's list, or one row of its table.
struct MatrixRow {
  PlaceholderValues values;  // By names such as "matrix.attack.text".
  bool from_file = false;    // Then a value's own placeholders stay as text.
  std::string label;         // What it adds to the name; may be empty.
  std::string origin;        // "<file>:<line>"
};

struct Variant {
  std::vector<std::string> transforms;  // Applied in order.
  std::vector<std::shared_ptr<const MatrixRow>> rows;
  bool distinct_id = false;  // See DistinctIdentifier().

  // What it adds to the entry's name, and a case's name without that.
  std::string Suffix() const;
  std::string_view WrittenName(std::string_view name) const {
    return name.substr(0, name.size() - Suffix().size());
  }
};

// As ToIdentifier(), with a hash of the name. It tells apart names that differ
// only in what an identifier cannot hold, whatever their order.
std::string DistinctIdentifier(std::string_view name);

// `entry` with each key of `defaults` that it does not replace.
YamlNodePtr WithDefaults(const YamlNodePtr& entry, const YamlNode& defaults);

// At least one, unless there is an error, as there is with more than `room`.
std::vector<Variant> ReadVariants(const YamlNode& entry, size_t room,
                                  const TargetScope& target,
                                  Problems& problems);

// An entry of its own for the variant's row of the matrix, named `name`.
YamlNodePtr WithRowsWrittenOut(const YamlNode& entry, const Variant& variant,
                               const std::string& name);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_VARIANTS_H_
