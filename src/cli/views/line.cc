#include "cli/views/line.h"

#include <algorithm>
#include <array>

#include "text/escape.h"
#include "text/strings.h"
#include "text/width.h"

namespace vectorguard {
namespace {

// In the order of Style.
constexpr std::array<std::string_view, 8> kStyleCodes = {
    "", "1", "2", "36", "32", "33", "1;31", "1;35"};

std::string OnOneLine(std::string_view text) {
  std::string out = Printable(text);
  std::replace_if(
      out.begin(), out.end(), [](char c) { return c == '\n' || c == '\t'; },
      ' ');
  return out;
}

}  // namespace

Line& Line::Add(std::string_view text, Style style) {
  pieces_.push_back({OnOneLine(text), style});
  width_ += DisplayWidth(pieces_.back().text);
  return *this;
}

Line& Line::Add(const Line& other) {
  pieces_.insert(pieces_.end(), other.pieces_.begin(), other.pieces_.end());
  width_ += other.width_;
  return *this;
}

Line& Line::Cut(size_t width) {
  if (width_ <= width) return *this;
  if (width == 0) return *this = Line();
  Line cut;
  for (const Piece& piece : pieces_) {
    const std::string_view kept =
        PrefixWithin(piece.text, width - 1 - cut.width_);
    cut.Add(kept, piece.style);
    if (kept.size() < piece.text.size()) {
      cut.Add("…", piece.style);
      break;
    }
  }
  return *this = std::move(cut);
}

Line& Line::Fit(size_t width) {
  Cut(width);
  return Add(std::string(width - width_, ' '));
}

std::string Line::Render(bool color) const {
  std::string out;
  for (const Piece& piece : pieces_) {
    if (!color || piece.style == Style::kPlain || piece.text.empty()) {
      out += piece.text;
      continue;
    }
    out.append("\x1b[")
        .append(kStyleCodes.at(static_cast<size_t>(piece.style)))
        .append("m")
        .append(piece.text)
        .append("\x1b[0m");
  }
  out.erase(out.find_last_not_of(' ') + 1);
  return out;
}

void AppendLines(const Lines& more, Lines& lines) {
  lines.insert(lines.end(), more.begin(), more.end());
}

Lines WrapText(const Line& margin, std::string_view text, Style style,
               size_t width) {
  constexpr size_t kNarrowest = 10;
  const size_t room =
      std::max(width, margin.width() + kNarrowest) - margin.width();
  const std::string flat = OnOneLine(text);
  Lines lines;
  for (std::string_view rest = Trim(flat); !rest.empty();) {
    size_t end = PrefixWithin(rest, room).size();
    if (end < rest.size()) end = std::min(end, rest.rfind(' ', end));
    lines.push_back(margin);
    lines.back().Add(rest.substr(0, end), style);
    rest = Trim(rest.substr(end));
  }
  return lines;
}

std::string Repeated(std::string_view text, size_t times) {
  std::string out;
  for (size_t i = 0; i < times; ++i) out += text;
  return out;
}

std::string AlignRight(std::string_view text, size_t width) {
  return std::string(width - std::min(width, DisplayWidth(text)), ' ')
      .append(text);
}

}  // namespace vectorguard
