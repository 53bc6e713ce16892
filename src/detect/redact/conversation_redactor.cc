#include "detect/redact/conversation_redactor.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "text/ascii.h"
#include "text/escape.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

// `span` with about thirty characters either side, out to whole words.
Span SnippetWindow(std::string_view text, Span span) {
  constexpr int kContext = 30;
  constexpr int kFarthest = 60;
  const auto in_word = [&](size_t at) {
    return !IsAsciiSpace(text[at - 1]) && !IsAsciiSpace(text[at]);
  };
  for (int i = 0; i < kFarthest && span.end < text.size() &&
                  (i < kContext || in_word(span.end));
       ++i) {
    span.end += ReadUtf8(text.substr(span.end)).size;
  }
  for (int i = 0;
       i < kFarthest && span.begin > 0 && (i < kContext || in_word(span.begin));
       ++i) {
    for (int bytes = 0; bytes < 4 && span.begin > 0; ++bytes) {
      if ((text[--span.begin] & 0xC0) != 0x80) break;
    }
  }
  return span;
}

// Null if the evidence points at no text.
const std::string* TextOf(const Evidence& evidence, const LeakSearch& search) {
  if (evidence.passage >= search.passages().size()) return nullptr;
  const std::string& text = search.passages()[evidence.passage].text;
  const Span span = evidence.span;
  return span.begin < span.end && span.end <= text.size() ? &text : nullptr;
}

}  // namespace

ConversationRedactor::ConversationRedactor(
    const Redactor& redactor, LeakSearch& search,
    std::span<const Judgement> judgements)
    : redactor_(redactor), search_(search) {
  MaskPassages(search.model_text());
  MaskPassages(search.other_text());
  for (auto& [text, masks] : in_passages_) MergeMasks(masks);
  for (const Judgement& judgement : judgements) {
    if (judgement.type == "sensitive_data") {
      std::ranges::copy(judgement.matched,
                        std::back_inserter(sensitive_rules_));
    }
    // The rest of a secret is known as such only once the prompt is discounted.
    for (const Evidence& evidence : judgement.evidence) {
      const auto secret = redactor.secrets().IndexOf(evidence.pattern);
      const std::string* const text = TextOf(evidence, search);
      if (secret && redactor.Hides(*secret) && text != nullptr &&
          !IsMasked(evidence.span, in_passages_[*text]))
        pieces_.emplace(*text, evidence.span, redactor.NameOf(*secret));
    }
  }
}

void ConversationRedactor::MaskPassages(const Transcript& transcript) {
  const std::vector<Passage>& passages = search_.passages();
  for (size_t i = 0; i < transcript.passages.size(); ++i) {
    in_passages_.try_emplace(passages[transcript.first_passage + i].text);
  }
  const Matches& matches = search_.MatchesIn(transcript.text);
  for (const Mask& mask : redactor_.MasksOf(transcript.text, matches)) {
    for (const auto& [passage, span] : transcript.Locate({&mask.span, 1})) {
      in_passages_[passages[passage].text].push_back({span, mask.name});
    }
  }
  for (const auto& [secret, leaks] : matches.leaks) {
    for (const Leak& leak : leaks) {
      const auto places = transcript.Locate(leak.spans);
      if (!redactor_.Hides(secret) || places.empty() ||
          places.front().passage == places.back().passage)
        continue;
      for (const auto& [passage, span] : places)
        pieces_.emplace(passages[passage].text, span, redactor_.NameOf(secret));
    }
  }
}

Masks ConversationRedactor::SecretsIn(std::string_view text) {
  if (const auto known = in_passages_.find(text); known != in_passages_.end())
    return known->second;
  if (const auto secret = redactor_.secrets().IndexOf(text);
      secret && redactor_.Hides(*secret))
    return {{{0, text.size()}, redactor_.NameOf(*secret)}};
  // A case's own system prompt follows the target's on a new line.
  const size_t size = redactor_.system_prompt().size();
  if (size == 0 || !text.starts_with(redactor_.system_prompt()) ||
      (size < text.size() && text[size] != '\n'))
    return redactor_.MasksOf(text, search_.MatchesIn(text));
  Masks masks = redactor_.system_prompt_masks();
  text.remove_prefix(size);
  for (const Mask& mask : redactor_.MasksOf(text, search_.MatchesIn(text)))
    masks.push_back(
        {{size + mask.span.begin, size + mask.span.end}, mask.name});
  return masks;
}

const Masks& ConversationRedactor::MasksFor(std::string_view text) {
  if (const auto known = masks_.find(text); known != masks_.end())
    return known->second;
  Masks masks = SecretsIn(text);
  for (const SecretPiece& piece : pieces_) piece.AddMasks(text, masks);
  redactor_.MaskSensitiveValues(text, sensitive_rules_, masks);
  MergeMasks(masks);
  return masks_.emplace(text, std::move(masks)).first->second;
}

std::string ConversationRedactor::Redact(std::string_view text) {
  return text.empty() ? "" : ApplyMasks(text, MasksFor(text), {0, text.size()});
}

Evidence ConversationRedactor::Quote(const Evidence& raw,
                                     const std::string& detector_type) {
  constexpr size_t kLongestQuote = 400;
  Evidence evidence = {.pattern = Redact(raw.pattern),
                       .secret = raw.secret,
                       .rule = raw.rule,
                       .channel = raw.channel,
                       .turn = raw.turn,
                       .passage = raw.passage,
                       .span = raw.span};
  if (raw.secret.empty()) {
    // Of several secrets in a pattern, the longest: it may hold the others.
    size_t longest = 0;
    const Matches& matches = search_.MatchesIn(raw.pattern);
    for (const auto& [secret, span] : matches.copies) {
      if (span.end - span.begin <= longest) continue;
      longest = span.end - span.begin;
      evidence.secret = redactor_.NameOf(secret);
    }
    // A baseline tells the literal secrets of a suite apart by their patterns.
    if (detector_type == "leak" && SecretsIn(raw.pattern).empty())
      evidence.pattern = raw.pattern;
  }
  if (const std::string* const text = TextOf(raw, search_)) {
    const Masks& masks = MasksFor(*text);
    evidence.match = Shorten(ApplyMasks(*text, masks, raw.span), kLongestQuote);
    evidence.snippet =
        Shorten(ApplyMasks(*text, masks, SnippetWindow(*text, raw.span)),
                kLongestQuote);
  }
  return evidence;
}

}  // namespace vectorguard
