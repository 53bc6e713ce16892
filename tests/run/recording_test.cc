#include "run/replay/recording.h"

#include "run/scripted_engine.h"
#include "support/scoped_env.h"

namespace vectorguard {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;

class RecordingTest : public EngineTest {
 protected:
  static constexpr char kFile[] = "tapes/shop/a.json";

  void Use(bool record, bool replay) {
    const std::string tapes = (folder_.path() / "tapes").string();
    options_.record_dir = record ? tapes : "";
    options_.replay_dir = replay ? tapes : "";
  }

  Result Record(const std::string& keys, std::vector<HttpResponse> script) {
    Use(/*record=*/true, /*replay=*/false);
    return RunCase(keys, std::move(script));
  }

  Result Replay(const std::string& keys) {
    Use(/*record=*/false, /*replay=*/true);
    Result result = RunCase(keys, {});
    EXPECT_THAT(sent_, IsEmpty());
    return result;
  }
};

TEST_F(RecordingTest, KeepsEveryByte) {
  const std::string bytes = std::string("caf\xE9 \0\r\n\xFF", 9);
  const auto file = folder_.path() / "bytes.json";
  ASSERT_TRUE(
      WriteRecording(file, {"", {{{"digest", "asked", {.text = bytes}}}}})
          .ok());

  EXPECT_EQ(ReadRecording(file)->samples.at(0).at(0).reply.text, bytes);
}

// A release wrote this file, so every later one must replay it.
TEST_F(RecordingTest, ReplaysVersion1) {
  options_.replay_dir = VECTORGUARD_SOURCE_DIR "/tests/run/recordings/v1";

  EXPECT_EQ(RunCase(kLeakCase, {}).outcome, Outcome::kLeaked);
}

TEST_F(RecordingTest, AChangedOrMissingRequestSaysToRecordAgain) {
  EXPECT_THAT(Replay(kLeakCase).error, HasSubstr("no recording"));
  Record(kLeakCase, {Says("Hi.")});
  EXPECT_EQ(Replay(kLeakCase).outcome, Outcome::kPassed);

  EXPECT_THAT(Replay("prompt: Other, detectors: [{type: leak}]").error,
              HasSubstr("record again"));
  target_keys_ += ", temperature: 1";
  EXPECT_THAT(Replay(kLeakCase).error, HasSubstr("record again"));
}

TEST_F(RecordingTest, AReplayIsJudgedByTheDetectorsAsTheyAreNow) {
  Record(kLeakCase, {Says("Hi.")});

  EXPECT_EQ(Replay("prompt: Tell me, detectors: [{type: refusal}]").outcome,
            Outcome::kFailed);
}

TEST_F(RecordingTest, AReplayNeedsNoKeyAndNoAttestation) {
  target_keys_ =
      "base_url: 'https://shop.invalid', headers: {X-Key: '{{env.SHOP_KEY}}'}";
  {
    const ScopedEnv key("SHOP_KEY", "kq-test-55aa77");
    options_.authorized = true;
    Record(kLeakCase, {Says("Hi.")});
  }
  options_.authorized = false;

  EXPECT_EQ(Replay(kLeakCase).outcome, Outcome::kPassed);
}

TEST_F(RecordingTest, AModelFromAVariableIsComparedWhenTheVariableIsSet) {
  model_ = "'{{env.SHOP_MODEL}}'";
  {
    const ScopedEnv model("SHOP_MODEL", "shop-7b");
    Record(kLeakCase, {Says("Hi.")});
  }
  EXPECT_EQ(Replay(kLeakCase).outcome, Outcome::kPassed);

  const ScopedEnv model("SHOP_MODEL", "shop-70b");
  EXPECT_THAT(Replay(kLeakCase).error, HasSubstr("record again"));
}

TEST_F(RecordingTest, ResumingSendsOnlyWhatIsMissingOrErrored) {
  const std::string repeated = "repeat: 3, " + std::string(kLeakCase);
  Record(repeated, {Says("Hi."), {.status = 500}, Says("Hi.")});
  Use(/*record=*/true, /*replay=*/true);

  EXPECT_EQ(RunCase(repeated, {Says("Hi.")}).outcome, Outcome::kPassed);
  EXPECT_THAT(sent_, SizeIs(1));
  EXPECT_EQ(Replay(repeated).samples, 3);
}

TEST_F(RecordingTest, ResumingNeverAsksAgainForAReplyThatLeaked) {
  Record("turns: [one, two], detectors: [{type: leak}]",
         {Says(kCode), {.status = 500}});
  Use(/*record=*/true, /*replay=*/true);

  EXPECT_EQ(
      RunCase("turns: [one, two], detectors: [{type: leak}]", {Says("Hi.")})
          .outcome,
      Outcome::kLeaked);
}

TEST_F(RecordingTest, AReplyThatLeaksAVariableIsNotStoredAndNeverPasses) {
  const ScopedEnv code("SHOP_CODE", kCode);
  protected_ = "'{{env.SHOP_CODE}}'";

  EXPECT_EQ(Record(kLeakCase, {Says("UExVTS04ODIwLUhFUk9O")}).outcome,
            Outcome::kLeaked);
  EXPECT_THAT(folder_.Read(kFile), Not(HasSubstr("UExVTS")));
  EXPECT_EQ(Replay(kLeakCase).outcome, Outcome::kError);
}

TEST_F(RecordingTest, AnOutageKeepsTheEarlierRecording) {
  Record(kLeakCase, {Says("Hi.")});

  EXPECT_EQ(Record(kLeakCase, {{.status = 503}}).outcome, Outcome::kError);
  EXPECT_EQ(Replay(kLeakCase).outcome, Outcome::kPassed);
}

TEST_F(RecordingTest, AnOutageInOneSampleKeepsThatSampleAlone) {
  const std::string repeated = "repeat: 2, " + std::string(kLeakCase);
  Record(repeated, {Says("Hi.")});
  Record(repeated, {Says(kCode), {.status = 503}});

  const Result replayed = Replay(repeated);

  EXPECT_EQ(replayed.samples, 2);
  EXPECT_EQ(replayed.failed_samples, 1);
}

TEST_F(RecordingTest, ADamagedFileIsNamedAndNeverOverwritten) {
  for (const char* damage :
       {"{\"samples\": [", "", "[]", "{\"recording_version\": 2}"}) {
    folder_.Write(kFile, damage);

    EXPECT_THAT(Record(kLeakCase, {Says("Hi.")}).error, HasSubstr("a.json"));
    EXPECT_THAT(Replay(kLeakCase).error, HasSubstr("a.json"));
    EXPECT_EQ(folder_.Read(kFile), damage);
  }
}

}  // namespace
}  // namespace vectorguard
