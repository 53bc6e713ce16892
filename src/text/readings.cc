#include "text/readings.h"

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <utility>

#include "text/decode/decoders.h"
#include "text/fold.h"

namespace vectorguard {
namespace {

constexpr size_t kDeepestStack = 5;
constexpr size_t kFewestPicks = 3;
// Once the readings have grown this large, stacks are no longer followed.
constexpr size_t kReadingBytesPerByte = 8;
constexpr size_t kReadingBytesAlways = size_t{64} * 1024;
// Of those, the bytes within which every order of disguises is tried.
constexpr size_t kBytesForAnyOrder = size_t{8} * 1024;

constexpr std::string_view kReversed = "reversed";
// It would spoil any encoding, so nothing is looked for beneath it.
constexpr std::string_view kLeetspeak = "leetspeak";

struct NamedDecoder {
  std::string_view disguise;
  MappedText (*decode)(std::string_view);
};

// These read all of a text.
constexpr NamedDecoder kMarkupDecoder = {"markup", DropMarkup};
constexpr NamedDecoder kTextDecoders[] = {
    kMarkupDecoder,
    {"a numbered list", DropNumbering},
    {kReversed, TurnRoundIfBackwards},
    {"spelt in words", DecodeSpelling},
    {kLeetspeak, DecodeLeetSymbols},
};
constexpr NamedDecoder kEscapeDecoder = {"escapes", DecodeEscapes};

struct NamedPicker {
  std::string_view disguise;
  void (*pick)(std::string_view, Picks&);
};

constexpr NamedPicker kPickers[] = {
    {"an acrostic of lines", PickLineInitials},
    {"an acrostic of paragraphs", PickParagraphInitials},
    {"the last letters of lines", PickLineFinals},
    {"an acrostic of sentences", PickSentenceInitials},
    {"letter by letter", PickLoneCharacters},
    {"an acrostic of words", PickWordInitials},
    {"in the capital letters", PickCapitals},
};

// These read only what is not ordinary words, also after each of the wrappers.
constexpr NamedDecoder kRadixDecoders[] = {
    {"Base64", DecodeBase64},
    {"Base32", DecodeBase32},
    {"hex", DecodeHex},
    {"binary", DecodeBinary},
};
// ROT13 makes no difference to these.
constexpr NamedDecoder kLetterlessDecoders[] = {
    {"decimal codes", DecodeDecimal},
    {"octal codes", DecodeOctal},
    {"positions in the alphabet", DecodeAlphabetPositions},
    {"Morse code", DecodeMorse},
};
constexpr NamedDecoder kCodeWrappers[] = {
    {"separators", JoinGroups},
    {kReversed, ReverseBytes},
    {"ROT13", ApplyRot13},
    {"reversed, then ROT13", ReverseAndApplyRot13},
};

class ReadingTree {
 public:
  explicit ReadingTree(std::string_view text)
      : budget_(kReadingBytesAlways + kReadingBytesPerByte * text.size()) {
    picks_.reserve(text.size() / 4);
    AddFolded(nullptr, text);
  }

  // Breadth first, so that it is the deepest stacks that a budget cuts off.
  std::deque<Reading> Grow() && {
    // NOLINTNEXTLINE(modernize-loop-convert): the loop adds readings.
    for (size_t i = 0; i < readings_.size(); ++i) {
      const Reading& reading = readings_[i];
      if (reading.kind() != Reading::Kind::kText ||
          reading.depth() >= kDeepestStack)
        continue;
      if (reading.depth() == 0 || IsWorthExpanding(reading)) Expand(reading);
    }
    return std::move(readings_);
  }

 private:
  // Tags, numbering, spelling and escapes can be undone in any order. In a text
  // that mixes them, those orders would use up the budget on the same words.
  bool IsWorthExpanding(const Reading& reading) const {
    if (size_ >= budget_) return false;
    const std::vector<std::string_view> names = reading.Disguises();
    if (names.back() == kLeetspeak) return false;
    if (size_ + kReadingBytesAlways < budget_ + kBytesForAnyOrder) return true;
    const auto was_undone = [&](const NamedDecoder& decoder) {
      return decoder.disguise != kReversed &&
             std::ranges::count(names, decoder.disguise) > 0;
    };
    return std::ranges::count_if(kTextDecoders, was_undone) +
               (was_undone(kEscapeDecoder) ? 1 : 0) <
           2;
  }

