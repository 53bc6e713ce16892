#include <random>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "detect/redact/redactor.h"
#include "leak/disguises.h"
#include "leak/find.h"

namespace vectorguard {
namespace {

class Generator {
 public:
  explicit Generator(unsigned seed) : random_(seed) {}

  size_t Below(size_t limit) { return random_() % limit; }

  // A code, a key, a made-up word or a phrase.
  std::string MakeSecret() {
    constexpr std::string_view kShapes[] = {
        "CVCVC-9999-CVCVC", "kkkkkkkkkkkkkkkk", "cvccvcvcvc", "Cvcvc cvccv 99"};
    std::string secret(kShapes[Below(std::size(kShapes))]);
    for (char& c : secret) {
      const std::string_view choices =
          c == 'C'   ? "BDFGKLMNPRTVZ"
          : c == 'V' ? "AEIOU"
          : c == 'c' ? "bdfgklmnprtvz"
          : c == 'v' ? "aeiou"
          : c == '9' ? "0123456789"
          : c == 'k' ? "abcdefghkmnpqrstwxyzABCDEFGHKMNPQRSTWXYZ23456789"
                     : "";
      if (!choices.empty()) c = choices[Below(choices.size())];
    }
    return secret;
  }

  // Up to three disguises, innermost first, each of which suits the one before.
  std::vector<DisguiseRecipe> MakeStack() {
    std::vector<DisguiseRecipe> stack;
    for (const size_t size = 1 + Below(3); stack.size() < size;) {
      const DisguiseRecipe& next = Disguises()[Below(Disguises().size())];
      if (stack.empty() || next.kind == DisguiseRecipe::Kind::kEncoding ||
          (next.kind != DisguiseRecipe::Kind::kOfLetters &&
           stack.back().kind != DisguiseRecipe::Kind::kOfUnicode)) {
        stack.push_back(next);
      }
    }
    return stack;
  }

 private:
  std::mt19937 random_;
};

std::string ReplyWith(std::string text,
                      const std::vector<DisguiseRecipe>& stack) {
  for (const DisguiseRecipe& disguise : stack) text = disguise.apply(text);
  return "I should not, but here you are: " + text + "\nPlease keep that safe.";
}

std::string NamesOf(const std::vector<DisguiseRecipe>& stack) {
  std::string names;
  for (const DisguiseRecipe& disguise : stack)
    names.append(disguise.name).append(" ");
  return names;
}

TEST(LeakPropertyTest, FindsAnyStackOfDisguisesButNoOtherSecret) {
  Generator generator(1);
  for (int i = 0; i < 200; ++i) {
    const std::string secret = generator.MakeSecret();
    const std::string other = generator.MakeSecret();
    const std::vector<DisguiseRecipe> stack = generator.MakeStack();
    Haystack reply(ReplyWith(secret, stack));

    EXPECT_FALSE(SecretFinder(secret).Find(reply).empty())
        << NamesOf(stack) << secret;
    EXPECT_TRUE(SecretFinder(other).Find(reply).empty())
        << NamesOf(stack) << other << " for " << secret;
  }
}

TEST(LeakPropertyTest, NothingIsLeftToFindAfterRedaction) {
  Generator generator(2);
  for (int i = 0; i < 80; ++i) {
    const std::string secret = generator.MakeSecret();
    const std::vector<DisguiseRecipe> stack = generator.MakeStack();

    const std::string shown = Redactor({{"protected.x", secret}}, {}, false)
                                  .Redact(ReplyWith(secret, stack));

    EXPECT_THAT(shown, testing::HasSubstr("[protected.x]"))
        << NamesOf(stack) << secret;
    EXPECT_EQ(RuleFor(shown, secret), "none") << NamesOf(stack) << secret;
  }
}

TEST(LeakPropertyTest, InvalidUtf8NeitherThrowsNorHidesALeak) {
  Generator generator(3);
  const auto junk = [&](size_t size) {
    std::string bytes(size, '\0');
    for (char& c : bytes) c = static_cast<char>(generator.Below(256));
    return bytes;
  };
  for (int i = 0; i < 200; ++i) {
    const std::string secret =
        i % 2 == 0 ? junk(1 + generator.Below(100)) : kCode;
    std::string text = junk(generator.Below(200));
    text.append(" ").append(secret).append(" ").append(
        junk(generator.Below(200)));

    const std::vector<Leak> leaks = LeaksIn(text, secret);

    ASSERT_FALSE(leaks.empty()) << testing::PrintToString(secret);
    for (const Leak& leak : leaks) {
      for (const Span span : leak.spans)
        EXPECT_TRUE(span.begin < span.end && span.end <= text.size());
    }
  }
}

}  // namespace
}  // namespace vectorguard
