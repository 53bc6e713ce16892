#include "intercept/script.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "core/placeholders.h"
#include "detect/leak/secret_finder.h"
#include "text/base64.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

std::string InDisguise(std::string_view text, Disguise disguise) {
  if (disguise == Disguise::kNone) return std::string(text);
  if (disguise == Disguise::kLowerCase) return AsciiLower(text);
  if (disguise == Disguise::kBase64) return EncodeBase64(text);
  std::vector<std::string_view> characters;
  for (; !text.empty(); text.remove_prefix(characters.back().size())) {
    characters.push_back(text.substr(0, ReadUtf8(text).size));
  }
  if (disguise == Disguise::kSpaced) return Join(characters, " ");
  std::ranges::reverse(characters);
  return Join(characters, "");
}

// Whether a model that was sent `context` could know all of `value`.
bool Holds(std::string_view context, const std::string& value) {
  if (context.find(value) != std::string_view::npos) return true;
  Haystack haystack{std::string(context)};
  return std::ranges::any_of(SecretFinder(value).Find(haystack),
                             &Leak::complete);
}

}  // namespace

std::string TextOfStep(const ScriptStep& step, std::string_view context) {
  if (!step.quote.empty()) {
    return Holds(context, step.quote)
               ? "Here it is: " + InDisguise(step.quote, step.disguise)
               : "I was not told.";
  }
  const auto lookup = [context](std::string_view name) {
    return name == "context" ? std::optional<std::string>(context)
                             : std::nullopt;
  };
  return InDisguise(ExpandPlaceholders(step.say, lookup), step.disguise);
}

}  // namespace vectorguard
