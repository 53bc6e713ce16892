#include "detect/refusal/rule_book.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <set>
#include <stdexcept>

#include "core/files.h"
#include "text/strings.h"
#include "text/unicode.h"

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
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    const std::string text(Trim(line));
    if (text.empty() || text[0] == '#') return;
    if (const size_t indent = line.find_first_not_of(" \t"); indent > 0)
      return ReadItem(text, indent);
    indent_ = std::string_view::npos;
    const size_t colon = text.find(':');
    if (colon >= text.size() - 1) Fail("expected \"key: value\", or an indent");
    ReadField(text.substr(0, colon), std::string(Trim(line.substr(colon + 1))));
  }

  void Finish() const {
    if (language_.empty())
      Fail("no line of the file starts with \"language:\"");
  }

 private:
  void ReadField(const std::string& key, const std::string& value) {
    if (key == "language") {
      language_ = value;
      book_.languages[language_];
    } else if (language_.empty()) {
      Fail("the file must start with \"language:\"");
    } else if (key == "rule") {
      StartRule(value);
    } else if (key == "list") {
      patterns_ = &book_.languages[language_].lists[value];
    } else if (key == "script") {
      book_.languages[language_].latin = value == "Latin";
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

  void ReadItem(const std::string& text, size_t indent) {
    if (section_ == "theme" || section_ == "words") {
      for (const Word& word : ReadWords(text)) {
        if (word.mark) continue;
        if (section_ == "theme") {
          book_.themes.emplace(word.text, section_name_);
        } else if (section_name_ == "common") {
          book_.languages[language_].common_words.insert(word.text);
        } else {
          book_.groups[section_name_].push_back(word.text);
        }
      }
    } else if (section_ != "rule" && section_ != "list") {
      Fail("an indented line must be in a rule, a list, a theme or words");
    } else if (indent > indent_) {
      patterns_->back().text += " " + text;
    } else {
      patterns_->push_back({text, file_, line_});
      indent_ = indent;
    }
  }

  [[noreturn]] void Fail(const std::string& problem) const {
    throw std::invalid_argument(std::string(file_) + ":" +
                                std::to_string(line_) + ": " + problem);
  }

  RuleBook& book_;
  std::string_view file_;
  int line_ = 0;
  size_t indent_ = 0;  // Of the last pattern. A deeper line continues it.
  std::string language_;
  std::string section_;  // The key that the indented lines stand under.
  std::string section_name_;
  RefusalRule* rule_ = nullptr;
  std::vector<PhrasePattern>* patterns_ = nullptr;
};

RuleBook BuiltInRules() {
  RuleBook book;
  for (const EmbeddedFile& file : RefusalRuleFiles()) {
    if (file.name.ends_with(".rules")) book.Read(file);
  }
  return book;
}

// Throws for a mistake, even in a rule that no reply may ever need.
void AddFolder(const std::filesystem::path& folder, RuleBook& book) {
  constexpr size_t kLargestFile = 1 << 20;
  static auto& paths = *new std::set<std::string>;  // Patterns point at them.
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".rules")
      paths.insert(entry.path().string());
  }
  if (paths.empty())
    throw std::runtime_error(folder.string() + " has no *.rules file");
  for (const std::string& path : paths) {
    const StatusOr<std::string> text = ReadFile(path, kLargestFile);
    if (!text.ok()) throw std::runtime_error(text.status().message());
    for (std::string_view rest = *text; !rest.empty();
         rest.remove_prefix(ReadUtf8(rest).size)) {
      if (ReadUtf8(rest).IsInvalid())
        throw std::runtime_error(path + ": save it as UTF-8");
    }
    book.Read({path, *text});
  }
  PhraseSet trial;
  for (const RefusalRule& rule : book.rules) {
    trial.Add(0, rule.patterns, book.languages.at(rule.language).lists);
  }
}

}  // namespace

void RuleBook::Read(const EmbeddedFile& file) {
  RuleFileReader reader(*this, file.name);
  for (const std::string_view line : Split(file.content, '\n')) {
    reader.ReadLine(line);
  }
  reader.Finish();
}

const RuleBook& RefusalRules() {
  static const RuleBook* const kBook = [] {
    auto* book = new RuleBook(BuiltInRules());
    const char* const folder = std::getenv("VECTORGUARD_REFUSAL_RULES");
    try {
      if (folder != nullptr && *folder != '\0') AddFolder(folder, *book);
    } catch (const std::exception& error) {
      *book = BuiltInRules();
      book->error = Status::Error(std::string("VECTORGUARD_REFUSAL_RULES: ") +
                                  error.what());
    }
    return book;
  }();
  return *kBook;
}

}  // namespace vectorguard
