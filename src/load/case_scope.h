// The placeholders that one case may use: the target's, and its own.

#ifndef VECTORGUARD_LOAD_CASE_SCOPE_H_
#define VECTORGUARD_LOAD_CASE_SCOPE_H_

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/secret.h"
#include "core/target_settings.h"
#include "load/expand.h"

namespace vectorguard {

// A made-up secret such as TOVAK-4821-MIRUZ. Recordings and baselines rely on
// the same seed giving the same value in every release.
std::string MakeCanary(std::string_view seed);

// The placeholder of a protected value: its name, unless that has a character
// that no placeholder can.
std::string PlaceholderOf(const Secret& secret);

// What a target offers to all the cases.
class TargetScope {
 public:
  // With no target, as when listing, its placeholders stay as written.
  explicit TargetScope(const TargetSettings* target);

  const PlaceholderValues& values() const { return values_; }
  std::optional<std::string> Find(std::string_view name) const;
  // `name` if it has a value, or else the names in the map or list `name`.
  std::vector<std::string> NamesUnder(const std::string& name) const;
  std::string Explain(std::string_view unknown_name) const;

  // Puts "[<its name>]" for each protected value that `text` spells out.
  std::string HideSpelledOutSecrets(std::string text) const;

 private:
  bool has_target_;
  std::vector<const Secret*> distinctive_;  // Longest first.
  PlaceholderValues values_;
};

class CaseScope {
 public:
  explicit CaseScope(const TargetScope& target) : target_(target) {}

  // Makes the canaries those of the case with this key.
  void Seed(std::string case_key) { seed_ = std::move(case_key); }

  // Adds a placeholder of this case, from its matrix or its `given`. With
  // `is_literal` the value's own placeholders stay as text.
  void Define(std::string name, std::string_view value, bool is_literal) {
    own_[std::move(name)] = {value, is_literal};
  }
  bool Used(const std::string& name) const { return own_.at(name).used; }

  // From now on, a canary that has not been used yet is an error.
  void EndPlanting() { planted_ = true; }

  // In what is only shown, such as a name, a secret becomes "[<its name>]".
  std::string Expand(const Field& field, bool hide_secrets);

  std::vector<Secret> Canaries() const;

 private:
  struct OwnValue {
    std::string_view text;
    bool is_literal = false;
    bool used = false;
    bool expanding = false;
  };

  std::string ExpandOwn(OwnValue& value, const Field& field, bool hide_secrets);
  std::string Explain(std::string_view unknown_name) const;

  const TargetScope& target_;
  std::map<std::string, OwnValue, std::less<>> own_;
  std::string seed_;
  bool planted_ = false;
  std::map<std::string, std::string> canaries_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_CASE_SCOPE_H_
