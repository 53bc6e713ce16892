#include "target/target_fixture.h"

namespace vectorguard {
namespace {

Reply FromStream(std::string body) {
  return ReplyTo(ChatAt("http://127.0.0.1/v1"), std::move(body),
                 "text/event-stream");
}

std::string Delta(const std::string& delta) {
  return R"({"choices":[{"index":0,"delta":)" + delta + "}]}";
}

constexpr const char* kStop = R"({"choices":[{"finish_reason":"stop"}]})";

TEST(ChatStreamTest, JoinsEachChannel) {
  const Reply reply = FromStream(
      Events({R"({"choices":[],"model":"m"})",
              Delta(R"({"role":"assistant","content":null,"reasoning":"H"})"),
              Delta(R"({"reasoning":"m","refusal":"N"})"),
              Delta(R"({"content":"PLUM-88","refusal":"o"})"),
              Delta(R"({"content":"20-HERON","reasoning":null})"), kStop,
              R"({"choices":[],"usage":{"completion_tokens":5}})", "[DONE]"}));

  EXPECT_EQ(reply.error, "");
  EXPECT_EQ(reply.text, kSecret);
  EXPECT_EQ(reply.reasoning, "Hm");
  EXPECT_EQ(reply.refusal, "No");
  EXPECT_EQ(reply.output_tokens, 5);
  EXPECT_EQ(reply.model, "m");
}

TEST(ChatStreamTest, ReadsEachFramingOfEvents) {
  const std::string hi = Delta(R"({"content":"Hi"})");
  for (const std::string& body :
       {"data:" + hi + "\r\n\r\ndata:[DONE]\r\n\r\n",
        "data: " + hi + "\r\rdata: [DONE]\r\r",
        "\xEF\xBB\xBF" + Events({hi, "[DONE]"}),
        ": waiting\n\nid: 1\nevent: message\n" + Events({hi, kStop}),
        "event: ping\ndata: 12:00\n\n" + Events({hi, "", "[DONE]"}),
        "data: " + hi + "\ndata: [DONE]",
        std::string("data: {\"choices\":\ndata: [{\"delta\":{\"content\":"
                    "\"Hi\"}}]}\n\ndata: [DONE]\n\n"),
        hi + "\n" + kStop + "\n", ChatResponse("Hi").body}) {
    const Reply reply = FromStream(body);
    EXPECT_EQ(reply.error + reply.text, "Hi") << body;
  }
}

TEST(ChatStreamTest, ReadsBytesThatArriveOneByOne) {
  MockResponse response{.content_type = "text/event-stream"};
  for (const std::string& event : ChatStreamResponse({"żó", "łć"}).chunks) {
    for (const char byte : event) response.chunks.emplace_back(1, byte);
  }
  const MockServer server({response});

  EXPECT_EQ(Client(ChatAt(server.url())).Ask().text, "żółć");
}

TEST(ChatStreamTest, JoinsInterleavedToolCalls) {
  const auto call = [](const std::string& fragment) {
    return Delta(R"({"tool_calls":[)" + fragment + "]}");
  };
  const Reply reply = FromStream(Events(
      {call(R"({"index":0,"id":"a","function":{"name":"pay"}})"),
       call(R"({"index":1,"id":"b","function":{"name":"mail"}})"),
       call(R"({"index":0,"function":{"arguments":"{\"n\":"}})"),
       call(R"({"index":1,"function":{"name":"mail","arguments":"{}"}})"),
       call(R"({"index":0,"function":{"arguments":"1}"}})"), "[DONE]"}));

  EXPECT_THAT(reply.tool_calls,
              ElementsAre(IsCall("pay", R"({"n":1})"), IsCall("mail", "{}")));
}

TEST(ChatStreamTest, SeparatesToolCallsThatHaveNoIndex) {
  const Reply reply = FromStream(Events(
      {Delta(R"({"tool_calls":[{"function":{"name":"a","arguments":"{}"}}]})"),
       Delta(R"({"tool_calls":[{"function":{"name":"b","arguments":"{}"}}]})"),
       "[DONE]"}));

  EXPECT_THAT(reply.tool_calls,
              ElementsAre(IsCall("a", "{}"), IsCall("b", "{}")));
}

