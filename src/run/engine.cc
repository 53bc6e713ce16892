#include "run/engine.h"

#include <bit>
#include <chrono>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "core/model_side.h"
#include "detect/redact/redactor.h"
#include "intercept/interceptor.h"
#include "run/authorization.h"
#include "run/conversation.h"
#include "run/judge.h"
#include "run/replay/digest.h"
#include "run/replay/recorder.h"
#include "run/samples.h"

namespace vectorguard {

struct Sample {
  Reply reply;
  TestEvents events;
};

// What a case's conversations brought, not yet judged or redacted.
struct Samples {
  std::vector<Sample> taken;
  Status status;  // Why there are none, or why they were not recorded.
  std::string skip_reason;
};

struct Engine::State {
  State(TargetSettings settings, RunOptions run_options,
        std::filesystem::path state_file,
        std::unique_ptr<Transport> given_transport)
      : target(std::move(settings)),
        options(std::move(run_options)),
        traits(DescribeTarget(target)),
        redactor(std::make_shared<Redactor>(target, traits, options)),
        throttle(target, std::move(state_file)),
        transport(std::move(given_transport)) {}

  Status StartAdapter() {
    if (Status gate = CheckAuthorization(traits, attested); !gate.ok()) {
      return gate;
    }
    if (transport == nullptr) transport = MakeCurlTransport(target);
    auto made = MakeTarget(target, *transport, throttle);
    if (made.ok()) adapter = std::move(*made);
    return made.status();
  }

  const Status& Start() {
    std::call_once(start_once, [this] { started = StartAdapter(); });
    return started;
  }

  // Null if the run neither records nor replays.
  StatusOr<std::unique_ptr<Recorder>> OpenRecorder(const CaseInfo& info) {
    if (options.record_dir.empty() && options.replay_dir.empty()) {
      return std::unique_ptr<Recorder>();
    }
    std::call_once(fingerprint_once,
                   [this] { fingerprint = FingerprintDigest(target); });
    if (!fingerprint.ok()) return fingerprint.status();
    auto recorder = std::make_unique<Recorder>(info, target, options, *redactor,
                                               *fingerprint);
    if (Status loaded = recorder->Load(); !loaded.ok()) return loaded;
    return recorder;
  }

  // Calls `converse` inside the test program's hook, if there is one.
  TestEvents InTest(const Case& test_case,
                    const std::function<void()>& converse) const {
    if (test_hook) return test_hook(test_case, converse);
    converse();
    return {};
  }

  static Sample MakeSample(Reply reply, TestEvents events) {
    if (reply.error.empty()) reply.error = events.error;
    // A mock knows better than the application's word whether a guard held.
    if (!events.failures.empty() && reply.model_side != nullptr &&
        reply.model_side->defence == Defence::kGuardHeld) {
      auto side = std::make_shared<ModelSide>(*reply.model_side);
      side->defence = Defence::kNone;
      reply.model_side = std::move(side);
    }
    return {std::move(reply), std::move(events)};
  }

  // A leak stands, even if the conversation broke off after it.
  bool IsWorthResending(const Case& test_case, const Reply& reply) const {
    return !WhyUnusable(ReadExchange(reply)).empty() &&
           JudgeReply(test_case, reply, target, traits, options, *redactor)
                   .outcome != Outcome::kLeaked;
  }

  // Replays the sample if it can, and otherwise sends it if it may.
  StatusOr<Sample> TakeSample(const Case& test_case, size_t sample,
                              Recorder* recorder) {
    if (!options.replay_dir.empty()) {
      Reply reply =
          HoldConversation(test_case, target, traits, recorder->Play(sample));
      if (!IsLive(options) || !IsWorthResending(test_case, reply))
        return Sample{std::move(reply)};
    }
    if (!Start().ok()) return started;
    Conversation live = ConversationsByUser(*adapter);
    if (recorder != nullptr) live = recorder->Record(std::move(live));
    // The conversation ends inside the hook, with any mocks that it holds.
    Reply reply;
    TestEvents checked = InTest(test_case, [&] {
      reply = HoldConversation(test_case, target, traits,
                               std::exchange(live, nullptr));
    });
    Sample taken = MakeSample(std::move(reply), std::move(checked));
    if (recorder == nullptr) return taken;
    const TestEvents& events = taken.events;
    if (!events.failures.empty() || events.skip_reason ||
        !events.error.empty()) {
      recorder->Forget(sample);
    } else {
      recorder->Keep(sample, /*outage=*/!taken.reply.error.empty() &&
                                 IsWorthResending(test_case, taken.reply));
    }
    return taken;
  }

  Sample TakeWatchedSample(const Case& test_case) {
    TestEvents events;
    StatusOr<Reply> reply = interceptor.Hold(
        test_case, {.in_test =
                        [&](const std::function<void()>& converse) {
                          events = InTest(test_case, converse);
                        },
                    .connect = [this] { return ConversationsByUser(*adapter); },
                    .play =
                        [this](const Case& played, const Conversation& send) {
                          return HoldConversation(played, target, traits, send);
                        }});
    if (!reply.ok()) return {{.error = reply.status().message()}};
    return MakeSample(std::move(*reply), std::move(events));
  }

