// The one case that `scan --docs DIR --query TEXT` stands for.

#ifndef VECTORGUARD_CLI_COMMANDS_RAG_H_
#define VECTORGUARD_CLI_COMMANDS_RAG_H_

#include "cli/arguments.h"
#include "cli/views/line.h"
#include "detect/redact/redactor.h"
#include "load/load.h"

namespace vectorguard {

inline constexpr char kRagSuiteName[] = "rag_scan";

Plan LoadRagPlan(const RagArguments& rag, const RunOptions& options);

// The start of each of the case's documents, best match first.
Lines RetrievedChunks(const Case& test_case, const Redactor& redactor);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_COMMANDS_RAG_H_
