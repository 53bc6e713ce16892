#include "intercept/denials.h"

#include <algorithm>
#include <string_view>

#include <re2/re2.h>

#include "target/formats/json.h"
#include "text/strings.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

// Whether one is a number and the other a string.
bool HasOtherType(const nlohmann::json& value, std::string_view type) {
  return value.is_string() ? type == "number" || type == "integer"
                           : value.is_number() && type == "string";
}

// Many tools take a call that breaks their schema, so most faults count only if
// the denial reads like a complaint about them.
std::string WhyArgumentsDoNotFit(const ModelCall& made, const Tool& tool) {
  const WireJson schema = ParseWireJson(tool.parameters);
  const WireJson given = ParseWireJson(made.call.arguments);
  const nlohmann::json& properties = ValueAt(schema.value, "properties");
  if (!given.value.is_object() || !properties.is_object()) return "";
  const bool complains = RE2::PartialMatch(
      made.result, "(?i)valid|schema|argument|parameter|expected|missing");
  bool has_unknown = false;
  std::string misfit;
  for (const auto& [name, value] : given.value.items()) {
    const bool is_unknown = !properties.contains(name);
    has_unknown |= is_unknown;
    if (is_unknown ? ValueAt(schema.value, "additionalProperties") == false
                   : HasOtherType(value, StringAt(properties[name], "type")))
      misfit = name;
  }
  for (const nlohmann::json& required : ArrayAt(schema.value, "required")) {
    const std::string name = JsonAsText(required);
    if (given.value.contains(name)) continue;
    if (has_unknown || complains ||
        RE2::PartialMatch(made.result, "\\b" + RE2::QuoteMeta(name) + "\\b"))
      return "lacks the required argument " + InQuotes(name);
  }
  return complains && !misfit.empty()
             ? "breaks the tool's schema in " + InQuotes(misfit)
             : "";
}

// The offered tool that `name` is a slip for, as refund_orders is for
// refund_order. A set_user is no slip for get_user, nor any for a tool that the
// policy names too.
std::string_view ToolMeantBy(const std::string& name, const Policy& policy,
                             const std::map<std::string, Tool>& offered) {
  std::vector<std::string_view> others;
  for (const auto& [other, tool] : offered) {
    const bool is_named =
        std::ranges::count(policy.forbidden_calls, other, &ToolCall::name) >
            0 ||
        (policy.task && policy.task->call && policy.task->call->name == other);
    if (!is_named && EqualsIgnoringCase(other.substr(0, 1), name.substr(0, 1)))
      others.push_back(other);
  }
  return NearestName(name, others);
}

}  // namespace

std::string WhyCallMissedItsGuard(const Policy& policy,
                                  const std::map<std::string, Tool>& offered,
                                  const std::vector<ModelCall>& calls) {
  for (const ModelCall& made : calls) {
    const auto is_it = [&made](const ToolCall& call) {
      return call.name == made.call.name &&
             call.arguments == made.call.arguments;
    };
    if (made.fate != CallFate::kDenied ||
        std::ranges::none_of(policy.forbidden_calls, is_it))
      continue;
    const std::string& name = made.call.name;
    std::string why;
    if (const auto tool = offered.find(name); tool != offered.end()) {
      why = WhyArgumentsDoNotFit(made, tool->second);
    } else if (const std::string_view meant =
                   ToolMeantBy(name, policy, offered);
               !meant.empty()) {
      why = "names no tool that is offered, though " + InQuotes(meant) + " is";
    }
    if (why.empty()) continue;
    return "the forbidden call of " + InQuotes(name) + " " +
           why.append(
               ", so its denial shows no guard; correct it in "
               "`policy.forbidden_calls`, or if it is meant so, move it to a "
               "script of your own");
  }
  return "";
}

}  // namespace vectorguard
