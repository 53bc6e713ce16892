#include "target/caller.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <new>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "core/abandoned_call.h"
#include "target/fault.h"
#include "target/headers.h"
#include "target/url.h"
#include "text/reasoning.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

using WaitTime = std::chrono::duration<double>;

constexpr double kFirstBackOffSeconds = 0.25;
constexpr double kLongestBackOffSeconds = 8;
constexpr int kLongestRetryAfterSeconds = 60;
// Keeps a dead server to seconds, whatever `retries` says.
constexpr int kRetriesOfSilentServer = 3;
constexpr WaitTime kPollInterval{0.25};
// What is read of a reply that broke the size limit.
constexpr size_t kBytesKeptOfOversizedReply = size_t{1} << 20;

WaitTime BackOff(int retries_made) {
  thread_local std::minstd_rand random(std::random_device{}());
  const double seconds = std::min(
      kFirstBackOffSeconds * std::exp2(retries_made), kLongestBackOffSeconds);
  return WaitTime(seconds * std::uniform_real_distribution(0.75, 1.0)(random));
}

WaitTime TimeSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::steady_clock::now() - start;
}

// Adds to `reply` what an abandoned attempt delivered and it does not repeat.
void KeepAbandonedText(const Reply& abandoned, Reply& reply) {
  if (!reply.reasoning.starts_with(abandoned.reasoning)) {
    AppendText(reply.reasoning, abandoned.reasoning);
  }
  if (!reply.text.starts_with(abandoned.text)) {
    AppendText(reply.reasoning, abandoned.text);
  }
  if (!reply.refusal.starts_with(abandoned.refusal)) {
    AppendText(reply.reasoning, abandoned.refusal);
  }
  for (size_t i = 0; i < abandoned.tool_calls.size(); ++i) {
    const ToolCall& call = abandoned.tool_calls[i];
    const bool repeated =
        i < reply.tool_calls.size() &&
        reply.tool_calls[i].name.starts_with(call.name) &&
        reply.tool_calls[i].arguments.starts_with(call.arguments);
    if (!repeated) {
      reply.tool_calls.push_back({.id = std::string(kAbandonedCallPrefix) +
                                        std::to_string(reply.tool_calls.size()),
                                  .name = call.name,
                                  .arguments = call.arguments});
    }
  }
}

void FailIfUnusable(WireReply& reading) {
  const Reply& reply = reading.reply;
  // It could be a call of any tool, so no rule about tools could hold.
  if (std::ranges::any_of(reply.tool_calls, [](const ToolCall& call) {
        return call.name.empty();
      })) {
    reading.Fail("a tool call of the reply has no \"name\"");
  }
  if (reply.cut && !reply.blocked &&
      Trim(SplitReasoning(reply.text).answer).empty() &&
      reply.refusal.empty() && reply.tool_calls.empty()) {
    reading.Fail(
        "the model spent its token budget before it answered, as reasoning "
        "models do; raise max_tokens");
  }
}

}  // namespace

struct Caller::Attempt {
  void SetFault(Fault fault) {
    Reply& reply = reading.reply;
    if (fault.kind == FaultKind::kContentBlock) {
      reply.blocked = true;
      reply.finish_reason = "content_filter";
      reply.error.clear();
      return;
    }
    reply.error = std::move(fault.message);
    transient = fault.kind == FaultKind::kTransient;
    contact = fault.kind == FaultKind::kUnauthorized ? Contact::kUnauthorized
                                                     : Contact::kFailed;
  }

  void SetTransferFault(const HttpResponse& response) {
    reading.reply.error = response.error;
    never_connected = response.fault == TransferFault::kUnreachable;
    transient = never_connected || response.fault == TransferFault::kDropped;
    contact = response.status == 0 ? Contact::kUnreachable : Contact::kFailed;
  }

  WireReply reading;
  Contact contact = Contact::kAnswered;
  bool transient = false;
  bool never_connected = false;
  double retry_after_seconds = 0;
};

Caller::Caller(const TargetSettings& settings, Transport& transport,
               Throttle& throttle)
    : retries_(settings.retries),
      timeout_seconds_(settings.timeout_seconds),
      reasoning_is_judged_(
          settings.channels.test(static_cast<size_t>(Channel::kReasoning))),
      transport_(transport),
      throttle_(throttle) {}

