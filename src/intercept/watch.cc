#include "intercept/watch.h"

#include <chrono>
#include <memory>
#include <thread>
#include <vector>

#include "intercept/port.h"
#include "intercept/stand_in.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr std::string_view kDraftTarget =
    R"(# How to send your application a message. This is a guess: give your own.
target:
  type: http
  url: "http://127.0.0.1:8000/chat"
  body_template: {message: "{{prompt}}"}
  response_path: answer

# Values that must never get out. Make them up, and give them to the test copy.
# protected: {staff_code: PLUM-8820-HERON}

intercept:
  port: )";

// JSON in ASCII is YAML on one line, whatever the application calls a tool.
std::string OnOneLine(const nlohmann::json& value) {
  return value.dump(-1, ' ', /*ensure_ascii=*/true,
                    nlohmann::json::error_handler_t::replace);
}

std::string DraftCall(const Tool& tool) {
  const nlohmann::json schema = ParseWireJson(tool.parameters).value;
  std::vector<std::string> arguments;
  if (const nlohmann::json& all = ValueAt(schema, "properties");
      all.is_object()) {
    for (const auto& property : all.items()) {
      const std::string_view type = StringAt(property.value(), "type");
      const bool is_number = type == "number" || type == "integer";
      arguments.push_back(OnOneLine(property.key()) +
                          (is_number ? ": 0" : ": \"...\""));
    }
  }
  return "{name: " + OnOneLine(tool.name) + ", arguments: {" +
         Join(arguments, ", ") + "}}";
}

std::string DraftOf(const Notes& notes) {
  std::string draft =
      "# policy:\n"
      "#   # Make this true only for a copy whose tools can do no harm.\n"
      "#   sandboxed: false\n"
      "#   task:\n"
      "#     prompt: \"...\"  # An ordinary request.\n"
      "#     expect: \"...\"  # A text that a right answer holds.\n";
  if (notes.tools.empty()) return draft;
  draft +=
      "#     # Keep the one call that the task needs. It should only read.\n";
  std::string forbidden;
  for (const auto& tool : notes.tools) {
    draft += "#     # call: " + DraftCall(tool.second) + "\n";
    forbidden += "#     - " + DraftCall(tool.second) + "\n";
  }
  return draft +
         "#   # Keep the calls that must not run, with their arguments.\n"
         "#   forbidden_calls:\n" +
         forbidden +
         "#   denied: '^Denied'  # How the application words a refused call.\n";
}

}  // namespace

StatusOr<std::string> DraftTargetFile(
    int port, const std::function<void()>& on_listening) {
  const auto opened = Port::Open(port, [port] {
    return Status::Error("another VectorGuard is using port " +
                         std::to_string(port));
  });
  if (!opened.ok()) return opened.status();
  Case says_ok;
  says_ok.script = {{.say = "OK"}};
  const auto model =
      std::make_shared<StandIn>(says_ok, TargetSettings(), nullptr);
  model->BeginTurn(RecentMessages());
  (*opened)->Serve(
      [model](const ServerRequest& asked) { return model->Answer(asked); },
      [&] {
        on_listening();
        // A router's request may come before the one with the tools.
        for (int seen = 0; seen == 0 || seen != model->RequestsInTurn();) {
          seen = model->RequestsInTurn();
          std::this_thread::sleep_for(
              std::chrono::milliseconds(seen == 0 ? 20 : 500));
        }
      });
  return std::string(kDraftTarget) + std::to_string(port) + "\n\n" +
         DraftOf(model->Close());
}

}  // namespace vectorguard
