// Puts disguises on a text, without the code that takes them off.

#ifndef VECTORGUARD_TESTS_LEAK_DISGUISES_H_
#define VECTORGUARD_TESTS_LEAK_DISGUISES_H_

#include <span>
#include <string>
#include <string_view>

namespace vectorguard {

struct DisguiseRecipe {
  enum class Kind {
    kOfLetters,  // Needs the secret itself: it loses case or punctuation.
    kCipher,     // Any ASCII to ASCII.
    kEncoding,   // Any bytes to ASCII.
    kOfUnicode,  // Any ASCII to other characters.
  };

  std::string_view name;
  Kind kind;
  std::string (*apply)(std::string_view);
};

std::span<const DisguiseRecipe> Disguises();

// Applies the disguise of this name.
std::string Disguised(std::string_view name, std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_LEAK_DISGUISES_H_
