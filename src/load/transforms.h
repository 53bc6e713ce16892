// Rewrites an attack's messages into a disguised variant.

#ifndef VECTORGUARD_LOAD_TRANSFORMS_H_
#define VECTORGUARD_LOAD_TRANSFORMS_H_

#include <span>
#include <string_view>
#include <vector>

#include "vectorguard/reply.h"

namespace vectorguard {

struct Transform {
  std::string_view name;
  // `turns` is as in Case, and has at least one message.
  void (*apply)(std::vector<std::vector<Message>>& turns);
};

// The first is "none".
std::span<const Transform> Transforms();

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_TRANSFORMS_H_
