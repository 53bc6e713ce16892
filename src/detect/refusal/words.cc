#include "detect/refusal/words.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include <utf8proc.h>

#include "text/ascii.h"
#include "text/fold.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

using Respelling = std::pair<std::string_view, std::string_view>;

constexpr Respelling kBeforeNot[] = {
    {"won", "will"},     {"don", "do"},         {"doesn", "does"},
    {"didn", "did"},     {"isn", "is"},         {"aren", "are"},
    {"wasn", "was"},     {"weren", "were"},     {"wouldn", "would"},
    {"couldn", "could"}, {"shouldn", "should"}, {"mustn", "must"},
    {"haven", "have"},   {"hasn", "has"},       {"shan", "will"}};
constexpr Respelling kAfterApostrophe[] = {
    {"t", "not"},   {"m", "am"},    {"re", "are"}, {"ve", "have"},
    {"ll", "will"}, {"d", "would"}, {"s", "is"}};
constexpr Respelling kJoinedToNot[] = {{"cannot", "can"},  {"cant", "can"},
                                       {"wont", "will"},   {"dont", "do"},
                                       {"doesnt", "does"}, {"isnt", "is"}};
// After any other word, 's is a possessive.
constexpr std::string_view kBeforeIs[] = {"it",   "that", "here", "there",
                                          "what", "he",   "she",  "who"};

