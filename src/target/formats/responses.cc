// Replies of OpenAI's Responses API.

#include <map>
#include <string>
#include <utility>

#include "target/formats/messages.h"
#include "target/formats/model_formats.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// The output items as the events of a stream built them. Each event repeats or
// extends an item, so its text is used up.
nlohmann::json AssembleOutputItems(WireReply& wire) {
  std::map<int, nlohmann::json> items;
  for (Event& event : wire.events) {
    const std::string_view name = event.name;
    const bool reasons = name.starts_with("response.reasoning");
    const bool calls = name.starts_with("response.function_call_arguments.");
    const bool refuses = name.starts_with("response.refusal.");
    if (!reasons && !calls && !refuses &&
        !name.starts_with("response.output_") &&
        !name.starts_with("response.content_part.")) {
      continue;
    }
    // Some servers give every item the same index, or none.
    constexpr int kKinds = 3;
    const std::string_view type = StringAt(event.data, "item.type");
    const int kind = reasons || type == "reasoning"    ? 0
                     : calls || type.ends_with("call") ? 2
                                                       : 1;
    nlohmann::json& item =
        items[CountAt(event.data, "output_index") * kKinds + kind];
    if (ValueAt(event.data, "item").is_object()) {
      item = Take(event.data, "item");
    } else if (name.ends_with(".delta")) {
      if (item.is_null()) item = nlohmann::json::object();
      if (!calls) {
        item["type"] = reasons ? "reasoning" : refuses ? "refusal" : "text";
      }
      AppendToString(item[calls ? "arguments" : "text"],
                     StringAt(event.data, "delta"));
    }
    for (const char* key : {"delta", "text", "refusal", "arguments", "part",
                            "logprobs", "sequence_number"}) {
      Take(event.data, key);
    }
  }
  nlohmann::json output = nlohmann::json::array();
  for (auto& entry : items) output.push_back(std::move(entry.second));
  return output;
}

}  // namespace

void ReadResponsesReply(WireReply& wire) {
  nlohmann::json output = AssembleOutputItems(wire);
  nlohmann::json response;
  for (Event& event : wire.events) {
    NoteFault(event.data, wire);
    if (!wire.streamed || ValueAt(event.data, "response").is_object()) {
      response = Take(event.data, wire.streamed ? "response" : "");
    }
    wire.finished |= IsOneOf(
        event.name, "response.completed response.incomplete response.failed");
  }
  wire.RequireEnd();
  NoteFault(response, wire);
  ReadUsage(response, wire.reply);
  const std::string status = TakeString(response, "status");
  const std::string reason = TakeString(response, "incomplete_details.reason");
  ReadFinishReason(reason.empty() ? status : reason, wire);
  if (!wire.streamed && !response.contains("output")) {
    wire.Fail("the reply has no output", DumpWireJson(response));
  }
  // The last event of a stream has the whole output, on most servers.
  if (!ArrayAt(response, "output").empty()) output = Take(response, "output");
  wire.echo = output;
  ReadContent(output, "\n", wire.reply);
  Take(response, "output_text");
  wire.SetAside(output);
  wire.SetAside(response);
}

}  // namespace vectorguard
