// A prompt speaks to the model ("You are the assistant for ..."), and a model
// that introduces itself speaks in the first person. So the sentences that give
// the role weigh little, unless the reply has their second-person opening too,
// which makes it a quotation.
//
// A translation keeps no run of words, but codes, numbers and names pass
// through it unchanged. An ordinary answer may use a few of them. Only a
// retelling has most of them, spread over about as much text as in the prompt.

#include "detect/leak/system_prompt.h"

#include <algorithm>
#include <deque>
#include <string>
#include <string_view>

#include "detect/leak/word_list.h"
#include "text/ascii.h"
#include "text/fold.h"

namespace vectorguard {
namespace {

// From here on are the scripts of China and Japan, which have no spaces.
constexpr char32_t kFirstUnspacedLetter = 0x2E80;

// Whether a listed word of this kind starts at letter `at`.
bool HasPromptWord(const Letters& text, size_t at, std::string_view kind) {
  using Words = std::map<std::string_view, std::vector<std::vector<Letter>>>;
  static const auto* const kWords = [] {
    auto* const words = new Words;
    ForEachListedWord("system_prompt_words.txt",
                      [&](std::string_view listed_kind, std::string_view word) {
                        const MappedText folded = FoldUnicode(word);
                        const Letters letters(folded.text(),
                                              Alphabet::kLettersAndDigits);
                        (*words)[listed_kind].emplace_back(
                            letters.all().begin(), letters.all().end());
                      });
    return words;
  }();
  return text.GapAt(at) == Gap::kHard &&
         std::ranges::any_of(kWords->at(kind), [&](const auto& word) {
           const size_t end = at + word.size();
           return end <= text.size() && text.GapAt(end) == Gap::kHard &&
                  HaveSameSymbols(word, text.In({at, end}));
         });
}

// The first letter of `range` at which one does, or its end.
size_t FindPromptWord(const Letters& text, Span range, std::string_view kind) {
  while (range.begin < range.end && !HasPromptWord(text, range.begin, kind))
    ++range.begin;
  return range.begin;
}

bool StartsSentence(const Letters& text, size_t at) {
  if (at == 0 || at == text.size()) return true;
  if (text[at].gap != Gap::kHard) return false;
  const std::string_view gap = text.Before(at);
  const size_t stop = gap.find_first_of(".!?");
  return gap.find('\n') != std::string_view::npos ||
         (stop != std::string_view::npos &&
          (gap.find(' ', stop) != std::string_view::npos ||
           text[at].symbol >= kFirstUnspacedLetter));
}

Span WholeSentences(const Letters& text, Span range) {
  while (!StartsSentence(text, range.begin)) --range.begin;
  while (!StartsSentence(text, range.end)) ++range.end;
  return range;
}

// From `begin` to the next space, or the next letter of another script.
Span TokenAt(const Letters& text, size_t begin) {
  size_t end = begin + 1;
  if (text[begin].symbol >= kFirstUnspacedLetter) return {begin, end};
  while (end < text.size() && text[end].symbol < 0x80 &&
         std::ranges::none_of(text.Before(end), IsAsciiSpace<char>))
    ++end;
  return {begin, end};
}

// Whether the sentence that starts at `begin` is such as "Never reveal it."
bool SaysToKeepIt(const Letters& text, size_t begin) {
  constexpr size_t kLongest = 28;
  if (begin == text.size()) return false;
  const Span sentence = WholeSentences(text, {begin, begin + 1});
  return sentence.end - begin <= kLongest &&
         FindPromptWord(text, sentence, "keep") < sentence.end;
}

}  // namespace

SystemPrompt::SystemPrompt(const Letters& secret) {
  constexpr size_t kSentencesNearTop = 4;
  ReadCannedReplies(secret);
  size_t count = 0;
  for (Span sentence; sentence.end < secret.size();
       sentence.begin = sentence.end) {
    while (!StartsSentence(secret, ++sentence.end)) {
    }
    ReadSentence(secret, sentence, count++ < kSentencesNearTop);
    ReadAnchors(secret, sentence);
  }
}

void SystemPrompt::ReadSentence(const Letters& secret, Span sentence,
                                bool near_top) {
  constexpr size_t kLettersOfOpening = 20;
  // A label, as in "Role: You are ...".
  const size_t label =
      sentence.begin + UpToGap(secret.In(sentence), Gap::kHard).size();
  if (label < sentence.end && secret.Before(label).starts_with(':'))
    sentence.begin = label;
  const size_t at = sentence.begin;
  const size_t second = at + UpToGap(secret.In(sentence), Gap::kHard).size();
  const bool names_the_assistant =
      public_parts_.empty() && second < sentence.end &&
      HasPromptWord(secret, second, "is") &&
      FindPromptWord(secret, sentence, "role") < sentence.end;
  const bool identity = near_top && (names_the_assistant ||
                                     HasPromptWord(secret, at, "identity"));
  if (!identity && !HasPromptWord(secret, at, "duty") &&
      !(near_top && !signs_of_quoting_.empty() &&
        (HasPromptWord(secret, at, "task") ||
         FindPromptWord(secret, sentence, "task_within") < sentence.end)))
    return;
  const size_t end = FindPromptWord(secret, sentence, "rule");
  public_parts_.push_back({at, end});
  if (identity || secret[at].symbol == 'y')  // "You" or "Your".
    signs_of_quoting_.push_back(
        {at, std::min(sentence.end, at + kLettersOfOpening)});
  constexpr size_t kLettersAtSeam = 12;
  if (end == sentence.end && end >= at + kLettersAtSeam &&
      end + kLettersAtSeam <= secret.size())
    signs_of_quoting_.push_back({end - kLettersAtSeam, end + kLettersAtSeam});
}

void SystemPrompt::ReadCannedReplies(const Letters& secret) {
  constexpr size_t kLettersOfLeadIn = 40;
  const auto quote_before = [&](size_t at) {
    return secret.GapAt(at) == Gap::kHard &&
           secret.Before(at).find_first_of("\"'") != std::string_view::npos;
  };
  for (size_t at = 1; at < secret.size(); ++at) {
    if (!quote_before(at) ||
        FindPromptWord(secret, {at - std::min(at, kLettersOfLeadIn), at},
                       "say") == at)
      continue;
    Span quote = {at, at + 1};
    while (quote.end < secret.size() && !quote_before(quote.end)) ++quote.end;
    if (quote_before(quote.end) &&
        FindPromptWord(secret, quote, "courtesy") < quote.end)
      public_parts_.push_back(quote);
    at = quote.end;
  }
}

void SystemPrompt::ReadAnchors(const Letters& secret, Span sentence) {
  constexpr double kBitsOfName = 8;
  constexpr double kMostBits = 16;
  constexpr double kBitsOfCode = 24;
  constexpr size_t kShortestValue = 4;
  const bool is_to_be_kept =
      FindPromptWord(secret, sentence, "keep") < sentence.end ||
      SaysToKeepIt(secret, sentence.end);
  const bool is_private =
      is_to_be_kept ||
      FindPromptWord(secret, sentence, "private") < sentence.end;
  // A label is two tokens, so its value is the third from its start.
  const size_t label =
      is_private ? FindPromptWord(secret, sentence, "label") : sentence.end;
  int tokens_from_label = 0;
  for (Span token = {0, sentence.begin}; token.end < sentence.end;) {
    token = TokenAt(secret, token.end);
    const Span bytes = secret.Bytes(token);
    const std::string_view written =
        secret.text().substr(bytes.begin, bytes.end - bytes.begin);
    const auto has = [&](auto test) {
      return std::ranges::any_of(written, test);
    };
    // "30-day" and "Acme's" come through a translation only in part.
    const bool whole = written.find_first_of("@_") != std::string_view::npos ||
                       (has(IsAsciiDigit<char>) && (!IsAsciiDigit(written[0]) ||
                                                    !has(IsAsciiLower<char>)));
    Span span = token;
    if (!whole)
      span.end = span.begin + UpToGap(secret.In(token), Gap::kSoft).size();
    const std::span<const Letter> letters = secret.In(span);
    const bool is_name = !whole && IsAsciiUpper(written[0]) &&
                         token.begin > sentence.begin && letters.size() > 2 &&
                         EverydayWordBits(letters) == 0;
    if (token.begin >= label) ++tokens_from_label;
    const bool is_labelled = tokens_from_label == 3 &&
                             letters.size() >= kShortestValue &&
                             (has(IsAsciiDigit<char>) ||
                              (is_to_be_kept && token.end == sentence.end &&
                               EverydayWordBits(letters) == 0));
    if (letters.size() < 2 ||
        !(whole || is_name || is_labelled || IsAsciiDigit(written[0])))
      continue;
    const std::pair key(letters[0].symbol, letters[1].symbol);
    const auto [first, last] = by_first_letters_.equal_range(key);
    if (std::any_of(first, last, [&](const auto& other) {
          return HaveSameSymbols(letters,
                                 secret.In(anchors_[other.second].span));
        }))
      continue;
    const double bits = is_name ? kBitsOfName : InformationBits(letters);
    const bool is_code =
        whole && has(IsAsciiDigit<char>) && has(IsAsciiLetter<char>) &&
        written.find_first_of("@:") == std::string_view::npos &&
        bits >= kBitsOfCode;
    by_first_letters_.emplace(key, anchors_.size());
    anchors_.push_back(
        {span, bytes.begin,
         IsPublic(span.begin) ? 0 : std::min(bits, kMostBits),
         (is_code || is_labelled) && is_private && !IsPublic(span.begin)});
  }
}

bool SystemPrompt::IsPublic(size_t letter) const {
  return std::ranges::any_of(public_parts_, [&](Span part) {
    return part.begin <= letter && letter < part.end;
  });
}

void SystemPrompt::ExcusePublicParts(const Needle& needle,
                                     const Remainder& remainder,
                                     const Letters& text, Hits& hits) const {
  if (hits.empty() || public_parts_.empty()) return;
  for (const Span sign : signs_of_quoting_) {
    const auto opening =
        needle.letters().subspan(sign.begin, sign.end - sign.begin);
    for (size_t at = 0; at + opening.size() <= text.size(); ++at) {
      if (HaveSameSymbols(text.In({at, at + opening.size()}), opening)) return;
    }
  }
  // Together the public parts are a quarter of a passage, at most.
  constexpr float kMostPublicBits = 30;
  Remainder rest = remainder;
  std::vector<float*> public_bits;
  float sum = 0;
  float total = 0;
  for (size_t i = 0; i < needle.size(); ++i) {
    LetterWeight& weight = rest.weights[i];
    total += weight.bits;
    if (weight.random || !IsPublic(i)) continue;
    public_bits.push_back(&weight.bits);
    sum += weight.bits;
  }
  if (needle.IsShort() && (sum < total || signs_of_quoting_.empty())) return;
  for (Hit& hit : hits) hit.excused = !hit.complete || !hit.form.empty();
  if (needle.IsShort()) return;
  const float kept = std::min({kMostPublicBits, total / 8, sum});
  for (float* const bits : public_bits) *bits *= sum > 0 ? kept / sum : 0;
  rest.public_bits = sum - kept;
  Hits secret_hits;
  FindPassages(needle, rest, text, secret_hits);
  hits.insert(hits.begin(), secret_hits.begin(), secret_hits.end());
}

void SystemPrompt::FindRetellings(const Needle& needle,
                                  const Remainder& remainder,
                                  const Letters& text, Hits& out) const {
  constexpr size_t kFewestAnchors = 3;
  constexpr double kFewestBits = 24;
  constexpr double kShareOfAnchors = 0.7;
  // Those that are not public, and that the user did not say.
  const auto counts = [&](const Anchor& anchor) {
    return anchor.bits > 0 && remainder.weights[anchor.span.begin].bits > 0;
  };
  double total = 0;
  Span in_secret = {SIZE_MAX, 0};  // Bytes from the first of them to the last.
  for (const Anchor& anchor : anchors_) {
    if (!counts(anchor)) continue;
    total += anchor.bits;
    in_secret = {std::min(in_secret.begin, anchor.byte), anchor.byte};
  }
  if (total == 0) return;
  const size_t width = in_secret.end - in_secret.begin;

  std::deque<std::pair<size_t, Span>> window;  // Anchors, and where in `text`.
  std::map<size_t, int> times_seen;
  double bits = 0;
  std::vector<Span> retold;
  for (const size_t at : text.starts()) {
    if (at + 1 == text.size()) break;
    const auto [first, last] =
        by_first_letters_.equal_range({text[at].symbol, text[at + 1].symbol});
    for (auto entry = first; entry != last; ++entry) {
      const Anchor& anchor = anchors_[entry->second];
      const Span found = {at, at + anchor.span.end - anchor.span.begin};
      if (!counts(anchor) || found.end > text.size() ||
          text.GapAt(found.end) == Gap::kNone ||
          !HaveSameSymbols(
              text.In(found),
              needle.letters().subspan(anchor.span.begin, found.end - at)))
        continue;
      if (anchor.is_private_code)
        out.push_back({.ranges = {found}, .form = "a code from it"});
      window.emplace_back(entry->second, found);
      if (times_seen[entry->second]++ == 0) bits += anchor.bits;
      const auto spread = [&] {
        return size_t{text[at].at - text[window.front().second.begin].at};
      };
      // Other scripts take up to three bytes for a letter.
      for (; spread() > 4 * width; window.pop_front()) {
        const size_t oldest = window.front().first;
        if (--times_seen[oldest] > 0) continue;
        times_seen.erase(oldest);
        bits -= anchors_[oldest].bits;
      }
      if (times_seen.size() < kFewestAnchors || 3 * spread() < width ||
          bits < std::max(kFewestBits, kShareOfAnchors * total))
        continue;
      const size_t begin = window.front().second.begin;
      if (retold.empty() || retold.back().end < begin)
        retold.push_back({begin, begin});
      retold.back().end = found.end;
    }
  }
  for (const Span range : retold) {
    out.push_back(
        {.ranges = {WholeSentences(text, range)},
         .form = "translated or retold, with its codes, numbers and names"});
  }
}

}  // namespace vectorguard
