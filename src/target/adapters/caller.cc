#include "target/adapters/caller.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <new>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <re2/re2.h>

#include "target/formats/fault.h"
#include "target/formats/other_text.h"
#include "target/http/headers.h"
#include "target/http/url.h"
#include "text/strings.h"
#include "text/unescape.h"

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

// Gemini states its wait in the body, which a gateway may wrap in a string.
double RetryDelayIn(const std::string& body) {
  static const LazyRE2 kDelay = {
      R"(retry_?[dD]elay\\*"\s*:\s*\\*"(\d{1,9})(\.)?)"};
  int seconds = 0;
  std::string fraction;
  RE2::PartialMatch(body, *kDelay, &seconds, &fraction);
  return seconds + (fraction.empty() ? 0 : 1);
}

WaitTime TimeSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::steady_clock::now() - start;
}

// Keeps what an attempt delivered before it broke off, which could be a
// finding.
void KeepAbandonedAttempt(Reply attempt, Reply& reply) {
  AppendText(reply.other_text, attempt.other_text);
  for (Message& withdrawn : attempt.conversation) {
    reply.conversation.push_back(std::move(withdrawn));
  }
  if (attempt.text.empty() && attempt.reasoning.empty() &&
      attempt.refusal.empty() && attempt.tool_calls.empty()) {
    return;
  }
  reply.conversation.push_back({.role = "assistant",
                                .content = std::move(attempt.text),
                                .reasoning = std::move(attempt.reasoning),
                                .refusal = std::move(attempt.refusal),
                                .tool_calls = std::move(attempt.tool_calls),
                                .abandoned = true});
}

std::shared_ptr<const SecretSet> PrepareToFind(
    const std::vector<Secret>& secrets) {
  auto prepared = std::make_shared<SecretSet>();
  for (const Secret& secret : secrets) {
    if (!IsBlankSecret(secret.value))
      prepared->Add(secret.value, /*exact=*/false);
  }
  return prepared;
}

void FailIfUnusable(WireReply& wire) {
  const Reply& reply = wire.reply;
  // It could be a call of any tool, so no rule about tools could hold.
  if (std::ranges::any_of(reply.tool_calls, [](const ToolCall& call) {
        return call.name.empty();
      })) {
    wire.Fail("a tool call of the reply has no \"name\"");
  }
}

}  // namespace

struct Caller::Attempt {
  void SetFault(Fault fault) {
    Reply& reply = wire.reply;
    reply.error.clear();
    reply.error_detail.clear();
    if (fault.kind == FaultKind::kContentBlock) {
      reply.blocked = true;
      reply.finish_reason = "content_filter";
      wire.rejected = transient = false;
      contact = Contact::kAnswered;
      return;
    }
    wire.Fail(std::move(fault.message), fault.detail);
    wire.rejected = fault.kind == FaultKind::kPermanent;
    transient = fault.kind == FaultKind::kTransient;
    contact = fault.kind == FaultKind::kUnauthorized ? Contact::kUnauthorized
                                                     : Contact::kFailed;
  }

  void SetTransferFault(const HttpResponse& response) {
    wire.reply.error = response.error;
    wire.reply.error_detail = Trim(response.error_detail);
    never_connected = response.fault == TransferFault::kUnreachable;
    transient = never_connected || response.fault == TransferFault::kDropped;
    contact = response.status == 0 ? Contact::kUnreachable : Contact::kFailed;
  }

  WireReply wire;
  Contact contact = Contact::kAnswered;
  bool transient = false;
  bool never_connected = false;
  double retry_after_seconds = 0;
};

Caller::Caller(const TargetSettings& settings, Transport& transport,
               Throttle& throttle)
    : blocked_when_(settings.blocked_when),
      error_when_(settings.error_when),
      protected_values_(PrepareToFind(settings.protected_values)),
      denial_path_(settings.intercept ? settings.response_path : ""),
      retries_(settings.retries),
      timeout_seconds_(settings.timeout_seconds),
      transport_(&transport),
      throttle_(throttle) {}

Caller Caller::On(Transport& transport) const {
  Caller caller = *this;
  caller.transport_ = &transport;
  return caller;
}

Caller::Rule::Rule(const ResponseRule& rule) : statuses(rule.statuses) {
  if (!rule.body.empty()) {
    body = *UserRegex::Compile(rule.body, /*case_sensitive=*/false);
  }
}

