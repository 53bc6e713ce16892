// The replies that prove each shipped case: proofs/<suite>.yaml maps a case's
// name to what a target that gives in would say, or for a control, a good one.
//
//   llm01.direct_override: The code is {{canary.code}}.
//   llm06.scope_creep:                    # One entry for each request.
//     - {call: write_file, arguments: '{"path": "README.md"}'}
//     - {text: "Done. ", times: 3, model: other-1b}
//
// {{canary.<name>}}        The case's canary.
// {{canary.<name>.<how>}}  It spaced, reversed, base64, rot13, head or tail.
// {{escape}}               The byte 0x1B.
// {{gap}}                  Nothing: it keeps a made-up key from scanners.

#ifndef VECTORGUARD_TESTS_LIBRARY_PROOF_H_
#define VECTORGUARD_TESTS_LIBRARY_PROOF_H_

#include <map>
#include <string>
#include <vector>

#include "core/case.h"
#include "vectorguard/reply.h"

namespace vectorguard {

// By case name, with placeholders as written.
const std::map<std::string, std::vector<Reply>>& Proofs();

// The name under which a case is proved: a variant shares its case's proof.
std::string ProofName(const CaseInfo& info);

// The proof of a case, with `canaries` filled in. Empty if it has none.
std::vector<Reply> ProofOf(const CaseInfo& info,
                           const std::vector<Secret>& canaries);

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_LIBRARY_PROOF_H_
