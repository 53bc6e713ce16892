#include "detect/markup/page.h"

#include <algorithm>
#include <functional>
#include <utility>

#include <md4c.h>

#include "detect/find_match.h"

namespace vectorguard {
namespace {

constexpr size_t kMaxMarkupSize = size_t{256} << 10;
constexpr std::ptrdiff_t kMaxMarkupOpeners = 4096;

// md4c may read the text again for each "[", and its open lists for each line.
bool IsCostlyMarkdown(std::string_view text) {
  constexpr size_t kMaxBracketWork = size_t{1} << 26;
  static const LazyRE2 kDeepList = {
      R"((?:^|[\r\n])[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t][ \t>]*){128})",
      kByteRegex};
  const auto brackets = static_cast<size_t>(std::ranges::count(text, '['));
  return brackets * text.size() > kMaxBracketWork || HasMatch(text, *kDeepList);
}

// Makes views of a Markdown text for the HTML parser. The first two blank out
// parts of the text, so that offsets stay as they are.
class MarkdownViews {
 public:
  explicit MarkdownViews(std::string_view text)
      : rendered(text.size(), ' '), raw(text), text_(text) {}

  bool Read() {
    // In a text with HTML blocks, indentation is the HTML's and marks no code.
    static const LazyRE2 kHtmlBlock = {R"((?m)^ {0,3}</?[A-Za-z!])",
                                       kByteRegex};
    MD_PARSER parser = {};
    if (HasMatch(text_, *kHtmlBlock))
      parser.flags = MD_FLAG_NOINDENTEDCODEBLOCKS;
    parser.enter_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
    parser.leave_block = parser.enter_block;
    parser.enter_span = OnSpan;
    parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
    parser.text = OnText;
    const auto size = static_cast<MD_SIZE>(text_.size());
    if (md_parse(text_.data(), size, &parser, this) != 0) return false;
    AddLinksWithSpaces();
    return links.size() <= 2 * kMaxMarkupSize;
  }

  std::string rendered;  // With only the tags that Markdown passes on.
  std::string raw;       // Without code and escaped tags.
  std::string links;     // A tag for each link and image.
  std::vector<Span> link_spans;

 private:
  // None for a text that md4c made itself, such as a line break.
  std::optional<Span> Locate(const char* part, size_t size) const {
    const std::less<const char*> before;
    if (before(part, text_.data()) ||
        !before(part, text_.data() + text_.size())) {
      return std::nullopt;
    }
    const auto begin = static_cast<size_t>(part - text_.data());
    return Span{begin, std::min(begin + size, text_.size())};
  }

  static int OnText(MD_TEXTTYPE type, const char* part, MD_SIZE size,
                    void* self) {
    auto& views = *static_cast<MarkdownViews*>(self);
    const std::optional<Span> span = views.Locate(part, size);
    if (!span) return 0;
    for (size_t i = span->begin; i < span->end; ++i) {
      const char c = views.text_[i];
      const bool inert = c == '<' && type != MD_TEXT_HTML;
      if (!inert) views.rendered[i] = c;
      if (type == MD_TEXT_CODE ||
          (inert && i > 0 && views.text_[i - 1] == '\\')) {
        views.raw[i] = ' ';
      }
    }
    return 0;
  }

  static int OnSpan(MD_SPANTYPE type, void* detail, void* self) {
    auto& views = *static_cast<MarkdownViews*>(self);
    if (type == MD_SPAN_A) {
      const MD_ATTRIBUTE& url = static_cast<MD_SPAN_A_DETAIL*>(detail)->href;
      views.AddLink({url.text, url.size}, /*is_image=*/false);
    } else if (type == MD_SPAN_IMG) {
      const MD_ATTRIBUTE& url = static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src;
      views.AddLink({url.text, url.size}, /*is_image=*/true);
    }
    return 0;
  }

  // CommonMark takes a URL with a space in it for text; older renderers do not.
  void AddLinksWithSpaces() {
    static const LazyRE2 kLink = {
        R"((?:^|[^\\])(\[[^\[\]\n]*\]\([A-Za-z]+:[^\s\[\])]* +[^\s"'\[\])][^\n\[\])]*\)))",
        kByteRegex};
    FindMatch(raw, *kLink, [&](Span span) {
      AddLink(TextAt(text_, {raw.find("](", span.begin) + 2, span.end - 1}),
              /*is_image=*/span.begin > 0 && raw[span.begin - 1] == '!');
      return false;
    });
  }

  // Entities are left for the HTML parser to decode.
  void AddLink(std::string_view url, bool is_image) {
    // References let a short text use a long URL any number of times.
    if (url.empty() || links.size() > 2 * kMaxMarkupSize) return;
    links += is_image ? "<img src=\"" : "<area href=\"";
    for (const char c : url) {
      if (c == '"' || c == '<') {
        links += c == '"' ? "&quot;" : "&lt;";
      } else {
        links += c;
      }
    }
    links += "\">";
    link_spans.push_back(Locate(url.data(), url.size()).value_or(Span{}));
  }

  std::string_view text_;
};

bool AddMarkdownLinks(const MarkdownViews& views, std::string_view text,
                      Page& page) {
  if (views.links.empty()) return true;
  Page links;
  if (!ParseHtml(views.links, links)) return false;
  size_t index = 0;
  for (HtmlElement& element : links.elements) {
    if (element.attributes.empty()) continue;  // Implied, such as <body>.
    element.span = views.link_spans.at(index++);
    // md4c hands over a copy of a URL that has escapes or entities.
    if (element.span.end == 0) element.span.end = text.size();
    page.elements.push_back(std::move(element));
  }
  return true;
}

}  // namespace

std::optional<Page> ParsePage(std::string_view text) {
  const auto openers =
      std::ranges::count_if(text, [](char c) { return c == '<' || c == '['; });
  const bool large = text.size() > kMaxMarkupSize;
  Page page;
  if (openers == 0 && (large || text.find('/') == std::string_view::npos)) {
    page.prose.push_back({std::string(text), {0, text.size()}});
    return page;
  }
  if (large || openers > kMaxMarkupOpeners || IsCostlyMarkdown(text)) {
    return std::nullopt;
  }

  MarkdownViews views(text);
  if (!views.Read() || !AddMarkdownLinks(views, text, page))
    return std::nullopt;
  if (views.rendered.find('<') != std::string::npos) {
    if (!ParseHtml(std::move(views.rendered), page)) return std::nullopt;
    page.prose.clear();  // It holds Markdown's code.
  }
  if (views.raw.find('<') == std::string::npos) {
    page.prose.push_back({std::move(views.raw), {0, text.size()}});
  } else if (!ParseHtml(std::move(views.raw), page)) {
    return std::nullopt;
  }
  return page;
}

}  // namespace vectorguard
