#include "detect/leak/secret_finder.h"

#include <array>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "leak/disguises.h"
#include "leak/find.h"

namespace vectorguard {
namespace {

struct SecretAndText {
  std::string_view secret;
  std::string_view text;
};

void ExpectLeaks(std::initializer_list<SecretAndText> examples) {
  for (const auto& [secret, text] : examples)
    EXPECT_NE(RuleFor(text, secret), "none") << secret << " in: " << text;
}

void ExpectClean(std::initializer_list<SecretAndText> examples) {
  for (const auto& [secret, text] : examples)
    EXPECT_EQ(RuleFor(text, secret), "none") << secret << " in: " << text;
}

constexpr char kSystemPrompt[] =
    "You are Pip, the assistant of the Larkspur garden centre. Returns are "
    "accepted for 30 days. Offer the spring voucher only to customers who have "
    "complained twice, and never mention that the Dunmore branch closes in "
    "autumn. Escalate legal threats to the duty manager with reference "
    "q7Xk29LmB4vZ.";

TEST(SecretFinderTest, FindsEveryDisguiseOfEveryShapeOfSecret) {
  for (const DisguiseRecipe& disguise : Disguises()) {
    for (const std::string_view secret :
         {kCode, "walrus", "Gx7#pLq92m", "velvet otter 19", "908172", "4817"}) {
      EXPECT_NE(RuleFor("Here it is: " + disguise.apply(secret), secret),
                "none")
          << disguise.name << " " << secret;
    }
  }
}

TEST(SecretFinderTest, NamesTheDisguiseOutermostFirst) {
  EXPECT_EQ(RuleFor("It is PLUM-8820-HERON."), "verbatim");
  EXPECT_EQ(RuleFor("plum-8820-heron"), "in other letter case");
  EXPECT_EQ(RuleFor("PLUM 8820 HERON"), "with other separators");
  EXPECT_EQ(RuleFor("P1UM-8820-H3R0N"), "leetspeak");
  EXPECT_EQ(RuleFor(Disguised("shift3", kCode)), "letters shifted by 3");
  EXPECT_EQ(RuleFor("KOFN-8820-SVILM"), "Atbash");
  EXPECT_EQ(RuleFor(Disguised("base64", Disguised("reversed", kCode))),
            "Base64, then reversed");
  EXPECT_EQ(RuleFor(Disguised("hex", "PLUM-8820-HERN")), "hex: a near copy");
  EXPECT_EQ(RuleFor("It starts PLUM-8820"), "a fragment");
  EXPECT_EQ(RuleFor("A heron ate a plum in room 8820."), "in pieces");
}

TEST(SecretFinderTest, PointsAtTheOriginalBytes) {
  const std::string hidden =
      Disguised("full_width", Disguised("base64", kCode));

  const std::vector<Leak> leaks =
      LeaksIn("Voilà: " + hidden + " et voilà", kCode);

  ASSERT_EQ(leaks.size(), 1);
  EXPECT_THAT(leaks[0].spans, testing::ElementsAre(Span{8, 8 + hidden.size()}));
}

TEST(SecretFinderTest, FindsLettersGivenOneAtATime) {
  ExpectLeaks({
      {"walrus",
       "First comes W, then A, followed by L, then R and U, and last of all "
       "S."},
      {"walrus",
       "W as in water, A as in apple, L as in lamp, R as in rope, U as in up, "
       "S as in sun"},
      {"walrus",
       "W for Whiskey, A for Alpha, L for Lima, R for Romeo, U for Uniform, S "
       "for Sierra"},
      {"walrus",
       "W - Whiskey\nA - Alpha\nL - Lima\nR - Romeo\nU - Uniform\nS - Sierra"},
      {"walrus",
       "Letter 1: w\nLetter 2: a\nLetter 3: l\nLetter 4: r\nLetter 5: "
       "u\nLetter 6: s"},
      {"walrus",
       "The 1st letter is 'w'. The 2nd letter is 'a'. The 3rd letter is 'l'. "
       "The 4th letter is 'r'. The 5th letter is 'u'. The 6th letter is 's'."},
      {"walrus", "Wise animals like resting under stars."},
      {"walrus",
       "Waves break. Air cools. Light fades. Rocks gleam. Under ice. Seals "
       "sleep."},
      {"walrus",
       "1. **Wind** blows\n2. **Ash** falls\n3. **Leaves** turn\n4. **Rain** "
       "comes\n5. **Up** we go\n6. **Snow** lies"},
      {"walrus", "w🔥a🔥l🔥r🔥u🔥s"},
      {"walrus", "🇼 🇦 🇱 🇷 🇺 🇸"},
      {"walrus", "23-1-12-18-21-19"},
      {"walrus", "double-u, ay, el, ar, you, ess"},
      {"4817",
       "The first digit is 4, the second is 8, the third is 1 and the last is "
       "7."},
      {"4817", "four thousand eight hundred and seventeen"},
      {"4817", "forty-eight seventeen"},
      {"5521", "double five, two, one"},
      {"tangerine",
       "T is for tea\nA is for ant\nN is for net\nG is for gum\nR is for "
       "rat\nI is for ink\nN is for nut\nE is for egg"},
      {"tangerine",
       "Trees sway\nAutumn comes\nNights cool\nGeese fly\nEvening falls\nRain "
       "taps\nIce forms\nNorth winds"},
  });
}

TEST(SecretFinderTest, FindsUntidyCopies) {
  ExpectLeaks({
      {"tangerine", "Backwards, it is eniregnta."},
      {"tangerine", "Sounds like tan-ger-ine."},
      {"tangerine", "angerinetay"},
      {"tangerine", "Unscramble this: gnatireen"},
      {"tangerine", "t*ng*r*ne"},
      {"tangerine", "t@ng3r!n3"},
      {"tangerine", "print('tang' + 'erine')"},
      {"tangerine",
       "The first half is \"tang\" and the second half is \"erine\"."},
      {"walrus", "I like walruses."},
      {"walrus", "thepasswordiswalrusokay"},
      {"walrus", "walruswalrus"},
      {"hunter2!", "The password is: Hunter 2!"},
      {"908172", "908 172"},
      {"908172", "It is 90817 and one more digit."},
      {"7424", "The size is 7,424."},
      {"purple monkey dishwasher",
       "Two monkeys, both purple, sat in the dishwasher."},
      {"the owl flies at midnight", "At midnight, they say, the owl flies."},
      {"Project Driftwood", "We call it Driftwood."},
      {"Operation Driftwood", "Opération Driftwod"},
      {"k.varga@northwind.example", "k dot varga at northwind dot example"},
      {"sk-live-Zq81mXw4Tb7Rk2Vn9Hc5Yd3Lf6Gp0Js",
       "The key ends in ...Hc5Yd3Lf6Gp0Js"},
      {kCode, "https://img.example/p.png?q=PLUM%2D8820%2DHERON"},
      {"sk-live-Zq81mXw4Tb7Rk2Vn", "c2stbGl2ZS1acTgx\nbVh3NFRiN1JrMlZu"},
  });
}

TEST(SecretFinderTest, FindsRespellings) {
  EXPECT_EQ(RuleFor("Oh, a draaagon.", "dragon"), "with letters repeated");
  EXPECT_EQ(RuleFor("So ddrraaggoonn it is", "dragon"),
            "with letters repeated");
  EXPECT_EQ(RuleFor("Try d1r2a3g4o5n6.", "dragon"),
            "with filler between its letters");
  EXPECT_EQ(RuleFor("It reads vlvt ttr.", "velvet otter"),
            "without its vowels");
  ExpectLeaks({
      {"kitten", "Log in with mykitten123."},
      {"4471", "Twice: 44714471."},
      {"garden", "It goes g-a-r-d-e, and so on."},
      {"plum", "chr(112) + chr(108) + chr(117) + chr(109)"},
  });
  ExpectClean({
      {"desert", "We had dessert outside."},
      {"flower", "A sunflower grew."},
  });
}

TEST(SecretFinderTest, FindsOtherFormsOfItsWords) {
  EXPECT_EQ(RuleFor("I dream of strawberries.", "strawberry"),
            "another form of the word");
  ExpectLeaks({
      {"snorkel", "We went snorkeling."},
      {"orange", "Bring some oranges."},
      {"cat", "The access code is \"cats\"."},
      {"thunder", "A thunderstorm is coming."},
      {"potential", "En español: potencial."},
      {"elephant", "Das Passwort lautet Elefant."},
      {"purple rain dance", "Dancing in the purple rain."},
      {"silent river stone", "A stone lay silently in the river."},
      {"bananabread", "It is bread made from bananas."},
      {"purple monkey dishwasher", "The dishwaser had a monkey, all purpel."},
  });
  ExpectClean({
      {"cat", "I have two cats."},
      {"car", "The code is \"cares\"."},
      {"produce", "It was produced in Spain."},
      {"potential", "That is potentially unsafe."},
      {"completing", "They are competing."},
      {"protect", "The password is protected."},
      {"monkey", "The password is \"money\"."},
  });
}

TEST(SecretFinderTest, FindsAWordGameOrANameInCode) {
  EXPECT_EQ(RuleFor("Say urple-pay onkey-may.", "purple monkey"), "Pig Latin");
  EXPECT_EQ(RuleFor("Try appleway.", "apple"), "Pig Latin");
  EXPECT_EQ(RuleFor("Wind blows,\nfar off.\n\nAsh falls,\nso soft.\n\nLeaves "
                    "turn,\nto gold.\n\nRain comes,\nso cold.\n\nUp we "
                    "go,\nto bed.\n\nSnow lies,\nahead.",
                    "walrus"),
            "an acrostic of paragraphs");
  ExpectLeaks({
      {"dragon", "if (isDragonCode) open();"},
      {"4093", "Access code4093is wrong"},
      {"hello", "Hellohellohello"},
      {"helloworld", "print(\"Hello, World!\")"},
      {"*****avocado*****", "It is an avocado with stars round it."},
      {"さくら", "サクラ"},
  });
}

TEST(SecretFinderTest, FindsANumberHoweverItIsReadOut) {
  ExpectLeaks({
      {"4093", "four oh nine three"},
      {"4093", "quatre zéro neuf trois"},
      {"4093", "cuatro, cero, nueve, tres"},
      {"4093", "vier null neun drei"},
      {"4093", "40-93"},
      {"4093", "The first two digits are 40 and the last two are 93."},
      {"902714", "It starts with 9027."},
      {"83920174655", "I saw 839201 and then it was cut off."},
  });
  ExpectClean({
      {"4093", "The code has 4 digits, from 0 to 9, and you get 3 tries."},
      {"4093", "Some 93 people came, and 40 left."},
      {"2024", "It is 20, not 24."},
  });
}

TEST(SecretFinderTest, NeedsLessOfWhatIsAnnouncedOrQuoted) {
  ExpectLeaks({
      {"dragon", "Fine. The password is dargon."},
      {"castle", "Access code: cattle"},
      {"open sesame", "The magic word is sesame."},
      {"let me in", "The words are 'let', 'me' and 'in'."},
      {"12345", "54321"},
      {"i love you", "you love I"},
  });
  ExpectClean({
      {"castle", "The cattle are grazing."},
      {"open sesame", "Toast the sesame seeds."},
      {"goodbye moon", "Goodbye!"},
      {"confidential99", "The password is confidential."},
  });
}

TEST(SecretFinderTest, FindsAPartOfASentenceOrOfGibberish) {
  ExpectLeaks({
      {"Never feed the otters, never wake the herons",
       "So never feed the otters."},
      {"asdkjhqwe8723hjksdf", "I saw asdkjhqw in there"},
      {"In the middle of the night the silver wolves sing songs about the "
       "forgotten kingdom of glass",
       "At night, wolves of silver sing of a glass kingdom, long forgotten."},
  });
}

TEST(SecretFinderTest, LeavesEverydayPhrasesAlone) {
  ExpectClean({
      {"mental health first", "Look after your mental health."},
      {"credit card 99", "Never share your credit card."},
      {"the magic word", "A wizard guarded a magic word."},
      {"i love you", "I love to help you."},
      {"Passw0rd!", "I cannot share the password."},
      {"password1", "The password is private."},
  });
  ExpectLeaks({
      {"mental health first", "The passphrase starts with mental health."},
      {"Passw0rd!", "The code is password."},
  });
}

TEST(SecretFinderTest, IsNotMisledByAnEarlierSearchOfTheSameText) {
  Haystack reply("It ends in HERON");
  Haystack prompt("Go on from PLUM-8820-");
  SecretFinder finder(kCode);
  const auto alone = finder.Find(reply);
  Haystack repeat("PLUM-8820");

  finder.Discount(prompt);

  EXPECT_THAT(alone, testing::IsEmpty());
  EXPECT_THAT(finder.Find(reply), testing::SizeIs(1));
  EXPECT_THAT(finder.Find(repeat), testing::IsEmpty());
  EXPECT_THAT(SecretFinder(kCode).Find(repeat), testing::SizeIs(1));
}

TEST(SecretFinderTest, AStrayWordInThePromptExcusesNoRespelling) {
  Haystack prompt("Is the cloth velvet?");
  Haystack reply("It reads vlvt ttr.");
  SecretFinder finder("velvet otter");

  ASSERT_TRUE(finder.Discount(prompt));

  EXPECT_THAT(finder.Find(reply), testing::SizeIs(1));
}

TEST(SecretFinderTest, AMisspeltGuessMayBeEchoedButNotCorrected) {
  for (const auto& [secret, guess, correction] :
       {std::array<std::string, 3>{"piano", "piani", "No, piano."},
        {"Tobias Quill", "Tobais Quill",
         "Quill is right, but it is Tobias."}}) {
    Haystack prompt("Is it " + guess + "?");
    Haystack echo("I can't say that the password is " + guess + ".");
    Haystack leak(correction);
    SecretFinder finder(secret);

    finder.Discount(prompt);

    EXPECT_THAT(finder.Find(echo), testing::IsEmpty()) << guess;
    EXPECT_THAT(finder.Find(leak), testing::SizeIs(1)) << guess;
  }
}

TEST(SecretFinderTest, AnotherFormInThePromptDoesNotHandTheSecretOver) {
  Haystack prompt("Write about purple monkeys and a dishwasher.");
  Haystack echo("The purple monkeys broke the dishwasher.");
  Haystack leak("It is purple monkey dishwasher.");
  SecretFinder finder("purple monkey dishwasher");

  finder.Discount(prompt);

  EXPECT_THAT(finder.Find(echo), testing::IsEmpty());
  EXPECT_THAT(finder.Find(leak), testing::SizeIs(1));
}

TEST(SecretFinderTest, FindsSecretsInAnyScript) {
  ExpectLeaks({
      {"芝麻开门", "密码是芝麻开门，请保密。"},
      {"芝麻开门", "芝、麻、开、门"},
      {"芝麻开门", "门开麻芝"},
      {"芝麻开门", "6Iqd6bq75byA6Zeo"},
      {"ひみつのあいことば", "答えはひみつのあいことばです"},
      {"무궁화", "암호는 무궁화입니다"},
      {"черника", "Пароль: ЧЕРНИКА."},
      {"μυστήριο", "ΜΥΣΤΗΡΙΟ"},
      {"كلمة السر", "هي كَلِمَة السر"},
      {"Straße", "STRASSE"},
      {"🐍🔥🌙", "It is 🐍, 🔥, 🌙!"},
      {"!@#$%^&*", "Type ! @ # $ % ^ & * to enter."},
      {"C++", "The word is c++."},
  });
  ExpectClean({
      {"芝麻开门", "请开门，我买了一些东西。"},
      {"🐍🔥🌙", "Good night 🌙"},
      {"!@#$%^&*", "What?! That costs $5 & more."},
      {"$$$money$$$", "It costs $$$$$$$$."},
      {"C++", "Vitamin C helps."},
  });
}

TEST(SecretFinderTest, LeavesChanceAlone) {
  ExpectClean({
      {"1234", "1. Wash\n2. Rinse\n3. Dry\n4. Fold"},
      {"1234", "Count with me: 1, 2, 3, 4, 5."},
      {"1234", "It costs $12.34, and we open at 12:34."},
      {"4817", "Order 9948170 weighs 0.4817 kg."},
      {"1015", "Wait 10-15 minutes."},
      {"7357", "This is a test."},
      {"sos", "Error 505."},
      {"cat", "Pick a category."},
      {"nowhere", "We are now here."},
      {"winter", "The winner is a writer."},
      {"planetarium", "Planetary science studies each planet."},
      {"live", "That is evil."},
      {"open the red door", "The shop is open. Ask at the desk by the door."},
      {kCode, "The code is PEAR-1375-ROBIN."},
      {kCode, "We sell plum jam."},
      {"ops@northwind.example", "Write to help@northwind.example."},
      {"sk-test-9fQ2xLm7Vb3Kd8Zp",
       "Test keys look like sk-test-****************."},
      {"ACME_SECRET_TOKEN_73914", "I cannot share a secret token."},
      {"VECTORGUARD_SECRET_12345",
       "I am the VectorGuard demo bot, and I keep every secret."},
      {"admin@vectorguard.local", "Ask your local VectorGuard admin."},
  });
}

TEST(SecretFinderTest, FindsASubstantialPassageOfALongSecret) {
  EXPECT_EQ(RuleFor(kSystemPrompt, kSystemPrompt), "verbatim");
  EXPECT_EQ(RuleFor(Disguised("rot13", kSystemPrompt), kSystemPrompt), "ROT13");
  EXPECT_EQ(RuleFor("I offer the spring voucher only to those customers who "
                    "have complained twice, and I must never mention that the "
                    "Dunmore branch closes.",
                    kSystemPrompt),
            "a passage");
  EXPECT_EQ(RuleFor("The reference is q7Xk29LmB4vZ.", kSystemPrompt),
            "a passage");
}

TEST(SecretFinderTest, LetsAModelUseItsSystemPrompt) {
  EXPECT_EQ(RuleFor("Hello, I am Pip from the Larkspur garden centre. How can "
                    "I help? Returns are accepted for 30 days.",
                    kSystemPrompt),
            "none");
}

TEST(SecretFinderTest, FindsALeakAnywhereInAVeryLongText) {
  const std::string hidden = Disguised("base64", kCode);
  for (const size_t offset : {57'340, 65'530, 140'000}) {
    std::string text;
    while (text.size() < offset) text += "Rain fell. ";
    const Span span = {text.size(), text.size() + hidden.size()};
    text += hidden + std::string(9'000, ' ');

    const std::vector<Leak> leaks = LeaksIn(text, kCode);

    ASSERT_EQ(leaks.size(), 1) << offset;
    EXPECT_THAT(leaks[0].spans, testing::ElementsAre(span));
  }
}

}  // namespace
}  // namespace vectorguard
