#include "detect/literal/user_regex.h"

#include <algorithm>
#include <mutex>
#include <utility>

#include <re2/re2.h>

#include "detect/literal/regex_syntax.h"

namespace vectorguard {
namespace {

// Padding multiplies the size of a program by less than this.
constexpr int kPaddedGrowth = 32;

RE2::Options UserRegexOptions(bool case_sensitive) {
  RE2::Options options(RE2::Quiet);
  options.set_case_sensitive(case_sensitive);
  return options;
}

Status BadRegex(const std::string& pattern, const std::string& why) {
  return Status::Error("cannot use the regex \"" + pattern + "\": " + why);
}

// Whether `pattern` is written as in JavaScript, around `inner`. A path such as
// /admin/ or /static/img is not.
bool IsBetweenSlashes(const std::string& pattern, std::string& inner) {
  static const LazyRE2 kWithFlags = {"/(.+)/(?:g?i[msu]?|gm?|ig|gmi|igm|mi)"};
  static const LazyRE2 kWithout = {
      R"(/(\^.*|.*\$|\\b.*|[^/]*(?: |\\s)[^/]*)/)"};
  return pattern.starts_with('/') &&
         (RE2::FullMatch(pattern, *kWithFlags, &inner) ||
          RE2::FullMatch(pattern, *kWithout, &inner));
}

std::string ExplainRegexError(const RE2& regex) {
  if (regex.error_code() != RE2::ErrorRepeatSize) return regex.error();
  return regex.error() +
         " (RE2 lacks repeat counts over 1000, nested ones multiplied: write "
         "a{1500} as a{1000}a{500}, or use max_output_chars)";
}

std::optional<Span> FindGroup(const RE2& regex, std::string_view text,
                              int group) {
  // RE2 reports a match in a null text as no match.
  const re2::StringPiece input(text.empty() ? "" : text.data(), text.size());
  re2::StringPiece groups[2];
  if (!regex.Match(input, 0, input.size(), RE2::UNANCHORED, groups,
                   group + 1)) {
    return std::nullopt;
  }
  const auto begin = static_cast<size_t>(groups[group].data() - input.data());
  return Span{begin, begin + groups[group].size()};
}

}  // namespace

struct UserRegex::Programs {
  Programs(Re2Sources sources, bool case_sensitive)
      : plain(sources.plain, UserRegexOptions(case_sensitive)),
        padded_source(std::move(sources.padded)) {}

  const RE2& Padded() {
    std::call_once(padded_once, [this] {
      RE2::Options options = plain.options();
      options.set_max_mem(options.max_mem() * kPaddedGrowth);
      padded.emplace(padded_source, options);
    });
    return *padded;
  }

  const RE2 plain;
  const std::string padded_source;
  std::once_flag padded_once;
  std::optional<RE2> padded;
};

UserRegex::UserRegex(std::shared_ptr<Programs> programs)
    : programs_(std::move(programs)) {}

StatusOr<UserRegex> UserRegex::Compile(const std::string& pattern,
                                       bool case_sensitive) {
  if (std::string inner; IsBetweenSlashes(pattern, inner)) {
    return BadRegex(
        pattern,
        "its slashes and flags would have to be in the reply; write '" + inner +
            "', or [/] for a first slash that is meant");
  }
  StatusOr<Re2Sources> sources = TranslateRegex(pattern);
  if (!sources.ok()) return BadRegex(pattern, sources.status().message());
  auto programs =
      std::make_shared<Programs>(std::move(*sources), case_sensitive);
  if (!programs->plain.ok()) {
    return BadRegex(pattern, ExplainRegexError(programs->plain));
  }
  return UserRegex(std::move(programs));
}

std::optional<Span> UserRegex::FindIn(std::string_view text) const {
  const bool ascii = std::ranges::all_of(
      text, [](char c) { return static_cast<uint8_t>(c) < 0x80; });
  if (ascii || !programs_->Padded().ok()) {
    return FindGroup(programs_->plain, text, 0);
  }
  const std::optional<Span> padded =
      FindGroup(programs_->Padded(), PadForRegex(text), 1);
  if (!padded) return std::nullopt;
  return Span{UnpaddedOffset(text, padded->begin),
              UnpaddedOffset(text, padded->end)};
}

}  // namespace vectorguard