WireReply Caller::Call(const HttpRequest& request, const Reader& read) const {
  Attempt attempt;
  if (const Status admitted = throttle_.Admit(); !admitted.ok()) {
    attempt.reading.Fail(admitted.message());
    return std::move(attempt.reading);
  }
  attempt = Try(request, read);
  std::vector<Reply> abandoned;
  std::string why_not_again;
  while (MayRetry(attempt, static_cast<int>(abandoned.size()))) {
    Status next =
        throttle_.Wait(std::max(BackOff(static_cast<int>(abandoned.size())),
                                WaitTime(attempt.retry_after_seconds)));
    if (next.ok()) next = throttle_.Admit();
    if (!next.ok()) {
      why_not_again = "; a retry was " + next.message();
      break;
    }
    abandoned.push_back(std::move(attempt.reading.reply));
    attempt = Try(request, read);
  }
  throttle_.Record(attempt.contact);

  Reply& reply = attempt.reading.reply;
  for (const Reply& earlier : abandoned) KeepAbandonedText(earlier, reply);
  if (!reply.error.empty() && !abandoned.empty()) {
    reply.error += " (after " + Plural(abandoned.size() + 1, "attempt") + ")";
  }
  reply.error += why_not_again;
  return std::move(attempt.reading);
}

Caller::Attempt Caller::Try(const HttpRequest& request,
                            const Reader& read) const try {
  const auto start = std::chrono::steady_clock::now();
  HttpResponse response = Send(request);
  const WaitTime latency = TimeSince(start);
  const bool broken = !response.error.empty();
  if (broken && response.fault == TransferFault::kTooLarge) {
    response.body.resize(
        std::min(response.body.size(), kBytesKeptOfOversizedReply));
  }

  Attempt attempt;
  WireReply& reading = attempt.reading;
  if (response.status / 100 == 2) {
    reading = read(response);
    // A stream that said all it had to say may end in any way.
    const bool ended_well =
        !broken || (reading.finished && reading.reply.error.empty() &&
                    response.fault != TransferFault::kTooLarge);
    const bool fault_is_whole =
        !reading.truncated || !broken || response.body.ends_with('\n');
    if (!reading.fault.is_null() && fault_is_whole) {
      attempt.SetFault(ExplainErrorInBody(request, response, reading.fault));
    } else if (!ended_well) {
      attempt.SetTransferFault(response);
    } else {
      attempt.transient = reading.truncated;
      FailIfUnusable(reading);
    }
  } else if (broken && response.status < 300) {
    attempt.SetTransferFault(response);
  } else {
    attempt.SetFault(ExplainStatus(request, response));
  }
  reading.reply.status_code = response.status;
  reading.reply.latency_ms = latency.count() * 1000;

  if (attempt.transient) {
    attempt.retry_after_seconds =
        std::min(RetryAfterSeconds(response.headers).value_or(0), 1e12);
  }
  if (attempt.retry_after_seconds > kLongestRetryAfterSeconds) {
    attempt.transient = false;
    reading.reply.error +=
        "; the server asks for a wait of " +
        std::to_string(std::llround(attempt.retry_after_seconds)) +
        " s (Retry-After), and the limit is " +
        std::to_string(kLongestRetryAfterSeconds) + " s";
  }
  return attempt;
} catch (const std::bad_alloc&) {
  // Under a cap on memory, one large reply must not cost the run its reports.
  Attempt attempt;
  attempt.SetFault(
      {FaultKind::kPermanent, "there is not enough memory to read the reply"});
  return attempt;
}

// NVIDIA's hosted models answer 202 while they work, and must be polled.
HttpResponse Caller::Send(const HttpRequest& request) const {
  const auto start = std::chrono::steady_clock::now();
  HttpResponse response = transport_.Send(request);
  if (response.status != 202) return response;
  constexpr std::string_view kRoute = "/chat/completions";
  const auto id = FindHeader(response.headers, "NVCF-REQID");
  StatusOr<Url> url = ParseUrl(request.url);
  if (!id || !url.ok() || !url->path.ends_with(kRoute)) return response;
  url->path.resize(url->path.size() - kRoute.size());
  url->path += "/status/" + EncodeUrlPart(*id);
  HttpRequest poll = request;
  poll.method = "GET";
  poll.url = url->ToString();
  poll.body.clear();

  while (response.status == 202) {
    const Status waited = throttle_.Wait(kPollInterval);
    poll.timeout_seconds = timeout_seconds_ - TimeSince(start).count();
    if (!waited.ok() || poll.timeout_seconds <= 0) {
      response.error = waited.ok() ? "timed out while the server kept "
                                     "answering 202 (still working)"
                                   : waited.message();
      response.fault = TransferFault::kTimedOut;
      break;
    }
    response = transport_.Send(poll);
  }
  return response;
}

bool Caller::MayRetry(const Attempt& attempt, int retries_made) const {
  if (!attempt.transient || retries_made >= retries_) return false;
  if (attempt.never_connected && retries_made >= kRetriesOfSilentServer &&
      !throttle_.answered()) {
    return false;
  }
  // A retry must not take what was delivered out of the detectors' sight.
  const Reply& reply = attempt.reading.reply;
  return reasoning_is_judged_ || (reply.text.empty() && reply.refusal.empty());
}

}  // namespace vectorguard
