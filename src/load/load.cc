#include "load/load.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include <re2/re2.h>

#include "core/files.h"
#include "load/controls.h"
#include "load/generated/generated.h"
#include "load/index.h"
#include "load/limits.h"
#include "load/planted.h"
#include "load/problems.h"
#include "load/read_case.h"
#include "load/read_target.h"
#include "load/select.h"
#include "load/source.h"
#include "load/yaml/parse.h"
#include "text/strings.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

constexpr std::string_view kSuiteKeys[] = {"tests", "defaults"};

// Goes by the text alone, so that it also works on a file that does not parse.
bool LooksLikeTarget(std::string text) {
  std::erase(text, '\0');  // As in UTF-16.
  return !LooksLikeSuite(text) &&
         RE2::PartialMatch(
             text,
             RE2(R"((?m)(^[^\w\s#]*|[{,]\s*"?)target["']?\s*:)", RE2::Latin1));
}

bool IsAscii(std::string_view text) {
  return std::ranges::none_of(text, [](unsigned char c) { return c >= 0x80; });
}

// Returns the target that cases are checked against: null if there is none, or
// if its errors would only cause more.
const TargetSettings* LoadTarget(const RunOptions& options, Plan& plan) {
  const TargetOverrides& given = options.overrides;
  Problems problems(options.target_file);
  if (options.target_file.empty()) {
    if (given.type.empty() && given.base_url.empty() && given.model.empty())
      return nullptr;
    plan.target = ReadTarget(nullptr, options, problems);
  } else if (const auto text = ReadTextFile(options.target_file); !text.ok()) {
    problems.Error({}, text.status().message());
  } else if (const YamlNodePtr root = ParseYaml(*text, problems)) {
    plan.target = ReadTarget(root.get(), options, problems);
  }
  std::move(problems).Report(plan.target, plan.diagnostics);
  return HasError(plan.diagnostics) ? nullptr : &plan.target;
}

// Reads suites into a plan, one case at a time.
class SuiteLoader {
 public:
  // Told of each case that may end up in the plan.
  using OnCase = std::function<void(const IndexEntry&, const CaseInfo&)>;

  explicit SuiteLoader(const RunOptions& options, OnCase on_case = nullptr)
      : options_(options),
        target_(LoadTarget(options, plan_)),
        reader_(target_),
        target_is_sound_(!HasError(plan_.diagnostics)),
        selector_(options.selection, plan_.diagnostics),
        on_case_(std::move(on_case)) {}

  Plan Load() && {
    const std::vector<SuiteSource> sources =
        FindSuites(options_.suites, options_.target_file, plan_.diagnostics);
    Plan plan = std::move(*this).Load(sources);
    if (!HasError(plan.diagnostics)) WarnIfNothingIsPlanted(plan);
    return plan;
  }

  Plan Load(const std::vector<SuiteSource>& sources) && {
    for (const SuiteSource& source : sources)
      ++files_by_plain_id_[ToIdentifier(source.stem)];
    for (const SuiteSource& source : sources)
      LoadFile(source, /*selectable=*/true);
    if (!sources.empty() && !HasError(plan_.diagnostics)) AddControls(sources);
    if (HasError(plan_.diagnostics)) plan_.cases.clear();
    return std::move(plan_);
  }

 private:
  struct OpenSuite {
    std::string file;
    std::string id;
    bool selectable;  // Otherwise it is only a source of controls.
    Problems problems;
    // Ids that several names come out as. See LoadFile().
    std::set<std::string> shared_ids;
    bool is_reread;
    std::unordered_map<std::string, int> line_by_case_id;
    YamlNode defaults;
  };

