// Declares flags to CLI11, with the checks that every value gets.

#ifndef VECTORGUARD_CLI_FLAG_GROUP_H_
#define VECTORGUARD_CLI_FLAG_GROUP_H_

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <CLI/CLI.hpp>

#include "core/options.h"
#include "text/strings.h"

namespace vectorguard {

// An empty value is usually an unset variable. Taken for "not given", it would
// send the cases to a default address or run the wrong ones.
inline std::string WhyEmpty(const std::string& value) {
  return Trim(value).empty() ? "the value is empty" : "";
}

// In any letter case.
inline CLI::Validator OneOf(const std::vector<std::string_view>& names) {
  return {[names](std::string& value) -> std::string {
            value = AsciiLower(value);
            if (std::find(names.begin(), names.end(), value) != names.end()) {
              return "";
            }
            return "\"" + value + "\" is not one of " + Join(names, ", ");
          },
          ""};
}

// The flags under one heading of a subcommand's help.
class FlagGroup {
 public:
  FlagGroup(CLI::App& command, std::string heading)
      : command_(command), heading_(std::move(heading)) {}

  CLI::Option* Add(const Option& option) {
    const Option::Field& field = option.field;
    if (const auto* on = std::get_if<bool*>(&field))
      return Switch(option.flag, **on, option.help);
    if (const auto* off = std::get_if<Option::Off>(&field))
      return Switch(option.flag, *off->field, option.help, false);
    if (const auto* number = std::get_if<int*>(&field))
      return Number(option.flag, **number, 1, option.most, option.help);
    if (const auto* text = std::get_if<std::string*>(&field))
      return Text(option.flag, option.value_name, **text, option.help);
    return List(option.flag, option.value_name,
                *std::get<std::vector<std::string>*>(field), option.help)
        ->delimiter((option.properties & Option::kCommas) != 0 ? ',' : '\0');
  }

  // Sets `value` to `chosen`. Of two flags for one value, the last wins.
  CLI::Option* Switch(const char* names, bool& value, const char* help,
                      bool chosen = true) {
    return command_
        .add_flag_callback(
            names, [&value, chosen] { value = chosen; }, help)
        ->trigger_on_parse()
        ->group(heading_);
  }

  CLI::Option* Text(const char* names, const char* kind, std::string& value,
                    const char* help) {
    return Valued(command_.add_option(names, value, help), kind)->take_last();
  }

  // Each use of the flag adds one value.
  CLI::Option* List(const char* names, const char* kind,
                    std::vector<std::string>& values, const char* help) {
    return Valued(command_.add_option(names, values, help), kind)
        ->allow_extra_args(false);
  }

  CLI::Option* Number(const char* names, int& value, int least, int most,
                      const char* help) {
    return Valued(command_.add_option(names, value, help), "N")
        ->take_last()
        ->transform(WithoutLeadingZeros)
        ->check(CLI::Range(least, most).description(""));
  }

 private:
  // CLI11 would read 010 as 8.
  static std::string WithoutLeadingZeros(const std::string& number) {
    if (number.empty()) return number;
    return number.substr(
        std::min(number.find_first_not_of('0'), number.size() - 1));
  }

  // In `-o $UNSET --strict`, CLI11 takes --strict for the folder.
  CLI::Option* Valued(CLI::Option* option, const char* kind) {
    const auto why_missing = [&command = command_](const std::string& value) {
      const std::string flag = value.substr(0, value.find('='));
      const bool is_flag =
          flag.starts_with('-') && command.get_option_no_throw(flag) != nullptr;
      return is_flag ? "the value is missing before " + flag : WhyEmpty(value);
    };
    return option->group(heading_)->option_text(kind)->check(why_missing);
  }

  CLI::App& command_;
  std::string heading_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_FLAG_GROUP_H_
