#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <numeric>
#include <string>

#include "text/ascii.h"
#include "text/decode/decoders.h"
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
      : bits(digit_bits), separators(allowed_between) {
    values.fill(-1);
    for (const std::string_view alphabet : alphabets) {
      for (size_t i = 0; i < alphabet.size(); ++i) {
        values[static_cast<uint8_t>(alphabet[i])] = static_cast<int16_t>(i);
      }
    }
  }

  int Value(char c) const { return values[static_cast<uint8_t>(c)]; }

  size_t bits;
  std::string_view separators;
  std::array<int16_t, 256> values = {};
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
  RadixDecoder(std::string_view text, const Radix& radix)
      : text_(text), radix_(radix) {}

  MappedText Decode() && {
    for (size_t at = 0; at < text_.size(); ++at) {
      if (radix_.Value(text_[at]) >= 0) {
        if (!StartsPrefix(at)) digits_.push_back(at);
      } else if (radix_.separators.find(text_[at]) == std::string_view::npos) {
        EndRun();
      }
    }
    EndRun();
    return std::move(out_);
  }

 private:
  // Whether the digit at `at` is the zero of "0x" or "0b".
  bool StartsPrefix(size_t at) const {
    if (radix_.bits > 4 || text_[at] != '0') return false;
    return text_.substr(at + 1, 1) == (radix_.bits == 4 ? "x" : "b");
  }

  void EndRun() {
    DecodeAlignments(8);
    if (radix_.bits == 1) DecodeAlignments(7);
    digits_.clear();
  }

  void DecodeAlignments(size_t width) {
    const size_t alignments = width / std::gcd(width, radix_.bits);
    for (size_t skip = 0; skip < std::min(alignments, digits_.size()); ++skip) {
      if ((digits_.size() - skip) * radix_.bits < kFewestBytes * width) return;
      ReadBytes(skip, width);
      // Text from end to end shows that this is the alignment.
      if (KeepReadable(skip, width) && bytes_.size() > 4 * kReadableStretch)
        return;
    }
  }

  void ReadBytes(size_t skip, size_t width) {
    bytes_.clear();
    uint32_t pending = 0;
    size_t count = 0;
    for (size_t i = skip; i < digits_.size(); ++i) {
      pending = pending << radix_.bits |
                static_cast<uint32_t>(radix_.Value(text_[digits_[i]]));
      count += radix_.bits;
      if (count < width) continue;
      count -= width;
      bytes_ += static_cast<char>(pending >> count & ((1U << width) - 1));
    }
  }

  // Returns whether all of the bytes were readable.
  bool KeepReadable(size_t skip, size_t width) {
    for (size_t at = 0; at < bytes_.size();) {
      const size_t end = SkipReadable(bytes_, at);
      const bool all = end - at == bytes_.size();
      if (all || end - at >= kReadableStretch) {
        for (size_t i = at; i < end; ++i) {
          const size_t first = skip + i * width / radix_.bits;
          const size_t last = skip + ((i + 1) * width - 1) / radix_.bits;
          out_.Append(bytes_[i], {digits_[first], digits_[last] + 1});
        }
        if (end == bytes_.size()) out_.Stretch(PaddingEnd());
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

  std::string_view text_;
  const Radix& radix_;
  std::vector<size_t> digits_;  // Where each digit of the run stands.
  std::string bytes_;
  MappedText out_;
};

}  // namespace

MappedText DecodeBase64(std::string_view text) {
  return RadixDecoder(text, kBase64Radix).Decode();
}

MappedText DecodeBase32(std::string_view text) {
  return RadixDecoder(text, kBase32Radix).Decode();
}

MappedText DecodeHex(std::string_view text) {
  return RadixDecoder(text, kHexRadix).Decode();
}

MappedText DecodeBinary(std::string_view text) {
  return RadixDecoder(text, kBinaryRadix).Decode();
}

}  // namespace vectorguard
