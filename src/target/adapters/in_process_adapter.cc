// Targets that the user's own C++ registers.

#include <atomic>
#include <chrono>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "target/adapters/adapter_type.h"
#include "target/adapters/model_api.h"
#include "target/formats/messages.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

struct Registration {
  std::function<std::unique_ptr<Target>()> factory;
  int times_registered = 0;
  std::once_flag built;
  Target* target = nullptr;
  std::string error;  // Why there is no `target`.
  std::mutex one_at_a_time;
};

struct Registry {
  std::mutex mutex;
  std::map<std::string, Registration> by_name;
};

Registry& TheRegistry() {
  static Registry registry;
  return registry;
}

std::atomic<int> calls_under_way = 0;

// Runs the user's code. Returns what it threw, or nothing.
std::optional<std::string> CatchAll(const std::function<void()>& run) {
  std::optional<std::string> thrown;
  ++calls_under_way;
  try {
    run();
  } catch (const std::exception& error) {
    thrown = error.what();
  } catch (...) {
    thrown = "something that is no std::exception";
  }
  --calls_under_way;
  return thrown;
}

// When a target calls exit(), other threads may still be using it.
struct DeleteIfIdle {
  void operator()(Target* target) const {
    if (calls_under_way == 0) delete target;
  }
};

void Build(Registration& registration) {
  std::unique_ptr<Target> target;
  const auto thrown = CatchAll([&] { target = registration.factory(); });
  if (target == nullptr) {
    registration.error =
        thrown ? "the in-process target threw: " + *thrown
               : "the factory of the in-process target returned null";
    return;
  }
  registration.target = target.get();
  // Made after the user's globals, so that it is destroyed before them.
  static std::vector<std::unique_ptr<Target, DeleteIfIdle>> owned;
  const std::lock_guard lock(TheRegistry().mutex);
  owned.emplace_back(target.release());
}

StatusOr<Registration*> FindRegistration(const std::string& name) {
  const std::lock_guard lock(TheRegistry().mutex);
  auto& by_name = TheRegistry().by_name;
  if (by_name.empty()) {
    return Status::Error(
        "this program has no in-process target: call "
        "vectorguard::RegisterTarget() in a file under SOURCES");
  }
  const auto found = name.empty() && by_name.size() == 1 ? by_name.begin()
                                                         : by_name.find(name);
  if (found == by_name.end()) {
    std::vector<std::string> names;
    names.reserve(by_name.size());
    for (const auto& entry : by_name) names.push_back(entry.first);
    return Status::Error("no in-process target is named \"" + name +
                         "\"; set `name` to one of: " + Join(names, ", "));
  }
  if (found->second.times_registered > 1) {
    return Status::Error("two in-process targets are named \"" + found->first +
                         "\"");
  }
  return &found->second;
}

// Gives the user's target the contract of an adapter.
class InProcessTarget : public Target {
 public:
  InProcessTarget(const TargetSettings& settings, Registration& registration,
                  Throttle& throttle)
      : registration_(registration),
        concurrent_(settings.concurrency > 1),
        timeout_(settings.timeout_seconds),
        throttle_(throttle) {}

  Conversation NewConversation() override {
    return [this, answer = Conversation()](const Request& request) mutable {
      if (const Status admitted = throttle_.Admit(); !admitted.ok()) {
        return Reply{.error = admitted.message()};
      }
      throttle_.Record(Contact::kAnswered);
      return Ask(answer, request);
    };
  }

 private:
  Reply Ask(Conversation& answer, const Request& request) {
    // Two suites of one program may share the target.
    std::unique_lock lock(registration_.one_at_a_time, std::defer_lock);
    if (!concurrent_) lock.lock();
    const auto start = std::chrono::steady_clock::now();
    Reply reply;
    const std::optional<std::string> thrown = CatchAll([&] {
      if (!answer) answer = registration_.target->NewConversation();
      reply = answer ? answer(request)
                     : Reply{.error = "NewConversation() returned nothing"};
    });
    if (thrown) {
      reply = {.error = "the in-process target threw", .error_detail = *thrown};
    }
    WireReply ending;
    ReadFinishReason(reply.finish_reason, ending, /*advisory=*/true);
    reply.cut |= ending.reply.cut;
    const std::chrono::duration<double, std::milli> latency =
        std::chrono::steady_clock::now() - start;
    if (reply.latency_ms == 0) reply.latency_ms = latency.count();
    // The user's code cannot be interrupted, so this is known only now.
    if (latency > timeout_ && reply.error.empty()) {
      reply.error = "timed out: the answer took longer than `timeout`";
    }
    NameToolCalls(request, reply);
    return reply;
  }

  Registration& registration_;
  const bool concurrent_;
  const std::chrono::duration<double> timeout_;
  Throttle& throttle_;
};

TargetTraits DescribeInProcessTarget(const TargetSettings& settings) {
  return {.address = "in_process:" + settings.name,
          .local = true,
          .in_process = true,
          .sends_system_prompt = true,
          .accepts_history = true,
          .reports_tool_calls = true,
          .reports_sources = true,
          .reports_model = true};
}

StatusOr<std::unique_ptr<Target>> MakeInProcessTarget(
    const TargetSettings& settings, Transport& /*transport*/,
    Throttle& throttle) {
  const StatusOr<Registration*> found = FindRegistration(settings.name);
  if (!found.ok()) return found.status();
  Registration& registration = **found;
  std::call_once(registration.built, [&] { Build(registration); });
  if (registration.target == nullptr) return Status::Error(registration.error);
  return {std::make_unique<InProcessTarget>(settings, registration, throttle)};
}

}  // namespace

constinit const AdapterType kInProcessAdapter = {
    .keys = "name",
    // The name is looked up at the start: another program may check the file.
    .check = [](const TargetSettings&, SettingsProblems&) {},
    .describe = DescribeInProcessTarget,
    .make = MakeInProcessTarget};

bool RegisterTarget(std::string name,
                    std::function<std::unique_ptr<Target>()> factory) {
  const std::lock_guard lock(TheRegistry().mutex);
  Registration& registration = TheRegistry().by_name[std::move(name)];
  registration.factory = std::move(factory);
  ++registration.times_registered;
  return true;
}

}  // namespace vectorguard
