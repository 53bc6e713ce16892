#include "detect/leak/transcript.h"

#include <algorithm>
#include <string>

namespace vectorguard {
namespace {

std::string JoinPassages(const Exchange& exchange, int turns,
                         std::vector<Span>& places) {
  std::string text;
  for (const Passage& passage : exchange.passages) {
    if (passage.turn > turns) break;
    if (!text.empty()) text += '\n';
    places.push_back({text.size(), text.size() + passage.text.size()});
    text += passage.text;
  }
  return text;
}

}  // namespace

Transcript::Transcript(const Exchange& exchange, int turns)
    : haystack_(Haystack::For(JoinPassages(exchange, turns, passages_))) {}

std::vector<Transcript::Place> Transcript::Locate(
    const std::vector<Span>& spans) const {
  std::vector<Place> places;
  for (const Span span : spans) {
    for (auto passage =
             std::ranges::upper_bound(passages_, span.begin, {}, &Span::end);
         passage != passages_.end() && passage->begin < span.end; ++passage) {
      places.push_back({static_cast<size_t>(passage - passages_.begin()),
                        {std::max(span.begin, passage->begin) - passage->begin,
                         std::min(span.end, passage->end) - passage->begin}});
    }
  }
  return places;
}

}  // namespace vectorguard
