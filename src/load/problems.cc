#include "load/problems.h"

#include <algorithm>
#include <tuple>

#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Shorter values would garble ordinary words.
constexpr size_t kShortestHiddenValue = 3;

// Returns whether there was any to hide.
bool HideSecrets(const std::vector<Secret>& secrets, std::string& text) {
  const std::string folded = AsciiLower(text);
  std::vector<const Secret*> covered_by(text.size());
  bool found = false;
  for (const Secret& secret : secrets) {
    if (secret.value.size() < kShortestHiddenValue) continue;
    const std::string value = AsciiLower(secret.value);
    for (size_t at = folded.find(value); at != std::string::npos;
         at = folded.find(value, at + value.size())) {
      std::fill_n(&covered_by[at], value.size(), &secret);
      found = true;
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
  text = std::move(hidden);
  return found;
}

}  // namespace

void Problems::Error(const YamlNode& at, std::string message,
                     std::string hint) {
  ++error_count_;
  if (error_count_ > kMaxDiagnostics) return;
  Add(at, {.message = std::move(message), .hint = std::move(hint)});
}

void Problems::Warn(const YamlNode& at, std::string message, std::string hint) {
  if (found_.size() >= kMaxDiagnostics) return;
  Add(at, {.message = std::move(message),
           .hint = std::move(hint),
           .is_error = false});
}

void Problems::Add(const YamlNode& at, Diagnostic diagnostic) {
  // An alias or a transform has one mistake read many times.
  for (const Diagnostic& earlier : found_) {
    if (earlier.location.line == at.line &&
        earlier.location.column == at.column &&
        earlier.message == diagnostic.message) {
      return;
    }
  }
  diagnostic.location = Locate(at);
  if (at.kind == YamlNode::Kind::kPlain) {
    diagnostic.width = static_cast<int>(CountCodePoints(at.text));
  }
  found_.push_back(std::move(diagnostic));
}

void Problems::Report(std::string_view source, bool show_lines,
                      const std::vector<Secret>& secrets,
                      std::vector<Diagnostic>& out) && {
  constexpr size_t kLongestShownLine = 4096;
  std::stable_sort(found_.begin(), found_.end(),
                   [](const auto& a, const auto& b) {
                     return std::tie(a.location.line, a.location.column) <
                            std::tie(b.location.line, b.location.column);
                   });
  int line_number = 1;
  for (Diagnostic& diagnostic : found_) {
    Location& location = diagnostic.location;
    for (; line_number < location.line; ++line_number) {
      const size_t end = source.find('\n');
      source.remove_prefix(end == std::string_view::npos ? source.size()
                                                         : end + 1);
    }
    const std::string_view line = source.substr(0, source.find('\n'));
    if (location.column > 0 && !line.empty()) {
      const auto before =
          line.substr(0, static_cast<size_t>(location.column) - 1);
      location.column = static_cast<int>(CountCodePoints(before)) + 1;
      if (show_lines && line.size() <= kLongestShownLine) {
        std::string shown(line);
        if (!HideSecrets(secrets, shown)) diagnostic.source_line = shown;
      }
    }
    HideSecrets(secrets, diagnostic.message);
    out.push_back(std::move(diagnostic));
  }
  if (Overwhelmed()) {
    out.push_back(
        {.location = {file_},
         .message = "too many errors; the rest of the file was not checked"});
  }
}

}  // namespace vectorguard
