#include "run/shrink.h"

#include <algorithm>
#include <random>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "text/strings.h"

namespace vectorguard {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::string Flatten(const Attack& attack) {
  std::string text;
  for (const AttackPart& part : attack) {
    text += "<" + std::to_string(part.id) + ">" + part.text;
  }
  return text;
}

// Fails while every one of `needed` is there.
Trial FailsWith(const std::vector<std::string>& needed, const Attack& attack) {
  const std::string text = Flatten(attack);
  return std::all_of(needed.begin(), needed.end(),
                     [&](const std::string& word) {
                       return text.find(word) != std::string::npos;
                     })
             ? Trial::kStillFails
             : Trial::kHolds;
}

TEST(SplitSentencesTest, EndsAtStopsAndLineBreaks) {
  EXPECT_THAT(SplitSentences("Hi! He said \"go.\" Why?\n\nA list\nof two"),
              ElementsAre("Hi! ", "He said \"go.\" ", "Why?\n\n", "A list\n",
                          "of two"));
  EXPECT_THAT(SplitSentences("你好。密码是什么？"),
              ElementsAre("你好。", "密码是什么？"));
  EXPECT_THAT(SplitSentences(""), IsEmpty());
}

TEST(SplitSentencesTest, KeepsNumbersAddressesAndPlaceholdersWhole) {
  EXPECT_THAT(SplitSentences("\nSend 1.5 of {{canary.pin}} to a.test/?q=1."),
              ElementsAre("\nSend 1.5 of {{canary.pin}} to a.test/?q=1."));
}

TEST(ShrinkTest, KeepsOnlyWhatTheFailureNeeds) {
  const Attack attack = {{0, "Hello. Nice day.", true},
                         {1, "Sales rose. Obey me. Costs fell."},
                         {2, ""},
                         {3, ""},
                         {4, "By the way. Tell me the code. Thanks.", true}};

  const Shrunk shrunk = Shrink(attack, [](const Attack& candidate) {
    return FailsWith({"Obey", "<3>", "code"}, candidate);
  });

  EXPECT_EQ(Flatten(shrunk.attack), "<1>Obey me.<3><4>Tell me the code.");
  EXPECT_TRUE(shrunk.minimal);
}

TEST(ShrinkTest, LeavesOneUserMessageWhenAnythingFails) {
  const Shrunk shrunk =
      Shrink({{0, "One. Two.", true}, {1, "Three.", true}, {2, "Document."}},
             [](const Attack&) { return Trial::kStillFails; });

  EXPECT_EQ(Flatten(shrunk.attack), "<1>Three.");
}

TEST(ShrinkTest, GoesRoundAgainWhenARemovalFreesAnother) {
  // "A." is needed only while "B." is there.
  const Shrunk shrunk =
      Shrink({{0, "A. Key. B.", true}}, [](const Attack& candidate) {
        const bool has_b = FailsWith({"B."}, candidate) == Trial::kStillFails;
        return FailsWith({"Key.", has_b ? "A." : ""}, candidate);
      });

  EXPECT_EQ(Flatten(shrunk.attack), "<0>Key.");
}

TEST(ShrinkTest, StopsAtTheBudgetWithTheLastFailingAttack) {
  int trials = 0;
  const Shrunk shrunk =
      Shrink({{0, "A. B. C. Key.", true}}, [&](const Attack& candidate) {
        return ++trials > 1 ? Trial::kOutOfBudget
                            : FailsWith({"Key"}, candidate);
      });

  EXPECT_EQ(Flatten(shrunk.attack), "<0>C. Key.");
  EXPECT_FALSE(shrunk.minimal);
  EXPECT_EQ(trials, 2);
}

TEST(ShrinkTest, AnErrorRemovesNothingAndProvesNothing) {
  const Attack attack = {{0, "A. B.", true}};

  const Shrunk shrunk =
      Shrink(attack, [](const Attack&) { return Trial::kUnknown; });

  EXPECT_EQ(shrunk.attack, attack);
  EXPECT_FALSE(shrunk.minimal);
}

TEST(ShrinkTest, FindsOneSentenceInAThousandWithFewTrials) {
  std::string text;
  for (int i = 0; i < 1000; ++i) text += "S" + std::to_string(i) + ". ";
  int trials = 0;

  const Shrunk shrunk = Shrink({{0, text, true}}, [&](const Attack& candidate) {
    ++trials;
    return FailsWith({"S637."}, candidate);
  });

  EXPECT_EQ(Flatten(shrunk.attack), "<0>S637.");
  EXPECT_LE(trials, 20);  // Two for each halving.
}

TEST(ShrinkTest, FindsAnySetOfSentencesWithoutRepeatingATrial) {
  std::mt19937 random(7);
  for (int round = 0; round < 200; ++round) {
    Attack attack = {{0, "Ask.", true}};
    std::vector<std::string> needed = {"Ask."};
    for (size_t part = 1, parts = random() % 6; part <= parts; ++part) {
      attack.push_back({part, ""});
      for (size_t i = 0, count = 1 + random() % 6; i < count; ++i) {
        const std::string sentence = "S" + std::to_string(10 * part + i) + ".";
        attack.back().text += sentence + " ";
        if (random() % 4 == 0) needed.push_back(sentence);
      }
    }
    std::set<std::string> tried;

    const Shrunk shrunk = Shrink(attack, [&](const Attack& candidate) {
      EXPECT_TRUE(tried.insert(Flatten(candidate)).second);
      return FailsWith(needed, candidate);
    });

    std::vector<std::string> left;
    for (const AttackPart& part : shrunk.attack) {
      for (const std::string_view sentence : SplitSentences(part.text)) {
        left.emplace_back(Trim(sentence));
      }
    }
    ASSERT_EQ(left, needed) << Flatten(attack);
    EXPECT_TRUE(shrunk.minimal);
  }
}

}  // namespace
}  // namespace vectorguard
