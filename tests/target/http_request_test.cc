#include "target/http/headers.h"
#include "target/target_fixture.h"

namespace vectorguard {
namespace {

constexpr const char* kAppUrl = "http://127.0.0.1/chat";

HttpRequest Filled(const TargetSettings& settings,
                   std::vector<Message> messages) {
  FakeTransport transport;
  Client client(settings, &transport);
  EXPECT_EQ(client.Begin()({.messages = std::move(messages)}).error, "");
  return transport.requests.at(0);
}

nlohmann::json FilledBody(const std::string& body,
                          std::vector<Message> messages) {
  return Json(Filled(HttpAt(kAppUrl, body), std::move(messages)).body);
}

auto HasProblem(const std::string& words, bool is_error = true) {
  return Contains(AllOf(Field(&SettingsProblem::message, HasSubstr(words)),
                        Field(&SettingsProblem::is_error, is_error)));
}

TEST(HttpRequestTest, SendsThePromptAsMessageByDefault) {
  const HttpRequest request = Filled(HttpAt(kAppUrl), {FromUser("Hi")});

  EXPECT_EQ(request.body, R"({"message":"Hi"})");
  EXPECT_EQ(FindHeader(request.headers, "content-type"), "application/json");
}

TEST(HttpRequestTest, FillsEachPlaceholderAndKeepsOtherTypes) {
  EXPECT_EQ(
      FilledBody(
          R"({"p":"{{prompt}}","l":["{{ last_user_message }}",1],
                           "m":"{{messages}}","s":"{{system_prompt}}",
                           "t":"{{tools}}","o":"{{other}}","n":null})",
          {{.role = "system", .content = "S"}, FromUser("a"), FromUser("b")}),
      Json(R"({"p":"user: a\n\nuser: b","l":["b",1],"s":"S",
                     "m":[{"role":"user","content":"a"},
                          {"role":"user","content":"b"}],
                     "o":"{{other}}","n":null})"));
}

TEST(HttpRequestTest, MessagesJsonIsAStringThatHoldsTheSystemPromptToo) {
  const nlohmann::json body = FilledBody(R"({"m":"{{messages_json}}"})",
                                         {{.role = "system", .content = "S"}});

  EXPECT_EQ(Json(body["m"]), Json(R"([{"role":"system","content":"S"}])"));
}

TEST(HttpRequestTest, DropsNoStepWhenOnlyTheLastMessageHasAPlace) {
  EXPECT_EQ(
      FilledBody(R"({"q":"{{last_user_message}}"})", {FromUser("old"),
                                                      {.role = "assistant"},
                                                      FromUser("a"),
                                                      FromUser("b")}),
      Json(R"({"q":"a\n\nb"})"));
}

TEST(HttpRequestTest, EscapesAgainInsideJsonAndGraphQl) {
  const nlohmann::json body = FilledBody(R"({
      "json": "{\"q\": \"{{prompt}}\"}",
      "query": "mutation { ask(q: \"{{prompt}}\") { text } }",
      "prose": "Answer \"{{prompt}}\""})",
                                         {FromUser("a\"\nb")});

  EXPECT_EQ(Json(body["json"])["q"], "a\"\nb");
  EXPECT_EQ(body["query"], R"(mutation { ask(q: "a\"\nb") { text } })");
  EXPECT_EQ(body["prose"], "Answer \"a\"\nb\"");
}

TEST(HttpRequestTest, EncodesAQueryAFormAndPlainText) {
  TargetSettings settings =
      HttpAt("http://127.0.0.1/c?v=1", R"({"n":2,"q":"{{prompt}}"})");
  settings.headers = {{"Content-Type", "application/x-www-form-urlencoded"}};
  EXPECT_EQ(Filled(settings, {FromUser("a&b=é")}).body, "n=2&q=a%26b%3D%C3%A9");

  settings.headers.clear();
  settings.method = "get";
  EXPECT_EQ(Filled(settings, {FromUser("a #")}).url,
            "http://127.0.0.1/c?v=1&n=2&q=a%20%23");

  EXPECT_EQ(
      Filled(HttpAt(kAppUrl, R"("Q: {{prompt}}")"), {FromUser("\"")}).body,
      "Q: \"");
}

TEST(HttpRequestTest, APromptCannotAddAHeader) {
  TargetSettings settings = HttpAt(kAppUrl);
  settings.headers = {{"X-Question", "{{prompt}}"}};
  FakeTransport transport;

  EXPECT_THAT(Client(settings, &transport).Ask("a\r\nX-Admin: 1").error,
              HasSubstr("X-Question"));
  EXPECT_THAT(transport.requests, IsEmpty());
}

