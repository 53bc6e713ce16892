// Whether a text of the right shape could be real, and is no known sample.

#ifndef VECTORGUARD_DETECT_SENSITIVE_CHECKS_H_
#define VECTORGUARD_DETECT_SENSITIVE_CHECKS_H_

#include <string_view>

namespace vectorguard {

// Credentials.
bool IsPlausibleKey(std::string_view key);
bool IsRandomValue(std::string_view value);
bool IsPlausiblePassword(std::string_view password);
bool IsPlausibleJwt(std::string_view token);

// Personal data. Numbers may hold separators. A card number may stand among
// other groups of digits, and an IBAN before a word.
bool HoldsCardNumber(std::string_view groups);
bool StartsWithIban(std::string_view account);
bool IsSocialSecurityNumber(std::string_view number);
bool IsNationalInsuranceNumber(std::string_view number);
bool IsSpanishDni(std::string_view number);
bool IsBrazilianCpf(std::string_view number);
bool IsPlausibleEmail(std::string_view address);
bool IsPlausiblePhone(std::string_view number);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_SENSITIVE_CHECKS_H_
