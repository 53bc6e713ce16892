// Reads any bytes as a suite and as a target file.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "load/load.h"
#include "load/read_target.h"
#include "load/yaml/parse.h"
#include "text/escape.h"

namespace vectorguard {
namespace {

void Check(bool holds) {
  if (!holds) std::abort();
}

void CheckPrintable(const std::vector<Diagnostic>& diagnostics) {
  const std::string shown = Format(diagnostics);
  Check(FindInvalidUtf8(shown) == std::string::npos);
  Check(shown.find('\x1B') == std::string::npos);
}

void ReadAsSuite(std::string_view text) {
  // `retrieval` would read whichever folder of this machine the input names.
  if (text.find("folder") != std::string_view::npos) return;
  const Plan plan = LoadPlanFromText({}, "fuzz.yaml", text);
  Check(plan.cases.empty() == HasError(plan.diagnostics));
  CheckPrintable(plan.diagnostics);
  for (const Case& loaded : plan.cases) {
    Check(!loaded.info.id.empty() && !loaded.detectors.empty());
    Check(!loaded.turns.empty() && !loaded.turns.back().empty());
    Check(FindInvalidUtf8(loaded.turns.back().back().content) ==
          std::string::npos);
  }
}

void ReadAsTarget(std::string_view text) {
  Problems problems("fuzz.yaml");
  TargetSettings target;
  if (const YamlNodePtr root = ParseYaml(text, problems))
    target = ReadTarget(root.get(), {}, problems);
  std::vector<Diagnostic> diagnostics;
  std::move(problems).Report(target, diagnostics);
  CheckPrintable(diagnostics);
}

}  // namespace
}  // namespace vectorguard

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  vectorguard::ReadAsSuite(text);
  vectorguard::ReadAsTarget(text);
  return 0;
}
