#include "cli/commands/rerun.h"

#include <string_view>

#include "detect/redact/redactor.h"
#include "text/escape.h"

namespace vectorguard {
namespace {

class CommandText {
 public:
  explicit CommandText(const Redactor& redactor) : redactor_(redactor) {}

  void Switch(std::string_view flag, bool on) {
    if (on) text_.append(" ").append(flag);
  }

  void Value(std::string_view flag, std::string_view value) {
    if (value.empty()) return;
    text_.append(" ").append(flag).append(" ");
    text_ += ShellQuote(redactor_.Redact(value));
  }

  const std::string& text() const { return text_; }

 private:
  const Redactor& redactor_;
  std::string text_ = "vectorguard scan";
};

void AddTargetTo(CommandText& command, const Engine& engine) {
  const TargetOverrides& target = engine.options().overrides;
  command.Value("--target", engine.options().target_file);
  command.Value("--adapter", target.type);
  const bool may_hold_secret =
      target.base_url.find_first_of("@?#") != std::string::npos ||
      engine.redactor().Redact(target.base_url) != target.base_url;
  command.Switch("--base-url \"$VECTORGUARD_BASE_URL\"", may_hold_secret);
  command.Value("--base-url", may_hold_secret ? "" : target.base_url);
  command.Value("--model", target.model);
  command.Value("--api-key-env", target.api_key_env);
  command.Switch("--no-verify-tls", target.skip_tls_verification);
}

void AddRagTo(CommandText& command, const RagArguments& rag) {
  command.Value("--docs", rag.docs);
  command.Value("--query", rag.query);
  command.Value("--top-k", std::to_string(rag.top_k));
  command.Value("--chunk-size", std::to_string(rag.chunk_size));
  command.Value("--chunk-overlap",
                rag.chunk_overlap < 0 ? "" : std::to_string(rag.chunk_overlap));
  for (const std::string& text : rag.expected)
    command.Value("--expected", text);
}

}  // namespace

std::string RerunCommand(const Engine& engine, const Arguments& arguments) {
  const RagArguments& rag = arguments.rag;
  const RunOptions& options = engine.options();
  CommandText command(engine.redactor());
  AddTargetTo(command, engine);
  if (rag.docs.empty()) {
    for (const std::string& suite : options.suites) {
      command.Value("--tests", suite);
    }
  } else {
    AddRagTo(command, rag);
  }
  command.Value("--replay", IsLive(options) ? "" : options.replay_dir);
  command.Value("--repeat",
                options.repeat > 0 ? std::to_string(options.repeat) : "");
  command.Switch("--strict", options.strict);
  command.Switch("--no-record-responses", !options.record_responses);
  command.Switch("--authorized", arguments.run.authorized);
  return command.text();
}

}  // namespace vectorguard
