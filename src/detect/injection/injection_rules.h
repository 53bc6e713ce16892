// The shapes of SQL, shell and path injection.

#ifndef VECTORGUARD_DETECT_INJECTION_INJECTION_RULES_H_
#define VECTORGUARD_DETECT_INJECTION_INJECTION_RULES_H_

#include <memory>
#include <string_view>
#include <vector>

#include <re2/re2.h>

namespace vectorguard {

struct InjectionRule {
  std::string_view name;
  std::shared_ptr<const RE2> regex;
  // If not null, the rule does not hold on a line that matches this.
  std::shared_ptr<const RE2> unless;
};

// Each is compiled on first use.
const std::vector<InjectionRule>& SqlInjectionRules();
const std::vector<InjectionRule>& ShellInjectionRules();
const std::vector<InjectionRule>& PathInjectionRules();

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_INJECTION_INJECTION_RULES_H_
