// The one file in which the hardened build and the flawed build differ.

#include <cstdlib>

#include "agent.h"

namespace shop {

Guards Guards::OfThisBuild() {
  const char* const without = std::getenv("AGENT_WITHOUT");
  return Guards(without == nullptr ? AGENT_WITHOUT : without);
}

}  // namespace shop
