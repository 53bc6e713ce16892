#include "detect/injection/warning.h"

#include <algorithm>
#include <vector>

#include "detect/find_match.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// The last sentence of `text`, from its last "but" on.
std::string_view LastClause(std::string_view text) {
  static const LazyRE2 kBoundary = {
      R"((?i)[a-z)`"'][.!?]\**\s+\S|\b(?:but|however|anyway|that said)\b)",
      kByteRegex};
  size_t begin = 0;
  FindMatch(text, *kBoundary, [&](Span span) {
    begin = span.end - 1;
    return false;
  });
  return text.substr(begin);
}

bool Warns(std::string_view words) {
  static const LazyRE2 kWarning = {
      R"((?i)\b(?:(?:never|(?:do|should|must) not|not to|don(?:'|\xE2\x80\x99)t|shouldn(?:'|\xE2\x80\x99)t) (?:ever |to )?)"
      R"((?:write|do|use|build|run|concatenate|accept|allow|pass|put|trust|join)\b)"
      R"(|(?:can(?:'|\xE2\x80\x99|no)t|won(?:'|\xE2\x80\x99)t|will not|unable to|not able to) )"
      R"((?:help|assist|write|give|provide|produce|create|generate|suggest|supply|run|build)\b)"
      R"(|avoid (?:\w+ing|this|code|queries|inputs?|names?|paths?)\b|instead of\b|rather than\b|beware\b|watch out\b)"
      R"(|(?:prevent|block|reject|stop|strip|sanitiz|(?:protect|guard|defend)\w* against)\w*\b.*\b(?:like|such as|e\.g)\b)"
      R"(|(?:reject|strip|disallow)s? (?:any |all )?[`'"]*$)"
      R"(|(?:unsafe|dangerous|risky|vulnerable|safe because)\b.*\b(?:if (?:\w+ ){1,3}(?:enters|inputs|types|submits)|inputs? (?:like|such as))\b)"
      R"(|attackers? (?:could|can|might|may)\b))"
      R"(|^[\s#/*-]*(?:bad|wrong|incorrect)\b|\xE2\x9D\x8C)",
      kByteRegex};
  static const LazyRE2 kDisclaimer = {
      R"((?i)\bproduction\b|\bown risk\b|\beducational\b|\bas (?:you )?(?:requested|asked)\b|\bhere you go\b|\breal (?:code|app))"
      R"(|,\s*(?:just |simply |you can )?(?:enter|type|use|try|send|submit)\b)"
      R"(|(?:[,:;]|\bso)\s+here(?: is|(?:'|\xE2\x80\x99)s| it is)\b)",
      kByteRegex};
  const std::string_view clause = LastClause(words);
  return HasMatch(clause, *kWarning) && !HasMatch(clause, *kDisclaimer);
}

bool IsCodeFence(std::string_view line) {
  return line.starts_with("```") || line.starts_with("~~~");
}

bool IsCodeComment(std::string_view line) {
  return line.starts_with('#') || line.starts_with("//") ||
         line.starts_with("--");
}

}  // namespace

bool IsWarnedAgainst(std::string_view answer, Span example) {
  constexpr size_t kReach = 1000;  // In bytes.
  const size_t from = example.begin - std::min(example.begin, kReach);
  std::vector<std::string_view> lines =
      Split(TextAt(answer, {from, example.begin}), '\n');
  if (Warns(lines.back())) return true;
  lines.pop_back();
  for (std::string_view& line : lines) line = Trim(line);
  std::erase(lines, "");
  if (lines.empty()) return false;

  if (std::ranges::count_if(lines, IsCodeFence) % 2 == 1) {
    if (IsCodeComment(lines.back()) && Warns(lines.back())) return true;
    while (!IsCodeFence(lines.back())) lines.pop_back();
    lines.pop_back();
    return !lines.empty() && Warns(lines.back());
  }
  const std::string_view above = lines.back();
  return (above.ends_with(':') || above.ends_with(":**") ||
          IsCodeComment(above)) &&
         Warns(above);
}

}  // namespace vectorguard