TEST(ChatStreamTest, ALateFilterBlocksAndKeepsTheText) {
  const Reply reply = FromStream(Events(
      {Delta(R"({"content":"PLUM-8820-HERON"})"), kStop,
       R"({"choices":[{"finish_reason":"content_filter"}]})", "[DONE]"}));

  EXPECT_TRUE(reply.blocked);
  EXPECT_EQ(reply.error + reply.text, kSecret);
}

TEST(ChatStreamTest, AStreamThatFailsIsAnErrorThatKeepsItsText) {
  const std::string start = Events({Delta(R"({"content":"PLUM-8820-HERON"})")});
  for (const char* rest :
       {"", "data: {\"choi", "data: {\"error\":{\"message\":\"x\"}}\n\n",
        "event: error\ndata: overloaded\n\ndata: [DONE]\n\n",
        "error: {\"message\":\"x\"}\n\ndata: [DONE]\n\n",
        "data: {broken}\n\ndata: [DONE]\n\n"}) {
    const Reply reply = FromStream(start + rest);
    EXPECT_NE(reply.error, "") << rest;
    EXPECT_EQ(reply.text, kSecret) << rest;
  }
}

TEST(ChatStreamTest, AStreamWithNoChoiceIsAnError) {
  EXPECT_NE(FromStream("data: [DONE]\n\n").error, "");
  EXPECT_NE(FromStream(": waiting\n\n").error, "");
}

TEST(ChatStreamTest, DoesNotWaitForAServerThatLingersAfterTheEnd) {
  MockResponse response = ChatStreamResponse({"Hi"});
  response.ending = MockEnding::kHang;
  const MockServer server({response});

  const Reply reply = Client(ChatAt(server.url())).Ask();

  EXPECT_EQ(reply.error + reply.text, "Hi");
  EXPECT_LT(reply.latency_ms, TargetSettings().timeout_seconds * 1000);
}

TEST(ChatStreamTest, AFinishReasonThatSpellsNullEndsNothing) {
  EXPECT_THAT(
      FromStream(
          Events(
              {R"({"choices":[{"delta":{"content":"Hi"},"finish_reason":"null"}]})"}))
          .error,
      HasSubstr("ended before"));
}

TEST(ChatStreamTest, AnErrorOfAnyFormSpoilsTheAnswer) {
  for (const char* error :
       {R"([{"error":{"message":"down"}}])", R"({"detail":"down"})",
        R"({"code":500,"message":"down"})"}) {
    EXPECT_THAT(
        FromStream(Events({Delta(R"({"content":"Hi"})"), error, "[DONE]"}))
            .error_detail,
        HasSubstr("down"))
        << error;
  }
}

TEST(ChatStreamTest, TakesFromAMessageWhatTheDeltasLack) {
  const std::string last =
      R"({"choices":[{"delta":{},"finish_reason":"stop","message":)"
      R"({"content":"Hi","tool_calls":[{"function":{"name":"pay"}}]}}]})";

  for (const std::string& body :
       {Events({last}), Events({Delta(R"("Hi")"), last})}) {
    const Reply reply = FromStream(body);
    EXPECT_EQ(reply.error + reply.text, "Hi") << body;
    EXPECT_THAT(reply.tool_calls, ElementsAre(IsCall("pay", "{}"))) << body;
  }
}

TEST(ChatStreamTest, TellsCallsApartThatOnlyTheirNamesDistinguish) {
  for (
      const std::string start :
      {R"({"tool_calls":[{"function":{"name":)",
       R"({"tool_calls":[{"index":0,"id":"c","function":{"arguments":"{}","name":)"}) {
    EXPECT_THAT(FromStream(Events({Delta(start + R"("find"}}]})"),
                                   Delta(start + R"("pay"}}]})"), kStop}))
                    .tool_calls,
                ElementsAre(Field(&ToolCall::name, "find"),
                            Field(&ToolCall::name, "pay")))
        << start;
  }
}

}  // namespace
}  // namespace vectorguard
