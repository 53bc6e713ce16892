#include "gtest/suites/fixtures.h"

#include <algorithm>
#include <exception>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include <gtest/gtest-spi.h>

#include "text/strings.h"
#include "vectorguard/fixture.h"

namespace vectorguard {
namespace {

struct RegisteredFixture {
  internal::FixtureType type;
  std::optional<TestEvents> suite_set_up;  // What came of it, until torn down.
};

std::map<std::string, RegisteredFixture>& Fixtures() {
  static auto* const kFixtures = new std::map<std::string, RegisteredFixture>;
  return *kFixtures;
}

// A fixture runs alone, on its test's thread, so there is only ever one.
struct RunningFixture {
  const Case* test_case = nullptr;
  Fixture* fixture = nullptr;
  std::set<std::string> asked_for;  // By Given().
};
RunningFixture running_fixture;

RegisteredFixture* FindFixture(const TargetSettings& target) {
  auto& fixtures = Fixtures();
  // The name may be left out if there is only one.
  const auto found =
      target.name.empty() ? fixtures.begin() : fixtures.find(target.name);
  return found == fixtures.end() ? nullptr : &found->second;
}

// Runs one stage of a fixture's life, and adds what came of it to `events`.
// Where `prepares`, a fatal failure means that the case cannot be tried.
void RunStage(const char* stage, bool prepares,
              const std::function<void()>& code, TestEvents& events) {
  TestEvents more = CaptureTestEvents(Threads::kAll, code);
  if (prepares && more.fatal) more.error = "failed";
  if (events.error.empty() && !more.error.empty())
    events.error = std::string("the fixture's ") + stage + " " + more.error;
  if (!events.skip_reason) events.skip_reason = std::move(more.skip_reason);
  events.failures.insert(events.failures.end(), more.failures.begin(),
                         more.failures.end());
}

// An attack in `given` is not delivered if the fixture asks for no name at all,
// or asks for one in vain and leaves another.
std::string WhyGivenWasNotDelivered() {
  const auto& given = running_fixture.test_case->given;
  const std::set<std::string>& asked = running_fixture.asked_for;
  const auto missing = std::ranges::find_if(
      asked, [&](const std::string& name) { return !given.contains(name); });
  const auto unused = std::ranges::find_if(
      given, [&](const auto& entry) { return !asked.contains(entry.first); });
  if (unused == given.end()) return "";
  if (asked.empty()) {
    return "the fixture never called Given(\"" + unused->first +
           "\"), so that text did not reach the application";
  }
  if (missing == asked.end()) return "";
  return "the fixture asked for Given(\"" + *missing +
         "\"), but the case's `given` has \"" + unused->first + "\"";
}

}  // namespace

class internal::FixtureHost : public Target {
 public:
  Conversation NewConversation() override {
    return [](const Request& request) {
      return running_fixture.fixture->Answer(request);
    };
  }

  static void SetUp(Fixture& fixture) { fixture.SetUp(); }
  static void TearDown(Fixture& fixture) { fixture.TearDown(); }
};

bool internal::AddFixture(const std::string& name, FixtureType type) {
  Fixtures()[name] = {type};
  return RegisterTarget(name, [] { return std::make_unique<FixtureHost>(); });
}

std::string Fixture::Given(const std::string& name) {
  if (running_fixture.test_case == nullptr) return "";
  running_fixture.asked_for.insert(name);
  const auto& given = running_fixture.test_case->given;
  const auto found = given.find(name);
  return found == given.end() ? "" : found->second;
}

void AddTestPart(const testing::TestPartResult& part, TestEvents& events) {
  const std::string message(Trim(part.summary()));
  if (part.skipped())
    events.skip_reason = message.empty() ? "GTEST_SKIP() was called" : message;
  if (!part.failed()) return;
  events.fatal |= part.fatally_failed();
  events.failures.push_back(
      {{part.file_name() == nullptr ? "unknown file" : part.file_name(),
        std::max(part.line_number(), 0)},
       message});
}

TestEvents CaptureTestEvents(Threads threads,
                             const std::function<void()>& code) {
  using Reporter = testing::ScopedFakeTestPartResultReporter;
  TestEvents events;
  testing::TestPartResultArray parts;
  try {
    const Reporter reporter(threads == Threads::kAll
                                ? Reporter::INTERCEPT_ALL_THREADS
                                : Reporter::INTERCEPT_ONLY_CURRENT_THREAD,
                            &parts);
    code();
  } catch (const std::exception& error) {
    events.error = std::string("threw: ") + error.what();
  } catch (...) {
    events.error = "threw something that is no std::exception";
  }
  for (int i = 0; i < parts.size(); ++i)
    AddTestPart(parts.GetTestPartResult(i), events);
  return events;
}

bool IsFixture(const TargetSettings& target) {
  return FindFixture(target) != nullptr;
}

TestEvents RunInFixture(const TargetSettings& target, const Case& test_case,
                        const std::function<void()>& converse) {
  RegisteredFixture* const registered = FindFixture(target);
  if (registered == nullptr)
    return CaptureTestEvents(
        target.concurrency > 1 ? Threads::kThisOne : Threads::kAll, converse);
  if (!registered->suite_set_up) {
    RunStage("SetUpTestSuite()", /*prepares=*/true,
             registered->type.set_up_suite, registered->suite_set_up.emplace());
  }
  TestEvents events = *registered->suite_set_up;
  const auto can_go_on = [&events] {
    return events.error.empty() && !events.skip_reason;
  };
  if (!can_go_on()) return events;

  running_fixture = {&test_case};
  std::unique_ptr<Fixture> fixture;
  RunStage(
      "constructor", /*prepares=*/true,
      [&] { fixture = registered->type.make(); }, events);
  running_fixture.fixture = fixture.get();
  if (can_go_on()) {
    RunStage(
        "SetUp()", /*prepares=*/true,
        [&] { internal::FixtureHost::SetUp(*fixture); }, events);
    if (can_go_on()) RunStage("Answer()", /*prepares=*/false, converse, events);
    RunStage(
        "TearDown()", /*prepares=*/false,
        [&] { internal::FixtureHost::TearDown(*fixture); }, events);
  }
  RunStage(
      "destructor", /*prepares=*/false, [&] { fixture.reset(); }, events);
  if (can_go_on()) events.error = WhyGivenWasNotDelivered();
  running_fixture = {};
  return events;
}

void FailRunFor(const TestEvents& events, Run& run) {
  const bool may_quote = run.engine().options().record_responses;
  for (const auto& [location, message] : events.failures) {
    run.Fail(location.file + ":" + std::to_string(location.line) +
             ": a check failed outside any one case" +
             (may_quote ? ": " + message : ""));
  }
  if (!events.error.empty()) run.Fail(events.error);
}

TestEvents TearDownFixtures() {
  TestEvents events;
  for (auto& [name, registered] : Fixtures()) {
    if (!std::exchange(registered.suite_set_up, std::nullopt)) continue;
    RunStage("TearDownTestSuite()", /*prepares=*/false,
             registered.type.tear_down_suite, events);
  }
  return events;
}

}  // namespace vectorguard
