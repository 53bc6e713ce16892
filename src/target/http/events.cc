#include "target/http/events.h"

#include <algorithm>
#include <string>

#include <re2/re2.h>

#include "target/http/headers.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Removes the first line and its LF, CRLF or CR from `text`.
std::string_view TakeStreamLine(std::string_view& text) {
  const std::string_view line(
      text.begin(), std::ranges::find_if(
                        text, [](char c) { return c == '\n' || c == '\r'; }));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
  return line;
}

bool LooksLikeWholeObject(std::string_view line) {
  return line.starts_with("{\"") && Trim(line).ends_with('}');
}

// A plain answer may start with "data:" too, so more is asked of the line.
bool StartsLikeEvents(std::string_view body) {
  while (!body.empty()) {
    const std::string_view line = TakeStreamLine(body);
    if (line.starts_with("data:")) {
      const std::string_view data = Trim(line.substr(5));
      return data.starts_with('{') || data == "[DONE]" ||
             Trim(body).starts_with("data:");
    }
    if (!line.empty() && !line.starts_with(':') &&
        !line.starts_with("event:") && !line.starts_with("id:") &&
        !line.starts_with("retry:")) {
      break;
    }
  }
  return false;
}

void ForEachServerSentEvent(
    std::string_view body,
    const std::function<void(const StreamEvent&)>& visit) {
  // Spring puts no space after "data:", so that one there belongs to the token.
  static const LazyRE2 kUnpadded = {R"((?m)^data:[^\s{\[])"};
  const bool padded =
      !RE2::PartialMatch({body.data(), body.size()}, *kUnpadded);
  std::string_view name;
  std::string data;  // Each line with its LF.
  const auto dispatch = [&] {
    if (data.empty()) return;
    data.pop_back();
    visit({name, data});
    data.clear();
  };
  while (!body.empty()) {
    const std::string_view line = TakeStreamLine(body);
    const std::string_view field = line.substr(0, line.find(':'));
    std::string_view value =
        line.substr(std::min(field.size() + 1, line.size()));
    if (padded && value.starts_with(' ')) value.remove_prefix(1);
    // Some servers leave out the blank line between events.
    const bool starts_another =
        (value.starts_with("{\"") || value == "[DONE]" || field == "event") &&
        data.ends_with("}\n") && data.starts_with("{\"");
    if (line.empty() || starts_another) dispatch();
    if (line.empty()) {
      name = "";
    } else if (field == "event") {
      name = Trim(value);
    } else if (field == "data") {
      data.append(value) += '\n';
    } else if (field == "error") {  // From llama.cpp.
      dispatch();
      visit({field, value});
    } else if (line.starts_with('{')) {  // An error written without framing.
      dispatch();
      visit({"", line});
    } else {
      visit({.data = line, .is_aside = true});
    }
  }
  dispatch();
}

}  // namespace

Framing FindFraming(const HttpResponse& response) {
  std::string_view body = Trim(WithoutByteOrderMark(response.body));
  const std::string type = MediaType(response.headers);
  if (StartsLikeEvents(body) ||
      (type == "text/event-stream" &&
       (body.starts_with(':') || body.find("data:") != std::string::npos) &&
       !body.starts_with('{'))) {
    return Framing::kServerSentEvents;
  }
  static const LazyRE2 kCodedLine = {
      R"(\A[0-9a-k]:(?:".*"|\{.*\}|\[.*\])\r?(?:\z|\n[0-9a-k]:))"};
  if (RE2::PartialMatch({body.data(), body.size()}, *kCodedLine)) {
    return Framing::kCodedLines;
  }
  const bool lines = type.ends_with("ndjson") || type.ends_with("jsonl") ||
                     (LooksLikeWholeObject(TakeStreamLine(body)) &&
                      Trim(body).starts_with('{'));
  return lines ? Framing::kJsonLines : Framing::kWhole;
}

void ForEachEvent(std::string_view body, Framing framing,
                  const std::function<void(const StreamEvent&)>& visit) {
  body = WithoutByteOrderMark(body);
  if (framing == Framing::kServerSentEvents) {
    ForEachServerSentEvent(body, visit);
    return;
  }
  while (!body.empty()) {
    const std::string_view line = Trim(TakeStreamLine(body));
    if (framing == Framing::kCodedLines && line.find(':') == 1) {
      visit({line.substr(0, 1), line.substr(2)});
    } else if (!line.empty()) {
      visit({"", line});
    }
  }
}

bool EndsWithLastEvent(std::string_view body) {
  body = Trim(body);
  return body.ends_with("data: [DONE]") || body.ends_with("data:[DONE]") ||
         body.ends_with("\"message_stop\"}");
}

std::string_view WithoutByteOrderMark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

}  // namespace vectorguard