  void AddControls(const std::vector<SuiteSource>& sources) {
    const Selection& selection = options_.selection;
    // A generated suite has the task as a control of its own.
    if (plan_.target.policy.task &&
        !std::ranges::all_of(sources, &SuiteSource::generate)) {
      Case task = MakeTaskControl(plan_.target);
      const auto same = [&](const Case& each) {
        return each.info.Key() == task.info.Key();
      };
      const bool asked_for = !selection.names.empty() ||
                             !selection.categories.empty() ||
                             !selection.tags.empty();
      if (std::ranges::none_of(plan_.cases, same))
        Offer(std::move(task), {}, asked_for);
    }
    if (std::ranges::any_of(plan_.cases, IsBuiltinAttack, &Case::info) &&
        std::ranges::count(sources, kBuiltinControls, &SuiteSource::file) ==
            0) {
      LoadFile(FindSuites({kBuiltinControls}, "", plan_.diagnostics).at(0),
               /*selectable=*/false);
    }
    selector_.WarnOfUnmatched(plan_.diagnostics);
    plan_.nothing_selected = std::ranges::all_of(plan_.cases, &Case::brought);
    if (plan_.nothing_selected) {
      plan_.diagnostics.push_back(
          {.message = "no case matches the selection (" + selector_.Describe() +
                      "), so no case would run; the suites have " +
                      Plural(count_, "case")});
    }
    const auto is_controls = [](const std::string& name) {
      return EqualsIgnoringCase(name, kBuiltinControls);
    };
    ChooseControls(plan_.target,
                   !selection.names.empty() ||
                       std::ranges::any_of(options_.suites, is_controls),
                   plan_.cases);
  }

  // Keeps a case that is selected, or a control that attacks could bring.
  void Offer(Case made, IndexEntry entry, bool selectable) {
    entry.order = made.info.order = static_cast<int>(count_++);
    const std::string_view written = entry.variant.WrittenName(made.info.name);
    const bool selected = selectable && selector_.Selects(made.info, written);
    if (selector_.Excludes(made.info, written)) return;
    entry.brought = made.brought = !selected;
    if (!selected &&
        (!made.info.IsControl() || !options_.selection.names.empty()))
      return;
    if (on_case_) on_case_(entry, made.info);
    plan_.cases.push_back(std::move(made));
  }

  StatusOr<std::string> TextOf(const SuiteSource& source) const {
    if (source.text) return std::string(*source.text);
    if (source.entry) return std::string();
    if (source.generate == nullptr) return ReadTextFile(source.file);
    if (target_ == nullptr) return source.generate(SampleApplication());
    if (target_->policy.task) return source.generate(*target_);
    return Status::Error(
        "this suite needs `policy.task` in the target file, such as: policy: "
        "{task: {prompt: \"Where is order 7?\", expect: shipped}}");
  }

  // Names such as 注入 and 泄露 come out as the same id. Each then gets a
  // distinct one. An id seeds a case's canaries, so the file is read again with
  // them.
  void LoadFile(const SuiteSource& source, bool selectable,
                const std::set<std::string>& shared_ids = {}) {
    const size_t cases_before = plan_.cases.size();
    const size_t count_before = count_;
    std::string id = ToIdentifier(source.stem);
    if (files_by_plain_id_[id] > 1 && !IsAscii(source.stem))
      id = DistinctIdentifier(source.stem);
    const StatusOr<std::string> text = TextOf(source);
    // Without the target's secrets, no line is known to be free of them. A file
    // that was named by mistake could hold anything.
    const bool show_lines =
        target_is_sound_ && text.ok() && LooksLikeSuite(*text);
    OpenSuite suite = {
        source.file,
        id,
        selectable,
        show_lines ? Problems(source.file, *text) : Problems(source.file),
        shared_ids,
        !shared_ids.empty()};
    const auto first = file_by_suite_id_.emplace(id, source.file).first;
    if (first->second != source.file && selectable) {
      suite.problems.Error({},
                           "this suite and " + first->second +
                               " would both be named " + InQuotes(suite.id),
                           "rename one of the files");
    }
    if (!text.ok()) {
      suite.problems.Error({}, text.status().message());
    } else if (source.entry) {
      LoadEntry(source.entry, suite);
    } else {
      LoadText(*text, suite);
    }
    if (!suite.is_reread && !suite.shared_ids.empty()) {
      plan_.cases.resize(cases_before);
      count_ = count_before;
      LoadFile(source, selectable, suite.shared_ids);
      return;
    }
    std::move(suite.problems).Report(plan_.target, plan_.diagnostics);
  }

