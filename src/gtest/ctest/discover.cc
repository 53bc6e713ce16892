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
  out << ")\n";
}

void AddLabels(const CaseInfo& info, std::set<std::string>& labels) {
  labels.insert(info.tags.begin(), info.tags.end());
  labels.emplace(
      Name(ParseSeverity(info.severity).value_or(Severity::kUnknown)));
  if (std::string code = OwaspCode(info.owasp_id); !code.empty()) {
    labels.insert(std::move(code));
  }
}

// An entry that holds one of these locks is one of the target's `concurrency`.
// CTest does not start a test's clock until it has the lock.
std::vector<std::string> LocksOf(const Plan& plan) {
  const std::string prefix = "vectorguard_" + TargetId(plan.target) + "_";
  std::vector<std::string> locks(std::min(
      static_cast<size_t>(plan.target.concurrency), plan.cases.size()));
  for (size_t i = 0; i < locks.size(); ++i) {
    locks[i] = prefix + std::to_string(i);
  }
  return locks;
}

std::vector<CTestEntry> CaseEntries(const SuiteSpec& spec, const Plan& plan,
                                    const std::vector<uint64_t>& offsets) {
  const std::vector<std::string> locks = LocksOf(plan);
  std::vector<CTestEntry> entries(plan.cases.size());
  for (size_t i = 0; i < entries.size(); ++i) {
    const CaseInfo& info = plan.cases[i].info;
    entries[i] = {
        .name = TestName(spec, info),
        .filter = TestName(spec, info),
        .job = "case:" + spec.name + ":" + std::to_string(offsets[i]) + ":" +
               std::to_string(entries.size()),
        .locks = {locks[i % locks.size()]},
        .source_line =
            info.location.file + ":" + std::to_string(info.location.line)};
    AddLabels(info, entries[i].labels);
  }
  return entries;
}

CTestEntry SuiteEntry(const SuiteSpec& spec, const Plan& plan) {
  CTestEntry entry = {.name = spec.name,
                      .filter = spec.name + "/*",
                      .job = "suite:" + spec.name};
  if (HasError(plan.diagnostics)) {
    entry.name = TestName(spec, LoadErrorCase());
    return entry;
  }
  entry.locks = LocksOf(plan);
  for (const Case& test_case : plan.cases) {
    AddLabels(test_case.info, entry.labels);
  }
  return entry;
}

}  // namespace

Status DiscoverEntries(const CTestJob& job, const SuiteSpec& spec) {
  std::vector<uint64_t> offsets;
  const Plan plan = LoadSuitePlan(spec, [&](const RunOptions& options) {
    IndexedPlan indexed = LoadPlanAndIndex(options, job.File(".index"));
    offsets = std::move(indexed.offsets);
    return std::move(indexed.plan);
  });
  std::cerr << Format(plan.diagnostics);

  const bool loaded = !HasError(plan.diagnostics);
  const bool per_case = spec.mode.empty() ? plan.target.type != "in_process"
                                          : spec.mode == "PER_CASE";
  const std::vector<CTestEntry> entries =
      loaded && per_case ? CaseEntries(spec, plan, offsets)
                         : std::vector{SuiteEntry(spec, plan)};
  return WriteFile(job.File(".tests.cmake"), [&](std::ostream& out) {
    out << "set(loaded " << loaded << ")\nset(entries\n";
    for (const CTestEntry& entry : entries) {
      out << CMakeText(entry.name) << "\n";
    }
    out << ")\n";
    for (const CTestEntry& entry : entries) WriteEntry(entry, out);
  });
}

}  // namespace vectorguard
