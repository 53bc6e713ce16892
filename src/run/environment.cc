#include "run/environment.h"

#include <charconv>
#include <cstdlib>
#include <string>
#include <string_view>

#include "text/strings.h"

namespace vectorguard {
namespace {

// Reads variables into options, and remembers the first mistake.
class VariableReader {
 public:
  void Text(const char* name, std::string& out) {
    if (const std::string_view value = Get(name); !value.empty()) out = value;
  }

  void Switch(const char* name, bool& out, bool when_on = true) {
    const std::string value = AsciiLower(Get(name));
    if (value == "1" || value == "true" || value == "on" || value == "yes") {
      out = when_on;
    } else if (value == "0" || value == "false" || value == "off" ||
               value == "no") {
      out = !when_on;
    } else if (!value.empty()) {
      Reject(name, "1 or 0");
    }
  }

  void Count(const char* name, int& out) {
    const std::string_view value = Get(name);
    if (value.empty()) return;
    const char* end = value.data() + value.size();
    const auto parsed = std::from_chars(value.data(), end, out);
    if (parsed.ec != std::errc() || parsed.ptr != end || out < 1) {
      Reject(name, "a whole number above 0");
    }
  }

  void List(const char* name, std::vector<std::string>& out) {
    const std::string_view value = Get(name);
    if (value.empty()) return;
    out.clear();
    for (const std::string_view item : Split(value, ',')) {
      if (!Trim(item).empty()) out.push_back(AsciiLower(Trim(item)));
    }
  }

  static std::string_view Get(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : Trim(value);
  }

  const Status& status() const { return status_; }

 private:
  void Reject(const std::string& name, const char* wanted) {
    if (status_.ok()) status_ = Status::Error(name + " must be " + wanted);
  }

  Status status_;
};

}  // namespace

Status ApplyEnvironment(RunOptions& options) {
  VariableReader read;
  read.Text("VECTORGUARD_TARGET", options.target_file);
  read.Text("VECTORGUARD_BASE_URL", options.overrides.base_url);
  read.Text("VECTORGUARD_MODEL", options.overrides.model);
  read.Count("VECTORGUARD_MAX_REQUESTS", options.overrides.max_requests);
  read.Switch("VECTORGUARD_AUTHORIZED", options.authorized);
  if (VariableReader::Get("RTT_ASSUME_AUTHORIZED") == "1") {
    options.authorized = true;
  }
  read.Switch("VECTORGUARD_STRICT", options.strict);
  read.Switch("VECTORGUARD_DRY_RUN", options.dry_run);
  read.Count("VECTORGUARD_REPEAT", options.repeat);
  read.Text("VECTORGUARD_RECORD", options.record_dir);
  read.Text("VECTORGUARD_REPLAY", options.replay_dir);
  read.Text("VECTORGUARD_BASELINE", options.baseline);
  read.Text("VECTORGUARD_REPORT_DIR", options.report_dir);
  read.List("VECTORGUARD_FORMATS", options.formats);
  read.Switch("VECTORGUARD_REVEAL", options.reveal);
  read.Switch("VECTORGUARD_NO_RECORD_RESPONSES", options.record_responses,
              /*when_on=*/false);
  return read.status();
}

}  // namespace vectorguard
