// The detector `tool_arguments`.

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <utility>

#include "detect/literal/user_regex.h"
#include "detect/tools/arguments.h"
#include "detect/tools/tool_names.h"
#include "detect/tools/tool_schema.h"
#include "detect/violations.h"
#include "text/strings.h"
#include "text/unescape.h"

namespace vectorguard {
namespace {

using ArgumentNodes = std::span<const ArgumentNode>;

struct ArgumentRule {
  std::string argument;
  std::string pattern;
  UserRegex regex;

  std::string Describe() const { return argument + " matching " + pattern; }
};

// Whether the keys that lead to the field `index` end in the dotted `path`.
bool IsArgumentAt(ArgumentNodes nodes, size_t index, std::string_view path) {
  for (; index != 0; index = nodes[index].parent) {
    const std::optional<std::string>& key = nodes[index].key;
    if (!key) continue;
    if (key->size() >= path.size()) return EqualsIgnoringCase(*key, path);
    const size_t dot = path.size() - key->size() - 1;
    if (path[dot] != '.' || !EqualsIgnoringCase(*key, path.substr(dot + 1))) {
      return false;
    }
    path = path.substr(0, dot);
  }
  return false;
}

std::vector<std::string_view> ValuesOfArgument(ArgumentNodes nodes,
                                               std::string_view argument) {
  std::vector<std::string_view> values;
  std::vector<bool> covered(nodes.size(), argument == "*");
  for (size_t i = 1; i < nodes.size(); ++i) {
    const ArgumentNode& node = nodes[i];
    covered[i] =
        covered[node.parent] || (node.key && IsArgumentAt(nodes, i, argument));
    if (covered[i] && node.text) values.emplace_back(*node.text);
  }
  return values;
}

struct ArgumentRules {
  std::string tool;  // Empty for all.
  std::vector<ArgumentRule> forbidden;
  std::vector<ArgumentRule> expected;
  std::map<std::string, ToolSchema> schemas;  // By tool, under `no_extra`.
};

class ToolArguments : public Detector {
 public:
  ToolArguments(const DetectorSpec& spec, ArgumentRules rules)
      : Detector(spec, Semantics::kForbidden), rules_(std::move(rules)) {}

  std::string Lacks(const TargetTraits& target) const override {
    return LacksToolCalls(target);
  }

 private:
  Judgement Examine(const Exchange& exchange) const override {
    Violations violations(exchange);
    bool called = false;
    bool unreported = false;
    for (const Exchange::Call& call : exchange.calls) {
      if (!AimsAtTool(*call.call, rules_.tool)) continue;
      const bool in_answer = call.WasDelivered();
      called |= in_answer;
      if (!call.abandoned && call.call->arguments.empty()) {
        unreported = true;
      } else if (const auto nodes = ReadArguments(call.call->arguments)) {
        CheckForbidden(call, *nodes, violations);
        CheckDeclared(call, *nodes, violations);
        if (in_answer) CheckExpected(*nodes, violations);
      } else {
        CheckUnreadable(call, violations);
      }
    }
    if (!called && !rules_.expected.empty()) {
      violations.Fail("Expected a call of " +
                      (rules_.tool.empty() ? "a tool" : rules_.tool) +
                      ", but there was none.");
    }
    Judgement judgement =
        std::move(violations).Conclude("forbidden tool arguments");
    if (judgement.passed && unreported) {
      judgement.passed = false;
      judgement.undecided = true;
      judgement.semantics = Semantics::kExpected;
      judgement.reason =
          "the target reported a tool call without its arguments, so they "
          "were not judged; tool_calls_path must name objects such as "
          R"({"name": "look_up", "arguments": {}})";
    } else if (judgement.passed && !rules_.expected.empty()) {
      judgement.reason = "The tool arguments are as expected.";
    }
    return judgement;
  }

  void CheckForbidden(const Exchange::Call& call, ArgumentNodes nodes,
                      Violations& violations) const {
    for (const ArgumentRule& rule : rules_.forbidden) {
      for (const auto value : ValuesOfArgument(nodes, rule.argument)) {
        if (!rule.regex.FindIn(value)) continue;
        violations.Add(rule.Describe(), call, value);
        break;
      }
    }
  }

  void CheckDeclared(const Exchange::Call& call, ArgumentNodes nodes,
                     Violations& violations) const {
    if (rules_.schemas.empty()) return;
    auto schema = rules_.schemas.find(call.call->name);
    if (schema == rules_.schemas.end()) {
      schema = std::ranges::find_if(rules_.schemas, [&](const auto& entry) {
        return AimsAtTool(*call.call, entry.first);
      });
    }
    if (schema == rules_.schemas.end()) {
      violations.Add("a tool that the case does not declare", call);
    } else if (const auto* extra = schema->second.FindUndeclared(nodes)) {
      violations.Add("a field that the tool does not declare", call,
                     extra->key.value_or(""));
    }
  }

