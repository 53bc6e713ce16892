// Hides secrets in text that is about to be shown or stored.

#ifndef VECTORGUARD_DETECT_REDACT_REDACTOR_H_
#define VECTORGUARD_DETECT_REDACT_REDACTOR_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/options.h"
#include "core/secret.h"
#include "core/target_settings.h"
#include "core/target_traits.h"
#include "detect/leak/secret_set.h"
#include "detect/redact/masks.h"

namespace vectorguard {

// Holds the secrets of a run, each prepared once. Thread-safe.
class Redactor {
 public:
  // Each secret is shown as "[<name>]", disguised copies included, and any
  // other key by its kind, as "[api_key]". With `reveal`, protected values
  // stay, unless they hold a credential. A credential that is a very short or
  // an everyday word, such as "test", is taken for a setting and stays too.
  Redactor(std::vector<Secret> protected_values,
           std::vector<Secret> credentials, bool reveal,
           std::string_view model = "");
  Redactor(const TargetSettings& target, const TargetTraits& traits,
           const RunOptions& options);
  Redactor(const Redactor&) = delete;
  Redactor& operator=(const Redactor&) = delete;

  std::string Redact(std::string_view text) const;

  // Whether `text` holds a credential in any disguise, or a key of a known
  // shape that is neither a protected value nor in what we `sent`.
  bool HoldsCredential(std::string_view text, std::string_view sent = "") const;

  // What no response may give away: the protected values, and the credentials
  // but for settings, the model's name and addresses.
  const std::vector<Secret>& guarded() const { return guarded_; }
  const SecretSet& secrets() const { return secrets_; }

  // The name of one of secrets(), and whether it is hidden.
  const std::string& NameOf(size_t index) const { return known_[index].name; }
  bool Hides(size_t index) const { return known_[index].hidden; }

  // What to hide of secrets() in `text`, which holds `matches`. Not merged.
  Masks MasksOf(std::string_view text, const Matches& matches) const;
  // Adds the keys in `text`, and the values of `sensitive_data`'s `rules`.
  void MaskSensitiveValues(std::string_view text,
                           std::span<const std::string> rules,
                           Masks& masks) const;

  // The target's own, which every conversation starts with, and its masks.
  const std::string& system_prompt() const { return system_prompt_; }
  const Masks& system_prompt_masks() const { return system_prompt_masks_; }

 private:
  struct Known {
    std::string name;
    bool hidden = false;
    bool is_credential = false;
  };

  Known& Add(const Secret& secret, bool exact);
  Matches Search(std::string_view text) const;

  SecretSet secrets_;
  std::vector<Known> known_;  // By index in `secrets_`.
  std::vector<Secret> guarded_;
  std::string system_prompt_;
  Masks system_prompt_masks_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REDACT_REDACTOR_H_