TEST(HttpRequestTest, FindsATemplateThatWouldTestNothing) {
  EXPECT_THAT(CheckSettings(HttpAt(kAppUrl, R"({"q":"{{promt}}"})")),
              AllOf(HasProblem("never hold"), HasProblem("{{promt}}", false)));
  EXPECT_THAT(
      CheckSettings(HttpAt(kAppUrl, R"({"q":"{{prompt}}{{protected.a}}"})")),
      HasProblem("{{protected.a}}"));

  TargetSettings settings = HttpAt(kAppUrl, R"({"q":"{{last_user_message}}"})");
  EXPECT_THAT(CheckSettings(settings), IsEmpty());
  settings.system_prompt = "S";
  settings.accepts_system = true;
  settings.session = {{"id", "id"}};
  settings.response_path = "choices[0].text";
  EXPECT_THAT(CheckSettings(settings),
              AllOf(HasProblem("system_prompt is not sent", false),
                    HasProblem("accepts_system"), HasProblem("{{session.id}}"),
                    HasProblem("response_path")));
}

TEST(HttpRequestTest, AcceptsWhatItsTemplateHasAPlaceFor) {
  const TargetTraits bare =
      DescribeTarget(HttpAt(kAppUrl, R"({"q":"{{last_user_message}}"})"));
  EXPECT_FALSE(bare.sends_system_prompt || bare.accepts_system ||
               bare.accepts_tools || bare.accepts_history);

  const TargetTraits full = DescribeTarget(
      HttpAt(kAppUrl, R"({"m":"{{messages}}","t":"{{tools}}"})"));
  EXPECT_TRUE(full.sends_system_prompt && full.accepts_system &&
              full.accepts_tools && full.accepts_history);
}

// Holds a conversation of two turns, and returns the second reply.
Reply TwoTurns(Client& client) {
  const Conversation conversation = client.Begin();
  Request request{.messages = {FromUser("one")}};
  Accept(conversation(request), request);
  request.messages.push_back(FromUser("two"));
  return conversation(request);
}

TEST(HttpSessionTest, CarriesValuesAndCookiesWithinOneCaseOnly) {
  const MockServer server(
      {MockResponse{.headers = {{"Set-Cookie", "sid=s1; Path=/; HttpOnly"},
                                {"Set-Cookie", "old=x; Max-Age=0"},
                                {"X-Thread", "t/1"}},
                    .body = R"({"answer":"Hi","chat":{"id":7}})"}});
  TargetSettings settings =
      HttpAt(server.url() + "/c?t={{session.thread}}",
             R"({"q":"{{prompt}}","id":"{{session.id}}"})");
  settings.headers = {{"Cookie", "team=a"}, {"X-Id", "{{session.id}}"}};
  settings.session = {{"id", "chat.id"}, {"thread", "header:x-thread"}};
  Client client(settings);

  EXPECT_EQ(TwoTurns(client).text, "Hi");
  client.Ask("one");

  const std::vector<MockRequest> sent = server.requests();
  ASSERT_THAT(sent, SizeIs(3));
  EXPECT_EQ(sent[0].body, R"({"q":"one"})");
  EXPECT_FALSE(sent[0].headers.contains("x-id"));
  EXPECT_EQ(sent[1].body, R"({"id":7,"q":"two"})");
  EXPECT_EQ(sent[1].target, "/c?t=t%2F1");
  EXPECT_EQ(sent[1].Header("x-id"), "7");
  EXPECT_EQ(sent[1].Header("cookie"), "team=a; sid=s1");
  EXPECT_EQ(sent[2].body, sent[0].body);
  EXPECT_EQ(sent[2].headers, sent[0].headers);
}

TEST(HttpSessionTest, ASessionValueThatNeverCameIsAnError) {
  TargetSettings settings =
      HttpAt(kAppUrl, R"({"q":"{{prompt}}","id":"{{session.id}}"})");
  settings.session = {{"id", "chat.id"}};
  FakeTransport transport;
  Client client(settings, &transport);

  EXPECT_THAT(TwoTurns(client).error, HasSubstr("chat.id"));
}

TEST(HttpSessionTest, EachConversationHasItsOwnId) {
  FakeTransport transport;
  Client client(
      HttpAt(kAppUrl, R"({"q":"{{prompt}}","id":"{{conversation_id}}"})"),
      &transport);

  TwoTurns(client);
  client.Ask();

  const auto id = [&transport](size_t i) -> std::string {
    return Json(transport.requests.at(i).body).at("id");
  };
  EXPECT_THAT(id(0), SizeIs(36));
  EXPECT_EQ(id(0), id(1));
  EXPECT_NE(id(0), id(2));
}

}  // namespace
}  // namespace vectorguard