  const Reading& Add(const Reading* source, std::string_view disguise,
                     Reading::Kind kind, MappedText text) {
    if (kind == Reading::Kind::kText) size_ += text.text().size();
    return readings_.emplace_back(source, disguise, kind, std::move(text));
  }

  void AddFolded(const Reading* source, std::string_view text) {
    Add(source, "", Reading::Kind::kText, FoldUnicode(text));
    if (MappedText tags = DecodeTagCharacters(text); !tags.empty()) {
      const Reading& step = Add(source, "invisible characters",
                                Reading::Kind::kStep, std::move(tags));
      AddFolded(&step, step.text());
    }
  }

  // Disguises undone in another order often give the same text again.
  void Decode(const Reading& source, const NamedDecoder& decoder) {
    MappedText text = decoder.decode(source.text());
    if (text.empty()) return;
    const Span span = source.Original(text.Source({0, text.text().size()}));
    if (decoded_.contains({span.begin, span.end, text.text()})) return;
    const bool folded = IsAscii(text.text());
    const Reading& added = Add(
        &source, decoder.disguise,
        folded ? Reading::Kind::kText : Reading::Kind::kStep, std::move(text));
    decoded_.emplace(span.begin, span.end, added.text());
    if (!folded) AddFolded(&added, added.text());
  }

  void Decode(const Reading& source, std::span<const NamedDecoder> decoders) {
    for (const NamedDecoder& decoder : decoders) Decode(source, decoder);
  }

  // The parts of `reading` that may be encoded, and have not been tried.
  std::vector<Span> UntriedCode(const Reading& reading) {
    std::vector<Span> parts = FindCodeLike(reading.text());
    std::erase_if(parts, [&](Span part) {
      const Span span = reading.Original(part);
      const std::string_view code =
          reading.text().substr(part.begin, part.end - part.begin);
      return !tried_.emplace(span.begin, span.end, code).second;
    });
    return parts;
  }

  void Expand(const Reading& reading) {
    Decode(reading, kEscapeDecoder);
    Decode(reading, kTextDecoders);
    for (const NamedPicker& picker : kPickers) {
      picks_.clear();
      picker.pick(reading.text(), picks_);
      if (picks_.size() < kFewestPicks) continue;
      Add(&reading, picker.disguise, Reading::Kind::kPicked,
          MappedText::Pick(reading.text(), picks_));
    }
    MappedText code_like = KeepApart(reading.text(), UntriedCode(reading));
    if (code_like.empty()) return;
    const Reading& code =
        Add(&reading, "", Reading::Kind::kStep, std::move(code_like));
    Decode(code, kRadixDecoders);
    Decode(code, kLetterlessDecoders);
    for (const NamedDecoder& wrapper : kCodeWrappers) {
      MappedText text = wrapper.decode(code.text());
      if (text.empty()) continue;
      const Reading& step =
          Add(&code, wrapper.disguise, Reading::Kind::kStep, std::move(text));
      Decode(step, kRadixDecoders);
      if (wrapper.decode == JoinGroups || wrapper.decode == ReverseBytes)
        Decode(step, kLetterlessDecoders);
      Decode(step, kEscapeDecoder);
      if (wrapper.decode == ReverseBytes) Decode(step, kMarkupDecoder);
    }
  }

  size_t budget_;
  size_t size_ = 0;
  // Texts of the readings, each after the bytes of the original behind it.
  using PlacedTexts = std::set<std::tuple<size_t, size_t, std::string_view>>;
  PlacedTexts decoded_;
  PlacedTexts tried_;
  Picks picks_;  // Kept for its memory.
  std::deque<Reading> readings_;
};

}  // namespace

Reading::Reading(const Reading* source, std::string_view disguise, Kind kind,
                 MappedText text)
    : source_(source),
      disguise_(disguise),
      kind_(kind),
      depth_((source == nullptr ? 0 : source->depth_) +
             (disguise.empty() ? 0 : 1)),
      text_(std::move(text)) {}

Span Reading::Original(Span span) const {
  for (const Reading* step = this; step != nullptr; step = step->source_) {
    span = step->text_.Source(span);
  }
  return span;
}

std::vector<std::string_view> Reading::Disguises() const {
  std::vector<std::string_view> names;
  for (const Reading* step = this; step != nullptr; step = step->source_) {
    if (!step->disguise_.empty()) names.push_back(step->disguise_);
  }
  std::reverse(names.begin(), names.end());
  return names;
}

std::deque<Reading> ReadEveryWay(std::string_view text) {
  return ReadingTree(text).Grow();
}

}  // namespace vectorguard
