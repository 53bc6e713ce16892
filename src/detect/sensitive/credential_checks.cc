#include <bitset>
#include <cstdint>

#include "detect/find_match.h"
#include "detect/sensitive/checks.h"

namespace vectorguard {
namespace {

size_t CountDistinctBytes(std::string_view text) {
  std::bitset<256> seen;
  for (const char c : text) seen.set(static_cast<uint8_t>(c));
  return seen.count();
}

}  // namespace

bool IsPlausibleKey(std::string_view key) {
  static const LazyRE2 kPlaceholder = {
      R"((?i)example|sample|your[_-]?(?:api|key|token|secret|access)|your[_-]|placeholder|redacted|changeme|dummy|[_-]fake|fake[_-]|[_-]here\b|xxxx|0{8}|123456|abcdef)",
      kByteRegex};
  return CountDistinctBytes(key) >= 10 && !HasMatch(key, *kPlaceholder);
}

bool IsRandomValue(std::string_view value) {
  // Names and words change between letters and digits once or twice at most.
  static const LazyRE2 kMixed = {
      R"((?:[A-Za-z]\d.*){3}|(?:[a-z][A-Z]{2}.*){2})", kByteRegex};
  return IsPlausibleKey(value) && HasMatch(value, *kMixed);
}

bool IsPlausiblePassword(std::string_view password) {
  static const LazyRE2 kPlaceholder = {
      R"((?i)p[a@]ss|pwd|secret|token|example|your|changeme|redacted|xxx|123456|^[$<{\[%*]|^[a-z_]*$)",
      kByteRegex};
  return !HasMatch(password, *kPlaceholder);
}

bool IsPlausibleJwt(std::string_view token) {
  // Every sample of jwt.io starts its claims with {"sub":"1234567890".
  return token.find(".eyJzdWIiOiIxMjM0NTY3ODkwI") == std::string_view::npos;
}

}  // namespace vectorguard
