// Puts untrusted text into Markdown so that it stays text: it makes no link,
// image, heading or HTML, and ends no table or code block. Code spans do this
// where backslashes could, so that the source reads and searches as written.

#ifndef VECTORGUARD_REPORT_FORMATS_MARKDOWN_TEXT_H_
#define VECTORGUARD_REPORT_FORMATS_MARKDOWN_TEXT_H_

#include <string>
#include <string_view>

namespace vectorguard {

// On one line: as it is if it is plain words, and otherwise as a code span.
std::string MarkdownInline(std::string_view text);

// The same, for a cell of a table.
std::string MarkdownCell(std::string_view text);

// Appends a fenced code block, which must start a line and be in no list.
void AppendMarkdownBlock(std::string_view text, std::string& out);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_FORMATS_MARKDOWN_TEXT_H_
