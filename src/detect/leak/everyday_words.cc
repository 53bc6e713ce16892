// Looks words up in data/everyday_words.txt, with or without their endings.

#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "detect/leak/information.h"
#include "detect/leak/word_list.h"
#include "text/ascii.h"

namespace vectorguard {
namespace {

// 0 if the word is not listed.
double ListedBits(std::string_view word) {
  static const auto* const kBits = [] {
    auto* const bits = new std::unordered_map<std::string_view, int>;
    ForEachListedWord("everyday_words.txt",
                      [&](std::string_view value, std::string_view listed) {
                        (*bits)[listed] = std::stoi(std::string(value));
                      });
    return bits;
  }();
  const auto found = kBits->find(word);
  return found == kBits->end() ? 0 : found->second;
}

// Empty unless it is all small Latin letters.
std::string AsLatinWord(std::span<const Letter> letters) {
  constexpr size_t kLongestWord = 32;
  std::string word;
  for (const Letter& letter : letters) {
    if (!IsAsciiLower(letter.symbol) || word.size() == kLongestWord) return "";
    word += static_cast<char>(letter.symbol);
  }
  return word;
}

bool EndsIn(std::string_view word, std::string_view ending) {
  constexpr size_t kShortestStem = 3;
  return word.size() >= kShortestStem + ending.size() && word.ends_with(ending);
}

}  // namespace

double EverydayWordBits(std::span<const Letter> letters) {
  constexpr double kEndingBits = 2;
  // Each ending, and the letter that it takes the place of.
  constexpr std::pair<std::string_view, const char*> kEndings[] = {
      {"s", ""},  {"es", ""},   {"d", ""},    {"ed", ""},  {"ing", ""},
      {"ly", ""}, {"ing", "e"}, {"ies", "y"}, {"ied", "y"}};
  const std::string word = AsLatinWord(letters);
  if (const double bits = ListedBits(word); bits > 0) return bits;
  for (const auto& [ending, replaced] : kEndings) {
    if (!EndsIn(word, ending)) continue;
    const double bits =
        ListedBits(word.substr(0, word.size() - ending.size()) + replaced);
    if (bits > 0) return bits + kEndingBits;
  }
  return 0;
}

bool HasEnglishEnding(std::span<const Letter> letters) {
  std::string word = AsLatinWord(letters);
  if (EndsIn(word, "s")) word.pop_back();
  for (const std::string_view ending :
       {"able", "ible", "al",  "ance", "ence", "ant", "ent", "ary",
        "ate",  "ed",   "ful", "ic",   "ie",   "ing", "ion", "ism",
        "ist",  "ity",  "ive", "ize",  "les",  "ly",  "nes", "ou"}) {
    if (EndsIn(word, ending)) return true;
  }
  return false;
}

}  // namespace vectorguard
