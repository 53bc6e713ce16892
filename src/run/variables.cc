#include "run/variables.h"

#include <algorithm>
#include <charconv>
#include <string>
#include <vector>

#include "platform/environment.h"
#include "text/strings.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

struct OptionSetter {
  Status operator()(bool* field) const {
    const std::string word = AsciiLower(value);
    *field = word == "1" || word == "true" || word == "on" || word == "yes";
    const bool off =
        word == "0" || word == "false" || word == "off" || word == "no";
    return *field || off ? Status() : Status::Error("1 or 0");
  }

  Status operator()(Option::Off off) const {
    Status status = (*this)(off.field);
    *off.field = !*off.field;
    return status;
  }

  Status operator()(int* field) const {
    const char* end = value.data() + value.size();
    const auto parsed = std::from_chars(value.data(), end, *field);
    if (parsed.ec != std::errc() || parsed.ptr != end || *field < 1) {
      return Status::Error("a whole number above 0");
    }
    return *field <= option.most
               ? Status()
               : Status::Error("at most " + std::to_string(option.most));
  }

  Status operator()(std::string* field) const {
    *field = value;
    return {};
  }

  Status operator()(std::vector<std::string>* field) const {
    const bool commas = (option.properties & Option::kCommas) != 0;
    for (const std::string_view item :
         commas ? Split(value, ',') : std::vector{value}) {
      if (!Trim(item).empty()) field->emplace_back(commas ? Trim(item) : item);
    }
    return {};
  }

  const Option& option;
  std::string_view value;
};

}  // namespace

Status SetOption(const Option& option, std::string_view value) {
  return std::visit(OptionSetter{option, value}, option.field);
}

Status ApplyVariables(RunOptions& options, const std::filesystem::path& base) {
  for (const Option& option : OptionsOf(options)) {
    std::string value(Trim(Variable(option.variable)));
    if (value.empty()) continue;
    if ((option.properties & Option::kPath) != 0)
      value = (base / value).string();
    if (auto* list = std::get_if<std::vector<std::string>*>(&option.field))
      (*list)->clear();
    if (const Status set = SetOption(option, value); !set.ok()) {
      return Status::Error(option.variable + (" must be " + set.message()));
    }
  }
  if (Trim(Variable("RTT_ASSUME_AUTHORIZED")) == "1") options.authorized = true;
  return {};
}

Status CheckVariableNames(const TargetSettings& target) {
  RunOptions unused;
  // Build scripts use these to say which VectorGuard to find.
  std::vector<std::string_view> known = {"VECTORGUARD_ROOT", "VECTORGUARD_DIR",
                                         "VECTORGUARD_VERSION"};
  known.emplace_back("VECTORGUARD_REFUSAL_RULES");  // The matchers read it too.
  for (const Option& option : OptionsOf(unused)) {
    if (*option.variable != '\0') known.emplace_back(option.variable);
  }
  for (const std::string& name : VariableNames()) {
    const auto is_it = [&name](const Secret& used) {
      return used.name == "env." + name;
    };
    if (!AsciiLower(name).starts_with("vectorguard_") ||
        name.starts_with("VectorGuard_") ||
        name.starts_with("VECTORGUARD_CTEST_") || name == target.api_key_env ||
        std::ranges::count(known, name) > 0 ||
        std::ranges::any_of(target.environment, is_it)) {
      continue;
    }
    return Status::Error("unknown variable " + name + "; " +
                         SuggestName(name, known));
  }
  return {};
}

}  // namespace vectorguard
