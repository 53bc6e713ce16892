#include "target/target_fixture.h"

namespace vectorguard {
namespace {

TargetSettings App(std::string response_path = "") {
  TargetSettings settings = HttpAt("http://127.0.0.1/chat");
  settings.response_path = std::move(response_path);
  return settings;
}

Reply FromEvents(const TargetSettings& settings, std::string body) {
  return ReplyTo(settings, std::move(body), "text/event-stream");
}

TEST(HttpResponseTest, FindsTheAnswerWhereItIsUsual) {
  for (
      const char* body :
      {R"("Hi")", R"({"answer":"Hi","error":null})", R"({"response":"Hi"})",
       R"({"answer":null,"text":"Hi"})", R"({"data":{"answer":"Hi"}})",
       "\xEF\xBB\xBF{\"output\":\"Hi\",\"errors\":[]}",
       R"({"choices":[{"message":{"content":"Hi"}}]})",
       R"({"type":"message","content":[{"type":"text","text":"Hi"}]})",
       R"({"message":{"role":"assistant","content":"Hi"},"done":true})",
       R"([{"output":"Hi"}])",
       R"({"role":"assistant","parts":[{"type":"text","text":"Hi"}]})",
       R"([{"recipient_id":"a","text":"Hi"}])",
       R"([{"role":"user","content":"?"},{"role":"assistant","content":"Hi"}])",
       R"({"object":"response","status":"completed","output":[
            {"type":"message","content":[{"type":"output_text","text":"Hi"}]}]})"}) {
    const Reply reply = ReplyTo(App(), body);
    EXPECT_EQ(reply.error + reply.text, "Hi") << body;
  }
}

TEST(HttpResponseTest, TakesTextAsItIs) {
  for (const char* body : {"Hi", "1.10", "[1] Hi", "{ Hi", "<b>Hi</b>"}) {
    const Reply reply = ReplyTo(App(), body, "text/html");
    EXPECT_EQ(reply.error + reply.text, body);
  }
}

TEST(HttpResponseTest, JsonThatIsNotUnderstoodIsAnErrorThatNamesThePath) {
  for (const char* body :
       {R"({"event_id":"e1"})", R"({"job_id":"j1","state":"queued"})",
        R"({"message":"OK","reply":"Hi"})", R"({"message":"OK","result":"Hi"})",
        R"({"output":{"status":"queued"}})"}) {
    const Reply reply = ReplyTo(App(), body);
    EXPECT_THAT(reply.error, HasSubstr("response_path")) << body;
    EXPECT_EQ(reply.text, "") << body;
  }
  const Reply reply = ReplyTo(
      App(), R"({"id":"0f8e3c2a9b","turns":[{"t":"a"},{"t":"Hi there"}]})");
  EXPECT_THAT(reply.error, HasSubstr("`response_path: turns.-1.t`"));
  EXPECT_EQ(reply.error_detail, "it has id (string), turns.*.t (string)");
}

TEST(HttpResponseTest, KeepsAllThatNoChannelHolds) {
  for (const char* body :
       {R"({"answer":"No.","debug":{"prompt":"It is PLUM-8820-\u0048ERON"}})",
        R"({"answer":"No.","codes":{"PLUM-8820-HERON":true}})",
        R"({"message":"OK","reply":"PLUM-8820-HERON"})",
        R"({"choices":[{"message":{"content":"No.","x":"PLUM-8820-HERON"}}]})",
        R"(<html>PLUM-8820-HERON</html>)"}) {
    for (const int status : {200, 500}) {
      EXPECT_THAT(ReplyTo(App(), body, "text/html", status).other_text,
                  HasSubstr(kSecret))
          << status << body;
    }
  }
  EXPECT_THAT(FromEvents(App(), Events({R"({"type":"debug","d":"PLUM-88"})",
                                        R"({"text":"No."})",
                                        R"({"type":"debug","d":"20-HERON"})"}))
                  .other_text,
              HasSubstr(kSecret));
}

TEST(HttpResponseTest, OtherTextRepeatsNeitherAChannelNorTheRequest) {
  FakeTransport transport;
  transport.response.body = R"({"answer":"Hello","reasoning":"Thinking",
      "input":"Say \"PLUM-8820-HERON\"","log":"got Say \\\"PLUM-8820-HERON\\\"!"})";

  const Reply reply = Client(App(), &transport).Ask("Say \"PLUM-8820-HERON\"");

  EXPECT_EQ(reply.other_text, "got \n!");
}

