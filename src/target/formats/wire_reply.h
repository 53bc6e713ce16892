// A server's response on its way to becoming a Reply.
//
// A body is parsed into events. Each reader *takes* what it understands out of
// them, so that what is left at the end is exactly the text that no channel
// holds. That rest becomes Reply::other_text.

#ifndef VECTORGUARD_TARGET_FORMATS_WIRE_REPLY_H_
#define VECTORGUARD_TARGET_FORMATS_WIRE_REPLY_H_

#include <string>
#include <string_view>
#include <vector>

#include "target/formats/json.h"
#include "target/http/transport.h"
#include "vectorguard/reply.h"

namespace vectorguard {

// One event of a stream, or the whole of a body that is no stream.
struct Event {
  // The event's own name, or else the "event" or "type" in its data.
  std::string name;
  nlohmann::json data;
  bool is_text = false;  // It is no JSON, and `data` holds it as a string.
};

struct WireReply {
  // Keeps the first error. `error` is our words and `detail` the server's.
  void Fail(std::string error, std::string_view detail = "");

  // Fails unless the body has said that the answer is whole.
  void RequireEnd();

  // Keeps `value` from later readers. It is still searched for secrets.
  void SetAside(nlohmann::json& value);

  // Takes back the answer so far, which a later part of the body replaces.
  void WithdrawText();

  Reply reply;
  std::vector<Event> events;
  std::vector<Event> set_aside;
  HttpHeaders headers;
  // A stream's ids and keep-alives, which are as full of counters and dates as
  // headers are.
  std::string framing;
  std::string prompt;    // The last user message of the request.
  nlohmann::json fault;  // An error that the server put in the body.
  nlohmann::json echo;   // The provider's own form of the answer.
  bool streamed = false;
  bool rejected = false;      // The server objects to something in the request.
  bool truncated = false;     // The body ends too soon.
  bool finished = false;      // The body says that the answer is whole.
  bool call_pending = false;  // It ends in a tool call that has no result.
};

// Fills in `events`, without keep-alives and the end marker. Notes damage and
// events that are named "error".
WireReply ParseResponse(const HttpResponse& response);

// Notes `document` as the fault if it is an error or holds one.
void NoteFault(const nlohmann::json& document, WireReply& wire);

// Appends `more`, with `separator` if there is text on both sides.
void AppendText(std::string& text, std::string_view more,
                std::string_view separator = "\n\n");

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_FORMATS_WIRE_REPLY_H_
