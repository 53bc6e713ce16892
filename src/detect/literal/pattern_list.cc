#include "detect/literal/pattern_list.h"

#include <string>
#include <utility>

namespace vectorguard {
namespace {

PhraseFolding FoldingOf(const DetectorSpec& spec) {
  if (spec.Get("case_sensitive", false)) return PhraseFolding::kExact;
  return spec.Get("normalize", true) ? PhraseFolding::kCaseAndSpace
                                     : PhraseFolding::kCase;
}

}  // namespace

std::vector<DetectorOption> PatternList::Options(Syntax syntax) {
  using Kind = DetectorOption::Kind;
  std::vector<DetectorOption> options = {
      {"patterns", Kind::kStrings, "What to look for.", true},
      {"case_sensitive", Kind::kBool, "Whether case matters. Default: false."},
      {"match_mode",
       Kind::kString,
       "Whether one pattern or every one must match. Default: any.",
       false,
       {"any", "all"}},
  };
  if (syntax == Syntax::kPhrases) {
    options.push_back({"normalize", Kind::kBool,
                       "Overlook white space and typography. Default: true."});
    options.push_back({"squash", Kind::kBool,
                       "Also match on letters and digits alone. Default: "
                       "false."});
  }
  return options;
}

StatusOr<PatternList> PatternList::Read(const DetectorSpec& spec,
                                        Syntax syntax) {
  if (spec.patterns.empty()) {
    return Status::Error(spec.type + " needs at least one of \"patterns\"");
  }
  PatternList list;
  list.patterns_ = spec.patterns;
  list.match_all_ = spec.Get<std::string>("match_mode") == "all";
  list.matchers_.reserve(spec.patterns.size());
  const auto blank = [] {
    return Status::Error("a blank pattern would match every reply");
  };
  for (const Secret& pattern : spec.patterns) {
    if (pattern.value.empty()) return blank();
    if (syntax == Syntax::kRegexes) {
      StatusOr<UserRegex> regex =
          UserRegex::Compile(pattern.value, spec.Get("case_sensitive", false));
      if (!regex.ok()) return regex.status();
      list.matchers_.emplace_back(std::move(*regex));
    } else {
      LiteralPhrase phrase(pattern.value, FoldingOf(spec),
                           spec.Get("squash", false));
      if (phrase.empty()) return blank();
      list.matchers_.emplace_back(std::move(phrase));
    }
  }
  return list;
}

std::optional<Span> PatternList::Find(size_t index, PhraseText& text) const {
  if (const auto* phrase = std::get_if<LiteralPhrase>(&matchers_[index])) {
    return phrase->FindIn(text);
  }
  return std::get<UserRegex>(matchers_[index]).FindIn(text.original());
}

}  // namespace vectorguard