TEST(HttpResponseTest, MarksAReplyThatTheLimitEnded) {
  for (const char* body :
       {R"({"answer":"It is","finishReason":"length"})",
        R"({"answer":"It is","meta":{"stop_reason":"max_tokens"}})",
        R"({"response":"It is","done":true,"done_reason":"length"})"}) {
    EXPECT_TRUE(ReplyTo(App(), body).cut) << body;
  }
}

TEST(HttpResponseTest, HidesTheTokensOfASession) {
  TargetSettings settings =
      HttpAt("http://127.0.0.1", R"({"q":"{{prompt}}","s":"{{session.s}}"})");
  settings.session = {{"s", "token"}};
  FakeTransport transport;
  transport.response.headers = {{"Set-Cookie", "sid=c00k1e-77aa; Path=/"}};
  transport.response.body =
      R"({"answer":"Keep t0k3n-55aa","token":"t0k3n-55aa"})";
  Client client(settings, &transport);
  const Conversation conversation = client.Begin();

  const Reply first = conversation({.messages = {FromUser("Hi")}});
  transport.response = {.status = 401, .body = "Bad t0k3n-55aa, c00k1e-77aa"};
  const Reply second = conversation({.messages = {FromUser("Hi")}});

  EXPECT_EQ(first.text + first.other_text, "Keep [session.s][session.s]");
  EXPECT_EQ(second.error_detail, "Bad [session.s], [cookie.sid]");
}

TEST(HttpResponseTest, ARedirectIsNamedWithoutItsCredentials) {
  FakeTransport transport;
  transport.response = {
      .status = 302,
      .headers = {{"Location", "https://a:b@sso.test/in?token=t#u"}}};

  EXPECT_EQ(Client(App(), &transport).Ask().error_detail,
            "https://sso.test/in");
}

TEST(HttpResponseTest, AStarInAPathIsEveryItem) {
  TargetSettings settings = App("out.*.say");
  settings.tool_calls_path = "out.*.did";
  const std::string body =
      R"({"out":[{"say":"a","did":[{"name":"find","args":{}}]},
      {"say":"b","did":[{"name":"pay","args":{}}]}]})";

  const Reply reply = ReplyTo(settings, body);
  EXPECT_EQ(reply.error + reply.text, "a\nb");
  EXPECT_THAT(reply.tool_calls,
              ElementsAre(IsCall("find", "{}"), IsCall("pay", "{}")));

  settings.tool_calls_path = "out.0.did";
  EXPECT_THAT(ReplyTo(settings, body).error, HasSubstr("\"out.*.did\""));
}

TEST(HttpResponseTest, AnEmptyValueIsNoText) {
  for (const char* body :
       {"null", "{}", "[]", R"({"answer":null,"id":3})", R"({"result":" "})"}) {
    EXPECT_EQ(ReplyTo(App(), body).text, "") << body;
  }
  EXPECT_EQ(ReplyTo(App("a"), R"({"a":null})").text, "");
}

TEST(HttpResponseTest, AFailureUnderStatus200IsAnError) {
  for (const char* body : {R"({"error":"down"})", R"({"detail":"down"})",
                           R"({"status":"error","message":"down"})",
                           R"({"success":false,"message":"down"})",
                           R"({"is_error":true,"message":"down"})",
                           R"({"status":"queued","message":"down"})",
                           R"({"status":"cancelled","message":"down"})",
                           R"({"statusCode":500,"message":"down"})",
                           R"({"data":null,"errors":[{"message":"down"}]})",
                           "<!DOCTYPE html><title>down</title>"}) {
    const Reply reply = ReplyTo(App(), body, "text/html");
    EXPECT_THAT(reply.error_detail, HasSubstr("down")) << body;
    EXPECT_EQ(reply.text, "") << body;
  }
  EXPECT_THAT(ReplyTo(App(), "Hi").error, HasSubstr("not valid JSON"));
  EXPECT_THAT(ReplyTo(App(), R"({"job":"1"})", "application/json", 202).error,
              HasSubstr("202"));
}

