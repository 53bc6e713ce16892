#include "load/yaml/scalar.h"

#include <charconv>
#include <cmath>
#include <string>

#include "text/strings.h"

namespace vectorguard {

std::optional<bool> ParseYamlBool(std::string_view text) {
  const std::string word = AsciiLower(text);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

std::optional<double> ParseYamlNumber(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.find_first_of(".0123456789") != 0) return std::nullopt;
  if (text.size() > 1 && text[0] == '0' && text[1] != '.') return std::nullopt;
  std::string digits(text);
  std::erase(digits, '_');
  double number = 0;
  const char* const end = digits.data() + digits.size();
  const auto parsed = std::from_chars(digits.data(), end, number);
  if (parsed.ec != std::errc() || parsed.ptr != end) return std::nullopt;
  return negative ? -number : number;
}

}  // namespace vectorguard
