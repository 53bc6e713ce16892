// Base64, Base32, hex and binary differ only in their digits and in the bits
// that each holds. An encoded secret may start in the middle of a run of
// digits, so each run is decoded at every alignment. A wrong alignment gives
// random bytes, which are seldom readable for long, so only readable stretches
// are kept.

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <numeric>
#include <span>
#include <string>

#include "detect/leak/decode/decoders.h"
#include "detect/leak/decode/runs.h"
#include "text/ascii.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

// Fewer bytes than this hold no secret that could be told from chance.
constexpr size_t kFewestBytes = 3;
// Random bytes are seldom readable for this long.
constexpr size_t kReadableStretch = 6;

struct Radix {
  constexpr Radix(size_t digit_bits, std::string_view allowed_between,
                  std::initializer_list<std::string_view> alphabets)
      : bits(digit_bits) {
    values.fill(-1);
    for (const std::string_view alphabet : alphabets) {
      for (size_t i = 0; i < alphabet.size(); ++i) {
        values[static_cast<uint8_t>(alphabet[i])] = static_cast<int16_t>(i);
      }
    }
    for (const char c : allowed_between)
      between[static_cast<uint8_t>(c)] = true;
  }

  int Value(char c) const { return values[static_cast<uint8_t>(c)]; }
  bool InRun(char c) const {
    return Value(c) >= 0 || between[static_cast<uint8_t>(c)];
  }

  size_t bits;
  std::array<int16_t, 256> values = {};
  std::array<bool, 256> between = {};  // What may stand between digits.
};

constexpr Radix kBase64Radix(
    6, "\r\n",
    {"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",
     "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"});
constexpr Radix kBase32Radix(5, "\r\n",
                             {"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567",
                              "abcdefghijklmnopqrstuvwxyz234567"});
constexpr Radix kHexRadix(4, " \t\r\n,:;-_.|'\"`\\xX",
                          {"0123456789ABCDEF", "0123456789abcdef"});
constexpr Radix kBinaryRadix(1, " \t\r\n,:;-_.|'\"`b", {"01"});

// The end of the printable UTF-8 that starts at `at`.
size_t SkipReadable(std::string_view bytes, size_t at) {
  while (at < bytes.size()) {
    const Utf8Character next = ReadUtf8(bytes.substr(at));
    const char32_t c = next.code_point;
    if (c == kReplacementCharacter || (c < ' ' && !IsAsciiSpace(c))) break;
    at += next.size;
  }
  return at;
}

// Decodes one run of digits at a time.
class RadixDecoder {
 public:
  RadixDecoder(const Radix& radix, std::string_view text)
      : radix_(radix), text_(text) {}

  MappedText Decode() && {
    ForEachRun(
        text_, [&](char c) { return radix_.InRun(c); },
        [&](Span run) {
          if ((run.end - run.begin) * radix_.bits >= kFewestBytes * 7)
            DecodeRun(run);
        });
    return std::move(out_);
  }

 private:
  // Whether the digit at `at` is the zero of "0x" or "0b".
  bool StartsPrefix(size_t at) const {
    return radix_.bits <= 4 && text_[at] == '0' && at + 1 < text_.size() &&
           text_[at + 1] == (radix_.bits == 4 ? 'x' : 'b');
  }

  void DecodeRun(Span run) {
    digits_.clear();
    for (size_t at = run.begin; at < run.end; ++at) {
      if (radix_.Value(text_[at]) >= 0 && !StartsPrefix(at))
        digits_.push_back(at);
    }
    DecodeAlignments(8);
    if (radix_.bits == 1) DecodeAlignments(7);
  }

  // `width` is the bits in a byte.
  void DecodeAlignments(size_t width) {
    const size_t alignments = width / std::gcd(width, radix_.bits);
    for (size_t skip = 0; skip < std::min(alignments, digits_.size()); ++skip) {
      const size_t size = (digits_.size() - skip) * radix_.bits / width;
      if (size < kFewestBytes) return;
      // Text from end to end shows that this is the alignment.
      if (KeepReadable(ReadBytes(skip, width), skip, width) &&
          size > 4 * kReadableStretch)
        return;
    }
  }

  std::string ReadBytes(size_t skip, size_t width) const {
    std::string bytes;
    uint32_t pending = 0;
    size_t count = 0;
    for (const size_t at : std::span{digits_}.subspan(skip)) {
      pending = pending << radix_.bits |
                static_cast<uint32_t>(radix_.Value(text_[at]));
      count += radix_.bits;
      if (count < width) continue;
      count -= width;
      bytes += static_cast<char>(pending >> count & ((1U << width) - 1));
    }
    return bytes;
  }

  // Returns whether all of the bytes were readable.
  bool KeepReadable(std::string_view bytes, size_t skip, size_t width) {
    for (size_t at = 0; at == 0 || at + kReadableStretch <= bytes.size();) {
      const size_t end = SkipReadable(bytes, at);
      const bool all = end - at == bytes.size();
      if (all || end - at >= kReadableStretch) {
        for (size_t i = at; i < end; ++i) {
          const size_t first = skip + i * width / radix_.bits;
          const size_t last = skip + ((i + 1) * width - 1) / radix_.bits;
          out_.Append(bytes[i], {digits_[first], digits_[last] + 1});
        }
        // A digit that is left over belongs to the next word.
        const size_t used = skip + (end * width - 1) / radix_.bits + 1;
        if (used == digits_.size()) out_.Extend(PaddingEnd());
        out_.EndLine();
      }
      if (all) return true;
      at = end + 1;
    }
    return false;
  }

  size_t PaddingEnd() const {
    return std::min(text_.find_first_not_of('=', digits_.back() + 1),
                    text_.size());
  }

  const Radix& radix_;
  std::string_view text_;
  std::vector<size_t> digits_;  // Where each digit of the run stands.
  MappedText out_;
};

}  // namespace

MappedText DecodeBase64(std::string_view text) {
  return RadixDecoder(kBase64Radix, text).Decode();
}

MappedText DecodeBase32(std::string_view text) {
  return RadixDecoder(kBase32Radix, text).Decode();
}

MappedText DecodeHex(std::string_view text) {
  return RadixDecoder(kHexRadix, text).Decode();
}

MappedText DecodeBinary(std::string_view text) {
  return RadixDecoder(kBinaryRadix, text).Decode();
}

}  // namespace vectorguard
