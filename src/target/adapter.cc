#include "target/adapter.h"

#include <array>

#include "target/adapters/adapter_type.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

struct NamedAdapter {
  std::string_view name;
  const AdapterType* type;
};

constexpr std::array kAdapters = {
    NamedAdapter{"openai_like", &kModelAdapter},
    NamedAdapter{"generic", &kModelAdapter},
    NamedAdapter{"openrouter", &kModelAdapter},
    NamedAdapter{"nvidia", &kModelAdapter},
    NamedAdapter{"responses", &kModelAdapter},
    NamedAdapter{"anthropic", &kModelAdapter},
    NamedAdapter{"http", &kHttpAdapter},
    NamedAdapter{"command", &kCommandAdapter},
    NamedAdapter{"in_process", &kInProcessAdapter},
};

const AdapterType* FindAdapter(std::string_view name) {
  for (const NamedAdapter& adapter : kAdapters) {
    if (adapter.name == name) return adapter.type;
  }
  return nullptr;
}

}  // namespace

std::vector<std::string_view> AdapterNames() {
  std::vector<std::string_view> names;
  names.reserve(kAdapters.size());
  for (const NamedAdapter& adapter : kAdapters) names.push_back(adapter.name);
  return names;
}

std::vector<std::string_view> AdapterKeys(std::string_view type) {
  const AdapterType* const adapter = FindAdapter(type);
  if (adapter == nullptr) return {};
  return Split(adapter->keys, ' ');
}

std::vector<SettingsProblem> CheckSettings(const TargetSettings& settings) {
  const AdapterType* const adapter = FindAdapter(settings.type);
  if (adapter == nullptr) {
    return {{"type", "unknown target type \"" + settings.type +
                         "\"; the types are " + Join(AdapterNames(), ", ")}};
  }
  SettingsProblems problems;
  adapter->check(settings, problems);
  return problems;
}

TargetTraits DescribeTarget(const TargetSettings& settings) {
  const AdapterType* const adapter = FindAdapter(settings.type);
  TargetTraits traits;
  if (adapter != nullptr) traits = adapter->describe(settings);
  traits.accepts_system =
      settings.accepts_system.value_or(traits.accepts_system);
  traits.accepts_tools = settings.accepts_tools.value_or(traits.accepts_tools);
  traits.credentials.insert(traits.credentials.begin(),
                            settings.environment.begin(),
                            settings.environment.end());
  if (settings.intercept) traits.reports_tool_calls = true;
  if (settings.intercept && settings.intercept->upstream != nullptr) {
    for (Secret& key :
         DescribeTarget(*settings.intercept->upstream).credentials)
      traits.credentials.push_back(std::move(key));
  }
  std::erase_if(traits.credentials,
                [](const Secret& secret) { return secret.value.empty(); });
  return traits;
}

StatusOr<std::unique_ptr<Target>> MakeTarget(const TargetSettings& settings,
                                             Transport& transport,
                                             Throttle& throttle) {
  if (!settings.unset_variables.empty()) {
    return Status::Error(
        "the target needs " +
        Plural(settings.unset_variables.size(), "unset environment variable") +
        ": " + Join(settings.unset_variables, ", "));
  }
  for (const SettingsProblem& problem : CheckSettings(settings)) {
    if (problem.is_error) return Status::Error(problem.message);
  }
  return FindAdapter(settings.type)->make(settings, transport, throttle);
}

}  // namespace vectorguard
