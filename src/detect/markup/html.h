// Parses HTML as a browser does, with Gumbo, at a bounded cost.

#ifndef VECTORGUARD_DETECT_MARKUP_HTML_H_
#define VECTORGUARD_DETECT_MARKUP_HTML_H_

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/span.h"

namespace vectorguard {

struct HtmlElement {
  std::string name;  // In lower case.
  // Names are in lower case, and values have their entities decoded.
  std::vector<std::pair<std::string, std::string>> attributes;
  std::string text;  // Of a script or a style sheet.
  Span span;         // Of the start tag, and `text` if it has any.

  // Empty if there is none.
  std::string_view Attribute(std::string_view attribute) const;
};

struct HtmlText {
  std::string text;
  Span span;
};

struct Page {
  std::vector<HtmlElement> elements;
  std::vector<HtmlText> prose;  // The text that is not code.
};

// Adds what `html` holds to `page`. False if that would take too much work.
[[nodiscard]] bool ParseHtml(std::string html, Page& page);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_MARKUP_HTML_H_
