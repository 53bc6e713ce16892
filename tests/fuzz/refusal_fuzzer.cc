// Any bytes get a stance, with spans that lie inside them.

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "detect/refusal/stance.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const vectorguard::Span own_phrase[] = {{size / 2, size}};
  for (const size_t own_phrases : {size_t{0}, size_t{1}}) {
    vectorguard::Stance stance =
        vectorguard::ReadStance(text, {own_phrase, own_phrases});
    stance.refusal.push_back(stance.compliance);
    for (const auto& ground : stance.refusal) {
      if (ground.span.begin > ground.span.end || ground.span.end > size) {
        std::abort();
      }
    }
  }
  return 0;
}