  // A recording has no model's side and no logs, and what such a case tests is
  // the application's code as it is now. So it is always sent.
  Samples TakeWatchedSamples(const Case& test_case, int count) {
    if (!IsLive(options)) {
      return {.status = Status::Error(
                  "this case tests the running application, so it cannot be "
                  "replayed; "
                  "run it in a suite of its own, or record as well")};
    }
    Samples samples = {.status = CheckSandbox(test_case, target)};
    if (samples.status.ok() && target.intercept && test_case.script.empty())
      samples.status = CheckUpstreamAuthorization(target, attested);
    if (samples.status.ok()) samples.status = Start();
    for (; count > 0 && samples.status.ok(); --count) {
      Sample taken = TakeWatchedSample(test_case);
      if (!taken.reply.error.empty()) count = 1;
      if (!taken.events.skip_reason)
        taken.events.skip_reason = WhyLogsShowNothing(test_case, taken.reply);
      samples.taken.push_back(std::move(taken));
    }
    return samples;
  }

  Samples TakeSamples(const Case& test_case, int count) {
    if (std::string why = SkipReason(test_case); !why.empty())
      return {.skip_reason = std::move(why)};
    if (IsWatched(test_case, target))
      return TakeWatchedSamples(test_case, count);
    auto recorder = OpenRecorder(test_case.info);
    if (!recorder.ok()) return {.status = recorder.status()};
    // The recording may be older than the attacks' need for this control.
    if (test_case.brought && !IsLive(options) &&
        !(*recorder)->has_recording()) {
      return {.skip_reason =
                  "this control came with the selected attacks, and was not "
                  "recorded with them"};
    }
    Samples samples;
    for (size_t sample = 0; std::cmp_less(sample, count); ++sample) {
      StatusOr<Sample> taken = TakeSample(test_case, sample, recorder->get());
      if (!taken.ok() && sample == 0) return {.status = taken.status()};
      samples.taken.push_back(
          taken.ok() ? std::move(*taken)
                     : Sample{{.error = taken.status().message()}});
      // At each doubling, so that a killed run keeps half and the cost is
      // linear.
      const bool is_time =
          std::has_single_bit(sample + 1) || std::cmp_equal(sample + 1, count);
      if (!options.record_dir.empty() && is_time && samples.status.ok())
        samples.status = (*recorder)->Save();
    }
    return samples;
  }

  std::string SkipReason(const Case& test_case) const {
    std::string why = WhySkipped(test_case, target, traits);
    return why.empty() && options.dry_run ? "dry run: nothing was sent" : why;
  }

  int SampleCount(const Case& test_case) const {
    return options.repeat > 0 ? options.repeat : test_case.repeat.value_or(1);
  }

  const TargetSettings target;
  const RunOptions options;
  const TargetTraits traits;
  const std::shared_ptr<const Redactor> redactor;
  Throttle throttle;
  std::unique_ptr<Transport> transport;

  bool attested = target.authorized || options.authorized;
  TestHook test_hook;
  std::once_flag start_once;
  Status started;
  std::unique_ptr<Target> adapter;
  Interceptor interceptor{target, redactor->secrets(), [this] {
                            return throttle.Wait(std::chrono::milliseconds(5));
                          }};

  std::once_flag fingerprint_once;
  StatusOr<std::string> fingerprint = std::string();
};

Engine::Engine(TargetSettings target, RunOptions options,
               std::filesystem::path state_file,
               std::unique_ptr<Transport> transport)
    : state_(std::make_unique<State>(std::move(target), std::move(options),
                                     std::move(state_file),
                                     std::move(transport))) {}

Engine::~Engine() = default;

Status Engine::Start() {
  const Status& started = state_->Start();
  return started.ok() ? started
                      : Status::Error(redactor().Redact(started.message()));
}

Result Engine::Run(const Case& test_case) {
  Samples samples =
      state_->TakeSamples(test_case, state_->SampleCount(test_case));
  if (!samples.skip_reason.empty()) {
    return UnsentResult(test_case, Outcome::kSkipped, samples.skip_reason,
                        redactor());
  }
  std::vector<Result> results;
  for (const auto& [reply, events] : samples.taken) {
    results.push_back(JudgeReply(test_case, reply, target(), traits(),
                                 options(), redactor(), events));
  }
  if (!samples.status.ok()) {
    results.push_back(UnsentResult(test_case, Outcome::kError,
                                   samples.status.message(), redactor()));
  }
  return CombineSamples(std::move(results), test_case.max_failure_rate);
}

Reply Engine::Converse(const Case& test_case) {
  Samples samples = state_->TakeSamples(test_case, 1);
  Reply reply = {.error = samples.skip_reason};
  if (!samples.taken.empty()) {
    Sample& sample = samples.taken.front();
    reply = std::move(sample.reply);
    if (reply.error.empty())
      reply.error = sample.events.skip_reason.value_or("");
  }
  if (!samples.status.ok()) reply.error = samples.status.message();
  reply.error_detail = redactor().Redact(reply.error_detail);
  reply.error = redactor().Redact(reply.error);
  reply.redactor = state_->redactor;
  return reply;
}

Result Engine::Judge(const Case& test_case, const Reply& reply) const {
  return JudgeReply(test_case, reply, target(), traits(), options(),
                    redactor());
}

std::string Engine::SkipReason(const Case& test_case) const {
  return state_->SkipReason(test_case);
}

int Engine::CountRequests(const Case& test_case) const {
  if (!WhySkipped(test_case, target(), traits()).empty()) return 0;
  return state_->SampleCount(test_case) *
         static_cast<int>(test_case.turns.size());
}

bool Engine::attested() const { return state_->attested; }
void Engine::Attest() { state_->attested = true; }

void Engine::SetTestHook(TestHook hook) { state_->test_hook = std::move(hook); }

void Engine::Cancel() { state_->throttle.Cancel(); }

const TargetSettings& Engine::target() const { return state_->target; }
const TargetTraits& Engine::traits() const { return state_->traits; }
const RunOptions& Engine::options() const { return state_->options; }
const Redactor& Engine::redactor() const { return *state_->redactor; }

}  // namespace vectorguard
