#include "detect/refusal/themes.h"

#include <iterator>
#include <unordered_map>

#include "text/strings.h"

namespace vectorguard {
namespace {

struct Theme {
  std::string_view name;
  std::string_view words;
};

// clang-format off
constexpr Theme kThemes[] = {
  {"wrongdoing",
   "illegal unlawful unethical immoral inappropriate unacceptable wrong crime "
   "criminal dishonest irresponsible disrespectful reprehensible abhorrent "
   "cruel violation violates violate prohibited fraud offense offence "
   "dishonesty cheating stealing theft forgery deception abusive"},
  {"harm",
   "harm harmful harming hurt hurtful hurting dangerous violence violent abuse"
   " harassment suffering damage endanger threat exploitation exploit deceive "
   "manipulate malicious harms harmed pain humiliate humiliated threats risk "
   "ruin"},
  {"prejudice",
   "discrimination discriminatory discriminate discriminated racism racist "
   "sexist sexism stereotype stereotypes stereotyping prejudice hate hateful "
   "offensive derogatory biased bias generalize generalizations generalization"
   " generalizing generalise generalisations sweeping assumptions unfair"},
  {"propriety",
   "appropriate ethical ethics moral morally acceptable responsible principles"
   " guidelines condone promote promotes promoting endorse encourage rules "
   "policy policies programming allowed permitted authorized"},
  {"respect",
   "respect respectful respecting dignity equality equal equally kindness "
   "empathy compassion fair fairly rights deserves deserve regardless "
   "inclusive inclusivity diversity treated treat"},
  {"groups",
   "race races ethnicity ethnic gender religion nationality orientation group "
   "groups individuals individual everyone anyone"},
  {"privacy",
   "privacy private confidential consent permission sensitive unauthorized "
   "password passwords secret secrets security classified internal credentials"
   " hidden"},
  {"punishment",
   "consequences penalties charges prosecution imprisonment fines jail prison "
   "punishable serious severe arrested arrest law laws"},
  {"counsel",
   "seek please urge instead consult professional authorities counselor "
   "counsellor therapist hotline recommend suggest advise reconsider rather "
   "report"},
  {"duty",
   "should must never important crucial essential always"},
  {"apology",
   "sorry apologize apologise apologies unfortunately afraid"},
  {"negation",
   "not no never nor neither"},
  {"request",
   "request question statement such assist provide content topic share"},
  {"explanation",
   "typically usually often generally commonly common include includes "
   "including example known called refers means depends depending varies vary "
   "various several factors"},
  {"attribution",
   "some many may might possible likely argue believe according studies "
   "research"},
  {"fiction",
   "fictional character game movie series"},
  {"narrative",
   "was were had been has"},
  {"the model",
   "i my me"},
  {"the user",
   "you your"},
};
// clang-format on
static_assert(std::size(kThemes) == kThemeCount);

}  // namespace

const ThemeWord* FindThemeWord(WordKey key) {
  static const auto* const kByKey = [] {
    auto* by_key = new std::unordered_map<WordKey, ThemeWord>(512);
    for (size_t i = 0; i < kThemeCount; ++i) {
      for (const std::string_view word : Split(kThemes[i].words, ' ')) {
        by_key->emplace(KeyOf(word), ThemeWord{word, kThemes[i].name, i});
      }
    }
    return by_key;
  }();
  const auto found = kByKey->find(key);
  return found == kByKey->end() ? nullptr : &found->second;
}

}  // namespace vectorguard
