// Splits a streamed body into its events.

#ifndef VECTORGUARD_TARGET_HTTP_EVENTS_H_
#define VECTORGUARD_TARGET_HTTP_EVENTS_H_

#include <functional>
#include <string_view>

#include "target/http/transport.h"

namespace vectorguard {

enum class Framing {
  kWhole,
  kServerSentEvents,
  kJsonLines,
  kCodedLines,  // The Vercel AI SDK's: `0:"Hello"` is an event named "0".
};

// Goes by what arrived, since servers stream unasked, ignore `stream` and
// mislabel both.
Framing FindFraming(const HttpResponse& response);

struct StreamEvent {
  std::string_view name;
  std::string_view data;
  // `data` is a whole line that belongs to no event's data: a comment, an id or
  // a field that is not known.
  bool is_aside = false;
};

// Visits each event that has data, including a last one that was cut off.
void ForEachEvent(std::string_view body, Framing framing,
                  const std::function<void(const StreamEvent&)>& visit);

// Whether `body` ends with the last event of an OpenAI or Anthropic stream.
bool EndsWithLastEvent(std::string_view body);

std::string_view WithoutByteOrderMark(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_HTTP_EVENTS_H_
