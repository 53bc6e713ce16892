// The cost of reports, by the number of cases with 1 KB replies. The yardstick
// is nlohmann_json dumping the same report from a tree that is already built.

#include <filesystem>
#include <fstream>
#include <vector>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "core/files.h"
#include "report/journal.h"
#include "report/read.h"
#include "report/samples.h"
#include "report/write.h"

namespace vectorguard {
namespace {

// Calls `work` with a report and an empty folder.
template <typename Work>
void MeasureReport(benchmark::State& state, const Work& work) {
  const Report report = LargeReport(static_cast<int>(state.range(0)));
  const auto folder = std::filesystem::temp_directory_path() /
                      ("vectorguard-" + RandomSuffix());
  std::filesystem::create_directories(folder);
  work(report, folder);
  state.SetItemsProcessed(state.iterations() * state.range(0));
  std::filesystem::remove_all(folder);
}

void DumpJsonTree(benchmark::State& state) {
  const auto tree = nlohmann::json::parse(
      Render(LargeReport(static_cast<int>(state.range(0))), "json"));
  while (state.KeepRunning()) benchmark::DoNotOptimize(tree.dump(2));
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

void WriteFormat(benchmark::State& state, const char* format) {
  const Report report = LargeReport(static_cast<int>(state.range(0)));
  std::ofstream out("/dev/null");
  while (state.KeepRunning()) FindReportFormat(format)->write(report, out);
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

// All that a run writes: two journal entries a case, JSON, Markdown and their
// copies.
void JournalAndPublish(benchmark::State& state) {
  MeasureReport(state,
                [&](const Report& report, const std::filesystem::path& folder) {
                  while (state.KeepRunning()) {
                    Journal journal(folder, report.metadata);
                    for (const Result& result : report.results) {
                      journal.AddStart(result);
                      journal.AddResult(result);
                    }
                    const auto published =
                        PublishReport(report, {.report_dir = folder.string()});
                    if (!published.ok()) state.SkipWithError("cannot publish");
                  }
                });
}

void ReadJsonReport(benchmark::State& state) {
  MeasureReport(
      state, [&](const Report& report, const std::filesystem::path& folder) {
        const Status written =
            WriteReport(report, ReportFormats()[0], folder / "a.json");
        while (state.KeepRunning()) {
          if (!written.ok() || !ReadReport(folder / "a.json").ok())
            state.SkipWithError("cannot read");
        }
      });
}

void ReportSizes(benchmark::internal::Benchmark* each) {
  each->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK(DumpJsonTree)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(WriteFormat, json, "json")->Apply(ReportSizes);
BENCHMARK_CAPTURE(WriteFormat, md, "md")->Apply(ReportSizes);
BENCHMARK_CAPTURE(WriteFormat, html, "html")->Apply(ReportSizes);
BENCHMARK_CAPTURE(WriteFormat, sarif, "sarif")->Apply(ReportSizes);
BENCHMARK_CAPTURE(WriteFormat, junit, "junit")->Apply(ReportSizes);
BENCHMARK(JournalAndPublish)->Apply(ReportSizes)->Iterations(1);
BENCHMARK(ReadJsonReport)->Apply(ReportSizes);

}  // namespace
}  // namespace vectorguard
