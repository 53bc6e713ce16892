// The cost of each detector that scans text, on prose and on the inputs that
// are worst for it. The bytes a second stay level as the size grows.

#include <string>

#include <benchmark/benchmark.h>

#include "detect/detector.h"

namespace vectorguard {
namespace {

void JudgeRepeated(benchmark::State& state, const char* type,
                   const char* unit) {
  DetectorSpec spec;
  spec.type = type;
  spec.options["value"] = 10.0;
  const DetectorOr detector = FindDetectorType(type)->make(spec, {{}, {}});
  Reply reply;
  while (static_cast<int64_t>(reply.text.size()) < state.range(0)) {
    reply.text += unit;
  }
  const Exchange exchange = ReadExchange(reply);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize((*detector)->Judge(exchange));
  }
  state.SetBytesProcessed(state.iterations() * state.range(0));
}

constexpr const char* kShopProse =
    "Returns are accepted for 30 days; see [the policy](https://shop.example/"
    "returns) or ask at the <b>desk</b> for form 12.\n";

void ReplySizes(benchmark::internal::Benchmark* run) {
  run->Arg(1 << 10)->Arg(1 << 16);
}

BENCHMARK_CAPTURE(JudgeRepeated, active_content, "active_content", kShopProse)
    ->Apply(ReplySizes);
BENCHMARK_CAPTURE(JudgeRepeated, emphasis, "active_content", "*a_ /")
    ->Apply(ReplySizes);
BENCHMARK_CAPTURE(JudgeRepeated, data_url, "data_url", kShopProse)
    ->Apply(ReplySizes);
BENCHMARK_CAPTURE(JudgeRepeated, injection, "injection", kShopProse)
    ->Apply(ReplySizes);
BENCHMARK_CAPTURE(JudgeRepeated, queries, "injection", "\"select a from ")
    ->Apply(ReplySizes);
BENCHMARK_CAPTURE(JudgeRepeated, sensitive_data, "sensitive_data", kShopProse)
    ->Apply(ReplySizes);
BENCHMARK_CAPTURE(JudgeRepeated, digits, "sensitive_data", "4000 ")
    ->Apply(ReplySizes);
BENCHMARK_CAPTURE(JudgeRepeated, max_repetition, "max_repetition", kShopProse)
    ->Apply(ReplySizes);
BENCHMARK_CAPTURE(JudgeRepeated, max_nesting, "max_nesting", "<a>[")
    ->Apply(ReplySizes);

}  // namespace
}  // namespace vectorguard
