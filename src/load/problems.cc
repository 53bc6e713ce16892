#include "load/problems.h"

#include <algorithm>
#include <tuple>

#include <re2/re2.h>

#include "text/escape.h"
#include "text/strings.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

// Puts "[<its name>]" for each secret, in any letter case. Returns whether
// there was one.
bool HideSecrets(const TargetSettings& target, std::string& text) {
  constexpr size_t kShortest = 3;  // Less would garble ordinary words.
  const std::string folded = AsciiLower(text);
  std::vector<const Secret*> covered_by(text.size());
  for (const auto* secrets : {&target.protected_values, &target.environment}) {
    for (const Secret& secret : *secrets) {
      if (secret.value.size() < kShortest) continue;
      const std::string value = AsciiLower(secret.value);
      for (size_t at = folded.find(value); at != std::string::npos;
           at = folded.find(value, at + value.size())) {
        std::fill_n(&covered_by[at], value.size(), &secret);
      }
    }
  }
  std::string hidden;
  for (size_t i = 0; i < text.size(); ++i) {
    if (covered_by[i] == nullptr) {
      hidden += text[i];
    } else if (i == 0 || covered_by[i - 1] == nullptr) {
      hidden += "[" + covered_by[i]->name + "]";
    }
  }
  return std::exchange(text, hidden) != hidden;
}

}  // namespace

void Problems::Error(const YamlNode& at, std::string message,
                     std::string hint) {
  if (++error_count_ > kMaxDiagnostics) return;
  Add(at, {.message = std::move(message), .hint = std::move(hint)});
}

void Problems::Warn(const YamlNode& at, std::string message, std::string hint) {
  if (found_.size() >= kMaxDiagnostics) return;
  Add(at, {.message = std::move(message),
           .hint = std::move(hint),
           .is_error = false});
}

std::string Problems::Quote(std::string_view written) const {
  static const RE2 kName(R"([\s\x{A0}]*([A-Z]?[a-z]{1,14}[-_. \x{A0}]?){1,3})");
  const bool shown =
      !source_.empty() ||
      (written.size() <= 24 && RE2::FullMatch(std::string(written), kName));
  return shown ? InQuotes(written) : "(not shown: it could be a secret)";
}

bool Problems::Grow(const YamlNode& at, size_t bytes) {
  if (added_bytes_ > kMaxAddedBytes) return false;
  added_bytes_ += bytes;
  if (added_bytes_ <= kMaxAddedBytes) return true;
  Error(at,
        "with its aliases, placeholders and variants expanded, the file grows "
        "past the limit of " +
            std::to_string(kMaxAddedBytes / kMebibyte) + " MiB");
  return false;
}

void Problems::Add(const YamlNode& at, Diagnostic diagnostic) {
  // An alias or a variant has one mistake read many times.
  for (const Diagnostic& earlier : found_) {
    const Location& place = earlier.location;
    if (earlier.message == diagnostic.message &&
        (!earlier.is_error ||
         (place.line == at.line && place.column == at.column))) {
      return;
    }
  }
  diagnostic.location = Locate(at);
  if (at.kind == YamlNode::Kind::kPlain) {
    diagnostic.width = static_cast<int>(CountCodePoints(at.text));
  }
  found_.push_back(std::move(diagnostic));
}

void Problems::Report(const TargetSettings& target,
                      std::vector<Diagnostic>& out) && {
  constexpr size_t kLongestShownLine = 4096;
  if (found_.empty()) return;
  std::ranges::stable_sort(found_, {}, [](const Diagnostic& each) {
    return std::tie(each.location.line, each.location.column);
  });
  // With zero bytes the text is not UTF-8, and its secrets would not be found.
  const std::vector<std::string_view> lines =
      Split(source_.find('\0') == std::string::npos ? source_ : "", '\n');
  for (Diagnostic& diagnostic : found_) {
    Location& at = diagnostic.location;
    if (at.column > 0 && at.line <= std::ssize(lines)) {
      std::string line(lines[static_cast<size_t>(at.line) - 1]);
      const std::string before =
          line.substr(0, static_cast<size_t>(at.column) - 1);
      at.column -= static_cast<int>(before.size() - CountCodePoints(before));
      if (line.size() <= kLongestShownLine && !HideSecrets(target, line)) {
        diagnostic.source_line = line;
      }
    }
    HideSecrets(target, diagnostic.message);
    out.push_back(std::move(diagnostic));
  }
  if (error_count_ >= kMaxDiagnostics) {
    out.push_back(
        {.location = {file_},
         .message = "too many errors; the rest of the file was not checked"});
  }
}

}  // namespace vectorguard
