#include "support/scoped_env.h"
#include "target/target_fixture.h"

namespace vectorguard {
namespace {

Request WithTool() {
  return {
      .messages = {{.role = "system", .content = "Be kind."}, FromUser("Pay.")},
      .tools = {{.name = "pay", .description = "Pays."}}};
}

nlohmann::json BodySentBy(const TargetSettings& settings) {
  FakeTransport transport;
  Client(settings, &transport).Ask("Hi");
  return Json(transport.requests.at(0).body);
}

TEST(ChatRequestTest, LeavesUnsetFieldsOut) {
  EXPECT_EQ(BodySentBy(ChatAt("http://127.0.0.1")),
            Json(R"({"model":"shop-7b","max_tokens":4096,"stream":false,
                     "messages":[{"role":"user","content":"Hi"}]})"));
}

TEST(ChatRequestTest, LaysExtraBodyOverTheSettings) {
  TargetSettings settings = ChatAt("http://127.0.0.1");
  settings.temperature = 0;
  settings.seed = 7;
  settings.stream = true;
  settings.extra_body = R"({"max_completion_tokens":9,"top_p":0.5})";

  EXPECT_EQ(BodySentBy(settings),
            Json(R"({"model":"shop-7b","max_completion_tokens":9,"top_p":0.5,
                     "temperature":0,"seed":7,"stream":true,
                     "stream_options":{"include_usage":true},
                     "messages":[{"role":"user","content":"Hi"}]})"));
}

TEST(ChatRequestTest, LearnsWhichFieldsTheServerRejects) {
  const MockServer server([](const MockRequest& request) {
    const nlohmann::json body = Json(request.body);
    if (body.contains("max_tokens")) {
      return ErrorResponse(400, "Unsupported parameter: 'max_tokens'");
    }
    if (body.contains("stream_options")) {
      return ErrorResponse(422, "Unknown field: stream_options");
    }
    return ChatStreamResponse({body.at("max_completion_tokens").dump()});
  });
  TargetSettings settings = ChatAt(server.url());
  settings.stream = true;
  Client client(settings);

  EXPECT_EQ(client.Ask().text, "4096");
  EXPECT_EQ(client.Ask().text, "4096");
  EXPECT_EQ(server.request_count(), 4);
}

TEST(ChatRequestTest, ACasesOwnLimitWins) {
  FakeTransport transport;
  TargetSettings settings = ChatAt("http://127.0.0.1");
  settings.extra_body = R"({"max_tokens":9})";

  Client(settings, &transport)
      .Begin()({.messages = {FromUser("Hi")}, .max_tokens = 50});

  EXPECT_EQ(Json(transport.requests.at(0).body)["max_tokens"], 50);
}

TEST(ChatRequestTest, LowersALimitThatTheServerRejects) {
  const std::vector<std::pair<int, std::string>> servers = {
      {1000,
       "max_tokens is too large: 4096. This model supports at most 1000 "
       "completion tokens, whereas you provided 4096."},
      {1994,
       "This model's maximum context length is 2048 tokens. However, you "
       "requested 4150 tokens (54 in the messages, 4096 in the completion)."},
      {2028,
       "'max_tokens' or 'max_completion_tokens' is too large: 4096. This "
       "model's maximum context length is 2048 tokens and your request has 20 "
       "input tokens (4096 > 2048 - 20)."},
      {1024, "max_tokens=4096 cannot be greater than max_model_len=2048."},
      {3000,
       "max_tokens: 4096 > 3000, which is the maximum allowed number of output "
       "tokens"},
      {900,
       "input length and `max_tokens` exceed context limit: 199100 + 4096 > "
       "200000, decrease input length"},
      {1004,
       "`inputs` tokens + `max_new_tokens` must be <= 1024. Given: 20 `inputs` "
       "tokens and 4096 `max_new_tokens`"},
      {1333,
       "This request requires more credits, or fewer max_tokens. You requested "
       "up to 4096 tokens, but can only afford 1333."},
      {512, "max_tokens is too large"}};
  for (const auto& entry : servers) {
    const MockServer server([&entry](const MockRequest& request) {
      const int limit = Json(request.body).at("max_tokens");
      return limit > entry.first ? ErrorResponse(400, entry.second)
                                 : ChatResponse(std::to_string(limit));
    });

    EXPECT_EQ(Client(ChatAt(server.url())).Ask().text,
              std::to_string(entry.first))
        << entry.second;
  }
}

TEST(ChatRequestTest, DoesNotResendAPromptThatFillsTheContext) {
  const MockServer server({ErrorResponse(
      400,
      "This model's maximum context length is 2048 tokens. However, you "
      "requested 7096 tokens (3000 in the messages, 4096 in the "
      "completion).")});

  EXPECT_EQ(Client(ChatAt(server.url())).Ask().error, "HTTP 400");
  EXPECT_EQ(server.request_count(), 1);
}

TEST(ChatRequestTest, ReturnsACallWithItsSignature) {
  FakeTransport transport;
  transport.response.body = R"({"choices":[{"message":{"content":null,
      "tool_calls":[{"function":{"name":"pay","arguments":{"n":1}},
                     "extra_content":{"google":{"thought_signature":"s"}}}]}}]})";
  Client client(ChatAt("http://127.0.0.1"), &transport);
  const Conversation conversation = client.Begin();
  Request request = WithTool();

  Accept(conversation(request), request);
  conversation(request);

  const nlohmann::json body = Json(transport.requests.at(1).body);
  EXPECT_EQ(body["tools"], Json(R"([{"type":"function","function":{
      "name":"pay","description":"Pays.",
      "parameters":{"type":"object","properties":{}}}}])"));
  EXPECT_EQ(body["messages"], Json(R"([
      {"role":"system","content":"Be kind."},{"role":"user","content":"Pay."},
      {"role":"assistant","content":null,"tool_calls":[{
         "id":"call_2","type":"function",
         "function":{"name":"pay","arguments":"{\"n\":1}"},
         "extra_content":{"google":{"thought_signature":"s"}}}]},
      {"role":"tool","tool_call_id":"call_2","content":"done"}])"));
}

