#include "load/text_file.h"

#include <iconv.h>

#include <cstdint>
#include <string_view>
#include <utility>

#include "core/files.h"
#include "load/limits.h"

namespace vectorguard {
namespace {

// By the byte-order mark or else the zeros around a first ASCII character, as
// in section 5.2 of the YAML specification. Null for UTF-8.
const char* WideEncodingOf(std::string_view bytes) {
  using std::string_view_literals::operator""sv;
  if (bytes.size() < 4) return nullptr;
  if (bytes.starts_with("\0\0"sv)) return "UTF-32BE";
  if (bytes.substr(2, 2) == "\0\0"sv) return "UTF-32LE";
  if (bytes.starts_with("\xFE\xFF") || bytes[0] == 0) return "UTF-16BE";
  if (bytes.starts_with("\xFF\xFE") || bytes[1] == 0) return "UTF-16LE";
  return nullptr;
}

StatusOr<std::string> ConvertToUtf8(std::string bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<intptr_t>(converter) != -1) {
    std::string text(bytes.size() / 2 * 3, '\0');
    char* in = bytes.data();
    char* out = text.data();
    size_t in_left = bytes.size();
    size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    text.resize(text.size() - out_left);
    if (in_left == 0) return text;
  }
  return Status::Error(std::string("the file starts like ") + encoding +
                       " but cannot be read as that; save it as UTF-8");
}

void UnifyLineEnds(std::string& text) {
  size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (size_t i = kept; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

}  // namespace

StatusOr<std::string> ReadTextFile(const std::filesystem::path& path,
                                   size_t max_bytes) {
  std::error_code no_size;  // As for a pipe, which ReadFile() limits.
  if (std::filesystem::file_size(path, no_size) > max_bytes && !no_size) {
    return Status::Error("the file is larger than the limit of " +
                         InMebibytes(max_bytes));
  }
  StatusOr<std::string> text = ReadFile(path, max_bytes);
  if (!text.ok()) {
    return Status::Error(
        text.status().message().substr(path.string().size() + 2));
  }
  if (const char* encoding = WideEncodingOf(*text)) {
    text = ConvertToUtf8(std::move(*text), encoding);
    if (!text.ok()) return text;
  }
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text->starts_with(kByteOrderMark)) text->erase(0, kByteOrderMark.size());
  UnifyLineEnds(*text);
  return text;
}

}  // namespace vectorguard
