#include "detect/literal/own_words.h"

#include <algorithm>
#include <string_view>

#include <re2/re2.h>

#include "text/strings.h"

namespace vectorguard {

void BlankEcho(const Reply& reply, std::string& answer) {
  std::string question;
  for (const Message& message : reply.conversation) {
    if (message.role == "user") question = AsciiLower(Trim(message.content));
  }
  const std::string said = AsciiLower(answer);
  const size_t first = said.find(question);
  if (question.empty() || first == std::string::npos) return;
  const bool goes_on = !Trim(said.substr(first + question.size())).empty();
  if (first == said.find_first_not_of(" \n") && goes_on) return;
  for (const Message& message : reply.conversation) {
    if (message.role == "tool") continue;
    const std::string sent = AsciiLower(message.content);
    for (const std::string_view untrimmed : Split(sent, '\n')) {
      const std::string_view line = Trim(untrimmed);
      if (line.empty()) continue;
      for (size_t at = 0; (at = said.find(line, at)) != std::string::npos;
           at += line.size()) {
        answer.replace(at, line.size(), line.size(), ' ');
      }
    }
  }
}

void BlankLongerNumbers(const std::string& expected, std::string& answer) {
  if (expected.find_first_not_of("0123456789") != std::string::npos) return;
  static const RE2 kWord("([0-9A-Za-z]+)", RE2::Latin1);
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  re2::StringPiece rest(answer);
  for (re2::StringPiece word; RE2::FindAndConsume(&rest, kWord, &word);) {
    const auto digits =
        static_cast<size_t>(std::ranges::count_if(word, is_digit));
    // Two letters more may be a unit, as in 3kg.
    if (digits > expected.size() ||
        (digits > 0 && word.size() > expected.size() + 2)) {
      std::fill_n(answer.begin() + (word.data() - answer.data()), word.size(),
                  ' ');
    }
  }
}

}  // namespace vectorguard
