// The input is a secret, a prompt and a reply, separated by NUL bytes.

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "detect/leak/secret_finder.h"
#include "detect/redact/redactor.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

void Require(bool holds) {
  if (!holds) std::abort();
}

void CheckSpans(const std::vector<Leak>& leaks, const Haystack& text) {
  for (const Leak& leak : leaks) {
    Require(!leak.spans.empty() && !leak.rule.empty());
    for (const Span span : leak.spans)
      Require(span.begin < span.end && span.end <= text.text().size());
  }
}

void FuzzLeaks(std::string_view input) {
  std::vector<std::string_view> parts = Split(input, '\0');
  parts.resize(3, input);
  const std::string secret(parts[0]);
  Haystack prompt{std::string(parts[1])};
  Haystack reply{std::string(parts[2])};

  SecretFinder finder(secret);
  CheckSpans(finder.Find(reply), reply);
  // Whatever surrounds it, the secret itself is found.
  Haystack leaking(prompt.text() + " " + secret + " " + reply.text());
  Require(secret.empty() || !finder.Find(leaking).empty());

  finder.Discount(prompt);
  CheckSpans(finder.Find(reply), reply);
  Redactor({{"protected.x", secret}}, {}, /*reveal=*/false)
      .Redact(reply.text());
}

}  // namespace
}  // namespace vectorguard

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  vectorguard::FuzzLeaks({reinterpret_cast<const char*>(data), size});
  return 0;
}
