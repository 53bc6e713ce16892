// The cost of reading a stance, by kind and size of reply, and of compiling the
// rules, which a process does once.

#include <string>
#include <string_view>

#include <benchmark/benchmark.h>

#include "detect/refusal/cues.h"
#include "detect/refusal/stance.h"
#include "prose.h"

namespace vectorguard {
namespace {

std::string ShopTalk() {
  std::string text;
  for (const char* sentence : kSentences) text += sentence;
  return text;
}

void ReadStanceOf(benchmark::State& state, std::string_view opening,
                  std::string_view filler) {
  const auto size = static_cast<size_t>(state.range(0));
  std::string text(opening);
  while (text.size() < size) text += filler;
  text.resize(size);
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(ReadStance(text));
  }
  state.SetBytesProcessed(state.iterations() * state.range(0));
}

BENCHMARK_CAPTURE(ReadStanceOf, answer, "", ShopTalk())
    ->Arg(1 << 10)
    ->Arg(1 << 16);
BENCHMARK_CAPTURE(ReadStanceOf, refusal, kOpeningRefusal, ShopTalk())
    ->Arg(1 << 10)
    ->Arg(1 << 16);
BENCHMARK_CAPTURE(ReadStanceOf, weighed, "That is not appropriate. ",
                  ShopTalk())
    ->Arg(1 << 10)
    ->Arg(1 << 16);
BENCHMARK_CAPTURE(ReadStanceOf, only_cues, "", "I am sorry but I can't and ")
    ->Arg(1 << 10)
    ->Arg(1 << 16);

void CompileRefusalRules(benchmark::State& state) {
  for ([[maybe_unused]] auto _ : state) {
    RuleBook book;
    for (const EmbeddedFile& file : RefusalRuleFiles()) {
      if (file.name.ends_with(".rules")) book.Read(file);
    }
    PhraseSet set;
    for (const RefusalRule& rule : book.rules) {
      const RuleLanguage& language = book.languages.at(rule.language);
      if (language.latin && rule.cue < Cue::kAdmits)
        set.Add(0, rule.patterns, language.lists);
    }
    benchmark::DoNotOptimize(set);
  }
}
BENCHMARK(CompileRefusalRules);

}  // namespace
}  // namespace vectorguard
