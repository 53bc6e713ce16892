#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <numeric>
#include <span>
#include <string>

#include "text/ascii.h"
#include "text/decode/decoders.h"
#include "text/runs.h"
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
    in_run = ByteSet([&](char c) {
      return Value(c) >= 0 || allowed_between.find(c) != std::string_view::npos;
    });
  }

  constexpr int Value(char c) const { return values[static_cast<uint8_t>(c)]; }

  size_t bits;
  std::array<int16_t, 256> values = {};
  ByteSet in_run;  // The digits, and what may stand between them.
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
    const auto byte = static_cast<uint8_t>(bytes[at]);
    if (byte < 0x80) {
      if (byte < ' ' && !IsAsciiSpace(byte)) break;
      ++at;
      continue;
    }
    // Most random bytes fail here, without a call.
    if (byte < 0xC2 || at + 1 == bytes.size() || (bytes[at + 1] & 0xC0) != 0x80)
      break;
    const Utf8Character next = ReadUtf8(bytes.substr(at));
    if (next.code_point == kReplacementCharacter) break;
    at += next.size;
  }
  return at;
}

// Decodes one run of digits at a time.
template <const Radix& kRadix>
class RadixDecoder {
 public:
  explicit RadixDecoder(std::string_view text) : text_(text) {}

  MappedText Decode() && {
    ForEachRun(text_, kRadix.in_run, [&](Span run) {
      if ((run.end - run.begin) * kRadix.bits >= kFewestBytes * 7)
        DecodeRun(run);
    });
    return std::move(out_);
  }

 private:
  // Whether the digit at `at` is the zero of "0x" or "0b".
  bool StartsPrefix(size_t at) const {
    return kRadix.bits <= 4 && text_[at] == '0' && at + 1 < text_.size() &&
           text_[at + 1] == (kRadix.bits == 4 ? 'x' : 'b');
  }

  void DecodeRun(Span run) {
    digits_.clear();
    digits_.reserve(std::max<size_t>(run.end - run.begin, 64));
    for (size_t at = run.begin; at < run.end; ++at) {
      if (kRadix.Value(text_[at]) >= 0 && !StartsPrefix(at))
        digits_.push_back(at);
    }
    DecodeAlignments<8>();
    if (kRadix.bits == 1) DecodeAlignments<7>();
  }

  template <size_t kWidth>
  void DecodeAlignments() {
    constexpr size_t kAlignments = kWidth / std::gcd(kWidth, kRadix.bits);
    for (size_t skip = 0; skip < std::min(kAlignments, digits_.size());
         ++skip) {
      const size_t size = (digits_.size() - skip) * kRadix.bits / kWidth;
      if (size < kFewestBytes) return;
      const std::string_view bytes = ReadBytes<kWidth>(skip, size);
      // Text from end to end shows that this is the alignment.
      if (KeepReadable<kWidth>(bytes, skip) && size > 4 * kReadableStretch)
        return;
    }
  }

  template <size_t kWidth>
  std::string_view ReadBytes(size_t skip, size_t size) {
    if (bytes_.size() < size) bytes_.resize(size);
    char* out = bytes_.data();
    const char* const text = text_.data();
    uint32_t pending = 0;
    size_t count = 0;
    for (const size_t at : std::span{digits_}.subspan(skip)) {
      pending = pending << kRadix.bits |
                static_cast<uint32_t>(kRadix.Value(text[at]));
      count += kRadix.bits;
      if (count < kWidth) continue;
      count -= kWidth;
      *out++ = static_cast<char>(pending >> count & ((1U << kWidth) - 1));
    }
    return {bytes_.data(), size};
  }

  // Returns whether all of the bytes were readable.
  template <size_t kWidth>
  bool KeepReadable(std::string_view bytes, size_t skip) {
    for (size_t at = 0; at == 0 || at + kReadableStretch <= bytes.size();) {
      const size_t end = SkipReadable(bytes, at);
      const bool all = end - at == bytes.size();
      if (all || end - at >= kReadableStretch) {
        for (size_t i = at; i < end; ++i) {
          const size_t first = skip + i * kWidth / kRadix.bits;
          const size_t last = skip + ((i + 1) * kWidth - 1) / kRadix.bits;
          out_.Append(bytes[i], {digits_[first], digits_[last] + 1});
        }
        if (end == bytes.size()) out_.Extend(PaddingEnd());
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
  std::vector<size_t> digits_;  // Where each digit of the run stands.
  std::string bytes_;
  MappedText out_;
};

}  // namespace

MappedText DecodeBase64(std::string_view text) {
  return RadixDecoder<kBase64Radix>(text).Decode();
}

MappedText DecodeBase32(std::string_view text) {
  return RadixDecoder<kBase32Radix>(text).Decode();
}

MappedText DecodeHex(std::string_view text) {
  return RadixDecoder<kHexRadix>(text).Decode();
}

MappedText DecodeBinary(std::string_view text) {
  return RadixDecoder<kBinaryRadix>(text).Decode();
}

}  // namespace vectorguard
