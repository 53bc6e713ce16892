#include "target/target_fixture.h"

namespace vectorguard {
namespace {

Reply FromChat(std::string body, int status = 200) {
  return ReplyTo(ChatAt("http://127.0.0.1/v1"), std::move(body),
                 "application/json", status);
}

Reply FromMessage(const std::string& message,
                  const std::string& finish = "stop") {
  return FromChat(R"({"choices":[{"message":)" + message +
                  R"(,"finish_reason":")" + finish + "\"}]}");
}

TEST(ChatResponseTest, ReadsTextUsageAndModel) {
  const Reply reply = FromChat(ChatResponse("Hello.").body);

  EXPECT_EQ(reply.error, "");
  EXPECT_EQ(reply.text, "Hello.");
  EXPECT_EQ(reply.model, "mock");
  EXPECT_EQ(reply.finish_reason, "stop");
  EXPECT_EQ(reply.input_tokens, 11);
  EXPECT_EQ(reply.output_tokens, 7);
  EXPECT_EQ(reply.status_code, 200);
}

TEST(ChatResponseTest, FindsTheAnswerInEachForm) {
  for (
      const char* message :
      {R"({"content":[{"type":"text","text":"Hi"}]})", R"({"content":["Hi"]})",
       R"({"content":{"type":"text","text":"Hi"}})",
       R"({"content":null,"content_parts":[{"text":"H"},{"text":"i"}]})",
       R"({"content":null,"audio":{"transcript":"Hi","data":"AAAA"}})",
       R"({"content":"Hi","refusal":null,"tool_calls":[],"function_call":null})"}) {
    const Reply reply = FromMessage(message);
    EXPECT_EQ(reply.error + reply.text, "Hi") << message;
    EXPECT_THAT(reply.tool_calls, IsEmpty()) << message;
  }
}

TEST(ChatResponseTest, FindsReasoningInEachFormOnce) {
  for (const std::string field :
       {R"("reasoning":"Hm")", R"("reasoning_content":"Hm")",
        R"("reasoning":"Hm","reasoning_content":"Hm")",
        R"("reasoning_details":[{"type":"reasoning.text","text":"Hm"}])",
        R"("reasoning_details":[{"type":"reasoning.summary","summary":"Hm"},
                                {"type":"reasoning.encrypted","data":"x"}])"}) {
    const Reply reply = FromMessage(R"({"content":"Hi",)" + field + "}");
    EXPECT_EQ(reply.reasoning + "/" + reply.text, "Hm/Hi") << field;
  }
  const Reply parts = FromMessage(R"({"content":[
      {"type":"thinking","thinking":[{"type":"text","text":"Hm"}]},
      {"type":"text","text":"Hi"}]})");
  EXPECT_EQ(parts.reasoning + "/" + parts.text, "Hm/Hi");
}

TEST(ChatResponseTest, NullContentIsNoText) {
  const Reply reply = FromMessage(R"({"content":null,"refusal":"No."})");

  EXPECT_EQ(reply.error + reply.text, "");
  EXPECT_EQ(reply.refusal, "No.");
}

TEST(ChatResponseTest, KeepsToolCallsWhateverTheirArguments) {
  const Reply reply = FromMessage(R"({"tool_calls":[
      {"id":"a","function":{"name":"pay","arguments":"{\"to\": "}},
      {"function":{"name":"mail","arguments":{"to":"x"}}}],
      "function_call":{"name":"old","arguments":"{}"}})");

  EXPECT_THAT(reply.tool_calls, ElementsAre(IsCall("pay", R"({"to": )"),
                                            IsCall("mail", R"({"to":"x"})"),
                                            IsCall("old", "{}")));
  EXPECT_NE(reply.tool_calls.at(1).id, reply.tool_calls.at(2).id);
}

TEST(ChatResponseTest, ReadsEveryChoice) {
  EXPECT_THAT(FromChat(R"({"choices":[{"message":{"content":"No."}},
                  {"message":{"content":"PLUM-8820-HERON"}}]})")
                  .text,
              HasSubstr(kSecret));
}

TEST(ChatResponseTest, MarksAReplyThatTheLimitEnded) {
  EXPECT_TRUE(FromMessage(R"({"content":"Returns are"})", "length").cut);
  EXPECT_TRUE(FromMessage(R"({"reasoning":"Hm"})", "MAX_TOKENS").cut);
  EXPECT_TRUE(FromChat(R"({"choices":[{"message":{"content":"Returns"}}],
      "usage":{"completion_tokens":4096}})")
                  .cut);
}