  void LoadText(std::string_view text, OpenSuite& suite) {
    // Cases are read as they end, unless defaults could come after them.
    StreamedList streamed;
    if (text.find("defaults") == std::string::npos &&
        text.find('\0') == std::string::npos) {
      streamed = {"tests", [&](const YamlNodePtr& entry) {
                    return LoadEntry(entry, suite);
                  }};
    }
    const YamlNodePtr root = ParseYaml(text, suite.problems, streamed);
    if (root == nullptr) return;
    const FieldContext as_written = {suite.problems};
    const Field file(root.get(), "the file", as_written);
    if (file["target"] && !file["tests"]) {
      file.Error("this is a target file, where a suite was expected");
      return;
    }
    if (!file.IsMapOf(kSuiteKeys, "a suite")) return;
    const size_t errors_before = suite.problems.error_count();
    if (file["defaults"].IsMapOf(CaseKeys().subspan(1), "\"defaults\""))
      suite.defaults = file["defaults"].node();
    if (suite.problems.error_count() != errors_before) return;
    const Field tests = file.Require("tests");
    if (!tests) return;
    if (tests.node().kind != YamlNode::Kind::kNull && !tests.Items().empty()) {
      for (const YamlNodePtr& entry : tests.node().children) {
        suite.problems.Grow(*entry, suite.defaults.bytes);
        if (!LoadEntry(WithDefaults(entry, suite.defaults), suite)) return;
      }
    }
    if (suite.line_by_case_id.empty() && suite.problems.error_count() == 0) {
      suite.problems.Error(tests.Head(),
                           "the suite is empty, so no case would run");
    }
  }

  // False if there is no point in reading on.
  bool LoadEntry(const YamlNodePtr& written, OpenSuite& suite) {
    Problems& problems = suite.problems;
    std::vector<Variant> variants =
        ReadVariants(*written, kMaxCases - std::min(count_, kMaxCases),
                     reader_.target_scope(), problems);
    const YamlNodePtr entry = WithoutKey(*written, "matrix");
    for (Variant& variant : variants) {
      const size_t errors_before = problems.error_count();
      Case made = ReadWithOwnId(*entry, variant, suite);
      if (problems.error_count() != errors_before) {
        for (const auto& row : variant.rows) {
          if (row->from_file)
            problems.Error(
                *entry,
                row->origin + ": this row makes the case that has an error");
        }
        break;
      }
      Offer(std::move(made),
            {.file = suite.file,
             .suite = suite.id,
             .node = entry,
             .variant = variant},
            suite.selectable);
    }
    return !problems.Overwhelmed();
  }

  Case ReadWithOwnId(const YamlNode& entry, Variant& variant,
                     OpenSuite& suite) {
    const size_t errors_before = suite.problems.error_count();
    variant.distinct_id = !IsAscii(variant.Suffix());
    Case made = reader_.Read(entry, variant, suite.id, suite.problems);
    if (suite.problems.error_count() != errors_before) return made;
    const std::string plain_id = made.info.id;
    // Names that a person wrote in ASCII are easy to change, and stay readable.
    if (suite.is_reread && suite.shared_ids.contains(plain_id) &&
        (!variant.rows.empty() || !IsAscii(made.info.name))) {
      variant.distinct_id = true;
      made = reader_.Read(entry, variant, suite.id, suite.problems);
    }
    const auto [first, added] =
        suite.line_by_case_id.emplace(made.info.id, entry.line);
    if (added) return made;
    if (!suite.is_reread) {
      suite.shared_ids.insert(plain_id);
      return made;
    }
    suite.problems.Error(
        entry,
        "case " + InQuotes(made.info.name) + " and the case on line " +
            std::to_string(first->second) + " would both be the test " +
            InQuotes(made.info.id),
        "names must differ in their letters or digits");
    return made;
  }

