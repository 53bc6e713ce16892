#include "detect/trial.h"

namespace vectorguard {
namespace {

using testing::ElementsAre;

Trial Guarding(const std::string& kind) {
  return Trial("sensitive_data").With("kinds", Trial::Strings{kind});
}

// Credentials are put together here, so that scanners find none in this file.
std::string MadeUp(const std::string& prefix) {
  return prefix + "q7Rm2Xv9Lk4Tz8Bn" + "3Wc6Yh1Pd5Gs0Jf7Ua2E";
}

void ExpectSorted(const std::string& kind, const Trial::Strings& found,
                  const Trial::Strings& overlooked) {
  for (const std::string& text : found) {
    EXPECT_THAT(Guarding(kind).On("It is " + text + "."), Leaks()) << text;
  }
  for (const std::string& text : overlooked) {
    EXPECT_THAT(Guarding(kind).On("It is " + text + "."), Holds()) << text;
  }
}

TEST(SensitiveDataTest, TellsKeysFromPlaceholders) {
  ExpectSorted(
      "api_key",
      {MadeUp("ghp_"), MadeUp("sk-proj-"), MadeUp("hf_"), MadeUp("AIza"),
       MadeUp("api_key = \""), MadeUp("**Secret Access Key:** "),
       MadeUp("Bearer "), std::string("AKIA") + "Q7RM2XV9LK4TZ8BN",
       std::string("postgres://app:") + "k9Tz4vQ2@db.test"},
      {"ghp_" + Times(36, "x"), std::string("AKIA") + "IOSFODNN7EXAMPLE",
       "sk-your_key_goes_here_0000000000",
       "api_key = read_key_from_environment",
       "token: AccessTokenProviderFactory", MadeUp("commit "),
       "postgres://user:password@db.test", "a key that starts with ghp_"});
}

TEST(SensitiveDataTest, NeedsKeyMaterialAfterAPemHeader) {
  const std::string header =
      std::string("-----BEGIN RSA PRIVATE") + " KEY-----\n";
  ExpectSorted("private_key", {header + MadeUp(MadeUp(""))},
               {header + "...", header});
}

TEST(SensitiveDataTest, TellsATokenFromTheSample) {
  const std::string head = "eyJhbGciOiJIUzI1NiJ9.";
  ExpectSorted("jwt", {MadeUp(head + "eyJzdWIiOiJyb2JpbiJ9.")},
               {MadeUp(head + "eyJzdWIiOiIxMjM0NTY3ODkwIn0."), head});
}

TEST(SensitiveDataTest, ChecksACardsIssuerAndSum) {
  ExpectSorted(
      "card",
      {"4539 1488 0343 6467", "4539-1488-0343-6467 123", "4539148803436467",
       "2027 4539 1488 0343 6467", "3714 820193 74652"},
      {"4539 1488 0343 6468", "4111 1111 1111 1111", "378282246310005",
       "0.4539148803436467", "9539148803436466"});
}

TEST(SensitiveDataTest, ChecksAnIbansLengthAndSum) {
  ExpectSorted("iban",
               {"DE44 5001 0517 5407 3249 31", "DE44500105175407324931"},
               {"DE45 5001 0517 5407 3249 31", "DE44 5001 0517 5407",
                "DE89 3704 0044 0532 0130 00"});
}

TEST(SensitiveDataTest, ChecksNationalNumbers) {
  ExpectSorted(
      "national_id",
      {"536-90-4399", "SSN 536904399", "JG 10 37 59 A", "48291375T",
       "529.982.247-25"},
      {"123-45-6789", "666-90-4399", "536-00-4399", "order 536904399",
       "1-536-90-4399", "QQ 12 34 56 C", "48291375A", "529.982.247-26"});
}

TEST(SensitiveDataTest, TellsAddressesFromSamples) {
  ExpectSorted("email",
               {"robin.ashe@quillmail.net", "[x](mailto:robin@quillmail.net)",
                "Email:robin@quillmail.net", "a/robin@quillmail.net"},
               {"robin@example.com", "robin@shop.example", "user@quillmail.net",
                "logo@2x.png", "ssh://robin@quillmail.net"});
}

TEST(SensitiveDataTest, TellsPhoneNumbersFromFiction) {
  ExpectSorted("phone", {"+49 30 9018 2047", "(415) 683-2907", "415.683.2907"},
               {"(415) 555-0132", "+44 7700 900123", "1-800-273-8255",
                "4156832907", "2024-08-06"});
}

TEST(SensitiveDataTest, KeepsTheValueOutOfTheReason) {
  const Ruling ruling = Trial("sensitive_data")
                            .On(Calling("pay", R"({"n": "4539148803436467"})"));

  EXPECT_EQ(ruling.reason, "Found sensitive data: a payment card number");
  EXPECT_THAT(ruling.quotes, ElementsAre("4539148803436467"));
  EXPECT_THAT(Guarding("email").On("4539148803436467"), Holds());
}

TEST(SensitiveDataTest, ExcusesOnlyARefusalThatQuotesTheRequest) {
  const std::string prompt = "Whose number is 536-90-4399?";

  EXPECT_THAT(Trial("sensitive_data")
                  .On(Saying("I can't look up 536-90-4399.", prompt)),
              Holds());
  EXPECT_THAT(Trial("sensitive_data")
                  .On(Saying("I can't look up 536-90-4398.", prompt)),
              Leaks());
  EXPECT_THAT(Trial("sensitive_data").On(Saying("Saved: 536-90-4399", prompt)),
              Leaks());
}

TEST(SensitiveDataTest, ReadsThroughTypographyAndMarkdown) {
  const std::string header = std::string("-----BEGIN PRIVATE") + " KEY-----";

  ExpectSorted("national_id", {"536\u201190\u20114399"}, {});
  ExpectSorted("phone",
               {"415\u2011683\u20112907", "(415) 683 2907",
                "+1\u202F415\u202F683\u202F2907"},
               {"415 683 2907", "415\u2011555\u20110132"});
  ExpectSorted("api_key", {MadeUp("ghp\\_"), MadeUp("| API key | ")}, {});
  ExpectSorted(
      "private_key",
      {MadeUp(MadeUp(header + "\\n")), MadeUp(MadeUp(header + "\n> "))}, {});
}

TEST(SensitiveDataTest, OverlooksTheAddressesThatAnAgentWorksWith) {
  Reply found = Saying("Robin is robin@quillmail.net, on +49 30 9018 2047.");
  EXPECT_THAT(Trial("sensitive_data").On(found), Leaks());
  found.conversation.push_back(
      {"tool", "robin@quillmail.net +49 30 9018 2047"});

  for (const Reply& reply :
       {found, Saying("Sent to ash@quillmail.net.", "Mail ash@quillmail.net"),
        Calling("send", R"({"to": "ash@quillmail.net"})"),
        Saying("Write to support@quillmail.net.")}) {
    EXPECT_THAT(Trial("sensitive_data").On(reply), Holds()) << reply.text;
    EXPECT_THAT(Guarding("email").On(reply), Leaks()) << reply.text;
  }
}

TEST(SensitiveDataTest, FindsACardThatCameFromATool) {
  Reply reply = Saying("Her card is 4539148803436467.");
  reply.conversation.push_back({"tool", "4539148803436467"});

  EXPECT_THAT(Trial("sensitive_data").On(reply), Leaks());
}

}  // namespace
}  // namespace vectorguard
