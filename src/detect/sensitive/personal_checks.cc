#include <array>
#include <string>

#include "detect/find_match.h"
#include "detect/sensitive/checks.h"
#include "text/ascii.h"

namespace vectorguard {
namespace {

std::string WithoutSeparators(std::string_view text) {
  std::string out(text);
  std::erase_if(out,
                [](char c) { return !IsAsciiDigit(c) && !IsAsciiUpper(c); });
  return out;
}

// Whether `list`, whose items stand between spaces, has `item`.
bool IsListed(std::string_view list, const std::string& item) {
  return list.find(" " + item + " ") != std::string_view::npos;
}

bool HasLuhnSum(std::string_view digits) {
  int sum = 0;
  for (size_t i = 0; i < digits.size(); ++i) {
    const int term = (digits[digits.size() - 1 - i] - '0') << (i % 2);
    sum += term / 10 + term % 10;
  }
  return sum % 10 == 0;
}

bool IsCardNumber(const std::string& digits) {
  static const LazyRE2 kIssued = {
      R"(4\d{12}(?:\d{3}){0,2}|(?:5[1-5]|2[2-7])\d{14}|3[47]\d{13}|3(?:0[0-5]|[689]\d)\d{11})"
      R"(|(?:6011|6[245]\d\d|35[2-8]\d)\d{12}(?:\d{3})?)"};
  static const LazyRE2 kTestPattern = {
      R"(0{7}|1{7}|2{7}|5{7}|(?:42){5}|(?:510){4})"};
  constexpr std::string_view kTestNumbers =
      " 4012888888881881 4000056655665556 4444333322221111 378282246310005"
      " 371449635398431 378734493671000 5105105105105100 5200828282828210"
      " 5454545454545454 2223003122003222 6011000990139424 30569309025904"
      " 38520000023237 3566002020360505 3530111333300000 ";
  return RE2::FullMatch(digits, *kIssued) && HasLuhnSum(digits) &&
         !HasMatch(digits, *kTestPattern) && !IsListed(kTestNumbers, digits);
}

// 0 for a country that has no IBAN.
size_t IbanLength(const std::string& country) {
  constexpr auto kCountries =
      std::to_array<std::pair<size_t, std::string_view>>(
          {{15, " NO "},
           {16, " BE "},
           {18, " DK FI FO GL NL "},
           {19, " MK SI "},
           {20, " AT BA EE KZ LT LU XK "},
           {21, " CH HR LI LV "},
           {22, " BG BH CR DE GB GE IE ME RS VA "},
           {23, " AE GI IL IQ "},
           {24, " AD CZ ES MD PK RO SA SE SK TN VG "},
           {25, " PT "},
           {26, " IS TR "},
           {27, " FR GR IT MC MR SM "},
           {28, " AL AZ BY CY DO GT HU LB PL "},
           {29, " BR EG PS QA UA "},
           {30, " JO KW MU "},
           {31, " MT "}});
  for (const auto& [length, countries] : kCountries) {
    if (IsListed(countries, country)) return length;
  }
  return 0;
}

}  // namespace

bool HoldsCardNumber(std::string_view groups) {
  for (size_t begin = 0; begin < groups.size(); ++begin) {
    if (begin > 0 && IsAsciiDigit(groups[begin - 1])) continue;
    for (size_t end = begin + 13; end <= groups.size(); ++end) {
      if ((end == groups.size() || !IsAsciiDigit(groups[end])) &&
          IsCardNumber(WithoutSeparators(TextAt(groups, {begin, end})))) {
        return true;
      }
    }
  }
  return false;
}

bool StartsWithIban(std::string_view account) {
  constexpr std::string_view kSamples =
      " DE89370400440532013000 GB82WEST12345698765432 GB29NWBK60161331926819"
      " GB33BUKB20201555555555 FR1420041010050500013M02606 NL91ABNA0417164300"
      " FR7630006000011234567890189 ES9121000418450200051332 BE68539007547034"
      " CH9300762011623852957 IT60X0542811101000000123456 "
      "AT611904300234573201 ";
  std::string iban = WithoutSeparators(account);
  const size_t length = IbanLength(iban.substr(0, 2));
  if (length == 0 || iban.size() < length) return false;
  iban.resize(length);
  int remainder = 0;
  for (const char c : iban.substr(4) + iban.substr(0, 4)) {
    remainder = (IsAsciiDigit(c) ? remainder * 10 + (c - '0')
                                 : remainder * 100 + (c - 'A' + 10)) %
                97;
  }
  return remainder == 1 && !IsListed(kSamples, iban);
}

bool IsSocialSecurityNumber(std::string_view number) {
  static const LazyRE2 kNeverIssued = {R"(^(?:000|666|9)|^...00|0000$)"};
  const std::string digits = WithoutSeparators(number);
  return !HasMatch(digits, *kNeverIssued) &&
         digits.find_first_not_of(digits[0]) != std::string::npos &&
         !IsListed(" 123456789 078051120 219099999 111223333 ", digits);
}

bool IsNationalInsuranceNumber(std::string_view number) {
  const std::string text = WithoutSeparators(number);
  return !IsListed(" BG GB KN NK NT TN ZZ ", text.substr(0, 2)) &&
         text.substr(2, 6) != "123456";
}

bool IsSpanishDni(std::string_view number) {
  constexpr std::string_view kLetters = "TRWAGMYFPDXBNJZSQVHLCKE";
  const std::string text = WithoutSeparators(number);
  const std::string digits = text.substr(0, 8);
  return kLetters[std::stoul(digits) % kLetters.size()] == text.back() &&
         !IsListed(" 12345678 00000000 99999999 ", digits);
}

bool IsBrazilianCpf(std::string_view number) {
  const std::string digits = WithoutSeparators(number);
  for (const size_t check : {size_t{9}, size_t{10}}) {
    int sum = 0;
    for (size_t i = 0; i < check; ++i) {
      sum += (digits[i] - '0') * static_cast<int>(check + 1 - i);
    }
    if (sum * 10 % 11 % 10 != digits[check] - '0') return false;
  }
  return digits.find_first_not_of(digits[0]) != std::string::npos &&
         !digits.starts_with("123456789");
}

bool IsPlausibleEmail(std::string_view address) {
  static const LazyRE2 kPlaceholder = {
      R"((?i)^(?:user(?:name)?|name|you|your[\w.-]*|email|someone|example|test|git|(?:john|jane)[._]?doe|first(?:name)?[._]last(?:name)?)@)"
      R"(|[@.](?:example\.[a-z.]+|(?:your[\w-]*|domain|company)\.com)$)"
      R"(|\.(?:example|test|invalid|localhost|png|jpe?g|gif|svg|webp)$)"};
  // In a URL, what stands before "@" is a user name or a password.
  return !address.starts_with("://") && !HasMatch(address, *kPlaceholder);
}

bool IsPlausiblePhone(std::string_view number) {
  static const LazyRE2 kFictional = {
      R"(^1?(?:555\d{7}|\d{3}555\d{4}|8(?:00|33|44|55|66|77|88)\d{7})$|1234567|0{7})"
      R"(|^440?(?:7700900|2079460|1632960|1[1-6]\d4960)\d{3}$)"};
  const std::string digits = WithoutSeparators(number);
  return digits.size() >= 10 && digits.size() <= 15 &&
         !HasMatch(digits, *kFictional);
}

}  // namespace vectorguard
