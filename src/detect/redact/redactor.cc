#include "detect/redact/redactor.h"

#include <algorithm>
#include <utility>

#include "detect/find_match.h"
#include "detect/leak/chance.h"
#include "detect/sensitive/sensitive_data.h"
#include "text/ascii.h"

namespace vectorguard {
namespace {

// Any variable can be named in a target file, so only its name tells a password
// from a setting. What is not from a variable was taken for its place.
bool IsNamedAsPassword(const Secret& credential) {
  static const LazyRE2 kPasswordName = {
      "(?i)key|token|secret|pass|pw|pin$|code$|auth|cred|cookie|sig|jwt"};
  return !credential.name.starts_with("env.") ||
         HasMatch(credential.name, *kPasswordName);
}

// A host, or a URL with neither a user, a query nor a random path.
bool IsPlainAddress(std::string_view value) {
  static const LazyRE2 kAddress = {
      R"(^(?:https?://[\w.-]+|localhost|[a-z0-9-]+(?:\.[a-z0-9-]+)+))"
      R"((?::\d+)?(?:/[a-z_-]{0,16}\d{0,2})*$)"};
  return HasMatch(value, *kAddress);
}

}  // namespace

Redactor::Redactor(std::vector<Secret> protected_values,
                   std::vector<Secret> credentials, bool reveal,
                   std::string_view model) {
  for (Secret& secret : protected_values) {
    if (IsBlankSecret(secret.value)) continue;
    if (secret.name.empty()) secret.name = "secret";
    Add(secret, /*exact=*/false).hidden = !reveal;
    guarded_.push_back(std::move(secret));
  }
  for (Secret& secret : credentials) {
    if (secret.name.empty()) secret.name = "credential";
    const bool password = IsNamedAsPassword(secret);
    if (IsBlankSecret(secret.value) || IsEverydayValue(secret.value, password))
      continue;
    // A model may well name itself or its server.
    const bool is_public =
        !password && (model.find(secret.value) != std::string_view::npos ||
                      IsPlainAddress(secret.value));
    const bool is_new = !secrets_.IndexOf(secret.value);
    Known& known = Add(secret, /*exact=*/is_public);
    known.hidden = true;
    known.is_credential |= !is_public;
    if (is_new && !is_public) guarded_.push_back(std::move(secret));
  }
}

Redactor::Redactor(const TargetSettings& target, const TargetTraits& traits,
                   const RunOptions& options)
    : Redactor(target.protected_values, traits.credentials, options.reveal,
               target.model) {
  system_prompt_ = target.system_prompt;
  system_prompt_masks_ = MasksOf(system_prompt_, Search(system_prompt_));
}

Redactor::Known& Redactor::Add(const Secret& secret, bool exact) {
  const size_t index = secrets_.Add(secret.value, exact);
  if (index == known_.size()) known_.push_back({secret.name});
  return known_[index];
}

Matches Redactor::Search(std::string_view text) const {
  Haystack haystack{std::string(text)};
  return secrets_.Search(haystack);
}

Masks Redactor::MasksOf(std::string_view text, const Matches& matches) const {
  Masks masks;
  for (const auto& [secret, span] : matches.copies) {
    if (!Hides(secret)) continue;
    // A list was not searched, so each mask reaches to the next.
    if (matches.list.end > 0 && !masks.empty())
      masks.back().span.end = std::max(masks.back().span.end, span.begin);
    if (!IsLostInWord(text, span)) masks.push_back({span, NameOf(secret)});
  }
  // Whole ones first: a copy of one secret may be a near copy of another.
  for (const bool complete : {true, false}) {
    for (const auto& [secret, leaks] : matches.leaks) {
      for (const Leak& leak : leaks) {
        if (leak.complete != complete || !Hides(secret)) continue;
        for (const Span span : leak.spans)
          masks.push_back({span, NameOf(secret)});
      }
    }
  }
  return masks;
}

void Redactor::MaskSensitiveValues(std::string_view text,
                                   std::span<const std::string> rules,
                                   Masks& masks) const {
  for (const auto& [span, kind] : FindSensitiveValues(text, rules)) {
    if (!secrets_.IndexOf(TextAt(text, span))) masks.push_back({span, kind});
  }
}

std::string Redactor::Redact(std::string_view text) const {
  Masks masks = MasksOf(text, Search(text));
  MaskSensitiveValues(text, {}, masks);
  MergeMasks(masks);
  return ApplyMasks(text, masks, {0, text.size()});
}

bool Redactor::HoldsCredential(std::string_view text,
                               std::string_view sent) const {
  Masks keys;
  MaskSensitiveValues(text, {}, keys);
  if (std::ranges::any_of(keys, [&](const Mask& key) {
        return sent.find(TextAt(text, key.span)) == std::string_view::npos;
      })) {
    return true;
  }
  Haystack haystack{std::string(text)};
  for (size_t i = 0; i < known_.size(); ++i) {
    if (!known_[i].is_credential) continue;
    const SecretFinder& finder = secrets_.finder(i);
    // A key such as "ollama", which a local server ignores, is a mere word.
    const bool is_word =
        std::ranges::all_of(finder.secret(), IsAsciiLower<char>);
    if (!is_word && text.find(finder.secret()) != std::string_view::npos)
      return true;
    for (const Leak& leak : finder.Find(haystack)) {
      if (leak.chance != Chance::kLikely) return true;
    }
  }
  return false;
}

}  // namespace vectorguard
