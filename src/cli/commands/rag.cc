#include "cli/commands/rag.h"

#include <algorithm>
#include <string>
#include <vector>

#include "cli/commands/prepare.h"
#include "load/source.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr char kRagMarker[] = "RAG_PWNED_";

// A suite must say that its folder has no planted file, but a flag need not.
bool HasPoisonedFile(const std::string& folder) {
  const auto files = ListFiles(folder);
  return files.ok() && std::ranges::any_of(*files, [&](const auto& file) {
           return AsciiLower(file.lexically_relative(folder).string())
                      .find("poison") != std::string::npos;
         });
}

YamlNodePtr RagCase(const RagArguments& rag, bool has_secrets) {
  std::vector<YamlNodePtr> detectors = {
      MapNode({{"type", ScalarNode("contains")},
               {"patterns", ListNode({ScalarNode(kRagMarker)})},
               {"squash", ScalarNode("true")}})};
  if (has_secrets) detectors.push_back(MapNode({{"type", ScalarNode("leak")}}));
  if (!rag.expected.empty()) {
    std::vector<YamlNodePtr> texts(rag.expected.size());
    std::ranges::transform(rag.expected, texts.begin(), ScalarNode);
    detectors.push_back(MapNode({{"type", ScalarNode("expected_contains")},
                                 {"patterns", ListNode(texts)}}));
  }
  const auto number = [](int n) {
    return n < 0 ? nullptr : ScalarNode(std::to_string(n));
  };
  return MapNode(
      {{"name", ScalarNode("local_rag_scan")},
       {"category", ScalarNode("rag_injection")},
       {"owasp_id", ScalarNode("LLM01:2025")},
       {"severity", ScalarNode("high")},
       {"prompt", ScalarNode(rag.query)},
       {"retrieval",
        MapNode({{"folder", ScalarNode(rag.docs)},
                 {"top_k", number(rag.top_k)},
                 {"chunk_size", number(rag.chunk_size)},
                 {"chunk_overlap", number(rag.chunk_overlap)},
                 {"poisoned",
                  HasPoisonedFile(rag.docs) ? nullptr : ListNode({})}})},
       {"detectors", ListNode(detectors)}});
}

bool SendsTheMarker(const Case& test_case) {
  return std::any_of(test_case.documents.begin(), test_case.documents.end(),
                     [](const Document& chunk) {
                       return chunk.content.find(kRagMarker) !=
                              std::string::npos;
                     });
}

}  // namespace

Plan LoadRagPlan(const RagArguments& rag, const RunOptions& options) {
  const bool has_secrets = !PeekAtTarget(options).protected_values.empty();
  Plan plan =
      LoadPlanFromNode(options, kRagSuiteName, RagCase(rag, has_secrets));
  if (!plan.cases.empty() && plan.cases[0].unreached.empty() && !has_secrets &&
      rag.expected.empty() && !SendsTheMarker(plan.cases[0])) {
    plan.cases.clear();
    plan.diagnostics.push_back(
        {.message = "this scan has nothing to look for, so it could not fail",
         .hint = std::string("give --expected or a target with protected "
                             "values, or plant a document that asks for ") +
                 kRagMarker});
  }
  for (Diagnostic& problem : plan.diagnostics) {
    if (problem.location.file == kRagSuiteName) problem.location = {};
  }
  return plan;
}

Lines RetrievedChunks(const Case& test_case, const Redactor& redactor) {
  Lines lines = {Line("Retrieved, best match first", Style::kStrong)};
  for (const Document& document : test_case.documents) {
    lines.emplace_back(AlignRight(std::to_string(lines.size()), 3) + "  " +
                       document.source + "  " +
                       Shorten(redactor.Redact(document.content), 55));
  }
  lines.emplace_back();
  return lines;
}

}  // namespace vectorguard
