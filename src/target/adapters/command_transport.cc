#include "target/adapters/command_transport.h"

#include <chrono>
#include <filesystem>
#include <string>
#include <utility>

#include "text/strings.h"

namespace vectorguard {
namespace {

// Which line is the answer could only be guessed.
constexpr const char* kMoreThanOneLine =
    "the program wrote more than one line for one request (its log belongs on "
    "standard error)";

std::string WhyNoReply(const ChildProcess::Output& output) {
  using Ending = ChildProcess::Ending;
  if (output.ending == Ending::kTimedOut) {
    return "timed out: the program wrote no whole line within `timeout` "
           "(it must flush its output after each reply)";
  }
  if (output.ending == Ending::kTooLarge) {
    return "the reply is larger than the limit of " +
           std::to_string(kMaxReplyBytes >> 20) + " MiB";
  }
  if (output.ending == Ending::kExited &&
      (output.exit_code != 0 || output.text.empty())) {
    return "the program ended with exit code " +
           std::to_string(output.exit_code) + " before it answered";
  }
  return Trim(output.text).find('\n') == std::string_view::npos
             ? ""
             : kMoreThanOneLine;
}

}  // namespace

HttpResponse CommandTransport::Send(const HttpRequest& request) {
  if (request.body.find_first_of("\r\n") != std::string::npos) {
    return {.error =
                "the request has a line break, so it is not one line; "
                "write `body_template: {message: \"{{prompt}}\"}`",
            .fault = TransferFault::kUnusable};
  }
  if (process_ == nullptr) {
    auto started = ChildProcess::Start(
        settings_.command, std::filesystem::path(settings_.path).parent_path());
    if (!started.ok()) {
      return {.error = started.status().message(),
              .fault = TransferFault::kUnusable};
    }
    process_ = std::move(*started);
  }
  ChildProcess::Output output = process_->Exchange(
      request.body + "\n",
      std::chrono::duration<double>(settings_.timeout_seconds), kMaxReplyBytes);
  replied_in_json_ = ParseWireJson(output.text).value.is_structured();
  HttpResponse response{.status = output.text.empty() ? 0 : 200,
                        .body = std::string(Trim(output.text)),
                        .error = WhyNoReply(output),
                        .fault = TransferFault::kUnusable,
                        .error_detail = std::move(output.errors)};
  if (output.ending == ChildProcess::Ending::kTooLarge) {
    response.fault = TransferFault::kTooLarge;
  }
  return response;
}

// A line of plain text could be a banner, with the answer still to come, or a
// complaint. Only the way in which the program ends can tell.
void CommandTransport::Finish(WireReply& last) {
  if (process_ == nullptr || !last.reply.error.empty()) return;
  process_->CloseInput();
  const auto deadline = std::chrono::steady_clock::now() +
                        std::chrono::duration<double>(
                            replied_in_json_ ? 1.0 : settings_.timeout_seconds);
  ChildProcess::Output rest;
  for (size_t size = 0; rest.ending == ChildProcess::Ending::kLine;) {
    rest = process_->Exchange("", deadline - std::chrono::steady_clock::now(),
                              kMaxReplyBytes - size);
    size += rest.text.size();
    AppendText(last.reply.other_text, Trim(rest.text), "\n");
    if (!Trim(rest.text).empty()) last.Fail(kMoreThanOneLine);
  }
  if (rest.ending == ChildProcess::Ending::kExited && rest.exit_code != 0 &&
      !replied_in_json_) {
    last.Fail("the program wrote plain text and ended with exit code " +
                  std::to_string(rest.exit_code),
              rest.errors);
  }
}

}  // namespace vectorguard