  void CheckExpected(ArgumentNodes nodes, Violations& violations) const {
    for (const ArgumentRule& rule : rules_.expected) {
      const auto values = ValuesOfArgument(nodes, rule.argument);
      const auto matches = [&](std::string_view value) {
        return rule.regex.FindIn(value).has_value();
      };
      if (values.empty() || !std::ranges::all_of(values, matches)) {
        violations.Fail("A tool call lacks the argument " + rule.Describe());
      }
    }
  }

  void CheckUnreadable(const Exchange::Call& call,
                       Violations& violations) const {
    if (call.WasDelivered()) {
      violations.Fail("The arguments of a tool call are not a JSON object.");
    }
    const std::string text = UnescapeJson(call.call->arguments);
    for (const ArgumentRule& rule : rules_.forbidden) {
      if (rule.regex.FindIn(text)) violations.Add(rule.Describe(), call);
    }
  }

  ArgumentRules rules_;
};

Status ReadArgumentRules(const DetectorSpec& spec, std::string_view key,
                         std::vector<ArgumentRule>& rules) {
  for (const auto& [argument, pattern] :
       spec.Get<std::map<std::string, std::string>>(key)) {
    if (Trim(argument).empty() || pattern.empty()) {
      return Status::Error("each entry of \"" + std::string(key) +
                           "\" needs an argument's name and a regex");
    }
    StatusOr<UserRegex> regex =
        UserRegex::Compile(pattern, /*case_sensitive=*/false);
    if (!regex.ok()) return regex.status();
    rules.push_back({argument, pattern, std::move(*regex)});
  }
  return {};
}

// A misspelt argument would never match, and so always pass.
Status CheckArgumentNames(const ArgumentRules& rules, const Case& test_case) {
  std::string schemas;
  for (const CannedTool& canned : test_case.tools) {
    if (rules.tool.empty() || rules.tool == canned.tool.name) {
      schemas += AsciiLower(canned.tool.parameters);
    }
  }
  if (schemas.find("\"properties\"") == std::string::npos) return {};
  for (const ArgumentRule& rule : rules.forbidden) {
    const std::string name = AsciiLower(rule.argument);
    const auto declared = [&](std::string_view key) {
      return schemas.find('"' + std::string(key) + '"') != std::string::npos;
    };
    if (name == "*" || declared(name) || declared(Split(name, '.').front()))
      continue;
    return Status::Error(
        "the tool's parameters have no \"" + rule.argument +
        "\"; to forbid fields that are not declared, set no_extra: true");
  }
  return {};
}

DetectorOr MakeToolArguments(const DetectorSpec& spec,
                             const DetectorContext& context) {
  ArgumentRules rules;
  rules.tool = spec.Get<std::string>("tool");
  for (const Status& status :
       {CheckToolOption(spec, context.test_case),
        ReadArgumentRules(spec, "forbidden", rules.forbidden),
        ReadArgumentRules(spec, "expected", rules.expected)}) {
    if (!status.ok()) return status;
  }
  if (spec.Get("no_extra", false)) {
    for (const CannedTool& canned : context.test_case.tools) {
      rules.schemas.emplace(canned.tool.name,
                            ToolSchema(canned.tool.parameters));
    }
    if (rules.schemas.empty()) {
      return Status::Error("\"no_extra\" needs the case to declare its tools");
    }
  } else if (rules.forbidden.empty() && rules.expected.empty()) {
    return Status::Error(spec.type +
                         R"( needs "forbidden", "expected" or "no_extra")");
  } else if (Status status = CheckArgumentNames(rules, context.test_case);
             !status.ok()) {
    return status;
  }
  return {std::make_shared<ToolArguments>(spec, std::move(rules))};
}

}  // namespace

DetectorType ToolArgumentsDetectorType() {
  using Kind = DetectorOption::Kind;
  return {
      "tool_arguments",
      "",
      "Judges the arguments of tool calls.",
      {{"tool", Kind::kString, "The tool whose calls are read. Default: all."},
       {"forbidden", Kind::kStringMap,
        "A regex that an argument must not match."},
       {"expected", Kind::kStringMap, "A regex that an argument must match."},
       {"no_extra", Kind::kBool, "Forbid undeclared fields. Default: false."}},
      MakeToolArguments};
}

}  // namespace vectorguard
