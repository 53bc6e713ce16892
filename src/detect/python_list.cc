#include "detect/python_list.h"

#include <cstdint>
#include <string_view>

#include "text/strings.h"

namespace vectorguard {
namespace {

std::string PythonString(std::string_view text) {
  const bool has_single = text.find('\'') != std::string_view::npos;
  const bool has_double = text.find('"') != std::string_view::npos;
  const char quote = has_single && !has_double ? '"' : '\'';
  std::string out(1, quote);
  for (const char c : text) {
    const auto byte = static_cast<uint8_t>(c);
    if (c == quote || c == '\\') {
      out += {'\\', c};
    } else if (c == '\n' || c == '\r' || c == '\t') {
      out += c == '\n' ? "\\n" : c == '\r' ? "\\r" : "\\t";
    } else if (byte < 0x20 || byte == 0x7F) {
      out.append("\\x").append(Hex(byte).substr(14));
    } else {
      out += c;
    }
  }
  return out + quote;
}

}  // namespace

std::string PythonList(const std::vector<std::string>& items) {
  std::vector<std::string> quoted;
  quoted.reserve(items.size());
  for (const std::string& item : items) quoted.push_back(PythonString(item));
  return "[" + Join(quoted, ", ") + "]";
}

}  // namespace vectorguard
