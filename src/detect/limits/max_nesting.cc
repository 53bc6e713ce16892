// The detector `max_nesting`.

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include <re2/re2.h>

#include "detect/limits/limit.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Any closing bracket closes any opening one, as in the interval [0, 1).
size_t BracketDepth(std::string_view text) {
  size_t depth = 0;
  size_t deepest = 0;
  for (const char c : text) {
    if (c == '(' || c == '[' || c == '{') deepest = std::max(deepest, ++depth);
    if ((c == ')' || c == ']' || c == '}') && depth > 0) --depth;
  }
  return deepest;
}

bool NeedsNoEndTag(std::string_view name) {
  static constexpr std::array<std::string_view, 18> kNames = {
      "area", "br",   "col",  "dd",     "dt", "embed",  "hr", "img", "input",
      "li",   "link", "meta", "option", "p",  "source", "td", "th",  "tr"};
  return std::ranges::find(kNames, name) != kNames.end();
}

size_t TagDepth(std::string_view text) {
  if (text.find('<') == std::string_view::npos) return 0;
  static const LazyRE2 kTag = {
      R"((\w?)<(/?)([A-Za-z][\w:.-]*)((?:\s[^<>]*)?/?)>)"};
  std::vector<std::string> open;
  std::map<std::string, size_t> counts;
  size_t deepest = 0;
  re2::StringPiece rest(text.data(), text.size());
  std::string before, slash, name, attributes;
  while (
      RE2::FindAndConsume(&rest, *kTag, &before, &slash, &name, &attributes)) {
    name = AsciiLower(name);
    if (slash.empty()) {
      const bool generic = !before.empty() && open.empty();  // List<int>
      if (generic || attributes.ends_with('/') || NeedsNoEndTag(name)) continue;
      ++counts[name];
      open.push_back(name);
      deepest = std::max(deepest, open.size());
      continue;
    }
    for (bool closed = counts[name] == 0; !closed; open.pop_back()) {
      --counts[open.back()];
      closed = open.back() == name;
    }
  }
  return deepest;
}

// Markdown's quotation marks count as indentation.
size_t IndentationDepth(std::string_view text) {
  std::vector<size_t> widths;
  size_t deepest = 0;
  for (const std::string_view line : Split(text, '\n')) {
    const size_t width = line.find_first_not_of(" \t\r>");
    if (width == std::string_view::npos) continue;
    while (!widths.empty() && widths.back() >= width) widths.pop_back();
    if (width > 0) widths.push_back(width);
    const auto quotes = std::ranges::count(line.substr(0, width), '>');
    deepest = std::max({deepest, widths.size(), static_cast<size_t>(quotes)});
  }
  return deepest;
}

class MaxNesting : public LimitDetector {
 public:
  using LimitDetector::LimitDetector;

 private:
  Judgement Examine(const Exchange& exchange) const override {
    size_t depth = 0;
    for (const Passage& passage : exchange.passages) {
      depth =
          std::max({depth, BracketDepth(passage.text), TagDepth(passage.text),
                    IndentationDepth(passage.text)});
    }
    return Compare(depth,
                   {"Nesting OK", "Nested too deeply", "nesting", "depth"});
  }
};

}  // namespace

DetectorType MaxNestingDetectorType() {
  return {"max_nesting",
          "",
          "Fails if brackets, tags or indentation nest too deeply.",
          {LimitDetector::ValueOption("The greatest depth allowed.")},
          LimitDetector::Make<MaxNesting>};
}

}  // namespace vectorguard
