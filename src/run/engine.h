// Takes one case at a time from its messages to its result.
//
//   Engine engine(plan.target, options);
//   const Result result = engine.Run(plan.cases[0]);

#ifndef VECTORGUARD_RUN_ENGINE_H_
#define VECTORGUARD_RUN_ENGINE_H_

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/case.h"
#include "core/options.h"
#include "core/result.h"
#include "core/status.h"
#include "core/target_settings.h"
#include "run/test_hook.h"
#include "target/adapter.h"

namespace vectorguard {

// Thread-safe.
class Engine {
 public:
  // Processes that name the same `state_file` share the run's limits. A null
  // `transport` means libcurl. Starts nothing and sends nothing.
  Engine(TargetSettings target, RunOptions options,
         std::filesystem::path state_file = {},
         std::unique_ptr<Transport> transport = nullptr);
  ~Engine();

  // Whether the user has said that the target may be tested. Attest() says so,
  // and must come before Start().
  bool attested() const;
  void Attest();

  // Puts `hook` around each conversation that is not a replay.
  void SetTestHook(TestHook hook);

  // Checks authorization and starts the adapter, once. If this fails, every
  // case is an error with the same message. Run() calls it when it must send.
  Status Start();

  // Holds the case's conversations and judges them. The result is redacted.
  Result Run(const Case& test_case);

  // Holds one conversation. The reply is not redacted, but prints redacted.
  Reply Converse(const Case& test_case);

  // Judges a reply as Run() does.
  Result Judge(const Case& test_case, const Reply& reply) const;

  // Why Run() would skip the case; empty if it would not.
  std::string SkipReason(const Case& test_case) const;

  // The requests that Run() makes, not counting retries and tool results.
  int CountRequests(const Case& test_case) const;

  // Refuses every request from now on.
  void Cancel();

  const TargetSettings& target() const;
  const TargetTraits& traits() const;
  const RunOptions& options() const;
  const Redactor& redactor() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Whether a run with these options may send a request.
inline bool IsLive(const RunOptions& options) {
  return !options.dry_run &&
         (options.replay_dir.empty() || !options.record_dir.empty());
}

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_ENGINE_H_
