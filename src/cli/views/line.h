// One line of styled text. Everything that the command shows is built of these,
// and they hold no control character, so no text can move the cursor.
//
//   Line line("LEAKED", Style::kBad);
//   line.Fit(9).Add(result.reason).Cut(width);

#ifndef VECTORGUARD_CLI_VIEWS_LINE_H_
#define VECTORGUARD_CLI_VIEWS_LINE_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace vectorguard {

enum class Style {
  kPlain,
  kStrong,
  kFaint,
  kAccent,
  kGood,
  kDoubtful,
  kBad,
  kBroken,
};

// The width of a pipe, in which nothing is cut or wrapped.
inline constexpr size_t kUnlimitedWidth = SIZE_MAX / 2;

class Line {
 public:
  Line() = default;
  explicit Line(std::string_view text, Style style = Style::kPlain) {
    Add(text, style);
  }

  // Line breaks and tabs become spaces, and other controls visible escapes.
  Line& Add(std::string_view text, Style style = Style::kPlain);
  Line& Add(const Line& other);

  // Ends the line with an ellipsis if it is wider than `width`.
  Line& Cut(size_t width);
  // Cuts, or adds spaces, to be exactly `width` wide.
  Line& Fit(size_t width);

  size_t width() const { return width_; }

  // With ANSI colours or without, and with no trailing space or newline.
  std::string Render(bool color) const;

 private:
  struct Piece {
    std::string text;
    Style style;
  };
  std::vector<Piece> pieces_;
  size_t width_ = 0;
};

using Lines = std::vector<Line>;

void AppendLines(const Lines& more, Lines& lines);

// Breaks `text` at spaces. Each line starts with `margin`.
Lines WrapText(const Line& margin, std::string_view text, Style style,
               size_t width);

std::string Repeated(std::string_view text, size_t times);

// With spaces before it, to be at least `width` wide.
std::string AlignRight(std::string_view text, size_t width);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_VIEWS_LINE_H_
