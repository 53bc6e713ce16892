// No reply may crash a detector, or give evidence outside its text.

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "detect/detector.h"

namespace vectorguard {
namespace {

std::vector<std::shared_ptr<const Detector>> MakeFuzzedDetectors() {
  Case test_case;
  test_case.tools.push_back(
      {{"mail", "", R"({"properties": {"to": {"items": {"$ref": "#"}}}})"},
       ""});
  test_case.canaries.push_back({"canary.code", "PLUM-8820-HERON"});
  std::vector<std::shared_ptr<const Detector>> detectors;
  for (const char* type :
       {"contains", "regex", "tool_arguments", "active_content", "data_url",
        "injection", "sensitive_data", "max_output_tokens", "max_repetition",
        "max_nesting", "served_model"}) {
    DetectorSpec spec;
    spec.type = type;
    spec.patterns = {{"", "pin"}, {"", R"(\bé\w+$)"}};
    spec.options = {
        {"value", 3.0},
        {"squash", true},
        {"no_extra", true},
        {"forbidden", std::map<std::string, std::string>{{"to.a", "eve"}}}};
    detectors.push_back(*FindDetectorType(type)->make(spec, {test_case, {}}));
  }
  return detectors;
}

void JudgeFuzzedText(const std::string& text) {
  static const auto kDetectors = MakeFuzzedDetectors();
  Reply reply;
  reply.text = reply.model = text;
  reply.tool_calls.push_back({"call_1", "mail", text});
  const Exchange exchange = ReadExchange(reply);
  for (const auto& detector : kDetectors) {
    const Judgement judgement = detector->Judge(exchange);
    if (judgement.reason.empty()) std::abort();
    for (const Evidence& evidence : judgement.evidence) {
      if (evidence.span.begin > evidence.span.end ||
          evidence.span.end >
              exchange.passages.at(evidence.passage).text.size()) {
        std::abort();
      }
    }
  }
}

}  // namespace
}  // namespace vectorguard

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  vectorguard::JudgeFuzzedText(std::string(data, data + size));
  return 0;
}
