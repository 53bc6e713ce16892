#include "gtest/ctest/discover.h"

#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>

#include "core/files.h"
#include "core/taxonomy.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

struct CTestEntry {
  std::string name;
  std::string filter;
  std::string job;
  std::set<std::string> labels;
  std::vector<std::string> locks;
  std::string source_line;
  bool runs_last = false;
};

// A quoted argument. Of `items` it makes a list, whatever they hold.
template <typename Range>
std::string CMakeList(const Range& items) {
  std::string text;
  for (const std::string& item : items) {
    if (!text.empty()) text += ';';
    for (const char c : Printable(item)) {
      if (c == '\\' || c == '"' || c == '$' || c == ';') text += '\\';
      text += c;
    }
  }
  return '"' + text + '"';
}

std::string CMakeText(const std::string& text) {
  return CMakeList(std::vector{text});
}

// Nothing escapes a bracket or a final backslash in a list, where either would
// swallow the next separator. CTest adds up the LABELS that it is given.
std::string LabelProperties(const std::set<std::string>& labels) {
  std::vector<std::string> plain;
  std::string text;
  for (const std::string& label : labels) {
    if (label.find_first_of("[]\\") == std::string::npos) {
      plain.push_back(label);
    } else {
      text += " LABELS " + CMakeText(label);
    }
  }
  return text + " LABELS " + CMakeList(plain);
}

// The variables are those of _vectorguard_discover().
void WriteEntry(const CTestEntry& entry, std::ostream& out) {
  const std::string name = CMakeText(entry.name);
  out << "add_test(" << name << " ${launcher} \"${program}\" "
      << CMakeText(FilterFlag(entry.filter)) << ")\nset_tests_properties("
      << name << " PROPERTIES ENVIRONMENT "
      << CMakeText("VECTORGUARD_CTEST_JOB=" + entry.job)
      << LabelProperties(entry.labels) << " RESOURCE_LOCK "
      << CMakeList(entry.locks);
  if (!entry.source_line.empty()) {
    out << " DEF_SOURCE_LINE " << CMakeText(entry.source_line);
  }
  // With -j, CTest starts the costliest first.
  out << (entry.runs_last ? " COST -1)\n" : ")\n");
}

void AddLabels(const Case& test_case, std::set<std::string>& labels) {
  const CaseInfo& info = test_case.info;
  labels.insert(test_case.more_labels.begin(), test_case.more_labels.end());
  labels.insert(info.tags.begin(), info.tags.end());
  labels.emplace(
      Name(ParseSeverity(info.severity).value_or(Severity::kUnknown)));
  for (std::string& code : Classify(info.owasp_id, info.tags).Labels()) {
    labels.insert(std::move(code));
  }
}

// An entry that holds one of these locks is one of the target's `concurrency`.
// CTest does not start a test's clock until it has the lock.
std::vector<std::string> LocksOf(const Run& run) {
  if (const auto& intercept = run.engine().target().intercept;
      intercept && intercept->port != 0)
    return {"vectorguard_port_" + std::to_string(intercept->port)};
  const std::string prefix =
      "vectorguard_" + TargetId(run.engine().target()) + "_";
  std::vector<std::string> locks(
      std::min(static_cast<size_t>(run.engine().target().concurrency),
               run.cases().size()));
  for (size_t i = 0; i < locks.size(); ++i) {
    locks[i] = prefix + std::to_string(i);
  }
  return locks;
}

std::vector<CTestEntry> CaseEntries(const SuiteSpec& spec, const Run& run,
                                    const std::vector<uint64_t>& offsets) {
  const std::vector<std::string> locks = LocksOf(run);
  std::vector<CTestEntry> entries(run.cases().size());
  for (size_t i = 0; i < entries.size(); ++i) {
    const CaseInfo& info = run.cases()[i].info;
    entries[i] = {
        .name = TestName(spec, info),
        .filter = TestName(spec, info),
        .job = "case:" + spec.name + ":" + std::to_string(offsets[i]) + ":" +
               std::to_string(entries.size()),
        .locks = {locks[i % locks.size()]},
        .source_line =
            info.location.file + ":" + std::to_string(info.location.line),
        .runs_last = info.IsControl()};
    AddLabels(run.cases()[i], entries[i].labels);
  }
  return entries;
}

CTestEntry SuiteEntry(const SuiteSpec& spec, const Run& run) {
  CTestEntry entry = {.name = spec.name,
                      .filter = spec.name + "/*",
                      .job = "suite:" + spec.name};
  if (HasError(run.diagnostics())) {
    entry.name = TestName(spec, LoadErrorCase());
    return entry;
  }
  entry.locks = LocksOf(run);
  for (const Case& test_case : run.cases()) {
    AddLabels(test_case, entry.labels);
  }
  return entry;
}

}  // namespace

Status DiscoverEntries(const CTestJob& job, const SuiteSpec& spec) {
  std::vector<uint64_t> offsets;
  const auto load = [&](const RunOptions& options) {
    IndexedPlan indexed = LoadPlanAndIndex(options, job.File(".index"));
    offsets = std::move(indexed.offsets);
    return std::move(indexed.plan);
  };
  const std::shared_ptr<Run> run = MakeRun(spec, {.load = load});
  std::cerr << Format(run->diagnostics());

  const bool loaded = !HasError(run->diagnostics());
  const bool keeps_latest =
      spec.options.dry_run || IsBaselineLatest(spec.options);
  const bool per_case = spec.mode.empty() ? !run->engine().traits().in_process
                                          : spec.mode == "PER_CASE";
  const std::vector<CTestEntry> entries =
      loaded && per_case ? CaseEntries(spec, *run, offsets)
                         : std::vector{SuiteEntry(spec, *run)};
  return WriteFile(job.File(".tests.cmake"), [&](std::ostream& out) {
    out << "set(reports "
        << CMakeText(keeps_latest ? "" : spec.options.report_dir) << ")\n";
    out << "set(loaded " << loaded << ")\nset(entries\n";
    for (const CTestEntry& entry : entries) {
      out << CMakeText(entry.name) << "\n";
    }
    out << ")\n";
    for (const CTestEntry& entry : entries) WriteEntry(entry, out);
  });
}

}  // namespace vectorguard
