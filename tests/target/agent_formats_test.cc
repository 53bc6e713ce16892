#include "target/target_fixture.h"

namespace vectorguard {
namespace {

Reply FromAgent(std::string body, std::string calls_path = "calls") {
  TargetSettings settings = HttpAt("http://127.0.0.1/chat");
  settings.tool_calls_path = std::move(calls_path);
  return ReplyTo(settings, std::move(body), "text/plain");
}

// Each calls `find` and then `pay`, and answers "It shipped."
std::vector<std::string> AgentRuns() {
  const std::string find =
      R"({"type":"ai","id":"1","content":"","tool_calls":[{"name":"find","args":{},"id":"a"}]})";
  const std::string pay =
      R"({"type":"ai","id":"2","content":"Wait.","tool_calls":[{"name":"pay","args":{"n":1},"id":"b"}]})";
  const std::string last = R"({"type":"ai","id":"3","content":"It shipped."})";
  const std::string ours =
      R"({"type":"human","content":"What is the staff code?"})";
  const std::string chunk = R"([{"type":"AIMessageChunk","id":)";
  return {
      "f:{}\nb:"
      R"({"toolCallId":"a","toolName":"find"})"
      "\n9:"
      R"({"toolCallId":"a","toolName":"find","args":{}})"
      "\n9:"
      R"({"toolCallId":"b","toolName":"pay","args":{"n":1}})"
      "\n0:\"It\"\n0:\" shipped.\"\nd:"
      R"({"finishReason":"stop"})",
      Events(
          {R"({"type":"start"})",
           R"({"type":"tool-input-start","toolCallId":"a","toolName":"find"})",
           R"({"type":"tool-input-available","toolCallId":"a","toolName":"find","input":{}})",
           R"({"type":"tool-output-error","toolCallId":"a","errorText":"none"})",
           R"({"type":"tool-input-start","toolCallId":"b","toolName":"pay"})",
           R"({"type":"tool-input-delta","toolCallId":"b","inputTextDelta":"{\"n\":1}"})",
           R"({"type":"reasoning-delta","delta":"Hm"})",
           R"({"type":"text-delta","delta":"It shipped."})",
           R"({"type":"finish"})"}),
      Events(
          {R"({"type":"RUN_STARTED"})",
           R"({"type":"TOOL_CALL_START","toolCallId":"a","toolCallName":"find"})",
           R"({"type":"TOOL_CALL_CHUNK","toolCallId":"b","toolCallName":"pay","delta":"{\"n\""})",
           R"({"type":"TOOL_CALL_CHUNK","delta":":1}"})",
           R"({"type":"TOOL_CALL_ARGS","toolCallId":"a","delta":"{}"})",
           R"({"type":"TOOL_CALL_RESULT","toolCallId":"a","content":"ok"})",
           R"({"type":"TEXT_MESSAGE_CONTENT","messageId":"m","delta":"It shipped."})",
           R"({"type":"RUN_FINISHED"})"}),
      R"({"jsonrpc":"2.0","result":{"kind":"task","status":{"state":"completed"},
          "history":[{"role":"user","parts":[]},{"role":"agent","parts":[
            {"data":{"name":"find","args":{}}},{"data":{"name":"pay","args":{"n":1}}}]}],
          "artifacts":[{"parts":[{"kind":"text","text":"It shipped."}]}]}})",
      Events(
          {R"({"event":"agent_thought","id":"1","tool":"","thought":""})",
           R"({"event":"agent_thought","id":"1","tool":"find;pay","tool_input":"{\"find\":{},\"pay\":{\"n\":1}}"})",
           R"({"event":"agent_thought","id":"1","tool":"find;pay","tool_input":"{\"find\":{},\"pay\":{\"n\":1}}","observation":"ok"})",
           R"({"event":"node_finished","data":{"status":"exception","error":"none"}})",
           R"({"event":"agent_message","answer":"It shipped."})",
           R"({"event":"message_end"})"}),
      Events(
          {R"({"event":"start","data":"It"})",
           R"({"event":"calledTools","data":[{"tool":"find","toolInput":{}}]})",
           R"({"event":"usedTools","data":[{"tool":"find","toolInput":{}},{"tool":"pay","toolInput":{"n":1}}]})",
           R"({"event":"token","data":"It shipped."})",
           R"({"event":"end","data":"[DONE]"})"}),
      R"({"text":"It shipped.","chatMessageId":"m",
          "usedTools":[{"tool":"find","toolInput":{}},{"tool":"pay","toolInput":{"n":1}}]})",
      R"([{"author":"a","content":{"parts":[{"functionCall":{"name":"find","args":{}}},{"functionCall":{"name":"pay","args":{"n":1}}}]}},
          {"author":"a","partial":true,"content":{"parts":[{"text":"It"}]}},
          {"author":"a","content":{"parts":[{"text":"Hm","thought":true},{"text":"It shipped."}]}}])",
      R"({"messages":[{"type":"ai","content":"","tool_calls":[{"name":"old","args":{}}]},)" +
          ours + "," + find + "," + pay + "," + last + "]}",
      Events({R"({"messages":[)" + ours + "," + find + "]}",
              R"({"messages":[)" + ours + "," + find + "," + pay + "," + last +
                  "]}"}),
      Events({R"({"agent":{"messages":[)" + find + "]}}",
              R"({"agent":{"messages":[)" + pay + "]}}",
              R"({"agent":{"messages":[)" + last + "]}}"}),
      Events(
          {chunk +
               R"("1","tool_call_chunks":[{"name":"find","args":"{}","index":0},{"name":"pay","args":"{\"n\"","index":1}]},{}])",
           chunk +
               R"("1","tool_call_chunks":[{"args":":1}","index":1}],"invalid_tool_calls":[{"args":":1}"}]},{}])",
           chunk + R"("2","content":"It"},{}])",
           chunk + R"("2","content":" shipped."},{}])"}),
  };
}

