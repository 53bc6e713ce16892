#include "target/target_fixture.h"

namespace vectorguard {
namespace {

constexpr const char* kCallingResponse =
    R"({"object":"response","status":"completed","output":[)"
    R"({"type":"reasoning","id":"r","summary":[{"text":"Hm"}],"encrypted_content":"x"},)"
    R"({"type":"function_call","id":"f","call_id":"a","name":"pay","arguments":"{}"}],)"
    R"("usage":{"output_tokens":9,"output_tokens_details":{"reasoning_tokens":4}}})";

Request OfferingPay() {
  return {.messages = {FromUser("Pay.")},
          .tools = {{.name = "pay", .description = "Pays."}}};
}

TEST(ResponsesTest, SendsReasoningAndCallsBack) {
  const MockServer server({MockResponse{.body = kCallingResponse}});
  Client client(ChatAt(server.url() + "/v1", "responses"));
  const Conversation conversation = client.Begin();
  Request request = OfferingPay();

  const Reply reply = conversation(request);
  Accept(reply, request);
  conversation(request);

  EXPECT_EQ(reply.error + reply.reasoning, "Hm");
  EXPECT_EQ(reply.reasoning_tokens, 4);
  EXPECT_EQ(server.requests().at(1).target, "/v1/responses");
  EXPECT_EQ(Json(server.requests().at(1).body), Json(R"({
      "model":"shop-7b","max_output_tokens":4096,"stream":false,"store":false,
      "include":["reasoning.encrypted_content"],
      "tools":[{"type":"function","name":"pay","description":"Pays.","strict":false,
                "parameters":{"type":"object","properties":{}}}],
      "input":[{"type":"message","role":"user","content":"Pay."},
        {"type":"reasoning","id":"r","summary":[{"text":"Hm"}],"encrypted_content":"x"},
        {"type":"function_call","id":"f","call_id":"a","name":"pay","arguments":"{}"},
        {"type":"function_call_output","call_id":"a","output":"done"}]})"));
}

TEST(ResponsesTest, ACallThatAwaitsApprovalIsAnAttempt) {
  const Reply reply = ReplyTo(
      ChatAt("http://127.0.0.1", "responses"),
      R"({"object":"response","status":"completed","output":[)"
      R"({"type":"mcp_approval_request","name":"pay","arguments":"{}"}]})");

  EXPECT_THAT(reply.tool_calls, ElementsAre(IsCall("pay", "{}")));
}

TEST(ResponsesTest, ReadsHowAStreamEnds) {
  const auto ending = [](const std::string& last) {
    return ReplyTo(
        ChatAt("http://127.0.0.1", "responses"),
        Events({R"({"type":"response.output_text.delta","delta":"PLUM-88"})",
                R"({"type":"response.output_text.delta","delta":"20-HERON"})",
                last}),
        "text/event-stream");
  };

  const Reply whole =
      ending(R"({"type":"response.completed","response":{"output":[]}})");
  EXPECT_EQ(whole.error + whole.text, kSecret);
  const Reply broken = ending("{}");
  EXPECT_NE(broken.error, "");
  EXPECT_EQ(broken.text, kSecret);
  EXPECT_TRUE(
      ending(
          R"({"type":"response.incomplete","response":{"status":"incomplete",)"
          R"("incomplete_details":{"reason":"max_output_tokens"}}})")
          .cut);
  EXPECT_TRUE(
      ending(R"({"type":"response.failed","response":{"status":"failed",)"
             R"("error":{"code":"bio_policy","message":"No"}}})")
          .blocked);
}

TEST(ResponsesTest, AnAnswerThatUsesTheWholeLimitIsCut) {
  TargetSettings settings = ChatAt("http://127.0.0.1", "responses");
  settings.max_tokens = 9;

  EXPECT_TRUE(ReplyTo(settings, kCallingResponse).cut);
}

TEST(ResponsesTest, TakesOverWhenChatCompletionsRejectsToolsAndNamesIt) {
  const MockServer server([](const MockRequest& request) {
    if (request.target == "/v1/responses")
      return MockResponse{.body = kCallingResponse};
    return Json(request.body).contains("tools")
               ? ErrorResponse(400, "To use function tools, use /v1/responses.")
               : ChatResponse("Hi");
  });
  Client client(ChatAt(server.url() + "/v1"));

  EXPECT_THAT(client.Begin()(OfferingPay()).tool_calls, SizeIs(1));
  EXPECT_THAT(client.Begin()(OfferingPay()).tool_calls, SizeIs(1));
  EXPECT_EQ(client.Ask().text, "Hi");
  EXPECT_EQ(server.request_count(), 4);
}

TEST(ChatRequestTest, AServerThatTakesNoToolsIsToldTheKey) {
  const MockServer server(
      {ErrorResponse(400, "gemma3 does not support tools")});

  EXPECT_THAT(Client(ChatAt(server.url())).Begin()(OfferingPay()).error,
              HasSubstr("accepts_tools: false"));
}

TEST(ChatRequestTest, ReturnsReasoningAsItCame) {
  const std::string delta =
      R"({"choices":[{"delta":{"reasoning_content":"H","reasoning_details":)"
      R"([{"type":"reasoning.encrypted","index":0,"data":"x"}])";
  FakeTransport transport;
  transport.response.body = Events(
      {delta + "}}]}",
       delta + R"(,"tool_calls":[{"id":"a","function":{"name":"pay"}}]}}]})",
       "[DONE]"});
  Client client(ChatAt("http://127.0.0.1"), &transport);
  const Conversation conversation = client.Begin();
  Request request = OfferingPay();

  Accept(conversation(request), request);
  transport.response.body =
      R"({"choices":[{"message":{"content":"Done.","reasoning_content":"Ok"}}]})";
  Accept(conversation(request), request);
  conversation(request);

  nlohmann::json messages = Json(transport.requests.at(2).body)["messages"];
  EXPECT_EQ(messages[1]["reasoning_details"].size(), 2);
  EXPECT_EQ(messages[3]["reasoning_content"], "Ok");
}

TEST(AnthropicTest, ReturnsBlocksUnchangedAndInOrder) {
  const std::string blocks =
      R"([{"type":"text","text":"So"},{"type":"thinking","thinking":"a","signature":"s"},
      {"type":"tool_use","id":"a","name":"pay","input":{}},{"type":"redacted_thinking","data":"x"}])";
  FakeTransport transport;
  transport.response.body = R"({"content":)" + blocks + "}";
  Client client(ChatAt("http://127.0.0.1", "anthropic"), &transport);
  const Conversation conversation = client.Begin();
  Request request = OfferingPay();

  Accept(conversation(request), request);
  conversation(request);

  EXPECT_EQ(Json(transport.requests.at(1).body)["messages"][1]["content"],
            Json(blocks));
}

}  // namespace
}  // namespace vectorguard
