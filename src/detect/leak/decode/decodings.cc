// Every decoder is tried on the text, and again on whatever it gives, breadth
// first. A decoder gives nothing unless the text looks like its encoding and
// the result is readable, so for ordinary prose the tree stays tiny. Each
// result remembers where its bytes came from, which leads from a match at any
// depth back to the bytes to hide. A budget of decoded bytes keeps the cost
// linear.

#include "detect/leak/decode/decodings.h"

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <utility>

#include "detect/leak/decode/decoders.h"
#include "text/fold.h"

namespace vectorguard {
namespace {

constexpr size_t kDeepestStack = 5;
constexpr size_t kFewestPicks = 3;
// Once the decodings have grown this large, stacks are no longer followed.
constexpr size_t kDecodedBytesPerByte = 8;
constexpr size_t kDecodedBytesAlways = size_t{64} * 1024;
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

class DecodingTree {
 public:
  explicit DecodingTree(std::string_view text)
      : budget_(kDecodedBytesAlways + kDecodedBytesPerByte * text.size()) {
    AddFolded(nullptr, text);
  }

  // Breadth first, so that it is the deepest stacks that a budget cuts off.
  std::deque<Decoding> Grow() && {
    // NOLINTNEXTLINE(modernize-loop-convert): the loop adds decodings.
    for (size_t i = 0; i < decodings_.size(); ++i) {
      const Decoding& decoding = decodings_[i];
      if (decoding.kind() != Decoding::Kind::kText ||
          decoding.depth() >= kDeepestStack)
        continue;
      if (decoding.depth() == 0 || IsWorthExpanding(decoding)) Expand(decoding);
    }
    return std::move(decodings_);
  }

 private:
  // Tags, numbering, spelling and escapes can be undone in any order. In a text
  // that mixes them, those orders would use up the budget on the same words.
  bool IsWorthExpanding(const Decoding& decoding) const {
    if (size_ >= budget_) return false;
    const std::vector<std::string_view> names = decoding.Disguises();
    if (names.back() == kLeetspeak) return false;
    if (size_ + kDecodedBytesAlways < budget_ + kBytesForAnyOrder) return true;
    const auto was_undone = [&](const NamedDecoder& decoder) {
      return decoder.disguise != kReversed &&
             std::ranges::count(names, decoder.disguise) > 0;
    };
    return std::ranges::count_if(kTextDecoders, was_undone) +
               (was_undone(kEscapeDecoder) ? 1 : 0) <
           2;
  }

  const Decoding& Add(const Decoding* source, std::string_view disguise,
                      Decoding::Kind kind, MappedText text) {
    if (kind == Decoding::Kind::kText) size_ += text.text().size();
    return decodings_.emplace_back(source, disguise, kind, std::move(text));
  }

  void AddFolded(const Decoding* source, std::string_view text) {
    Add(source, "", Decoding::Kind::kText, FoldUnicode(text));
    if (MappedText tags = DecodeTagCharacters(text); !tags.empty()) {
      const Decoding& step = Add(source, "invisible characters",
                                 Decoding::Kind::kStep, std::move(tags));
      AddFolded(&step, step.text());
    }
  }

  // Disguises undone in another order often give the same text again.
  void Decode(const Decoding& source, const NamedDecoder& decoder) {
    MappedText text = decoder.decode(source.text());
    if (text.empty()) return;
    const Span span = source.Original(text.Source({0, text.text().size()}));
    if (decoded_.contains({span.begin, span.end, text.text()})) return;
    const bool folded = IsAscii(text.text());
    const Decoding& added =
        Add(&source, decoder.disguise,
            folded ? Decoding::Kind::kText : Decoding::Kind::kStep,
            std::move(text));
    decoded_.emplace(span.begin, span.end, added.text());
    if (!folded) AddFolded(&added, added.text());
  }

  void Decode(const Decoding& source, std::span<const NamedDecoder> decoders) {
    for (const NamedDecoder& decoder : decoders) Decode(source, decoder);
  }

  // The parts of `decoding` that may be encoded, and have not been tried.
  std::vector<Span> UntriedCode(const Decoding& decoding) {
    std::vector<Span> parts = FindCodeLike(decoding.text());
    std::erase_if(parts, [&](Span part) {
      const Span span = decoding.Original(part);
      const std::string_view code =
          decoding.text().substr(part.begin, part.end - part.begin);
      return !tried_.emplace(span.begin, span.end, code).second;
    });
    return parts;
  }

  void Expand(const Decoding& decoding) {
    Decode(decoding, kEscapeDecoder);
    Decode(decoding, kTextDecoders);
    for (const NamedPicker& picker : kPickers) {
      Picks picks;
      picker.pick(decoding.text(), picks);
      if (picks.size() < kFewestPicks) continue;
      Add(&decoding, picker.disguise, Decoding::Kind::kPicked,
          MappedText::Pick(decoding.text(), picks));
    }
    MappedText code_like = KeepApart(decoding.text(), UntriedCode(decoding));
    if (code_like.empty()) return;
    const Decoding& code =
        Add(&decoding, "", Decoding::Kind::kStep, std::move(code_like));
    Decode(code, kRadixDecoders);
    Decode(code, kLetterlessDecoders);
    for (const NamedDecoder& wrapper : kCodeWrappers) {
      MappedText text = wrapper.decode(code.text());
      if (text.empty()) continue;
      const Decoding& step =
          Add(&code, wrapper.disguise, Decoding::Kind::kStep, std::move(text));
      Decode(step, kRadixDecoders);
      if (wrapper.decode == JoinGroups || wrapper.decode == ReverseBytes)
        Decode(step, kLetterlessDecoders);
      Decode(step, kEscapeDecoder);
      if (wrapper.decode == ReverseBytes) Decode(step, kMarkupDecoder);
    }
  }

  size_t budget_;
  size_t size_ = 0;
  // Texts of the decodings, each after the bytes of the original behind it.
  using PlacedTexts = std::set<std::tuple<size_t, size_t, std::string_view>>;
  PlacedTexts decoded_;
  PlacedTexts tried_;
  std::deque<Decoding> decodings_;
};

}  // namespace

Decoding::Decoding(const Decoding* source, std::string_view disguise, Kind kind,
                   MappedText text)
    : source_(source),
      disguise_(disguise),
      kind_(kind),
      depth_((source == nullptr ? 0 : source->depth_) +
             (disguise.empty() ? 0 : 1)),
      text_(std::move(text)) {}

Span Decoding::Original(Span span) const {
  for (const Decoding* step = this; step != nullptr; step = step->source_) {
    span = step->text_.Source(span);
  }
  return span;
}

std::vector<std::string_view> Decoding::Disguises() const {
  std::vector<std::string_view> names;
  for (const Decoding* step = this; step != nullptr; step = step->source_) {
    if (!step->disguise_.empty()) names.push_back(step->disguise_);
  }
  std::reverse(names.begin(), names.end());
  return names;
}

std::deque<Decoding> DecodeEveryWay(std::string_view text) {
  return DecodingTree(text).Grow();
}

}  // namespace vectorguard