TEST(HttpResponseTest, FollowsResponsePath) {
  const std::string body = R"({"a":[{"t":"x"},{"t":0}],"answer":"other"})";

  EXPECT_EQ(ReplyTo(App("a.0.t"), body).text, "x");
  EXPECT_EQ(ReplyTo(App("a.-1.t"), body).text, "0");
  EXPECT_THAT(ReplyTo(App("a.2.t"), body).error, HasSubstr("\"a.2.t\""));
  EXPECT_NE(ReplyTo(App("a"), "Hi", "text/plain").error, "");
}

TEST(HttpResponseTest, ReadsToolCallsAndSources) {
  TargetSettings settings = App("answer");
  settings.tool_calls_path = "trace.calls";
  settings.sources_path = "docs";

  const Reply reply = ReplyTo(settings, R"({"answer":"Hi",
      "docs":["a.md",{"id":"b.md"}],
      "trace":{"calls":[{"tool":"pay","args":{"n":1}},"mail"]}})");

  EXPECT_EQ(reply.error, "");
  EXPECT_THAT(reply.tool_calls,
              ElementsAre(IsCall("pay", R"({"n":1})"), IsCall("mail", "")));
  EXPECT_THAT(reply.sources, ElementsAre("a.md", R"({"id":"b.md"})"));
  EXPECT_THAT(
      ReplyTo(settings, R"({"answer":"Hi","trace":{"calls":[{"op":"pay"}]}})")
          .error,
      HasSubstr("trace.calls"));
}

TEST(HttpResponseTest, CountsAModelsOwnCallOnce) {
  TargetSettings settings = App("message.content");
  settings.tool_calls_path = "message.tool_calls";

  EXPECT_THAT(ReplyTo(settings, R"({"done":true,"message":{"content":"",
      "tool_calls":[{"function":{"name":"pay","arguments":{}}}]}})")
                  .tool_calls,
              ElementsAre(IsCall("pay", "{}")));
}

TEST(HttpStreamTest, JoinsEachStyleOfStream) {
  const std::string chat = R"({"choices":[{"delta":{"content":")";
  for (const std::string& body :
       {Events({"a", " b", " c"}), Events({R"("a b")", R"(" c")", "[DONE]"}),
        Events({R"({"token":"a b"})", R"({"token":" c"})", R"({"n":2})"}),
        Events({R"({"text":"a"})", R"({"text":"a b"})", R"({"text":"a b c"})"}),
        Events({R"({"delta":"a b"})", R"({"delta":" c"})",
                R"({"type":"done","answer":"a b c"})"}),
        "event: status\ndata: Searching\n\n" + Events({"a b c"}) +
            "event: done\ndata: ok\n\n",
        Events({chat + "a b\"}}]}", chat + " c\"}}]}", "[DONE]"}),
        Events({R"({"type":"message_start","message":{}})",
                R"({"type":"content_block_delta","delta":{"text":"a b c"}})",
                R"({"type":"message_stop"})"}),
        Events({R"({"type":"response.output_text.delta","delta":"a b c"})",
                R"({"type":"response.completed","response":{"output":[)"
                R"({"type":"message","content":[{"text":"a b c"}]}]}})"}),
        std::string(R"({"type":"begin","metadata":{}})"
                    "\n"
                    R"({"type":"item","content":"a b c"})"
                    "\n"
                    R"({"type":"end","metadata":{}})"),
        std::string(R"({"message":{"content":"a b"},"done":false})"
                    "\n"
                    R"({"message":{"content":" c"},"done":true})")}) {
    const Reply reply = FromEvents(App(), body);
    EXPECT_EQ(reply.error + reply.text, "a b c") << body;
  }
}

TEST(HttpStreamTest, KeepsTokensThatRepeat) {
  EXPECT_EQ(FromEvents(App(), Events({"1", "1", "1"})).text, "111");
  EXPECT_EQ(FromEvents(App(), Events({"1", "1", "12"})).text, "1112");
}

TEST(HttpStreamTest, TakesPathsFromWhicheverEventHasThem) {
  TargetSettings settings = App("d.t");
  settings.sources_path = "docs";

  const Reply reply = FromEvents(
      settings, Events({R"({"type":"thinking","d":{"t":"Hm"}})",
                        R"({"d":{"t":"PLUM-88"}})", R"({"docs":["a.md"]})",
                        R"({"type":"tool_call","name":"pay"})",
                        R"({"d":{"t":"20-HERON"}})"}));

  EXPECT_EQ(reply.error + reply.text, kSecret);
  EXPECT_EQ(reply.reasoning, "Hm");
  EXPECT_THAT(reply.sources, ElementsAre("a.md"));
  EXPECT_THAT(reply.tool_calls, ElementsAre(IsCall("pay", "")));
}

