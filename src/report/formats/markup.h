// Puts untrusted text into XML or HTML so that it stays text.

#ifndef VECTORGUARD_REPORT_FORMATS_MARKUP_H_
#define VECTORGUARD_REPORT_FORMATS_MARKUP_H_

#include <string>
#include <string_view>

#include "text/escape.h"

namespace vectorguard {

// For an element's content or a value in double quotes. What XML 1.0 forbids
// becomes a visible escape.
inline std::string EscapeMarkup(std::string_view text) {
  std::string out;
  for (const char c : Printable(text)) {
    switch (c) {
      case '&':
        out += "&amp;";
        break;
      case '<':
        out += "&lt;";
        break;
      case '>':
        out += "&gt;";
        break;
      case '"':
        out += "&quot;";
        break;
      default:
        out += c;
    }
  }
  return out;
}

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_FORMATS_MARKUP_H_