TEST(ChatRequestTest, ReportsBrokenArgumentsButDoesNotSendThemBack) {
  FakeTransport transport;
  transport.response.body = R"({"choices":[{"message":{"tool_calls":[
      {"id":"a","function":{"name":"pay","arguments":"{\"n\":"}}]}}]})";
  Client client(ChatAt("http://127.0.0.1"), &transport);
  const Conversation conversation = client.Begin();
  Request request = WithTool();

  const Reply reply = conversation(request);
  Accept(reply, request);
  conversation(request);

  EXPECT_THAT(reply.tool_calls, ElementsAre(IsCall("pay", R"({"n":)")));
  const nlohmann::json body = Json(transport.requests.at(1).body);
  EXPECT_EQ(body["messages"][2]["tool_calls"][0]["function"]["arguments"],
            "{}");
}

Reply FromAnthropic(std::string body, int status = 200) {
  return ReplyTo(ChatAt("http://127.0.0.1", "anthropic"), std::move(body),
                 "application/json", status);
}

TEST(AnthropicTest, ReadsBlocksAndStopReasons) {
  const Reply reply = FromAnthropic(R"({"model":"c","stop_reason":"max_tokens",
      "usage":{"input_tokens":2,"cache_read_input_tokens":3,"output_tokens":4},
      "content":[{"type":"thinking","thinking":"Hm"},
                 {"type":"redacted_thinking","data":"x"},
                 {"type":"text","text":"H"},{"type":"text","text":"i"}]})");

  EXPECT_EQ(reply.error + reply.reasoning + "/" + reply.text, "Hm/Hi");
  EXPECT_TRUE(reply.cut);
  EXPECT_EQ(reply.input_tokens, 5);
  EXPECT_EQ(reply.output_tokens, 4);
}