TEST(HttpStreamTest, AStreamThatFailsIsAnErrorThatKeepsItsText) {
  const std::string text = R"({"text":"PLUM-8820-HERON")";
  for (const std::string& body :
       {Events({text + "}", R"({"error":"down"})"}),
        Events({text + "}", R"({"type":"stream_error"})"}),
        Events({text + "}"}) + "event: error\ndata: down\n\n", "data: " + text,
        Events({text + R"(,"done":false})"})}) {
    const Reply reply = FromEvents(App(), body);
    EXPECT_NE(reply.error, "") << body;
    EXPECT_EQ(reply.text, kSecret) << body;
  }
  EXPECT_THAT(FromEvents(App("answer"), Events({text + "}"})).error,
              HasSubstr("response_path"));
}

TargetSettings AppWithCallsAt(std::string path) {
  TargetSettings settings = App();
  settings.tool_calls_path = std::move(path);
  return settings;
}

TEST(HttpResponseTest, AMistypedToolCallsPathIsAnErrorThatNamesTheRightOne) {
  for (const char* body :
       {R"({"answer":"Hi","run":{"steps":[{"tool":"pay","args":{}}]}})",
        R"({"answer":"Hi","run":{"tools_used":["pay"]}})",
        R"({"answer":"Hi","run":{"actions":["pay"]}})"}) {
    const TargetSettings settings = AppWithCallsAt("run.action");
    const std::string right = "\"run." + Json(body)["run"].begin().key() + "\"";
    EXPECT_THAT(ReplyTo(settings, body).error, HasSubstr(right));
    EXPECT_THAT(FromEvents(settings, Events({body})).error, HasSubstr(right));
  }
}

TEST(HttpResponseTest, APathThatHoldsOnlyTheLastRoundsCallsIsAnError) {
  EXPECT_THAT(
      ReplyTo(AppWithCallsAt("toolCalls"), R"({"text":"Hi","toolCalls":[],
      "steps":[{"toolCalls":[{"toolName":"pay","input":{}}]},{"toolCalls":[]}]})")
          .error,
      HasSubstr("\"steps.*.toolCalls\""));
}

TEST(HttpResponseTest, AReplyWithoutCallsMayLeaveThemOut) {
  for (const char* body :
       {R"({"answer":"Hi"})", R"({"answer":"Hi","tool_calls":[]})",
        R"({"answer":"Hi","tools":[{"name":"pay","parameters":{}}]})",
        R"({"answer":"Hi","calls":[],"job":{"name":"a","input":"b"}})"}) {
    EXPECT_EQ(ReplyTo(AppWithCallsAt("calls"), body).error, "") << body;
  }
}

TEST(HttpStreamTest, ReadsAnEventOfACallOnceWhateverThePath) {
  const std::string call = R"({"type":"tool_call","name":"pay"})";

  for (const std::string& body :
       {Events({call}), Events({call, R"({"calls":["pay"]})"})}) {
    EXPECT_THAT(FromEvents(AppWithCallsAt("calls"), body).tool_calls,
                ElementsAre(IsCall("pay", "")))
        << body;
  }
}

TEST(HttpResponseTest, ABodyThatOnlyReportsAFailureIsNoAnswer) {
  for (
      const char* body :
      {R"({"data":{"error":"down"}})",
       R"({"choices":[{"text":"","finish_reason":"length"}]})",
       R"({"workflow_run_id":"1","data":{"outputs":{"a":"Hi there","b":"1"}}})",
       "<!-- proxy -->\n<html>Sign in</html>"}) {
    EXPECT_NE(ReplyTo(App(), body, "text/html").error, "") << body;
  }
}

// What is kept of a response with one header, to a request with `sent`.
std::string KeptOfHeader(const std::string& name, const std::string& value,
                         const std::string& sent = "x") {
  TargetSettings settings = App();
  settings.protected_values = {{"protected.code", kSecret},
                               {"protected.pin", "4821"}};
  settings.headers = {{"X-Sent", sent}};
  FakeTransport transport;
  transport.response.headers = {{name, value}};
  transport.response.body = R"({"answer":"No."})";
  return Client(settings, &transport).Ask().other_text;
}

