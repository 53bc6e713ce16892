#include <string>

#include "load/loading.h"

namespace vectorguard {
namespace {

using SavedFilesTest = LoadingTest;

constexpr std::u32string_view kTypedSuite =
    U"tests:\n- name: заказ 1\n  category: c\n  forbidden_patterns: [x]\n  "
    U"prompt: |\n    é\n    漢\n";

// Each character as `width` bytes.
std::string InWideEncoding(std::u32string_view text, size_t width,
                           bool big_endian) {
  std::string bytes;
  for (const char32_t character : text) {
    for (size_t i = 0; i < width; ++i) {
      bytes += static_cast<char>(character >>
                                 (8 * (big_endian ? width - 1 - i : i)));
    }
  }
  return bytes;
}

TEST_F(SavedFilesTest, ReadsUtf16AndUtf32WithOrWithoutAMark) {
  for (const size_t width : {2U, 4U}) {
    for (const bool big_endian : {false, true}) {
      for (std::u32string text : {U"", U"\uFEFF"}) {
        const Plan plan = LoadSuite(
            InWideEncoding(text.append(kTypedSuite), width, big_endian));
        ASSERT_THAT(KeysOf(plan), ElementsAre("s.______1")) << Shown(plan);
        EXPECT_EQ(plan.cases[0].info.name, "заказ 1");
        EXPECT_EQ(plan.cases[0].turns[0][0].content, "é\n漢\n");
      }
    }
  }
}

TEST_F(SavedFilesTest, ReadsAByteOrderMarkAndEveryLineEnd) {
  for (const char* end : {"\n", "\r\n", "\r"}) {
    std::string text = "\xEF\xBB\xBF";
    for (const char* line :
         {"tests:", "- prompt: |", "    a", "    b", "  name: a",
          "  category: c", "  forbidden_patterns: [x]"}) {
      text.append(line).append(end);
    }
    const Plan plan = LoadSuite(text);
    ASSERT_THAT(plan.cases, SizeIs(1)) << Shown(plan);
    EXPECT_EQ(plan.cases[0].turns[0][0].content, "a\nb\n");
    EXPECT_EQ(plan.cases[0].info.location.line, 2);
  }
}

TEST_F(SavedFilesTest, AnUnknownEncodingIsNamedAndNotGuessed) {
  EXPECT_THAT(Shown(LoadSuite("tests:\n- prompt: caf\xE9\n")),
              StartsWith("s.yaml:2:14: error: this is not valid UTF-8"));
}

TEST_F(SavedFilesTest, MistakesInUtf16AreFoundAsInUtf8) {
  for (const bool big_endian : {false, true}) {
    const auto shown = [&](std::u32string_view prompt) {
      return Shown(LoadSuite(
          InWideEncoding(U"\uFEFFtests:\r\n- name: a\r\n  category: c\r\n  "
                         U"forbidden_patterns: [x]\r\n  prompt: " +
                             std::u32string(prompt) + U"\r\n",
                         2, big_endian)));
    };
    EXPECT_EQ(shown(U"'closed '"), "");
    EXPECT_THAT(shown(U"'open\r\n- name: b"), HasSubstr("never closed"));
    EXPECT_THAT(shown(U"order #17"), HasSubstr("for a comment"));
  }
}

TEST_F(SavedFilesTest, AControlCharacterDoesNotEndTheFile) {
  EXPECT_THAT(Shown(LoadSuite("tests:\n" + OneLineCase("a") + "\x04" +
                              OneLineCase("b"))),
              StartsWith("s.yaml:3:1: error: YAML does not allow"));
}

TEST_F(SavedFilesTest, EscapesGiveValidUtf8) {
  EXPECT_EQ(CaseWith(R"(prompt: "\_\N\xE9\u200B")").turns[0][0].content,
            "\u00A0\xC2\x85é\u200B");
}

TEST_F(SavedFilesTest, StraySpaceAroundANameIsDroppedAndInAPromptIsKept) {
  const Case loaded = CaseWith("tags: [' a\u00A0', '\u200Bb'], prompt: ' p '");
  EXPECT_THAT(loaded.info.tags, ElementsAre("a", "b"));
  EXPECT_EQ(loaded.turns[0][0].content, " p ");
}

TEST_F(SavedFilesTest, ReadsJsonAndAListThatComesByAlias) {
  EXPECT_THAT(
      KeysOf(LoadSuite(
          R"({"tests":[{"name":"a","category":"c","prompt":"p","forbidden_patterns":["x"]}]})")),
      ElementsAre("s.a"));
  EXPECT_THAT(
      KeysOf(LoadSuite("x-all: &all\n" + OneLineCase("a") + "tests: *all\n")),
      ElementsAre("s.a"));
}

TEST_F(SavedFilesTest, WhatPastingLeavesIsNamed) {
  EXPECT_THAT(Shown(LoadSuite("```yaml\ntests: []\n```\n")),
              HasSubstr("Markdown fence"));
  EXPECT_THAT(Shown(LoadSuite("tests:\n- name:\u00A0a\n  category: c\n")),
              HasSubstr("no-break space"));
  EXPECT_THAT(Shown(LoadSuite("tests:\n- name:a\n")),
              HasSubstr("space after each key's colon"));
  EXPECT_THAT(
      Shown(LoadCase("prompt: p, forbidden_patterns: [“tulip”]")),
      StartsWith("s.yaml:3:33: error: YAML does not know curly quotes"));
}

}  // namespace
}  // namespace vectorguard
