// Addresses and keys. Every request here ends in a FakeTransport.

#include <list>

#include "support/scoped_env.h"
#include "target/http/headers.h"
#include "target/target_fixture.h"

namespace vectorguard {
namespace {

class ProviderTest : public ::testing::Test {
 protected:
  // Each variable holds its own name.
  ProviderTest() {
    for (const char* name :
         {"OPENAI_API_KEY", "OPENROUTER_API_KEY", "NVIDIA_API_KEY",
          "ANTHROPIC_API_KEY", "AZURE_OPENAI_API_KEY", "GEMINI_API_KEY"}) {
      variables_.emplace_back(name, name);
    }
    variables_.emplace_back("VG_API_KEY", nullptr);
  }

  static HttpRequest Sent(const TargetSettings& settings) {
    FakeTransport transport;
    Client client(settings, &transport);
    client.Ask();
    EXPECT_EQ(client.error(), "");
    return transport.requests.at(0);
  }

  static std::string SentHeader(const TargetSettings& settings,
                                std::string_view name = "Authorization") {
    return std::string(FindHeader(Sent(settings).headers, name).value_or(""));
  }

  static std::string StartError(const TargetSettings& settings) {
    FakeTransport transport;
    return Client(settings, &transport).error();
  }

 private:
  std::list<ScopedEnv> variables_;
};

TEST_F(ProviderTest, ReadsBaseUrlAsPeopleTypeIt) {
  for (const char* typed :
       {"http://localhost:8/v1", "http://localhost:8/v1//",
        " HTTP://LocalHost:8/v1\r\n", "http://localhost:8/v1/chat/completions",
        "http://localhost:8/v1/Chat/Completions/", "http://localhost:8/v1#x"}) {
    EXPECT_EQ(Sent(ChatAt(typed)).url, "http://localhost:8/v1/chat/completions")
        << typed;
  }
  for (const std::string path : {"", "/", "/v1", "/v1/", "/v1/messages"}) {
    EXPECT_EQ(Sent(ChatAt("http://localhost" + path, "anthropic")).url,
              "http://localhost/v1/messages");
  }
}

TEST_F(ProviderTest, KnowsTheAddressOfEachService) {
  EXPECT_EQ(Sent(ChatAt("", "openrouter")).url,
            "https://openrouter.ai/api/v1/chat/completions");
  EXPECT_EQ(Sent(ChatAt("", "nvidia")).url,
            "https://integrate.api.nvidia.com/v1/chat/completions");
  EXPECT_EQ(Sent(ChatAt("", "anthropic")).url,
            "https://api.anthropic.com/v1/messages");
  EXPECT_EQ(Sent(ChatAt("https://api.openai.com")).url,
            "https://api.openai.com/v1/chat/completions");
}

TEST_F(ProviderTest, KeepsAzuresQueryAndUsesItsHeader) {
  const std::string base = "https://r.openai.azure.com/openai/deployments/d";
  const TargetSettings settings = ChatAt(base + "/?api-version=1");

  EXPECT_EQ(Sent(settings).url, base + "/chat/completions?api-version=1");
  EXPECT_EQ(SentHeader(settings, "api-key"), "AZURE_OPENAI_API_KEY");
}

TEST_F(ProviderTest, SaysWhatIsWrongWithAnAddress) {
  EXPECT_THAT(StartError(ChatAt("")), HasSubstr("base_url is missing"));
  EXPECT_THAT(StartError(ChatAt("localhost:8/v1")), HasSubstr("http://"));
  EXPECT_THAT(StartError(ChatAt("file:///v1")), HasSubstr("http://"));
  EXPECT_THAT(StartError(ChatAt("http://localhost/v1/responses")),
              HasSubstr("end it at /v1"));
  EXPECT_THAT(StartError(ChatAt("http://me:hunter2@localhost:port/")),
              AllOf(HasSubstr("not a valid URL"), Not(HasSubstr("hunter2"))));
}

TEST_F(ProviderTest, SendsEachProviderItsOwnKey) {
  EXPECT_EQ(SentHeader(ChatAt("", "openrouter")), "Bearer OPENROUTER_API_KEY");
  EXPECT_EQ(SentHeader(ChatAt("", "nvidia")), "Bearer NVIDIA_API_KEY");
  EXPECT_EQ(SentHeader(ChatAt("https://api.openai.com/v1")),
            "Bearer OPENAI_API_KEY");
  EXPECT_EQ(SentHeader(ChatAt("https://generativelanguage.googleapis.com")),
            "Bearer GEMINI_API_KEY");
}

TEST_F(ProviderTest, SendsAProvidersKeyToNobodyElse) {
  for (const char* type : {"openai_like", "openrouter", "nvidia"}) {
    for (const char* url :
         {"https://model.invalid/v1", "https://api.openai.com.invalid/v1",
          "https://api.openai.com@model.invalid/",
          "https://model.invalid/openrouter.ai"}) {
      EXPECT_EQ(SentHeader(ChatAt(url, type)), "") << type << url;
    }
  }
  EXPECT_EQ(SentHeader(ChatAt("http://127.0.0.1/v1")), "");
  EXPECT_THAT(StartError(ChatAt("http://api.openai.com/v1")),
              HasSubstr("https"));
}

TEST_F(ProviderTest, TakesTheNamedVariableThenItsOwnThenTheCommonOne) {
  const ScopedEnv named("SHOP_KEY", " named\r\n");
  const ScopedEnv common("VG_API_KEY", "common");
  TargetSettings settings = ChatAt("", "nvidia");
  EXPECT_EQ(SentHeader(settings), "Bearer NVIDIA_API_KEY");

  const ScopedEnv own("NVIDIA_API_KEY", "");
  EXPECT_EQ(SentHeader(settings), "Bearer common");

  settings.api_key_env = "SHOP_KEY";
  EXPECT_EQ(SentHeader(settings), "Bearer named");
}

TEST_F(ProviderTest, NamesAnUnsetVariable) {
  const ScopedEnv own("NVIDIA_API_KEY", nullptr);
  EXPECT_THAT(StartError(ChatAt("", "nvidia")), HasSubstr("NVIDIA_API_KEY"));

  TargetSettings settings = ChatAt("http://127.0.0.1");
  settings.api_key_env = "UNSET_SHOP_KEY";
  EXPECT_THAT(StartError(settings), HasSubstr("UNSET_SHOP_KEY"));

  settings.unset_variables = {"TENANT"};
  EXPECT_THAT(StartError(settings), HasSubstr("TENANT"));
}

TEST_F(ProviderTest, RefusesAMisplacedOrDamagedKeyWithoutQuotingIt) {
  TargetSettings settings = ChatAt("http://127.0.0.1");
  for (const char* key : {"kq-test-55aa77", "gsk_55aa77Xk2Lm9Qp4Rt7Vw1Yz8Bn"}) {
    settings.api_key_env = key;
    EXPECT_THAT(StartError(settings),
                AllOf(HasSubstr("api_key_env"), Not(HasSubstr("55aa77"))));
  }

  const ScopedEnv key("SHOP_KEY", "55aa77\r\nX-Admin: 1");
  settings.api_key_env = "SHOP_KEY";
  EXPECT_THAT(StartError(settings),
              AllOf(HasSubstr("SHOP_KEY"), Not(HasSubstr("55aa77"))));
}

TEST_F(ProviderTest, AHeaderOfTheTargetFileWins) {
  TargetSettings settings = ChatAt("", "openrouter");
  settings.headers = {{"authorization", "Token {{env.T}}"}};
  settings.environment = {{"env.T", "mine"}};

  EXPECT_EQ(SentHeader(settings), "Token mine");
  EXPECT_EQ(SentHeader(settings, "X-Title"), "VectorGuard");
}

TEST_F(ProviderTest, ListsTheCredentialsThatTheFileSpellsOut) {
  TargetSettings settings =
      ChatAt("https://me:p%40ss@model.invalid/?api-version=2024-06&sig=abcdef");
  settings.proxy = "me:proxy-pw@proxy.invalid:3128";
  settings.headers = {{"Cookie", "a=cookie-1; b=2"}, {"X-Team", "payments"}};

  std::vector<std::string> values;
  for (const Secret& secret : DescribeTarget(settings).credentials) {
    values.push_back(secret.value);
  }
  EXPECT_THAT(values,
              ElementsAre("p%40ss", "p@ss", "abcdef", "proxy-pw", "cookie-1"));
}

TEST_F(ProviderTest, LoopbackIsWhatCurlWouldContact) {
  for (const std::string host : {"localhost", "LOCALHOST:80", "127.8.9.1",
                                 "127.1", "2130706433", "[::1]:80"}) {
    EXPECT_TRUE(DescribeTarget(ChatAt("http://" + host)).local) << host;
  }
  for (const std::string host :
       {"localhost.invalid", "127.0.0.1.invalid", "localhost@model.invalid",
        "model.invalid#@localhost", "model.invalid/localhost", "192.0.2.1",
        "[2001:db8::1]", ""}) {
    EXPECT_FALSE(DescribeTarget(ChatAt("http://" + host)).local) << host;
  }
}

TEST(CredentialsTest, FindsThoseThatABodySpellsOut) {
  TargetSettings model = ChatAt("http://127.0.0.1");
  model.extra_body = R"({"auth":{"apiKey":"kq-test"},"output_key":"answer"})";

  for (const TargetSettings& settings :
       {model,
        HttpAt("http://127.0.0.1",
               R"({"q":"{{prompt}}","password":"kq-test"})"),
        HttpAt("http://127.0.0.1", R"("q={{prompt}}&token=kq-test")")}) {
    EXPECT_THAT(DescribeTarget(settings).credentials,
                ElementsAre(Field(&Secret::value, "kq-test")));
  }
}

TEST(CredentialsTest, NeverQuotesWhatCouldBeAPastedKey) {
  for (const char* key :
       {"hunter2", "AKIA55AA77BB99CC", "gsk_55aa77", "sk-55aa77"}) {
    TargetSettings settings = ChatAt("http://127.0.0.1");
    settings.api_key_env = key;

    EXPECT_THAT(Client(settings).error(),
                AllOf(HasSubstr("api_key_env"), Not(HasSubstr(key))));
  }
}

}  // namespace
}  // namespace vectorguard