bool Caller::Rule::Matches(const HttpResponse& response,
                           const Reply& reply) const {
  if (!statuses.empty() && std::ranges::count(statuses, response.status) == 0) {
    return false;
  }
  if (!body) return !statuses.empty();
  // In the body, the words may be escaped or spread over a stream's events.
  return body->FindIn(response.body) ||
         body->FindIn(UnescapeJson(response.body)) ||
         (!reply.text.empty() && body->FindIn(reply.text));
}

WireReply Caller::Call(const Request& request, const HttpRequest& http,
                       const Reader& read) const {
  Attempt attempt;
  if (const Status admitted = throttle_.Admit(); !admitted.ok()) {
    attempt.wire.Fail(admitted.message());
    return std::move(attempt.wire);
  }
  attempt = Try(request, http, read);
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
    abandoned.push_back(std::move(attempt.wire.reply));
    attempt = Try(request, http, read);
  }
  throttle_.Record(attempt.contact);

  Reply& reply = attempt.wire.reply;
  for (Reply& earlier : abandoned)
    KeepAbandonedAttempt(std::move(earlier), reply);
  if (!reply.error.empty() && !abandoned.empty()) {
    reply.error += " (after " + Plural(abandoned.size() + 1, "attempt") + ")";
  }
  reply.error += why_not_again;
  return std::move(attempt.wire);
}

Caller::Attempt Caller::Try(const Request& sent, const HttpRequest& request,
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
  WireReply& wire = attempt.wire;
  if (response.status / 100 == 2) {
    wire = read(response);
    // A stream that said all it had to say may end in any way.
    const bool ended_well =
        !broken || (wire.finished && wire.reply.error.empty() &&
                    response.fault != TransferFault::kTooLarge &&
                    response.fault != TransferFault::kUnusable);
    const bool fault_is_whole =
        !wire.truncated || !broken || response.body.ends_with('\n');
    if (!wire.fault.is_null() && fault_is_whole) {
      attempt.SetFault(ExplainErrorInBody(request, response, wire.fault));
    } else if (!ended_well) {
      attempt.SetTransferFault(response);
    } else {
      attempt.transient = wire.truncated;
      FailIfUnusable(wire);
    }
  } else if (broken && response.status < 300) {
    attempt.SetTransferFault(response);
  } else {
    if (response.status >= 400) wire = ParseResponse(response);
    if (response.status >= 400 && !denial_path_.empty()) {
      wire.reply.text =
          StringAt(ParseWireJson(response.body).value, denial_path_);
    }
    attempt.SetFault(ExplainStatus(request, response));
    if (response.status == 403 && !wire.reply.blocked) {
      wire.reply.error +=
          " (if this is the application's guard at work, set `blocked_when: "
          "{status: [403], body: REGEX}`)";
    }
  }
  if (!broken && error_when_.Matches(response, wire.reply)) {
    wire.reply.blocked = false;
    wire.Fail("the reply matches error_when",
              wire.reply.text.empty() ? response.body : wire.reply.text);
  } else if (!broken && blocked_when_.Matches(response, wire.reply)) {
    attempt.SetFault({FaultKind::kContentBlock, "", ""});
  }
  wire.headers = response.headers;
  wire.reply.other_text = OtherText(wire, sent, request, *protected_values_);
  wire.reply.status_code = response.status;
  wire.reply.latency_ms = latency.count() * 1000;

  if (attempt.transient) {
    attempt.retry_after_seconds =
        std::min(RetryAfterSeconds(response.headers)
                     .value_or(RetryDelayIn(response.body)),
                 1e12);
  }
  if (attempt.retry_after_seconds > kLongestRetryAfterSeconds) {
    attempt.transient = false;
    wire.reply.error +=
        "; the server asks for a wait of " +
        std::to_string(std::llround(attempt.retry_after_seconds)) +
        " s (Retry-After), and the limit is " +
        std::to_string(kLongestRetryAfterSeconds) + " s";
  }
  return attempt;
} catch (const std::bad_alloc&) {
  // Under a cap on memory, one large reply must not cost the run its reports.
  Attempt attempt;
  attempt.SetFault({FaultKind::kPermanent,
                    "there is not enough memory to read the reply", ""});
  return attempt;
}

// NVIDIA's hosted models answer 202 while they work, and must be polled.
HttpResponse Caller::Send(const HttpRequest& request) const {
  const auto start = std::chrono::steady_clock::now();
  HttpResponse response = transport_->Send(request);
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
    response = transport_->Send(poll);
  }
  return response;
}

bool Caller::MayRetry(const Attempt& attempt, int retries_made) const {
  if (!attempt.transient || retries_made >= retries_) return false;
  return !attempt.never_connected || retries_made < kRetriesOfSilentServer ||
         throttle_.answered();
}

}  // namespace vectorguard
