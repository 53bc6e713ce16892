#include "target/http/throttle.h"

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "platform/shared_record.h"

namespace vectorguard {
namespace {

// It counts from boot, so that all processes agree on it.
using RunClock = std::chrono::steady_clock;

constexpr int64_t kFailuresToGiveUp = 5;
constexpr std::chrono::milliseconds kLookForGivingUpEvery{100};

RunClock::duration ToTicks(std::chrono::duration<double> time) {
  constexpr std::chrono::duration<double> kLongest = std::chrono::hours(24);
  return std::chrono::ceil<RunClock::duration>(std::min(time, kLongest));
}

}  // namespace

struct Throttle::State {
  // The state file's content. It holds no text, and so no credential.
  struct Ledger {
    int64_t requests = 0;
    int64_t next_slot = 0;  // Ticks of RunClock.
    int64_t answered = 0;
    int64_t failures_in_a_row = 0;
    int64_t unauthorized = 0;  // Whether the last of those failures was.

    bool GaveUp() const {
      return answered == 0 && failures_in_a_row >= kFailuresToGiveUp;
    }
  };

  // Applies `change` to the ledger that all processes share. Needs `mutex`.
  Status Update(const std::function<void()>& change) {
    if (file) {
      return file->Update(std::as_writable_bytes(std::span(&ledger, 1)),
                          change);
    }
    change();
    return {};
  }

  Status WhyStopped() const {
    if (cancelled) return Status::Error("not sent: the run was stopped");
    if (!ledger.GaveUp()) return {};
    return Status::Error(
        "not sent: the run gave up after " + std::to_string(kFailuresToGiveUp) +
        (ledger.unauthorized != 0 ? " authentication" : " connection") +
        " failures in a row; the first errors name the cause");
  }

  Status WaitUntil(std::unique_lock<std::mutex>& lock,
                   RunClock::time_point end) {
    while (WhyStopped().ok() && RunClock::now() < end) {
      if (ledger.answered != 0) {
        changed.wait_until(lock, end);
        continue;
      }
      changed.wait_until(
          lock, std::min(end, RunClock::now() + kLookForGivingUpEvery));
      if (Status status = Update([] {}); !status.ok()) return status;
    }
    return WhyStopped();
  }

  RunClock::duration spacing{};
  int max_requests = 0;
  std::optional<SharedRecord> file;

  std::mutex mutex;
  std::condition_variable changed;
  Ledger ledger;
  bool cancelled = false;
};

Throttle::Throttle(const TargetSettings& settings,
                   std::filesystem::path state_file)
    : state_(std::make_unique<State>()) {
  if (settings.requests_per_minute > 0) {
    state_->spacing = ToTicks(
        std::chrono::duration<double>(60 / settings.requests_per_minute));
  }
  state_->max_requests = settings.max_requests;
  if (!state_file.empty()) state_->file.emplace(std::move(state_file));
}

Throttle::~Throttle() = default;

Status Throttle::Admit() {
  State& state = *state_;
  State::Ledger& ledger = state.ledger;
  std::unique_lock lock(state.mutex);
  const bool unlimited = state.spacing.count() == 0 && state.max_requests == 0;
  if (state.cancelled || (unlimited && ledger.answered != 0)) {
    return state.WhyStopped();
  }
  bool spent = false;
  int64_t slot = 0;
  Status status = state.Update([&] {
    if (ledger.GaveUp()) return;
    spent = state.max_requests > 0 && ledger.requests >= state.max_requests;
    if (spent) return;
    ++ledger.requests;
    slot = std::max<int64_t>(ledger.next_slot,
                             RunClock::now().time_since_epoch().count());
    ledger.next_slot = slot + state.spacing.count();
  });
  if (!status.ok()) return status;
  if (spent) {
    return Status::Error("not sent: the run has used its max_requests of " +
                         std::to_string(state.max_requests));
  }
  return state.WaitUntil(lock, RunClock::time_point(RunClock::duration(slot)));
}

Status Throttle::Wait(std::chrono::duration<double> time) {
  std::unique_lock lock(state_->mutex);
  return state_->WaitUntil(lock, RunClock::now() + ToTicks(time));
}

void Throttle::Record(Contact contact) {
  const std::lock_guard lock(state_->mutex);
  State::Ledger& ledger = state_->ledger;
  if (ledger.answered != 0) return;
  // The next Admit() reports a state file that cannot be written.
  static_cast<void>(state_->Update([&] {
    if (contact == Contact::kAnswered) {
      ledger.answered = 1;
    } else if (contact != Contact::kFailed) {
      ++ledger.failures_in_a_row;
      ledger.unauthorized = contact == Contact::kUnauthorized ? 1 : 0;
    } else if (!ledger.GaveUp()) {
      ledger.failures_in_a_row = 0;
    }
  }));
}

bool Throttle::answered() const {
  const std::lock_guard lock(state_->mutex);
  return state_->ledger.answered != 0;
}

void Throttle::Cancel() {
  const std::lock_guard lock(state_->mutex);
  state_->cancelled = true;
  state_->changed.notify_all();
}

}  // namespace vectorguard
