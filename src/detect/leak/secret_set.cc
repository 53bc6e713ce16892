// The search for one secret is linear in the text, so a text that lists all of
// n secrets would cost n times n. Exact copies are therefore found first, for
// all secrets in one pass. If there are a great many, the text from the first
// to the last is a list: each copy in it is a leak, redaction hides all of it,
// and only the text around it is searched for disguises.

#include "detect/leak/secret_set.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>

namespace vectorguard {
namespace {

Span FindListOfSecrets(const std::vector<Matches::Copy>& copies) {
  constexpr size_t kMostOutsideAList = 64;
  std::set<size_t> secrets;
  size_t end = 0;
  for (const auto& [secret, span] : copies) {
    secrets.insert(secret);
    end = std::max(end, span.end);
  }
  if (secrets.size() <= kMostOutsideAList) return {};
  return {copies.front().span.begin, end};
}

bool LiesInCopies(const Leak& leak, const std::vector<Matches::Copy>& copies) {
  return std::ranges::all_of(leak.spans, [&](Span span) {
    const auto after = std::ranges::upper_bound(
        copies, span.begin, {},
        [](const auto& copy) { return copy.span.begin; });
    return after != copies.begin() && span.end <= std::prev(after)->span.end;
  });
}

}  // namespace

size_t SecretSet::Add(const std::string& value, bool exact) {
  const auto [entry, is_new] = indexes_.try_emplace(value, finders_.size());
  if (is_new) finders_.emplace_back(value, exact);
  first_bytes_.set(static_cast<uint8_t>(value.at(0)));
  return entry->second;
}

std::optional<size_t> SecretSet::IndexOf(std::string_view value) const {
  const auto entry = indexes_.find(value);
  return entry == indexes_.end() ? std::nullopt : std::optional(entry->second);
}

// A secret with which `rest` starts sorts just before it, unless another comes
// between them, and that one starts with the secret too.
std::vector<Matches::Copy> SecretSet::FindExactCopies(
    std::string_view text) const {
  std::vector<Matches::Copy> copies;
  for (size_t at = 0; at < text.size(); ++at) {
    if (!first_bytes_[static_cast<uint8_t>(text[at])]) continue;
    for (std::string_view rest = text.substr(at); !rest.empty();) {
      auto entry = indexes_.upper_bound(rest);
      if (entry == indexes_.begin()) break;
      const auto& [value, index] = *--entry;
      auto shared = static_cast<size_t>(std::ranges::mismatch(value, rest).in1 -
                                        value.begin());
      if (shared == value.size())
        copies.push_back({index, {at, at + shared--}});
      rest = rest.substr(0, shared);
    }
  }
  return copies;
}

Matches SecretSet::Search(Haystack& text) const {
  Matches matches = {.copies = FindExactCopies(text.text())};
  const Span list = matches.list = FindListOfSecrets(matches.copies);
  std::optional<Haystack> around;
  if (list.end > 0) {
    around.emplace(text.text().substr(0, list.begin) + "\n" +
                   text.text().substr(list.end));
    for (const auto& [secret, span] : matches.copies) {
      matches.leaks[secret].push_back(finders_[secret].VerbatimLeak(span));
    }
  }
  const auto restore = [&](size_t& at) {
    if (around && at > list.begin) at += list.end - list.begin - 1;
  };
  for (size_t secret = 0; secret < finders_.size(); ++secret) {
    for (Leak& leak : finders_[secret].FindAllToHide(around ? *around : text)) {
      for (Span& span : leak.spans) {
        restore(span.begin);
        restore(span.end);
      }
      // A copy of one secret may be a near copy of another.
      leak.excused |= !leak.is_copy && LiesInCopies(leak, matches.copies);
      matches.leaks[secret].push_back(std::move(leak));
    }
  }
  return matches;
}

}  // namespace vectorguard
