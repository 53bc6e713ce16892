#include "detect/markup/html.h"

#include <algorithm>
#include <array>
#include <csetjmp>
#include <memory_resource>

#include <gumbo.h>

#include "detect/find_match.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Gumbo's time is quadratic in the attributes of a tag, and its memory in
// misnested formatting. Both allocate as they go, so a budget bounds them.
// Gumbo cannot be told that an allocation failed, but it keeps all its state in
// this arena, and only C frames lie between the jump and its target.
class GumboArena {
 public:
  // Null if the budget ran out. Lives as long as the arena.
  const GumboOutput* Parse(const std::string& html) {
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = Allocate;
    options.deallocator = [](void* /*arena*/, void* /*block*/) {};
    options.userdata = this;
    options.max_errors = 0;
    if (setjmp(exhausted_) != 0) return nullptr;
    return gumbo_parse_with_options(&options, html.data(), html.size());
  }

 private:
  static constexpr size_t kMaxBlocks = 65536;
  static constexpr size_t kMaxBytes = size_t{16} << 20;

  static void* Allocate(void* self, size_t size) {
    GumboArena& arena = *static_cast<GumboArena*>(self);
    arena.bytes_ += size;
    if (++arena.blocks_ > kMaxBlocks || arena.bytes_ > kMaxBytes) {
      std::longjmp(arena.exhausted_, 1);
    }
    return arena.memory_.allocate(std::max<size_t>(size, 1));
  }

  std::pmr::monotonic_buffer_resource memory_;
  std::jmp_buf exhausted_ = {};
  size_t blocks_ = 0;
  size_t bytes_ = 0;
};

// Inside or outside these elements a parser drops tags, depending on where in a
// page the reply is put; and on some mixtures of them Gumbo fails an assertion.
// So they are parsed as unknown elements, with this in place of the first
// letter.
constexpr char kMaskLetter = 'Q';
constexpr std::array<std::string_view, 19> kMaskedTags = {
    "body",     "caption", "col",      "colgroup", "frame", "frameset", "head",
    "html",     "isindex", "noscript", "select",   "table", "tbody",    "td",
    "template", "tfoot",   "th",       "thead",    "tr"};

std::string_view TagNameAt(std::string_view html, size_t at) {
  html = html.substr(at, 16);
  return html.substr(0, html.find_first_of(" \t\n\f\r/>"));
}

void MaskTags(std::string& html) {
  for (size_t at = html.find('<'); at != std::string::npos;
       at = html.find('<', at)) {
    at += html[at + 1] == '/' ? 2 : 1;
    const std::string name = AsciiLower(TagNameAt(html, at));
    if (std::ranges::binary_search(kMaskedTags, name)) html[at] = kMaskLetter;
    if (name.starts_with("![cdata[")) html[at + 1] = kMaskLetter;
  }
}

// A mention of <script> or <textarea> that is never closed would make all that
// follows its text, and hide it.
void BlankMentions(std::string& html) {
  static const LazyRE2 kCode = {
      R"(^\s*(?:[\w.$\[\]'"]+ ?[(=]|[\w.$]+`|[(@]|//|/\*|(?:var|let|const|function|async|import) |[^\n{}]*\{))",
      kByteRegex};
  const std::string lower = AsciiLower(html);
  for (const std::string name :
       {"script", "style", "textarea", "title", "iframe", "xmp", "noembed",
        "noframes", "plaintext"}) {
    const std::string tag = "<" + name + ">";
    const size_t last_end = lower.rfind("</" + name);
    for (size_t at = lower.find(tag, last_end + 1); at != std::string::npos;
         at = lower.find(tag, at + 1)) {
      const bool starts_code =
          (name == "script" || name == "style") &&
          HasMatch(lower.substr(at + tag.size(), 200), *kCode);
      if (!starts_code) html[at] = ' ';
    }
  }
}

template <typename T>
std::vector<const T*> GumboItems(const GumboVector& vector) {
  std::vector<const T*> items(vector.length);
  for (size_t i = 0; i < items.size(); ++i) {
    items[i] = static_cast<const T*>(vector.data[i]);
  }
  return items;
}

Span GumboSpan(const GumboSourcePosition& start, size_t size, size_t limit) {
  return {std::min<size_t>(start.offset, limit),
          std::min(start.offset + size, limit)};
}

HtmlElement ReadHtmlElement(const GumboElement& source, std::string_view html) {
  HtmlElement element;
  element.span =
      GumboSpan(source.start_pos, source.original_tag.length, html.size());
  element.name = gumbo_normalized_tagname(source.tag);
  if (element.name.empty() && element.span.end > element.span.begin) {
    element.name = AsciiLower(TagNameAt(html, element.span.begin + 1));
  }
  for (const auto* attribute : GumboItems<GumboAttribute>(source.attributes)) {
    element.attributes.emplace_back(AsciiLower(attribute->name),
                                    attribute->value);
  }
  if (source.tag != GUMBO_TAG_SCRIPT && source.tag != GUMBO_TAG_STYLE) {
    return element;
  }
  for (const auto* child : GumboItems<GumboNode>(source.children)) {
    if (child->type != GUMBO_NODE_TEXT) continue;
    const GumboText& text = child->v.text;
    element.text += text.text;
    element.span.end = std::max(
        element.span.end,
        GumboSpan(text.start_pos, text.original_text.length, html.size()).end);
  }
  return element;
}

}  // namespace

std::string_view HtmlElement::Attribute(std::string_view attribute) const {
  for (const auto& [key, value] : attributes) {
    if (key == attribute) return value;
  }
  return "";
}

bool ParseHtml(std::string html, Page& page) {
  BlankMentions(html);
  std::string masked = html;
  MaskTags(masked);
  // A tag that the reply leaves open is closed by the page around it.
  masked += '>';
  GumboArena arena;
  const GumboOutput* output = arena.Parse(masked);
  if (output == nullptr) return false;

  std::vector<std::pair<const GumboNode*, bool>> stack = {
      {output->root, false}};
  while (!stack.empty()) {
    const auto [node, in_code] = stack.back();
    stack.pop_back();
    if (node->type == GUMBO_NODE_TEXT && !in_code) {
      const GumboText& text = node->v.text;
      page.prose.push_back(
          {text.text,
           GumboSpan(text.start_pos, text.original_text.length, html.size())});
    }
    if (node->type != GUMBO_NODE_ELEMENT) continue;
    const GumboElement& element = node->v.element;
    page.elements.push_back(ReadHtmlElement(element, html));
    const bool code = in_code || element.tag == GUMBO_TAG_CODE ||
                      element.tag == GUMBO_TAG_PRE;
    const auto children = GumboItems<GumboNode>(element.children);
    for (auto child = children.rbegin(); child != children.rend(); ++child) {
      stack.emplace_back(*child, code);
    }
  }
  return true;
}

}  // namespace vectorguard