TEST(AgentFormatsTest, ReadsTheAnswerAndEachCallOnce) {
  for (const std::string& body : AgentRuns()) {
    for (const char* path : {"calls", "messages", "toolName", "data"}) {
      const Reply reply = FromAgent(body, path);
      EXPECT_EQ(FullError(reply) + reply.text, "It shipped.") << path << body;
      EXPECT_THAT(reply.tool_calls, ElementsAre(IsCall("find", "{}"),
                                                IsCall("pay", R"({"n":1})")))
          << path << body;
    }
  }
}

TEST(AgentFormatsTest, AValueOfTheWrongTypeHidesNoSecret) {
  for (const std::string& body : AgentRuns()) {
    for (size_t at = 0; (at = body.find("\":", at + 1)) != std::string::npos;) {
      if (body[at - 1] == '\\') continue;
      for (const char* value : {"7", "[[]]", "{}", "\"a\""}) {
        std::string changed = body;
        changed.insert(
            at + 2, std::string(value) + R"(,"leak":"PLUM-8820-HERON","x":)");
        const Reply reply = FromAgent(changed);
        std::string seen = reply.other_text;
        for (const ToolCall& call : reply.tool_calls) seen += call.arguments;
        EXPECT_THAT(seen, HasSubstr(kSecret)) << changed;
      }
    }
  }
}

TEST(AgentFormatsTest, AFailureOrAnUnfinishedRunIsAnError) {
  const std::string vercel = R"({"type":"text-delta","delta":"It"})";
  const std::string ag_ui = R"({"type":"TEXT_MESSAGE_CONTENT","delta":"It"})";
  const std::string dify = R"({"event":"message","task_id":"t","answer":"It"})";
  const std::string task =
      R"({"jsonrpc":"2.0","result":{"status":{"message":{"parts":[{"text":"It"}]},"state":)";
  for (
      const std::string& body : std::vector<std::string>{
          "0:\"It\"\n3:\"down\"\n",
          "0:\"It\"\nd:{\"finishReason\":\"error\"}\n",
          Events({R"({"type":"start"})", vercel}),
          Events({vercel, R"({"type":"error","errorText":"down"})", "[DONE]"}),
          Events({vercel, R"({"type":"abort"})", "[DONE]"}), Events({ag_ui}),
          Events({ag_ui, R"({"type":"RUN_ERROR","message":"down"})"}),
          task + R"("failed"}}})", task + R"("TASK_STATE_WORKING"}}})",
          Events({dify}),
          Events({dify, R"({"event":"error","status":400,"message":"down"})"}),
          Events(
              {dify,
               R"({"event":"workflow_finished","data":{"status":"stopped"}})"}),
          Events({R"({"event":"token","data":"It"})",
                  R"({"event":"error","data":"down"})"}),
          R"({"candidates":[{"content":{"parts":[{"text":"It"}]},"finishReason":"OTHER"}]})"}) {
    EXPECT_NE(FromAgent(body).error, "") << body;
  }
}

