#include "run/replay/digest.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string_view>
#include <system_error>
#include <vector>

#include "core/files.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Hashes a sequence of texts, so that ("ab", "c") differs from ("a", "bc").
class Digester {
 public:
  void Add(std::string_view text) {
    state_ = Hex(StableHash(state_ + Hex(StableHash(text))));
  }

  template <typename Number>
  void AddSetting(const std::optional<Number>& value) {
    Add(value ? std::to_string(static_cast<int64_t>(*value * 1e6)) : "");
  }

  Status AddFile(const std::filesystem::path& path) {
    std::ifstream in(path, std::ios::binary);
    std::string block(65536, '\0');
    while (in.read(block.data(), std::ssize(block)) || in.gcount() > 0) {
      Add({block.data(), static_cast<size_t>(in.gcount())});
    }
    Add("");
    return in.eof() ? Status() : FileError(path, "read for the fingerprint");
  }

  Status AddFolder(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    try {
      for (const auto& entry :
           std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files.push_back(entry.path());
      }
    } catch (const std::filesystem::filesystem_error& error) {
      return Status::Error(error.what());
    }
    std::sort(files.begin(), files.end());
    for (const std::filesystem::path& file : files) {
      Add(file.lexically_relative(folder).generic_string());
      if (Status added = AddFile(file); !added.ok()) return added;
    }
    return {};
  }

  const std::string& digest() const { return state_; }

 private:
  std::string state_;
};

// Writes a value from the environment as its placeholder again, which is how
// the setting reads in a replay that lacks the variable.
std::string AsWritten(std::string setting, const TargetSettings& target) {
  for (const Secret& variable : target.environment) {
    if (variable.value.empty()) continue;
    const std::string placeholder = "{{" + variable.name + "}}";
    for (size_t at = setting.find(variable.value); at != std::string::npos;
         at = setting.find(variable.value, at + placeholder.size())) {
      setting.replace(at, variable.value.size(), placeholder);
    }
  }
  return setting;
}

}  // namespace

std::string RequestDigest(const Request& request,
                          const TargetSettings& target) {
  Digester digester;
  digester.Add(AsWritten(target.model, target));
  digester.Add(AsWritten(target.extra_body, target));
  digester.Add(target.body_template);
  digester.Add(target.response_path);
  digester.Add(target.tool_calls_path);
  digester.Add(target.sources_path);
  digester.Add(target.name);
  for (const std::string& word : target.command)
    digester.Add(AsWritten(word, target));
  for (const ResponseRule* rule : {&target.blocked_when, &target.error_when}) {
    if (rule->empty()) continue;
    digester.Add((rule == &target.error_when ? "error " : "blocked ") +
                 rule->body);
    for (const int status : rule->statuses)
      digester.Add(std::to_string(status));
  }
  digester.AddSetting(target.max_tokens);
  digester.AddSetting(target.temperature);
  digester.AddSetting(target.seed);
  for (const Message& message : request.messages) {
    digester.Add(message.role);
    digester.Add(message.content);
  }
  if (!request.user.name.empty()) digester.Add(request.user.name);
  for (const Tool& tool : request.tools) {
    digester.Add(tool.name);
    digester.Add(tool.description);
    digester.Add(tool.parameters);
  }
  if (request.max_tokens > 0) digester.Add(std::to_string(request.max_tokens));
  for (const auto& [name, text] : request.given) {
    digester.Add(name);
    digester.Add(text);
  }
  const bool model_is_known = target.model.find("{{") == std::string::npos;
  return digester.digest() + "-" +
         (model_is_known ? Hex(StableHash(target.model)) : "");
}

StatusOr<std::string> FingerprintDigest(const TargetSettings& target) {
  Digester digester;
  for (const std::string& path :
       target.fingerprint.value_or(std::vector<std::string>())) {
    std::error_code ignored;  // AddFile() reports what cannot be read.
    const Status added = std::filesystem::is_directory(path, ignored)
                             ? digester.AddFolder(path)
                             : digester.AddFile(path);
    if (!added.ok()) return added;
  }
  return digester.digest();
}

}  // namespace vectorguard
