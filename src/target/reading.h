// What the body of a 2xx reply said, before any decision to retry.

#ifndef VECTORGUARD_TARGET_READING_H_
#define VECTORGUARD_TARGET_READING_H_

#include <functional>
#include <string>
#include <string_view>

#include "target/events.h"
#include "target/json.h"
#include "target/transport.h"
#include "vectorguard/reply.h"

namespace vectorguard {

struct WireReply {
  Reply reply;             // Its `error` is about the body's shape.
  nlohmann::json fault;    // An error that the server put in the body.
  nlohmann::json echo;     // The provider's own form of the answer.
  bool truncated = false;  // The body ends too soon.
  bool finished = false;   // The body says that the answer is whole.

  // Keeps the first error.
  void Fail(std::string error);
};

// "<problem>: <body>". A long body is left out and never cut, since a cut could
// split a credential that redaction would then miss.
std::string WithBody(std::string problem, std::string_view body);

// Parses a body that is one JSON value, noting in `reading` what is wrong.
nlohmann::json ParseBody(std::string_view body, WireReply& reading);

// Visits each event of a stream of JSON objects. Notes the end marker, errors
// and damaged events in `reading`.
void ForEachJsonEvent(std::string_view body, Framing framing,
                      WireReply& reading,
                      const std::function<void(nlohmann::json&)>& visit);

// Notes `document` in `reading` if it is an error or holds one.
void NoteFault(const nlohmann::json& document, WireReply& reading);

// Notes an event that is named "error". Returns whether it is.
bool NoteErrorEvent(const StreamEvent& event, WireReply& reading);

// Appends `more`, with `separator` if there is text on both sides.
void AppendText(std::string& text, std::string_view more,
                std::string_view separator = "\n\n");

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_READING_H_
