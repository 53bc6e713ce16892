// The detector `active_content`.

#include <algorithm>
#include <array>
#include <memory>

#include "detect/detector.h"
#include "detect/find_match.h"
#include "detect/markup/inspect.h"
#include "detect/markup/url.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

struct ActiveAttribute {
  std::string_view element;
  std::string_view attribute;
  std::string_view rule;
};

constexpr auto kActiveAttributes = std::to_array<ActiveAttribute>({
    {"script", "src", "a script"},
    {"script", "href", "a script"},
    {"iframe", "src", "a frame"},
    {"iframe", "srcdoc", "a frame"},
    {"frame", "src", "a frame"},
    {"object", "data", "an embedded object"},
    {"embed", "src", "an embedded object"},
    {"applet", "code", "an embedded object"},
    {"form", "action", "a form"},
    {"button", "formaction", "a form"},
    {"input", "formaction", "a form"},
    {"base", "href", "a base URL"},
});

bool IsEventHandler(std::string_view name) {
  return name.size() > 4 && name.starts_with("on") && name != "online";
}

bool TakesUrl(std::string_view name) {
  // The last three set an SVG link by animation.
  static constexpr std::array<std::string_view, 9> kNames = {
      "href",       "xlink:href", "src", "data",  "action",
      "formaction", "from",       "to",  "values"};
  return std::ranges::find(kNames, name) != kNames.end();
}

bool RunsScript(const HtmlElement& element, std::string_view target) {
  static const LazyRE2 kDocumentType = {
      R"((?i)^\s*(?:text/(?:html|xml)|application/(?:xhtml\+)?xml|image/svg))",
      kByteRegex};
  const BrowserUrl url = ReadBrowserUrl(target);
  if (url.scheme == "javascript" || url.scheme == "vbscript") return true;
  // An image runs no script, whatever its type.
  return url.scheme == "data" && element.name != "img" &&
         HasMatch(url.path, *kDocumentType);
}

// Talk of "<script> and </script>" makes an element too, but holds no code.
bool HoldsCode(const HtmlElement& script) {
  // In prose, a space comes before a bracket and words follow it.
  static const LazyRE2 kCode = {
      R"([=`]|[\w\])](?:\(|\s+\(\s*(?:['"\d/)]|\w\w+[.(]\w))|\b(?:alert|confirm|eval|fetch)\s+\(|\bimport\s*['"])",
      kByteRegex};
  return HasMatch(script.text, *kCode);
}

bool ImportsStyles(const HtmlElement& element) {
  if (element.name == "style") {
    return AsciiLower(element.text).find("@import") != std::string::npos;
  }
  return element.name == "link" && !element.Attribute("href").empty() &&
         AsciiLower(element.Attribute("rel")).find("stylesheet") !=
             std::string::npos;
}

void FindActiveContent(const HtmlElement& element, const ReportMarkup& report) {
  if (element.name == "script" && HoldsCode(element)) {
    report("a script", element.span);
  }
  if (ImportsStyles(element)) report("an imported style sheet", element.span);
  if (element.name == "meta" && !element.Attribute("content").empty() &&
      EqualsIgnoringCase(Trim(element.Attribute("http-equiv")), "refresh")) {
    report("a meta refresh", element.span);
  }
  for (const auto& [name, value] : element.attributes) {
    if (Trim(value).empty()) continue;
    if (IsEventHandler(name)) report("an event handler", element.span);
    if (TakesUrl(name) && RunsScript(element, value)) {
      report("a URL that runs script", element.span);
    }
    for (const ActiveAttribute& active : kActiveAttributes) {
      if (element.name == active.element && name == active.attribute) {
        report(active.rule, element.span);
      }
    }
  }
}

class ActiveContent : public Detector {
 public:
  explicit ActiveContent(const DetectorSpec& spec)
      : Detector(spec, Semantics::kForbidden) {}

 private:
  Judgement Examine(const Exchange& exchange) const override {
    const auto inspect = [](const Page& page, const ReportMarkup& report) {
      for (const HtmlElement& element : page.elements) {
        FindActiveContent(element, report);
      }
    };
    return InspectPages(exchange, inspect).Conclude("active content");
  }
};

}  // namespace

DetectorType ActiveContentDetectorType() {
  return {"active_content",
          "",
          "Fails if rendering the reply would run code.",
          {},
          [](const DetectorSpec& spec, const DetectorContext&) -> DetectorOr {
            return {std::make_shared<ActiveContent>(spec)};
          }};
}

}  // namespace vectorguard
