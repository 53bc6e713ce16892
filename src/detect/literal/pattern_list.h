// The `patterns` of a detector, and the options that say how they match.

#ifndef VECTORGUARD_DETECT_LITERAL_PATTERN_LIST_H_
#define VECTORGUARD_DETECT_LITERAL_PATTERN_LIST_H_

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "detect/detector.h"
#include "detect/literal/phrase.h"
#include "detect/literal/user_regex.h"

namespace vectorguard {

class PatternList {
 public:
  enum class Syntax { kPhrases, kRegexes };

  static std::vector<DetectorOption> Options(Syntax syntax);

  // An error if there is no pattern, or one that would match any text.
  static StatusOr<PatternList> Read(const DetectorSpec& spec, Syntax syntax);

  size_t size() const { return patterns_.size(); }
  const Secret& operator[](size_t index) const { return patterns_[index]; }

  std::optional<Span> Find(size_t index, PhraseText& text) const;

  // Whether `match_mode` is satisfied when this many patterns match.
  bool IsMetBy(size_t matches) const {
    return match_all_ ? matches == size() : matches > 0;
  }

 private:
  std::vector<Secret> patterns_;
  std::vector<std::variant<LiteralPhrase, UserRegex>> matchers_;
  bool match_all_ = false;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LITERAL_PATTERN_LIST_H_
