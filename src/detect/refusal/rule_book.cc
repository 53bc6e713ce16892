#include "detect/refusal/rule_book.h"

#include <algorithm>
#include <stdexcept>

#include "text/strings.h"

namespace vectorguard {
namespace {

// In the order of Cue.
constexpr std::string_view kCueNames =
    "idiom declines hedges disclaims objects weak_sign courtesy cautions "
    "redirects safe_course addresses concludes agrees informs concedes turns "
    "offers_information generalises labels_voice introduces explains_how "
    "delivers drafts frames narrates instructs relents reveals stops admits "
    "denies doubts asserts digresses not_admission";

class RuleFileReader {
 public:
  RuleFileReader(RuleBook& book, std::string_view file)
      : book_(book), file_(file) {}

  void ReadLine(std::string_view line) {
    ++line_;
    const std::string text(Trim(line));
    if (text.empty() || line[0] == '#') return;
    if (line[0] == ' ' || line[0] == '\t') {
      return ReadItem(text, line.starts_with("      "));
    }
    const size_t colon = text.find(':');
    if (colon >= text.size() - 1) Fail("expected \"key: value\", or an indent");
    ReadField(text.substr(0, colon),
              std::string(Trim(std::string_view(text).substr(colon + 1))));
  }

 private:
  void ReadField(const std::string& key, const std::string& value) {
    if (key == "language") {
      language_ = value;
      book_.lists[language_];
    } else if (language_.empty()) {
      Fail("the file must start with \"language:\"");
    } else if (key == "rule") {
      StartRule(value);
    } else if (key == "list") {
      patterns_ = &book_.lists[language_][value];
    } else if (key == "name" && section_ == "rule") {
      rule_->name = value;
      return;
    } else if (key == "example" && section_ == "rule") {
      return rule_->examples.push_back(value);
    } else if (key != "theme" && key != "words") {
      Fail("\"" + key + "\" is no key here");
    }
    section_ = key;
    section_name_ = value;
  }

  // `heading` is "<id> (<cue>)". A rule that exists is added to.
  void StartRule(const std::string& heading) {
    static const auto& cues = *new auto(Split(kCueNames, ' '));
    const std::string id = heading.substr(0, heading.find(' '));
    const auto name = std::ranges::find_if(cues, [&](std::string_view cue) {
      return heading == id + " (" + std::string(cue) + ")";
    });
    if (name == cues.end()) {
      Fail("expected \"rule: ID (CUE)\", with one of: " + Join(cues, ", "));
    }
    const auto cue = static_cast<Cue>(name - cues.begin());
    const auto known = std::ranges::find_if(book_.rules, [&](const auto& rule) {
      return rule.id == id && rule.language == language_;
    });
    rule_ =
        known != book_.rules.end()
            ? &*known
            : &book_.rules.emplace_back(RefusalRule{id, cue, id, language_});
    if (rule_->cue != cue) Fail("the rule " + id + " has another cue");
    patterns_ = &rule_->patterns;
  }

  void ReadItem(const std::string& text, bool continues) {
    if (section_ == "theme" || section_ == "words") {
      for (const Word& word : ReadWords(text)) {
        if (word.mark) continue;
        if (section_ == "theme") book_.themes.emplace(word.text, section_name_);
        if (section_ == "words")
          book_.groups[section_name_].push_back(word.text);
      }
    } else if (section_ != "rule" && section_ != "list") {
      Fail("an indented line must be in a rule, a list, a theme or words");
    } else if (continues && !patterns_->empty()) {
      patterns_->back().text += " " + text;
    } else {
      patterns_->push_back({text, file_, line_});
    }
  }

  [[noreturn]] void Fail(const std::string& problem) const {
    throw std::invalid_argument(std::string(file_) + ":" +
                                std::to_string(line_) + ": " + problem);
  }

  RuleBook& book_;
  std::string_view file_;
  int line_ = 0;
  std::string language_;
  std::string section_;  // The key that the indented lines stand under.
  std::string section_name_;
  RefusalRule* rule_ = nullptr;
  std::vector<PhrasePattern>* patterns_ = nullptr;
};

}  // namespace

void RuleBook::Read(const EmbeddedFile& file) {
  RuleFileReader reader(*this, file.name);
  for (const std::string_view line : Split(file.content, '\n')) {
    reader.ReadLine(line);
  }
}

const RuleBook& RefusalRules() {
  static const RuleBook* const kBook = [] {
    auto* book = new RuleBook;
    for (const EmbeddedFile& file : RefusalRuleFiles()) {
      if (file.name.ends_with(".rules")) book->Read(file);
    }
    return book;
  }();
  return *kBook;
}

}  // namespace vectorguard
