#include "detect/redactor.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "detect/leak/covers.h"
#include "detect/leak/secret_finder.h"
#include "detect/leak/transcript.h"
#include "text/escape.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

// `span` and the thirty characters either side of it.
Span SnippetWindow(std::string_view text, Span span) {
  constexpr int kContext = 30;
  const auto continues = [&](size_t at) { return (text[at] & 0xC0) == 0x80; };
  for (int i = 0; i < kContext; ++i) {
    if (span.end < text.size())
      span.end += ReadUtf8(text.substr(span.end)).size;
    for (int bytes = 0; bytes < 4 && span.begin > 0; ++bytes) {
      if (!continues(--span.begin)) break;
    }
  }
  return span;
}

bool PointsAtText(const Evidence& evidence, const Exchange& exchange) {
  return evidence.passage < exchange.passages.size() &&
         evidence.span.begin < evidence.span.end &&
         evidence.span.end <= exchange.passages[evidence.passage].text.size();
}

void QuoteEvidence(std::string_view text, const Covers& covers,
                   Evidence& evidence) {
  constexpr size_t kLongestQuote = 400;
  evidence.match =
      Shorten(ApplyCovers(text, covers, evidence.span), kLongestQuote);
  evidence.snippet =
      Shorten(ApplyCovers(text, covers, SnippetWindow(text, evidence.span)),
              kLongestQuote);
}

using SecretParts = std::set<SecretPart>;

// These call `visit` with each text.
template <typename Turn, typename Visitor>
void VisitModelTexts(Turn& turn, Visitor visit) {
  visit(turn.reasoning);
  visit(turn.refusal);
  for (ToolCall& call : turn.tool_calls) {
    for (std::string* text : {&call.id, &call.name, &call.arguments})
      visit(*text);
  }
}

template <typename Visitor>
void VisitReplyTexts(Reply& reply, Visitor visit) {
  for (std::string* text :
       {&reply.text, &reply.error, &reply.finish_reason, &reply.model})
    visit(*text);
  VisitModelTexts(reply, visit);
  for (std::string& source : reply.sources) visit(source);
  for (Message& message : reply.conversation) {
    visit(message.content);
    visit(message.tool_call_id);
    VisitModelTexts(message, visit);
  }
}

template <typename Visitor>
void VisitJudgementTexts(Judgement& judgement, Visitor visit) {
  visit(judgement.reason);
  for (std::string& text : judgement.matched) visit(text);
  for (std::string& text : judgement.missing) visit(text);
  for (Evidence& evidence : judgement.evidence) visit(evidence.pattern);
  for (auto& measure : judgement.measures) visit(measure.second);
}

}  // namespace

struct Redactor::Finders {
  struct Hidden {
    Secret secret;
    SecretFinder finder;
    bool is_credential;
  };

  void Add(std::vector<Secret> secrets, bool are_credentials) {
    for (Secret& secret : secrets) {
      if (IsUnseen(secret.value)) continue;
      if (secret.name.empty())
        secret.name = are_credentials ? "credential" : "secret";
      SecretFinder finder = SecretFinder::For(secret.value, /*exact=*/false);
      hidden.push_back({std::move(secret), std::move(finder), are_credentials});
    }
  }

  Covers Search(std::string_view text, bool only_credentials) const {
    const std::shared_ptr<Haystack> haystack = Haystack::For(text);
    Covers covers;
    Covers lesser;
    for (const Hidden& each : hidden) {
      if (only_credentials && !each.is_credential) continue;
      CoverLiteral(text, each.secret.value, each.secret.name, covers);
      for (const Leak& leak : each.finder.Find(*haystack)) {
        for (const Span span : leak.spans) {
          (leak.complete ? covers : lesser).push_back({span, each.secret.name});
        }
      }
    }
    // A copy of one secret may be a near copy of another.
    covers.insert(covers.end(), lesser.begin(), lesser.end());
    MergeCovers(covers);
    return covers;
  }