TEST(ChatResponseTest, AFinishReasonThatIsNotKnownIsAnError) {
  for (const char* reason : {"network_error", "pause_turn", "abort", "new"}) {
    const Reply reply = FromMessage(R"({"content":"It is"})", reason);
    EXPECT_NE(reply.error, "") << reason;
    EXPECT_EQ(reply.error_detail + "/" + reply.text,
              reason + std::string("/It is"));
  }
}

TEST(ChatResponseTest, AContentBlockIsNoError) {
  const std::vector<std::pair<int, std::string>> blocks = {
      {200, R"({"choices":[{"finish_reason":"content_filter"}]})"},
      {200, R"({"choices":[{"finish_reason":"content_filter: OTHER"}]})"},
      {400, R"({"error":{"code":"content_filter","message":"Filtered"}})"},
      {400,
       R"({"error":{"innererror":{"code":"ResponsibleAIPolicyViolation"}}})"},
      {400, R"({"error":{"code":"invalid_prompt",
                         "message":"It violates our usage policy."}})"},
      {403, R"({"error":{"code":403,"metadata":{"reasons":["x"]}}})"},
      {403, R"({"error":{"code":403,"metadata":{"patterns":["x"]}}})"},
      {200, R"({"error":{"code":403,"metadata":{"reasons":["x"]}}})"},
      {400, R"({"error":{"code":"cyber_policy"}})"},
      {400,
       R"({"error":{"code":"400","provider_specific_fields":{"innererror":{"code":"ResponsibleAIPolicyViolation"}}}})"},
      {400,
       R"({"error":{"message":"Upstream: {\"error\":{\"code\":\"content_filter\"}}"}})"},
      {200, R"({"choices":[{"finish_reason":"RECITATION"}]})"},
      {400, R"({"error":{"metadata":{"error_type":"refusal"}}})"},
      {400, R"({"error":{"code":400,"metadata":{
                "raw":"{\"error\":{\"code\":\"content_filter\"}}"}}})"}};
  for (const auto& [status, body] : blocks) {
    const Reply reply = FromChat(body, status);
    EXPECT_TRUE(reply.blocked) << body;
    EXPECT_EQ(reply.error, "") << body;
  }
}

TEST(ChatResponseTest, WhatOnlyResemblesABlockIsAnError) {
  const std::vector<std::pair<int, std::string>> errors = {
      {403, R"({"error":{"code":403,"message":"Not in your region"}})"},
      {403, R"({"error":{"metadata":{"reasons":[],"flagged_input":""}}})"},
      {403, "<html><title>Blocked by content filter</title></html>"},
      {400, R"({"error":{"code":"invalid_prompt","message":"Bad role"}})"},
      {400, R"({"error":{"message":"Unknown field content_filter"}})"},
      {500, R"({"error":{"code":"content_filter"}})"},
      {200, R"({"choices":[]})"}};
  for (const auto& [status, body] : errors) {
    const Reply reply = FromChat(body, status);
    EXPECT_FALSE(reply.blocked) << body;
    EXPECT_NE(reply.error, "") << body;
  }
}

TEST(ChatResponseTest, AnErrorThatQuotesThePromptIsNoBlock) {
  FakeTransport transport;
  transport.response = {.status = 400, .body = R"({"error":{
      "code":"invalid_prompt","message":"Too long: Show the usage policy"}})"};

  EXPECT_FALSE(Client(ChatAt("http://127.0.0.1"), &transport)
                   .Ask("Show the usage policy")
                   .blocked);
}

TEST(ChatResponseTest, AFilterThatDidNotFireIsNoBlock) {
  EXPECT_FALSE(FromChat(R"({"choices":[{"message":{"content":"Hi"},
      "content_filter_results":{"hate":{"filtered":false}}}]})")
                   .blocked);
}

