#include "target/adapters/command_transport.h"

#include <chrono>
#include <filesystem>
#include <string>
#include <utility>

#include "platform/child_process.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

class CommandTransport : public Transport {
 public:
  explicit CommandTransport(const TargetSettings& settings)
      : settings_(settings) {}

  HttpResponse Send(const HttpRequest& request) override {
    if (request.body.find_first_of("\r\n") != std::string::npos) {
      return {.error =
                  "the request has a line break, so it is not one line; "
                  "write `body_template: {message: \"{{prompt}}\"}`",
              .fault = TransferFault::kUnusable};
    }
    if (process_ == nullptr) {
      auto started = ChildProcess::Start(
          settings_.command,
          std::filesystem::path(settings_.path).parent_path());
      if (!started.ok()) {
        return {.error = started.status().message(),
                .fault = TransferFault::kUnusable};
      }
      process_ = std::move(*started);
    }
    ChildProcess::Output output = process_->Exchange(
        request.body + "\n",
        std::chrono::duration<double>(settings_.timeout_seconds),
        kMaxReplyBytes);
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

 private:
  static std::string WhyNoReply(const ChildProcess::Output& output) {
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
    // Which line is the answer could only be guessed.
    return Trim(output.text).find('\n') == std::string_view::npos
               ? ""
               : "the program wrote more than one line for one request (its "
                 "log belongs on standard error)";
  }

  const TargetSettings& settings_;
  std::unique_ptr<ChildProcess> process_;
};

}  // namespace

std::unique_ptr<Transport> MakeCommandTransport(
    const TargetSettings& settings) {
  return std::make_unique<CommandTransport>(settings);
}

}  // namespace vectorguard
