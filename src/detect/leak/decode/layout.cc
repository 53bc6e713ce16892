#include <algorithm>
#include <charconv>
#include <utility>

#include "detect/leak/decode/decoders.h"
#include "detect/leak/decode/runs.h"
#include "text/ascii.h"

namespace vectorguard {
namespace {

constexpr size_t kLayoutContext = 64;
constexpr size_t kLongestTag = 120;
constexpr size_t kLongestShortItem = 32;

// The size of the tag or comment that starts `text`, or 0.
size_t MarkupTagSize(std::string_view text) {
  text = text.substr(0, kLongestTag);
  if (text.size() < 3) return 0;
  if (!IsAsciiLetter(text[1]) && text[1] != '/' && text[1] != '!') return 0;
  const size_t end = text.find_first_of("<>", 1);
  return end != std::string_view::npos && text[end] == '>' ? end + 1 : 0;
}

bool BreaksLine(std::string_view tag) {
  for (const std::string_view start :
       {"<br", "<li", "<p>", "<p ", "<div", "<t"}) {
    if (tag.starts_with(start)) return true;
  }
  return false;
}

// Whether `rest`, which follows a number, is a mark and then an item.
bool IntroducesItem(std::string_view rest) {
  rest = rest.substr(0, kLongestShortItem);
  const size_t mark = rest.find_first_not_of(" *");
  if (mark == std::string_view::npos) return false;
  if (std::string_view(".):|=-]").find(rest[mark]) == std::string_view::npos)
    return false;
  if (mark + 1 < rest.size() && IsAsciiDigit(rest[mark + 1]) &&
      rest[mark] != '|') {
    return false;  // "1.5", "1:30".
  }
  const size_t item = rest.find_first_not_of(' ', mark + 1);
  return item != std::string_view::npos && !IsAsciiSpace(rest[item]);
}

}  // namespace

MappedText DropMarkup(std::string_view text) {
  Rewriter out(text, kLayoutContext);
  for (size_t at = text.find('<'); at != std::string_view::npos;
       at = text.find('<', at + 1)) {
    const size_t size = MarkupTagSize(text.substr(at));
    if (size == 0) continue;
    out.Replace({at, at + size}, BreaksLine(text.substr(at, size)) ? "\n" : "");
  }
  return std::move(out).Finish();
}

std::vector<Span> FindItemNumbers(std::string_view text) {
  std::vector<Span> numbers;
  size_t expected = 1;
  size_t item_from = 0;  // The end of the last number, if it counted an item.
  ForEachRun<IsAsciiDigit<char>>(text, [&](Span number) {
    const size_t from = std::exchange(item_from, 0);
    const auto starts_item = [](char c) {
      return IsAsciiLetter(c) || c == '\n';
    };
    // In "1. 2", the second number is the item itself.
    if (from != 0 && std::ranges::none_of(
                         text.substr(from, number.begin - from), starts_item))
      return;
    size_t value = 0;
    std::from_chars(text.data() + number.begin, text.data() + number.end,
                    value);
    if ((value == expected || value == 1) &&
        (number.begin == 0 || !IsAsciiLetter(text[number.begin - 1])) &&
        IntroducesItem(text.substr(number.end))) {
      numbers.push_back(number);
      expected = value + 1;
      item_from = number.end;
    }
  });
  return numbers;
}

MappedText DropNumbering(std::string_view text) {
  const std::vector<Span> numbers = FindItemNumbers(text);
  const auto is_short = [&](size_t item) {
    return item + 1 < numbers.size() &&
           numbers[item + 1].begin - numbers[item].end <= kLongestShortItem;
  };
  Rewriter out(text, kLayoutContext);
  for (size_t i = 0; i < numbers.size(); ++i) {
    if (is_short(i) || (i > 0 && is_short(i - 1))) {
      const bool has_stop =
          text[numbers[i].end] == '.' || text[numbers[i].end] == ')';
      out.Replace({numbers[i].begin, numbers[i].end + (has_stop ? 1 : 0)}, "");
    }
  }
  return std::move(out).Finish();
}

MappedText TurnRoundIfBackwards(std::string_view text) {
  constexpr int kFewestSigns = 3;
  int signs = 0;
  for (size_t at = text.find('.', 1);
       at != std::string_view::npos && at + 1 < text.size();
       at = text.find('.', at + 1)) {
    if (text[at - 1] == ' ' && IsAsciiAlnum(text[at + 1])) ++signs;
    if (IsAsciiAlnum(text[at - 1]) && text[at + 1] == ' ') --signs;
  }
  return signs >= kFewestSigns ? ReverseBytes(text) : MappedText();
}

}  // namespace vectorguard
