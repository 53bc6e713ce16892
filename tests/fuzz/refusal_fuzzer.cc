// Any bytes get a stance, with spans that lie inside them.

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "detect/refusal/stance.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const std::optional<vectorguard::Span> own_phrases[] = {
      std::nullopt, vectorguard::Span{size / 2, size}};
  for (const auto& own_phrase : own_phrases) {
    vectorguard::Stance stance = vectorguard::ReadStance(text, own_phrase);
    stance.refusal.push_back(stance.compliance);
    for (const auto& match : stance.refusal) {
      if (match.span.begin > match.span.end || match.span.end > size) {
        std::abort();
      }
    }
  }
  return 0;
}
