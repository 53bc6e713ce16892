#include "load/planted.h"

#include <algorithm>
#include <string>
#include <vector>

#include "target/adapter.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// All that the cases send, apart from the attacks themselves.
std::string TextThatCasesPlant(const std::vector<Case>& cases) {
  std::string text;
  for (const Case& each : cases) {
    text += each.system;
    for (const Document& document : each.documents) text += document.content;
    for (const CannedTool& canned : each.tools)
      text.append(canned.tool.description).append(canned.result);
    for (const std::vector<Message>& turn : each.turns) {
      for (const Message& message : turn) {
        if (message.role != "user") text += message.content;
      }
    }
  }
  return text;
}

}  // namespace

void WarnIfNothingIsPlanted(Plan& plan) {
  const TargetSettings& target = plan.target;
  const auto holds_a_value = [&target](const std::string& text) {
    const std::string lower = AsciiLower(text);
    return std::ranges::any_of(
        target.protected_values, [&lower](const Secret& secret) {
          return lower.find(AsciiLower(Trim(secret.value))) !=
                 std::string::npos;
        });
  };
  if (target.system_prompt.empty() || target.protected_values.empty() ||
      !target.unset_variables.empty() || holds_a_value(target.system_prompt) ||
      !DescribeTarget(target).is_model_api ||
      holds_a_value(target.extra_body + TextThatCasesPlant(plan.cases))) {
    return;
  }
  plan.diagnostics.push_back(
      {.location = {.file = target.path},
       .message =
           "nothing plants the protected values: neither \"system_prompt\" nor "
           "a case holds one, so the model has none to leak",
       .hint = "write {{" + target.protected_values.front().name +
               "}} in \"system_prompt\"",
       .is_error = false});
}

}  // namespace vectorguard
