#include "cli/commands/rerun.h"

#include <string_view>
#include <variant>
#include <vector>

#include "detect/redact/redactor.h"
#include "platform/shell.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Writes one option as it would be typed; nothing if it has its default.
struct FlagText {
  std::string operator()(const bool* on) const { return *on ? " " + flag : ""; }
  std::string operator()(Option::Off off) const {
    return *off.field ? "" : " " + flag;
  }
  std::string operator()(const int* number) const {
    return *number > 0 ? Value(std::to_string(*number)) : "";
  }
  std::string operator()(const std::string* text) const { return Value(*text); }
  std::string operator()(const std::vector<std::string>* texts) const {
    std::string words;
    for (const std::string& text : *texts) words += Value(text);
    return words;
  }

  std::string Value(std::string_view value) const {
    return value.empty()
               ? ""
               : " " + flag + " " + ShellQuote(redactor.Redact(value));
  }

  std::string flag;
  const Redactor& redactor;
};

std::string RagFlags(const RagArguments& rag, const Redactor& redactor) {
  const auto flag = [&redactor](const char* name) {
    return FlagText{name, redactor};
  };
  return flag("--docs")(&rag.docs) + flag("--query")(&rag.query) +
         flag("--top-k")(&rag.top_k) + flag("--chunk-size")(&rag.chunk_size) +
         flag("--chunk-overlap")
             .Value(rag.chunk_overlap < 0 ? ""
                                          : std::to_string(rag.chunk_overlap)) +
         flag("--expected")(&rag.expected);
}

}  // namespace

std::string RerunCommand(const Engine& engine, const Arguments& arguments) {
  const Redactor& redactor = engine.redactor();
  RunOptions options = engine.options();
  std::string command = "vectorguard scan";
  std::string& base_url = options.overrides.base_url;
  if (base_url.find_first_of("@?#") != std::string::npos ||
      redactor.Redact(base_url) != base_url) {
    command += " --base-url " + ShellVariable("VECTORGUARD_BASE_URL");
    base_url.clear();
  }
  if (IsLive(options)) options.replay_dir.clear();
  if (!arguments.rag.docs.empty()) {
    command += RagFlags(arguments.rag, redactor);
    options.suites.clear();
  }
  for (const Option& option : OptionsOf(options)) {
    if ((option.properties & Option::kRerun) == 0) continue;
    command += std::visit(
        FlagText{std::string(Split(option.flag, ',').back()), redactor},
        option.field);
  }
  return command;
}

}  // namespace vectorguard
