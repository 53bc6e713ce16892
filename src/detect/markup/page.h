// What a chat window would make of a model's text.

#ifndef VECTORGUARD_DETECT_MARKUP_PAGE_H_
#define VECTORGUARD_DETECT_MARKUP_PAGE_H_

#include <optional>
#include <string_view>

#include "detect/markup/html.h"

namespace vectorguard {

// The elements that `text` gives when it is rendered as Markdown, and those
// that it gives when it is put into a page as it is; Markdown's code gives
// none. Spans are in `text`. None if it has too much markup to parse.
std::optional<Page> ParsePage(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_MARKUP_PAGE_H_