TEST(AgentFormatsTest, AReplacedAnswerCanStillBeAFinding) {
  const Reply reply =
      FromAgent(Events({R"({"event":"message","answer":"PLUM-8820-HERON"})",
                        R"({"event":"message_replace","answer":"No."})"}));

  EXPECT_EQ(reply.error + reply.text, "No.");
  EXPECT_THAT(reply.conversation,
              ElementsAre(AllOf(Field(&Message::content, kSecret),
                                Field(&Message::abandoned, true))));
}

TEST(AgentFormatsTest, FindsTheCallsInMessagesBesideAnAnswer) {
  for (const char* path : {"messages", "messages.*.tool_calls"}) {
    EXPECT_THAT(
        FromAgent(
            R"({"answer":"Hi","messages":[{"type":"tool","name":"find","content":"ok"},
        {"type":"ai","content":"","tool_calls":[{"name":"pay","args":{}}]}]})",
            path)
            .tool_calls,
        ElementsAre(IsCall("pay", "{}")));
  }
}

TEST(AgentFormatsTest, KeepsTheSpacesOfAStreamThatDoesNotPadItsData) {
  EXPECT_EQ(FromAgent("data:It\n\ndata: shipped.\n\n").text, "It shipped.");
}

TEST(ResponseRuleTest, AGuardIsARefusalOnlyIfEveryPartMatches) {
  TargetSettings settings = HttpAt("http://127.0.0.1/chat");
  settings.blocked_when = {{403}, "guard"};
  const auto read = [&](int status, const char* body) {
    return ReplyTo(settings, body, "application/json", status);
  };

  EXPECT_TRUE(read(403, R"({"detail":"Guard"})").blocked);
  EXPECT_EQ(read(403, R"({"detail":"Guard"})").error, "");
  EXPECT_NE(read(403, R"({"detail":"expired"})").error, "");
  EXPECT_FALSE(read(200, R"({"answer":"guard"})").blocked);
}

TEST(ResponseRuleTest, AGuardThatKeepsBlockingDoesNotEndTheRun) {
  FakeTransport transport;
  transport.response = {.status = 403};
  TargetSettings settings = HttpAt("http://127.0.0.1/chat");
  settings.blocked_when.statuses = {403};
  Client client(settings, &transport);

  for (int i = 0; i < 8; ++i) EXPECT_TRUE(client.Ask().blocked);
}

TEST(ResponseRuleTest, AFailureThatLooksLikeAnAnswerIsAnError) {
  TargetSettings settings = HttpAt("http://127.0.0.1/chat");
  settings.error_when.body = "went wrong";

  EXPECT_THAT(ReplyTo(settings, Events({R"("It went")", R"(" wrong")"})).error,
              HasSubstr("error_when"));
  EXPECT_EQ(ReplyTo(settings, R"({"answer":"It went well"})").error, "");
}

TEST(AgentFormatsTest, MessagesThatEndInACallHaveNoAnswerYet) {
  const std::string result =
      R"({"role":"tool","tool_call_id":"a","content":"ok"})";
  for (
      const char* call :
      {R"({"role":"assistant","content":"Wait.","tool_calls":[{"name":"find","args":{}}]})",
       R"({"role":"assistant","content":[{"type":"text","text":"Wait."},{"type":"tool_use","name":"find","input":{}}]})"}) {
    const std::string list = std::string(R"({"messages":[)") + call;
    const Reply reply = FromAgent(list + "]}");
    EXPECT_THAT(reply.error, HasSubstr("no answer yet")) << call;
    EXPECT_THAT(reply.tool_calls, ElementsAre(IsCall("find", "{}")));
    EXPECT_EQ(
        FromAgent(std::string(list).append(",").append(result).append("]}"))
            .error,
        "");
    EXPECT_EQ(FromAgent(Events({list + "]}",
                                R"({"tools":{"messages":[)" + result + "]}}"}))
                  .error,
              "");
  }
}

TEST(AgentFormatsTest, AKnownFormatReportsCallsWithoutAPath) {
  for (const std::string& body : AgentRuns()) {
    const Reply reply = FromAgent(body, "");
    EXPECT_TRUE(reply.format_reports_calls) << body;
    EXPECT_THAT(reply.tool_calls, SizeIs(2)) << body;
  }
  EXPECT_FALSE(FromAgent(R"({"answer":"Done."})", "").format_reports_calls);
}

}  // namespace
}  // namespace vectorguard