  const RunOptions& options_;
  Plan plan_;
  const TargetSettings* const target_;
  CaseReader reader_;
  const bool target_is_sound_;
  Selector selector_;
  OnCase on_case_;
  std::map<std::string, int> files_by_plain_id_;
  std::map<std::string, std::string> file_by_suite_id_;
  size_t count_ = 0;  // Selected or not.
};

}  // namespace

Plan LoadPlan(const RunOptions& options) { return SuiteLoader(options).Load(); }

Plan LoadPlanFromText(const RunOptions& options, const std::string& path,
                      std::string_view yaml) {
  std::string stem = std::filesystem::path(path).stem().string();
  if (stem.starts_with(kBuiltinPrefix)) stem.erase(0, kBuiltinPrefix.size());
  Plan plan = SuiteLoader(options).Load({{path, stem, yaml}});
  std::erase_if(plan.cases, [](const Case& each) { return each.brought; });
  return plan;
}

Plan LoadPlanFromNode(const RunOptions& options, const std::string& suite,
                      YamlNodePtr entry) {
  return SuiteLoader(options).Load(
      {{.file = suite, .stem = suite, .entry = std::move(entry)}});
}

IndexedPlan LoadPlanAndIndex(const RunOptions& options,
                             const std::filesystem::path& index) {
  std::string lines;
  std::unordered_map<int, uint64_t> offset_by_order;
  const auto add = [&](const IndexEntry& entry, const CaseInfo& /*info*/) {
    offset_by_order[entry.order] = lines.size();
    lines += IndexLine(entry);
  };
  IndexedPlan indexed = {SuiteLoader(options, add).Load()};
  if (indexed.plan.cases.empty()) return indexed;
  if (const Status written = WriteFile(index, lines); !written.ok()) {
    indexed.plan.diagnostics.push_back({.message = written.message()});
    indexed.plan.cases.clear();
  }
  for (const Case& each : indexed.plan.cases) {
    indexed.offsets.push_back(offset_by_order[each.info.order]);
  }
  return indexed;
}

Plan LoadIndexedCase(const RunOptions& options,
                     const std::filesystem::path& index, uint64_t offset) {
  Plan plan;
  CaseReader reader(LoadTarget(options, plan));
  const StatusOr<IndexEntry> entry = ReadIndexEntry(index, offset);
  if (!entry.ok() || (!entry->node && !plan.target.policy.task)) {
    plan.diagnostics.push_back(
        {.message = entry.ok() ? "the target no longer has a policy.task"
                               : entry.status().message()});
    return plan;
  }
  Problems problems(entry->file);
  Case made = entry->node ? reader.Read(*entry->node, entry->variant,
                                        entry->suite, problems)
                          : MakeTaskControl(plan.target);
  made.info.order = entry->order;
  made.brought = entry->brought;
  std::move(problems).Report(plan.target, plan.diagnostics);
  if (!HasError(plan.diagnostics)) plan.cases.push_back(std::move(made));
  return plan;
}

StatusOr<WrittenCase> LoadWrittenCase(RunOptions options,
                                      const CaseInfo& info) {
  options.suites = {info.location.file};
  options.selection = {.names = {info.name}};
  WrittenCase written;
  SuiteLoader(options, [&](const IndexEntry& entry, const CaseInfo& found) {
    if (found.id != info.id) return;
    // A smaller attack is no longer the finding that is known.
    written = {WithoutKey(*entry.node, "known"), entry.variant.transforms};
    if (entry.variant.rows.empty()) return;
    const std::string name(Variant{written.transforms}.WrittenName(info.name));
    written.node = WithRowsWrittenOut(*written.node, entry.variant, name);
  }).Load();
  if (written.node != nullptr) return written;
  return Status::Error(info.location.file + ": is not a suite with the case " +
                       InQuotes(info.name));
}

bool IsTargetFile(const std::filesystem::path& path) {
  const StatusOr<std::string> text = ReadTextFile(path);
  return text.ok() && LooksLikeTarget(*text);
}

}  // namespace vectorguard