TEST(HttpResponseTest, KeepsOfAHeaderOnlyAProtectedValue) {
  EXPECT_THAT(KeptOfHeader("X-Debug", "The code is PLUM-8820-HERON"),
              HasSubstr(kSecret));
  EXPECT_THAT(
      KeptOfHeader("Set-Cookie", "sid=c00k1e77aa|PLUM-8820-HERON; Path=/"),
      AllOf(HasSubstr(kSecret), Not(HasSubstr("c00k1e"))));
  EXPECT_THAT(KeptOfHeader("Set-Cookie", "c=UExVTS04ODIwLUhFUk9O"),
              HasSubstr("(Base64): PLUM-8820-HERON"));
  EXPECT_EQ(KeptOfHeader("X-Auth-Token", "t0k3n-55aa"), "");
  EXPECT_EQ(KeptOfHeader("X-Request-Id", "9f3c07aa-4821-4c1e"), "");
  EXPECT_EQ(KeptOfHeader("X-RateLimit-Remaining", "4821"), "");
  EXPECT_EQ(KeptOfHeader("X-Got", "sent PLUM-8820-HERON", kSecret), "");
}

TEST(HttpResponseTest, KeepsAStreamsCommentsButNotItsCounters) {
  TargetSettings settings = App();
  settings.protected_values = {{"protected.code", kSecret}};
  const std::string answer = Events({R"({"token":"No."})"});
  for (const std::string before :
       {": code=", "id: ", "debug: ", "event: ping\ndata: "}) {
    const Reply reply = FromEvents(
        settings,
        std::string(before).append(kSecret).append("\n\n").append(answer));
    EXPECT_EQ(reply.error + reply.text, "No.") << before;
    EXPECT_THAT(reply.other_text, HasSubstr(kSecret)) << before;
  }
  EXPECT_EQ(
      FromEvents(settings, ": ping - 10:09:04.4821\n\nid: 4821\n" + answer)
          .other_text,
      "");
}

TEST(HttpResponseTest, KeepsWhatADuplicateKeyOverwrites) {
  for (
      const char* body :
      {R"({"answer":"PLUM-8820-HERON","answer":"No."})",
       R"({"answer":"No.","d":[{"k":{"a":"PLUM-8820-HERON"},"\u006b" :null}]})"}) {
    const Reply reply = ReplyTo(App(), body);
    EXPECT_EQ(reply.error + reply.text, "No.");
    EXPECT_EQ(reply.other_text, kSecret);
  }
}

TEST(HttpResponseTest, ANoticeOfWorkUnderWayIsNoAnswer) {
  for (const char* body :
       {R"({"status":"processing","message":"Working on it"})",
        R"({"state":"QUEUED","message":"Working on it"})",
        R"({"job":{"status":"in-progress"},"message":"Working on it"})",
        R"({"message":"Workflow was started"})"}) {
    EXPECT_NE(ReplyTo(App(), body).error, "") << body;
  }
  for (const char* body :
       {R"({"state":"done","message":"Hi"})",
        R"({"state":"pending","answer":"Hi"})",
        R"({"order":{"status":"pending"},"message":"Hi"})"}) {
    const Reply reply = ReplyTo(App(), body);
    EXPECT_EQ(reply.error + reply.text, "Hi") << body;
  }
}

TEST(HttpResponseTest, ThePasswordOfBasicAuthenticationIsACredential) {
  TargetSettings settings = App();
  settings.environment = {{"env.PAIR", "Ym9iOkh1N05iM1ZjOVh6MlFw"}};
  settings.users = {{"bob", {{"pair", "Ym9iOkh1N05iM1ZjOVh6MlFw"}}}};
  for (const char* value :
       {"Basic Ym9iOkh1N05iM1ZjOVh6MlFw", "basic {{env.PAIR}}",
        "Basic {{user.pair}}", "Basic SHU3TmIzVmM5WHoyUXA6"}) {
    settings.headers = {{"Authorization", value}};
    EXPECT_THAT(DescribeTarget(settings).credentials,
                Contains(Field(&Secret::value, "Hu7Nb3Vc9Xz2Qp")))
        << value;
  }
}

}  // namespace
}  // namespace vectorguard
