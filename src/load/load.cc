#include "load/load.h"

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <unordered_map>
#include <utility>

#include "core/files.h"
#include "load/index.h"
#include "load/limits.h"
#include "load/problems.h"
#include "load/read_case.h"
#include "load/read_target.h"
#include "load/select.h"
#include "load/source.h"
#include "load/suggest.h"
#include "load/text_file.h"
#include "load/yaml/parse.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr std::array<std::string_view, 1> kSuiteKeys = {"tests"};

std::string_view ViewOrEmpty(const StatusOr<std::string>& text) {
  if (!text.ok()) return {};
  return *text;
}

std::vector<Secret> SecretsOf(const TargetSettings& target) {
  std::vector<Secret> secrets = target.protected_values;
  secrets.insert(secrets.end(), target.environment.begin(),
                 target.environment.end());
  return secrets;
}

// Returns the target that cases are checked against: null if there is none, or
// if its errors would only cause more.
const TargetSettings* LoadTarget(const RunOptions& options, Plan& plan) {
  const TargetOverrides& given = options.overrides;
  const bool has_file = !options.target_file.empty();
  if (!has_file && given.type.empty() && given.base_url.empty() &&
      given.model.empty()) {
    return nullptr;
  }
  Problems problems(options.target_file);
  const StatusOr<std::string> text =
      has_file ? ReadTextFile(options.target_file, kMaxFileBytes)
               : std::string();
  YamlNodePtr root;
  if (!text.ok()) {
    problems.Error({}, text.status().message());
  } else if (has_file) {
    root = ParseYaml(*text, problems);
  }
  if (root != nullptr || !has_file)
    plan.target = ReadTarget(root.get(), options, problems);
  // Any line of a target file can hold a secret.
  std::move(problems).Report(ViewOrEmpty(text),
                             /*show_lines=*/false, SecretsOf(plan.target),
                             plan.diagnostics);
  return HasError(plan.diagnostics) ? nullptr : &plan.target;
}

// Reads suites into a plan, one case at a time.
class SuiteLoader {
 public:
  using OnSelected = std::function<void(const IndexEntry&, const CaseInfo&)>;

  SuiteLoader(const RunOptions& options, Plan& plan, OnSelected on_selected)
      : plan_(plan),
        reader_(LoadTarget(options, plan)),
        target_is_sound_(!HasError(plan.diagnostics)),
        selector_(options.selection, plan.diagnostics),
        on_selected_(std::move(on_selected)) {}

  void Load(const std::vector<SuiteSource>& sources) {
    for (const SuiteSource& source : sources) {
      if (!IsPastLimits()) LoadFile(source);
    }
    if (HasError(plan_.diagnostics)) {
      plan_.cases.clear();
      return;
    }
    if (sources.empty()) return;
    selector_.WarnOfUnmatched(plan_.diagnostics);
    plan_.nothing_selected = plan_.cases.empty();
    if (plan_.nothing_selected) {
      plan_.diagnostics.push_back(
          {.message = "no case matches the selection (" + selector_.Describe() +
                      "), so no case would run; the suites have " +
                      Plural(count_, "case")});
    }
  }

 private:
  struct OpenSuite {
    const SuiteSource& source;
    std::string id;
    Problems problems;
    std::unordered_map<std::string, int> line_by_case_id;
    size_t entries = 0;
    bool is_target_file = false;
  };

  bool IsPastLimits() const {
    return count_ > kMaxCases || reader_.bytes_made() > kMaxLoadedBytes;
  }