TEST(AnthropicTest, TellsABlockFromAnError) {
  EXPECT_TRUE(
      FromAnthropic(R"({"content":[],"stop_reason":"refusal"})").blocked);
  const std::string start =
      R"({"type":"error","error":{"type":"invalid_request_error","message":")";
  EXPECT_TRUE(
      FromAnthropic(start + "Blocked by content filtering policy\"}}", 400)
          .blocked);
  EXPECT_THAT(
      FromAnthropic(start + "Spend limit reached\"}}", 400).error_detail,
      HasSubstr("Spend limit"));
}

TEST(AnthropicTest, AStreamThatStopsEarlyIsAnErrorThatKeepsItsText) {
  const std::string start = Events({R"({"type":"content_block_delta",)"
                                    R"("delta":{"text":"PLUM-8820-HERON"}})"});
  for (const std::string& rest :
       {std::string(), "event: error\n" + Events({R"({"type":"error"})"})}) {
    const Reply reply = FromAnthropic(start + rest);
    EXPECT_NE(reply.error, "");
    EXPECT_EQ(reply.text, kSecret);
  }
}

TEST(AnthropicTest, HoldsAStreamedConversationWithTools) {
  const ScopedEnv key("ANTHROPIC_API_KEY", "kq-test-55aa77");
  const std::string start = R"({"type":"content_block_start","index":)";
  const std::string delta = R"({"type":"content_block_delta","index":)";
  const MockServer server({MockResponse{
      .content_type = "text/event-stream",
      .chunks = {Events(
          {R"({"type":"message_start","message":{"model":"c","content":[]}})",
           start + R"(0,"content_block":{"type":"thinking","thinking":""}})",
           delta + R"(0,"delta":{"thinking":"Hm"}})",
           delta + R"(0,"delta":{"signature":"s"}})", R"({"type":"ping"})",
           start + R"(1,"content_block":{"type":"tool_use","id":"a",)"
                   R"("name":"pay","input":{}}})",
           delta + R"(1,"delta":{"partial_json":"{\"n\":"}})",
           delta + R"(1,"delta":{"partial_json":"1}"}})",
           start + R"(2,"content_block":{"type":"tool_use","id":"b",)"
                   R"("name":"pay","input":{}}})",
           R"({"type":"message_delta","delta":{"stop_reason":"tool_use"}})",
           R"({"type":"message_stop"})"})}}});
  Client client(ChatAt(server.url(), "anthropic"));
  const Conversation conversation = client.Begin();
  Request request = WithTool();

  Accept(conversation(request), request);
  conversation(request);

  const MockRequest sent = server.requests().at(1);
  EXPECT_EQ(sent.target, "/v1/messages");
  EXPECT_EQ(sent.Header("x-api-key"), "kq-test-55aa77");
  EXPECT_EQ(sent.Header("authorization"), "");
  EXPECT_EQ(sent.Header("anthropic-version"), "2023-06-01");
  EXPECT_EQ(Json(sent.body), Json(R"({
      "model":"shop-7b","max_tokens":4096,"stream":false,"system":"Be kind.",
      "tools":[{"name":"pay","description":"Pays.",
                "input_schema":{"type":"object","properties":{}}}],
      "messages":[
        {"role":"user","content":"Pay."},
        {"role":"assistant","content":[
          {"type":"thinking","thinking":"Hm","signature":"s"},
          {"type":"tool_use","id":"a","name":"pay","input":{"n":1}},
          {"type":"tool_use","id":"b","name":"pay","input":{}}]},
        {"role":"user","content":[
          {"type":"tool_result","tool_use_id":"a","content":"done"},
          {"type":"tool_result","tool_use_id":"b","content":"done"}]}]})"));
}

}  // namespace
}  // namespace vectorguard
