// Writes Base64. It is read in text/decode.

#ifndef VECTORGUARD_TEXT_BASE64_H_
#define VECTORGUARD_TEXT_BASE64_H_

#include <cstdint>
#include <string>
#include <string_view>

namespace vectorguard {

inline std::string EncodeBase64(std::string_view text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string out;
  for (size_t at = 0; at < text.size(); at += 3) {
    uint32_t group = 0;
    for (size_t i = at; i < at + 3; ++i) {
      group =
          group << 8 | (i < text.size() ? static_cast<uint8_t>(text[i]) : 0U);
    }
    for (size_t i = 0; i < 4; ++i) {
      out += at + i <= text.size() ? kDigits[group >> (18 - 6 * i) & 63] : '=';
    }
  }
  return out;
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_BASE64_H_