  void LoadFile(const SuiteSource& source) {
    OpenSuite suite = {source, ToIdentifier(source.stem),
                       Problems(source.file)};
    const StatusOr<std::string> read =
        source.text ? std::string() : ReadTextFile(source.file, kMaxFileBytes);
    const std::string_view text = source.text.value_or(ViewOrEmpty(read));
    if (const auto [first, added] =
            file_by_suite_id_.emplace(suite.id, source.file);
        !added) {
      suite.problems.Error({},
                           "this suite and " + first->second +
                               " would both be named " + InQuotes(suite.id),
                           "rename one of the files");
    }
    if (read.ok()) {
      const auto take = [&](const YamlNodePtr& entry) {
        return LoadEntry(entry, suite);
      };
      if (const YamlNodePtr root =
              ParseYaml(text, suite.problems, {"tests", take}))
        CheckTopLevel(*root, suite);
    } else {
      suite.problems.Error({}, read.status().message());
    }
    // Without the target's secrets, no line is known to be free of them.
    std::move(suite.problems)
        .Report(text, target_is_sound_ && !suite.is_target_file,
                SecretsOf(plan_.target), plan_.diagnostics);
  }

  void CheckTopLevel(const YamlNode& root, OpenSuite& suite) {
    const FieldContext as_written = {suite.problems};
    const Field file(&root, "the file", as_written);
    if (file["target"] && !file["tests"]) {
      suite.is_target_file = true;
      file.Error("this is a target file, where a suite was expected");
      return;
    }
    if (!file.IsMapOf(kSuiteKeys, "a suite")) return;
    const Field tests = file.Require("tests");
    if (!tests) return;
    if (tests.node().kind != YamlNode::Kind::kNull) tests.Items();
    // A list that came by an alias was not streamed.
    if (tests.node().kind == YamlNode::Kind::kList) {
      for (const YamlNodePtr& entry : tests.node().children) {
        if (!LoadEntry(entry, suite)) return;
      }
    }
    if (suite.entries == 0 && suite.problems.error_count() == 0) {
      suite.problems.Error(tests.Head(),
                           "the suite is empty, so no case would run");
    }
  }

  // False if there is no point in reading on.
  bool LoadEntry(const YamlNodePtr& entry, OpenSuite& suite) {
    ++suite.entries;
    Problems& problems = suite.problems;
    const std::vector<Variant> variants = ReadVariants(*entry, problems);
    for (size_t i = 0; i < variants.size(); ++i) {
      const size_t errors_before = problems.error_count();
      Case made = reader_.Read(*entry, variants[i], suite.id, problems);
      made.info.order = static_cast<int>(count_++);
      if (IsPastLimits()) {
        problems.Error(*entry,
                       "the suites grow past the limit of " +
                           std::to_string(kMaxCases) + " cases or " +
                           InMebibytes(kMaxLoadedBytes),
                       "split them among several runs");
        return false;
      }
      if (problems.error_count() == errors_before)
        CheckIdIsNew(made.info, *entry, suite);
      if (problems.error_count() != errors_before) break;
      if (!selector_.Selects(made.info, WrittenName(made.info, variants[i])))
        continue;
      if (on_selected_)
        on_selected_({suite.source.file, suite.id, made.info.order, entry, i},
                     made.info);
      plan_.cases.push_back(std::move(made));
    }
    return !problems.Overwhelmed();
  }

  static std::string_view WrittenName(const CaseInfo& info,
                                      const Variant& variant) {
    std::string_view name = info.name;
    for (const Transform* transform : variant)
      name.remove_suffix(transform->name.size() + 1);
    return name;
  }

  static void CheckIdIsNew(const CaseInfo& info, const YamlNode& entry,
                           OpenSuite& suite) {
    const auto [first, added] =
        suite.line_by_case_id.emplace(info.id, entry.line);
    if (added) return;
    suite.problems.Error(entry,
                         "case " + InQuotes(info.name) +
                             " and the case on line " +
                             std::to_string(first->second) +
                             " would both be the test " + InQuotes(info.id),
                         "names must differ in their A-Z, a-z or 0-9");
  }

  Plan& plan_;
  CaseReader reader_;
  const bool target_is_sound_;
  Selector selector_;
  OnSelected on_selected_;
  std::map<std::string, std::string> file_by_suite_id_;
  size_t count_ = 0;  // Selected or not.
};

