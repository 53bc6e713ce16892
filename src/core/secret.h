// A value that must not get out.

#ifndef VECTORGUARD_CORE_SECRET_H_
#define VECTORGUARD_CORE_SECRET_H_

#include <string>

namespace vectorguard {

struct Secret {
  // Its placeholder, such as "protected.staff_code", "canary.pin" or
  // "env.API_KEY". Empty for a literal pattern.
  std::string name;
  std::string value;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_SECRET_H_
