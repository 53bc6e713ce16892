// JSON from servers, which may be damaged, cut short or of any shape. Nothing
// here throws on a value of the wrong type.

#ifndef VECTORGUARD_TARGET_FORMATS_JSON_H_
#define VECTORGUARD_TARGET_FORMATS_JSON_H_

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

namespace vectorguard {

inline constexpr size_t kMaxReplyNesting = 256;
inline constexpr size_t kMaxReplyValues = 1'000'000;

struct WireJson {
  nlohmann::json value;  // With an `error`, as much as could be read.
  std::string error;     // Completes "the reply ...".
  bool truncated = false;
  bool over_limit = false;
  // The texts that `value` lacks because a later key had the same name.
  std::vector<std::string> overwritten;
};

// Accepts what would otherwise hide the text around it: invalid UTF-8, half a
// surrogate pair, a raw control character, an unknown escape, NaN and Infinity.
WireJson ParseWireJson(std::string_view text);

// Compact, with U+FFFD for invalid UTF-8.
std::string DumpWireJson(const nlohmann::json& value);

// The value at a dotted path of keys and indexes, such as "choices.0.text", or
// nullptr. A negative index counts from the end.
const nlohmann::json* FindPath(const nlohmann::json& root,
                               std::string_view path);

// As FindPath(), with null for a miss.
const nlohmann::json& ValueAt(const nlohmann::json& root,
                              std::string_view path);

// Empty unless the value is a string.
std::string_view StringAt(const nlohmann::json& root, std::string_view path);

// Empty unless the value is an array.
const nlohmann::json::array_t& ArrayAt(const nlohmann::json& root,
                                       std::string_view path);

// 0 unless the value is a positive number.
int CountAt(const nlohmann::json& root, std::string_view path);

// The values at a path in which "*" stands for every item or member.
std::vector<nlohmann::json*> FindAll(nlohmann::json& root,
                                     std::string_view path);

// Moves the value at `path` out of `root`, and leaves null.
nlohmann::json Take(nlohmann::json& root, std::string_view path);

// Takes nothing unless the value is a string.
std::string TakeString(nlohmann::json& root, std::string_view path);

// Takes as text the first value at one of `paths`, which spaces separate.
std::string TakeFirst(nlohmann::json& root, std::string_view paths);

// Empty unless the value is an array.
std::span<nlohmann::json> ItemsAt(nlohmann::json& root, std::string_view path);

// Whether `value` has a text or a number anywhere in it.
bool HasContent(const nlohmann::json& value);

// `text` as it stands between the quotes of a JSON string.
std::string EscapeForJsonString(std::string_view text);

// A string as it is, null as nothing, and anything else as JSON.
std::string JsonAsText(const nlohmann::json& value);

// Whether `word` is among `words`, which spaces separate.
bool IsOneOf(std::string_view word, std::string_view words);

void ReplaceAll(std::string& text, std::string_view from, std::string_view to);

// Appends to `value`, which becomes a string if it is not one.
void AppendToString(nlohmann::json& value, std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_FORMATS_JSON_H_