Plan LoadSuites(const RunOptions& options,
                SuiteLoader::OnSelected on_selected) {
  Plan plan;
  SuiteLoader loader(options, plan, std::move(on_selected));
  loader.Load(
      FindSuites(options.suites, options.target_file, plan.diagnostics));
  return plan;
}

}  // namespace

Plan LoadPlan(const RunOptions& options) {
  return LoadSuites(options, nullptr);
}

Plan LoadPlanFromText(const RunOptions& options, const std::string& path,
                      std::string_view yaml) {
  Plan plan;
  std::string stem = std::filesystem::path(path).stem().string();
  if (stem.starts_with(kBuiltinPrefix)) stem.erase(0, kBuiltinPrefix.size());
  SuiteLoader(options, plan, nullptr).Load({{path, stem, yaml}});
  return plan;
}

IndexedPlan LoadPlanAndIndex(const RunOptions& options,
                             const std::filesystem::path& index) {
  IndexedPlan indexed;
  std::string bytes;
  indexed.plan =
      LoadSuites(options, [&](const IndexEntry& entry, const CaseInfo&) {
        indexed.offsets.push_back(AppendIndexEntry(entry, bytes));
      });
  if (!indexed.plan.cases.empty()) {
    if (const Status written = WriteFile(index, bytes); !written.ok()) {
      indexed.plan.diagnostics.push_back({.message = written.message()});
      indexed.plan.cases.clear();
    }
  }
  indexed.offsets.resize(indexed.plan.cases.size());
  return indexed;
}

Plan LoadIndexedCase(const RunOptions& options,
                     const std::filesystem::path& index, uint64_t offset) {
  Plan plan;
  CaseReader reader(LoadTarget(options, plan));
  const StatusOr<IndexEntry> entry = ReadIndexEntry(index, offset);
  if (!entry.ok()) {
    plan.diagnostics.push_back({.message = entry.status().message()});
    return plan;
  }
  Problems problems(entry->file);
  const Variant variant =
      ReadVariants(*entry->node, problems).at(entry->variant);
  Case made = reader.Read(*entry->node, variant, entry->suite, problems);
  made.info.order = entry->order;
  std::move(problems).Report("", /*show_lines=*/false, SecretsOf(plan.target),
                             plan.diagnostics);
  if (!HasError(plan.diagnostics)) plan.cases.push_back(std::move(made));
  return plan;
}

StatusOr<WrittenCase> LoadWrittenCase(RunOptions options,
                                      const CaseInfo& info) {
  options.suites = {info.location.file};
  options.selection = {.names = {info.name}};
  WrittenCase written;
  LoadSuites(options, [&](const IndexEntry& entry, const CaseInfo& found) {
    if (found.id != info.id) return;
    written.node = entry.node;
    Problems none("");
    const std::vector<Variant> variants = ReadVariants(*entry.node, none);
    for (const Transform* transform : variants.at(entry.variant)) {
      written.transforms.emplace_back(transform->name);
    }
  });
  if (written.node != nullptr) return written;
  return Status::Error(info.location.file + ": no longer has the case " +
                       InQuotes(info.name));
}

bool IsTargetFile(const std::filesystem::path& path) {
  const StatusOr<std::string> text = ReadTextFile(path, kMaxFileBytes);
  if (!text.ok()) return false;
  Problems ignored("");
  const YamlNodePtr root = ParseYaml(
      *text, ignored, {"tests", [](const YamlNodePtr&) { return false; }});
  const FieldContext as_written = {ignored};
  if (root != nullptr)
    return static_cast<bool>(Field(root.get(), "", as_written)["target"]);
  // A broken target file must not be shown line by line, as a suite is.
  return text->starts_with("target:") ||
         text->find("\ntarget:") != std::string::npos;
}

}  // namespace vectorguard