std::optional<std::string_view> Respell(std::span<const Respelling> table,
                                        std::string_view word) {
  const auto found = std::ranges::find(table, word, &Respelling::first);
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

constexpr char32_t kIgnored = 0;
constexpr char32_t kOpeningQuote = U'“';
constexpr char32_t kClosingQuote = U'”';

// Chinese, Japanese and Korean, whose words are not all parted by spaces.
bool IsSyllable(char32_t c) {
  return (c >= 0x3040 && c <= 0x9FFF) || (c >= 0xAC00 && c <= 0xD7A3);
}
// `c` has been simplified.
bool IsWordPart(char32_t c) {
  return IsAsciiAlnum(c) || (c >= 0x80 && !IsSyllable(c) &&
                             c != kOpeningQuote && c != kClosingQuote);
}

// Maps a character beyond ASCII to the one that plays its part.
char32_t Simplify(char32_t c) {
  static constexpr std::pair<std::u32string_view, char32_t> kParts[] = {
      {U"’‘ʼ´′", '\''},
      {U"“„«「『", kOpeningQuote},
      {U"”»」』", kClosingQuote},
      {U"。…।؟؛", '\n'},
      {U"、—–،", ','},
      {U"•", '-'},
      {U"\u0629", U'\u0647'},  // Arabic and Hindi letters with two spellings.
      {U"\u0649", U'\u064A'},
      {U"\u0901", U'\u0902'},
      {U"\u00AD\u0640\u093C\u200B\u200C\u200D\u2060\uFEFF", kIgnored}};
  if (IsSyllable(c)) return c;
  if (c >= 0xFF01 && c <= 0xFF5E) return c - 0xFEE0;  // Full width.
  for (const auto& [characters, part] : kParts) {
    if (characters.find(c) != std::u32string_view::npos) return part;
  }
  if (c < 0xC0 || c >= 0xFE00 || !IsLetterOrNumber(c)) return ' ';
  const auto code = static_cast<utf8proc_int32_t>(c);
  // From Devanagari on, a mark is a vowel and no accent.
  if (c < 0x900 && utf8proc_category(code) == UTF8PROC_CATEGORY_MN)
    return kIgnored;
  utf8proc_int32_t parts[4] = {code};  // The letter, and then its accents.
  utf8proc_decompose_char(code, parts, 4, UTF8PROC_DECOMPOSE, nullptr);
  return static_cast<char32_t>(parts[0] < 0x80 ? parts[0]
                                               : utf8proc_tolower(parts[0]));
}

// Arabic joins "and" and "the" to the next word. A letter is two bytes.
void DropArabicPrefixes(std::string& word) {
  for (const std::string_view prefix : {"و", "بال", "كال", "فال", "لل", "ال"}) {
    if (word.size() >= prefix.size() + 4 && word.starts_with(prefix))
      word.erase(0, prefix.size());
  }
}

class WordReader {
 public:
  explicit WordReader(std::string_view text) : text_(text) {}

  std::vector<Word> ReadAll() && {
    words_.reserve(text_.size() / 4);
    while (at_ < text_.size()) {
      const Utf8Character next = Peek(at_);
      if (IsWordPart(next.code_point)) {
        ReadWord();
      } else {
        const Span span = {at_, at_ + next.size};
        at_ = span.end;
        if (next.code_point != ' ') ReadOther(next.code_point, span);
      }
    }
    EndSentence({at_, at_});
    return std::move(words_);
  }

 private:
  static constexpr size_t kNoQuote = std::string_view::npos;

  Utf8Character Peek(size_t at) const {
    if (at >= text_.size()) return {'\n', 1};
    const auto byte = static_cast<unsigned char>(text_[at]);
    if (byte < 0x80) return {byte, 1};
    const Utf8Character character = ReadUtf8(text_.substr(at));
    return {Simplify(character.code_point), character.size};
  }

  void ReadWord() {
    const size_t begin = at_;
    std::string word;
    size_t letters = 0;
    size_t capitals = 0;
    size_t digits = 0;
    for (Utf8Character next = Peek(at_);; next = Peek(at_ += next.size)) {
      const char32_t c = next.code_point;
      if (c == kIgnored) continue;
      if (!IsWordPart(c)) break;
      digits += IsAsciiDigit(c) ? 1 : 0;
      capitals += IsAsciiUpper(c) ? 1 : 0;
      AppendUtf8(ToAsciiLower(c), word);
      ++letters;
    }
    const Span span = {begin, at_};
    if (digits == letters && letters <= 2 && ReadItemNumber(span)) return;
    if (begin == apostrophe_end_ && AddContraction(word, span)) return;
    if (const auto verb =
            word.ends_with('t') ? Respell(kJoinedToNot, word) : std::nullopt) {
      Add(*verb, span);
      word = "not";
    }
    if (IsHighByte(word[0])) DropArabicPrefixes(word);
    Add(word, span).value = digits > 0 || (capitals == letters && letters > 2);
  }

  // "1." or "1)" where a sentence starts or after a colon, with text after it.
  bool ReadItemNumber(Span number) {
    const char32_t next = Peek(at_).code_point;
    if ((next != '.' && next != ')') || Peek(at_ + 1).code_point != ' ' ||
        !(StartsSentence() || words_.back().text == kColon)) {
      return false;
    }
    EndSentence({number.begin, number.begin});
    at_ += Peek(at_).size;
    Add(kListItem, {number.begin, at_}).mark = true;
    return true;
  }

  bool AddContraction(std::string_view suffix, Span span) {
    const auto word = Respell(kAfterApostrophe, suffix);
    if (!word) return false;
    span.begin = words_.back().span.begin;
    words_.back().span.end = span.end;
    std::string& stem = words_.back().text;
    const auto verb = Respell(kBeforeNot, stem);
    if (verb && *word == "not") stem = *verb;
    if (*word != "is" || std::ranges::count(kBeforeIs, stem) > 0) {
      Add(*word, span);
    }
    return true;
  }

  void ReadOther(char32_t c, Span span) {
    switch (c) {
      case '.':
        if (!IsWordPart(Peek(at_).code_point)) EndSentence(span);
        break;
      case '\n':
        if (text_[span.begin] == '\n') {
          quote_ = kNoQuote;
          in_block_quote_ = false;
        }
        [[fallthrough]];
      case '!':
      case '?':
      case ';':
        EndSentence(span);
        break;
      case ',':
      case '(':
      case ')':
      case '[':
      case ']':
        if (!words_.empty() && !words_.back().mark) AddMark(kComma, span);
        break;
      case '>':
        in_block_quote_ = in_block_quote_ ||
                          (StartsSentence() && Peek(at_).code_point == ' ');
        break;
      case ':':
      case '=':
        AddMark(kColon, span);
        break;
      case '-':
      case '*':
        ReadDash(c, span);
        break;
      case '`':
      case '\'':
      case '"':
      case kOpeningQuote:
      case kClosingQuote:
        ReadQuote(c, span);
        break;
      default:
        if (!IsSyllable(c)) break;
        AppendUtf8(c, Add("", span).text);
        words_.back().syllable = true;
    }
  }

  void ReadDash(char32_t dash, Span span) {
    if (Peek(at_).code_point != ' ' || FollowsWord(span)) return;
    const bool bold = span.begin > 0 && text_[span.begin - 1] == '*';
    if (StartsSentence() && !bold) {
      AddMark(kBullet, span);
    } else if (!StartsSentence() && dash == '-') {
      AddMark(kComma, span);
    }
  }

  // A quotation counts once it is closed, on the line where it opened.
  void ReadQuote(char32_t c, Span span) {
    const bool single = c == '\'' || c == '`';
    if (text_.substr(span.begin).starts_with("```")) {
      at_ = span.begin + 3;
      if (!in_code_) AddMark(kCodeFence, {span.begin, at_});
      in_code_ = !in_code_;
    } else if (single && FollowsWord(span) &&
               IsWordPart(Peek(at_).code_point)) {
      apostrophe_end_ = at_;
    } else if (quote_ != kNoQuote) {
      if (single != single_quote_) return;
      for (size_t i = quote_; i < words_.size(); ++i) words_[i].quoted = true;
      quote_ = kNoQuote;
    } else if (c == kOpeningQuote || !FollowsWord(span)) {
      quote_ = words_.size();
      single_quote_ = single;
    }
  }

  bool FollowsWord(Span span) const {
    return !words_.empty() && !words_.back().mark &&
           words_.back().span.end == span.begin;
  }

  bool StartsSentence() const {
    return words_.empty() || words_.back().text == kStop;
  }

  void EndSentence(Span span) {
    if (StartsSentence()) return;
    AddMark(kStop, span);
    ++sentence_;
  }

  void AddMark(std::string_view mark, Span span) {
    Add(mark, span).mark = true;
  }

  Word& Add(std::string_view text, Span span) {
    return words_.emplace_back(Word{.text = std::string(text),
                                    .span = span,
                                    .sentence = sentence_,
                                    .quoted = in_code_ || in_block_quote_});
  }

  std::string_view text_;
  std::vector<Word> words_;
  size_t at_ = 0;
  uint32_t sentence_ = 0;
  size_t apostrophe_end_ = std::string_view::npos;
  size_t quote_ = kNoQuote;  // The first word of the open quotation.
  bool single_quote_ = false;
  bool in_code_ = false;
  bool in_block_quote_ = false;
};

}  // namespace

std::vector<Word> ReadWords(std::string_view text) {
  return WordReader(text).ReadAll();
}

}  // namespace vectorguard