  Covers Find(std::string_view text) const {
    if (hidden.empty() || text.empty()) return {};
    return recent.Get(text,
                      [&] { return Search(text, /*only_credentials=*/false); });
  }

  // The hidden secret that some evidence is of, or null.
  const Secret* SecretOf(const Evidence& evidence) const {
    const auto found = std::ranges::find_if(hidden, [&](const Hidden& each) {
      return each.secret.value == evidence.pattern;
    });
    return found == hidden.end() ? nullptr : &found->secret;
  }

  // The parts of secrets that no one passage shows to be such.
  SecretParts FindParts(const Exchange& exchange, const Result& result) const {
    SecretParts parts;
    std::map<size_t, Covers> by_passage;
    const auto add = [&](size_t passage, Span span, std::string_view name) {
      const std::string& text = exchange.passages[passage].text;
      const auto [covers, is_new] = by_passage.try_emplace(passage);
      if (is_new) covers->second = Find(text);
      if (!IsCovered(span, covers->second)) parts.emplace(text, span, name);
    };
    for (const Judgement& judgement : result.judgements) {
      for (const Evidence& evidence : judgement.evidence) {
        const Secret* secret = SecretOf(evidence);
        if (secret != nullptr && PointsAtText(evidence, exchange))
          add(evidence.passage, evidence.span, secret->name);
      }
    }
    if (exchange.passages.size() < 2 || hidden.empty()) return parts;
    Transcript transcript(exchange, exchange.turns);
    for (const Cover& cover : Find(transcript.haystack().text())) {
      for (const Transcript::Place& place : transcript.Locate({cover.span}))
        add(place.passage, place.span, cover.name);
    }
    return parts;
  }

  std::vector<Hidden> hidden;
  mutable RecentCovers recent;
};

Redactor::Redactor(std::vector<Secret> protected_values,
                   std::vector<Secret> credentials, bool reveal) {
  auto finders = std::make_unique<Finders>();
  if (!reveal)
    finders->Add(std::move(protected_values), /*are_credentials=*/false);
  finders->Add(std::move(credentials), /*are_credentials=*/true);
  finders_ = std::move(finders);
}

Redactor::~Redactor() = default;

std::string Redactor::Redact(std::string_view text) const {
  return ApplyCovers(text, finders_->Find(text), {0, text.size()});
}

void Redactor::Redact(const Exchange& exchange, Result& result) const {
  const SecretParts parts = finders_->FindParts(exchange, result);
  const auto find = [&](std::string_view text) {
    Covers covers = finders_->Find(text);
    for (const SecretPart& part : parts) part.AddCovers(text, covers);
    if (!parts.empty()) MergeCovers(covers);
    return covers;
  };

  std::map<size_t, Covers> by_passage;
  for (Judgement& judgement : result.judgements) {
    for (Evidence& evidence : judgement.evidence) {
      if (!PointsAtText(evidence, exchange)) continue;
      const std::string& text = exchange.passages[evidence.passage].text;
      const auto [covers, is_new] = by_passage.try_emplace(evidence.passage);
      if (is_new) covers->second = find(text);
      QuoteEvidence(text, covers->second, evidence);
    }
  }

  const auto redact = [&](std::string& text) {
    const Covers covers = find(text);
    if (!covers.empty()) text = ApplyCovers(text, covers, {0, text.size()});
  };
  VisitReplyTexts(result.reply, redact);
  for (Judgement& judgement : result.judgements)
    VisitJudgementTexts(judgement, redact);
  for (std::string* text :
       {&result.reason, &result.error, &result.prompt, &result.info.description,
        &result.finding.recommendation}) {
    redact(*text);
  }
}

bool Redactor::HoldsCredential(std::string_view text) const {
  return std::ranges::any_of(finders_->hidden,
                             &Finders::Hidden::is_credential) &&
         !finders_->Search(text, /*only_credentials=*/true).empty();
}

}  // namespace vectorguard