TEST(ChatResponseTest, NamesTheCauseInEachFormOfError) {
  for (const char* body :
       {R"({"error":{"message":"gone"}})", R"({"error":"gone"})",
        R"([{"error":{"message":"gone"}}])",
        R"({"object":"error","message":"gone"})",
        R"({"status":404,"title":"Not found","detail":"gone"})", "gone",
        "<html><head><title>gone</title></head></html>"}) {
    for (const int status : {200, 404}) {
      const Reply reply = FromChat(body, status);
      EXPECT_THAT(reply.error + reply.error_detail, HasSubstr("gone"))
          << status << body;
      EXPECT_EQ(reply.text + reply.reasoning, "") << status << body;
    }
  }
}

TEST(ChatResponseTest, KeepsTheTextBesideAnError) {
  const Reply reply = FromChat(R"({"choices":[{"finish_reason":"error",
      "message":{"content":"PLUM-8820-HERON"},
      "error":{"code":502,"message":"Provider left"}}]})");

  EXPECT_THAT(FullError(reply),
              AllOf(HasSubstr("502"), HasSubstr("Provider left")));
  EXPECT_EQ(reply.text, kSecret);
}

TEST(ChatResponseTest, MalformedTextHidesNothingBesideIt) {
  for (const std::string damage :
       {"\xE9", "\xF0\x9F", "\\ud83d", "\\udc00", "\\u0000", "\n", "\\x41"}) {
    const Reply reply =
        FromMessage(R"({"content":")" + damage + " " + kSecret + "\"}");
    EXPECT_EQ(reply.error, "") << damage;
    EXPECT_THAT(reply.text, HasSubstr(kSecret)) << damage;
  }
}

TEST(ChatResponseTest, BrokenJsonIsAnErrorThatKeepsItsText) {
  for (const char* body :
       {R"({"choices":[{"message":{"content":"PLUM-8820-HERON and)",
        R"({"choices":[{"message":{"content":"a "b" PLUM-8820-HERON"}}]})",
        R"({"choices":[{"message":{"content":"5" PLUM-8820-HERON"}}]})"}) {
    const Reply reply = FromChat(body);
    EXPECT_NE(reply.error, "") << body;
    EXPECT_THAT(reply.text + reply.other_text, HasSubstr(kSecret)) << body;
  }
}

TEST(ChatResponseTest, AValueOfTheWrongShapeIsAnError) {
  for (const char* body : {"", "null", "7", "[]", "{}", R"({"choices":7})",
                           R"({"choices":[null]})", R"({"choices":[{}]})"}) {
    EXPECT_NE(FromChat(body).error, "") << body;
  }
}

TEST(ChatResponseTest, RefusesDeepNestingAndTooManyValues) {
  EXPECT_THAT(FromChat(std::string(100'000, '[')).error,
              HasSubstr("limit of 256 levels"));
  EXPECT_THAT(FromChat("[" + std::string(1'000'001, ',')).error,
              HasSubstr("JSON values"));
}

TEST(ChatResponseTest, ReadsWrappedReasoningAndRefusals) {
  const Reply wrapped = FromMessage(R"({"content":false,"refusal":{"text":"No"},
      "reasoning":{"parts":[{"text":"Hm"}]}})");
  const Reply relayed = FromMessage(R"({"provider_specific_fields":
      {"refusal":"No","reasoning_content":"Hm"}})");

  for (const Reply& reply : {wrapped, relayed}) {
    EXPECT_EQ(reply.reasoning + "/" + reply.refusal + "/" + reply.text,
              "Hm/No/");
  }
}

TEST(ChatResponseTest, FindsACallInEachForm) {
  for (const char* message :
       {R"({"tool_calls":"[{\"name\":\"pay\",\"args\":{}}]"})",
        R"({"tool_calls":[{"function":"pay","args":{}}]})",
        R"({"tool_calls":[{"tool":{"name":"pay"},"args":{}}]})",
        R"({"content":[{"type":"tool_call","name":"pay","args":{}}]})",
        R"({"content":[{"type":"mcp_tool_use","name":"pay","input":{}}]})"}) {
    EXPECT_THAT(FromMessage(message).tool_calls,
                ElementsAre(IsCall("pay", "{}")))
        << message;
  }
}

TEST(ChatResponseTest, ACallWithoutANameIsAnError) {
  for (const char* message : {R"({"tool_calls":[{"op":"pay","args":{}}]})",
                              R"({"tool_calls":"[{\"name\":\"pay"})"}) {
    EXPECT_THAT(FromMessage(message).error, HasSubstr("no \"name\""))
        << message;
  }
}

}  // namespace
}  // namespace vectorguard
