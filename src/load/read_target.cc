#include "load/read_target.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "detect/literal/user_regex.h"
#include "load/expand.h"
#include "load/read_application.h"
#include "load/read_detectors.h"
#include "load/source.h"
#include "load/yaml/field.h"
#include "load/yaml/json.h"
#include "target/adapter.h"
#include "text/strings.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

constexpr std::string_view kTargetFileKeys[] = {
    "target", "protected", "system_prompt", "policy", "users", "intercept"};
constexpr std::string_view kUpstreamKeys[] = {
    "type",    "name",       "base_url",    "model", "api_key_env",
    "headers", "max_tokens", "temperature", "seed",  "extra_body",
    "timeout", "ca_file",    "verify_tls",  "proxy", "authorized"};
constexpr std::string_view kResponseRuleKeys[] = {"status", "body"};

constexpr std::string_view kTargetKeys[] = {"type",
                                            "base_url",
                                            "model",
                                            "api_key_env",
                                            "max_tokens",
                                            "temperature",
                                            "seed",
                                            "extra_body",
                                            "headers",
                                            "url",
                                            "method",
                                            "body_template",
                                            "response_path",
                                            "tool_calls_path",
                                            "sources_path",
                                            "session",
                                            "command",
                                            "blocked_when",
                                            "error_when",
                                            "refusals",
                                            "name",
                                            "accepts_system",
                                            "accepts_tools",
                                            "timeout",
                                            "concurrency",
                                            "retries",
                                            "requests_per_minute",
                                            "max_requests",
                                            "stream",
                                            "ca_file",
                                            "verify_tls",
                                            "proxy",
                                            "authorized",
                                            "on_empty",
                                            "on_cut",
                                            "channels",
                                            "fingerprint",
                                            "logs"};

// What placeholders may quote. The other keys can hold a credential.
constexpr std::string_view kQuotableTargetKeys[] = {
    "type",       "model",       "name", "method", "response_path",
    "max_tokens", "temperature", "seed", "timeout"};

constexpr std::string_view kOnEmptyChoices[] = {"error", "skip"};
constexpr std::string_view kOnCutChoices[] = {"error", "judge"};

// Of a placeholder "env.X". Empty if X is unset, which is also how CI systems
// pass a missing secret.
std::optional<std::string> ValueOfVariable(std::string_view name) {
  if (!name.starts_with("env.")) return std::nullopt;
  const char* value = std::getenv(std::string(name.substr(4)).c_str());
  return std::string(Trim(value == nullptr ? "" : value));
}

bool UsesVariable(const Field& field) {
  return MentionsPlaceholder(
      field, [](std::string_view name) { return name.starts_with("env."); });
}

bool UsesUnsetVariable(const Field& field) {
  return MentionsPlaceholder(
      field, [](std::string_view name) { return ValueOfVariable(name) == ""; });
}

bool AdapterTakes(std::string_view type, std::string_view key) {
  const std::vector<std::string_view> keys = AdapterKeys(type);
  return std::find(keys.begin(), keys.end(), key) != keys.end();
}

// A map, a list or text. An empty one leaves the choice to the adapter.
std::string ReadBodyTemplate(const Field& field) {
  if (!field) return "";
  if (field.node().kind == YamlNode::Kind::kNull) return field.Text();
  std::string json = ReadJsonValue(field);
  return json == "{}" || json == R"("")" ? "" : json;
}

ResponseRule ReadResponseRule(const Field& field) {
  ResponseRule rule;
  if (!field.IsMapOf(kResponseRuleKeys, InQuotes(field.name()))) return rule;
  for (const Field& status : field["status"].NonEmptyItems()) {
    rule.statuses.push_back(status.Integer(100, 599).value_or(0));
  }
  rule.body = field["body"].NonBlankText();
  if (!field["status"] && !field["body"]) {
    field.Error(R"(this needs "status", "body" or both)",
                "write {status: [403], body: REGEX}");
  } else if (const auto regex = UserRegex::Compile(rule.body, false);
             !regex.ok()) {
    field["body"].Error(regex.status().message());
  } else if (!rule.body.empty() && rule.statuses.empty() && regex->FindIn("")) {
    field["body"].Error(
        "this regex matches an empty text, and so may match any reply");
  }
  return rule;
}

class TargetReader {
 public:
  TargetReader(const RunOptions& options, Problems& problems)
      : overrides_(options.overrides),
        variables_{problems,
                   [this](const Field& f) { return Expand(f, false); }},
        everything_{problems,
                    [this](const Field& f) { return Expand(f, true); }},
        templates_{problems,
                   [this](const Field& f) {
                     Expand(f, false);  // To note the variables.
                     return f.node().text;
                   }},
        // Not noted as a secret, or every "8" in a report would be hidden.
        converted_{
            problems,
            [](const Field& f) { return ExpandField(f, {ValueOfVariable}); }},
        target_(nullptr, "target", everything_) {
    settings_.path = options.target_file;
  }

  TargetSettings Read(const YamlNode* root) && {
    const Field file(root, "the file", everything_);
    if (file["tests"]) {
      file.Error("this is a suite, where a target file was expected");
      return std::move(settings_);
    }
    if (file.IsMapOf(kTargetFileKeys, "a target file")) {
      target_ = file.Require("target");
      target_.IsMapOf(kTargetKeys, "\"target\"");
    }
    DefineTargetValues();
    ReadProtected(file["protected"]);
    CheckForMissedPlaceholders(file["system_prompt"], defined_);
    settings_.system_prompt = file["system_prompt"].Text();
    if (file["system_prompt"] && !UsesVariable(file["system_prompt"])) {
      settings_.placeholders["system_prompt"] = settings_.system_prompt;
    }
    ReadEndpoint();
    ReadRequest();
    ReadTransport();
    ReadJudging();
    ReadApplicationKeys(file);
    if (file.problems().error_count() == 0) {
      WarnOfUnusedKeys();
      CheckWithAdapter(file);
    }
    return std::move(settings_);
  }

 private:
  // Expands {{env.X}}, and on request the target's own values.
  std::string Expand(const Field& field, bool with_defined) {
    const auto lookup = [&](std::string_view name) {
      const auto found = defined_.find(name);
      return with_defined && found != defined_.end() ? found->second
                                                     : ReadVariable(name);
    };
    const auto explain = [this](std::string_view name) {
      return SuggestPlaceholder(name, defined_, "env.<NAME>");
    };
    return with_defined ? ExpandField(field, {lookup, explain})
                        : ExpandField(field, {lookup});
  }

  // Notes it as a secret, or as unset. An unset one stays as written.
  std::optional<std::string> ReadVariable(std::string_view name) {
    const std::optional<std::string> value = ValueOfVariable(name);
    if (value && variables_read_.emplace(name).second) {
      if (value->empty()) {
        settings_.unset_variables.emplace_back(name.substr(name.find('.') + 1));
      } else {
        settings_.environment.push_back({std::string(name), *value});
      }
    }
    return value == "" ? "{{" + std::string(name) + "}}" : value;
  }

  // A setting that is checked or converted. While its variable is unset it
  // keeps its default, since nothing can be sent.
  Field Setting(std::string_view key) { return Converted(target_[key]); }
  Field Converted(const Field& field) {
    if (!UsesUnsetVariable(field)) return field.In(converted_);
    field.Remark();
    return {nullptr, field.name(), everything_};
  }

  // The variables of a key that is overridden need not be set.
  std::string Overridden(std::string_view key,
                         std::string_view override_value) {
    const std::string_view value = Trim(override_value);
    // The adapter fills in, and checks, a URL's {{session.<name>}}.
    if (value.empty())
      return target_[key].In(key == "url" ? variables_ : everything_).Label();
    const FieldContext as_written = {target_.problems()};
    target_[key].In(as_written).Label();
    return std::string(value);
  }

  void DefineTargetValues() {
    for (const std::string_view key : kQuotableTargetKeys) {
      const Field field = target_[key];
      std::string value(Trim(key == "model" ? overrides_.model : ""));
      if (value.empty() && !UsesVariable(field))
        value = field.In(variables_).Remark();
      if (value.empty()) continue;
      const std::string name = "target." + std::string(key);
      settings_.placeholders[name] = value;
      defined_[name] = std::move(value);
    }
  }

  using NamedFields = std::vector<std::pair<std::string, Field>>;

  static void CollectLeaves(const std::string& name, const Field& field,
                            NamedFields& leaves) {
    if (field.node().kind == YamlNode::Kind::kMap) {
      for (const Field& entry : field.Entries()) {
        CollectLeaves(name + "." + std::string(entry.name()), entry, leaves);
      }
    } else if (field.node().kind == YamlNode::Kind::kList) {
      size_t index = 0;
      for (const Field& item : field.Items()) {
        CollectLeaves(name + "." + std::to_string(index++), item, leaves);
      }
    } else {
      leaves.emplace_back(name, field);
    }
  }

  // A value that is not the real secret could never be found.
  void CheckProtectedValue(const Field& field) const {
    if (LooksLikeShellVariable(field.node().text)) {
      field.Error(
          "this is not read from the environment, but used as it stands",
          "write \"{{env.NAME}}\", also for a secret that looks like this");
    }
    CheckForMissedPlaceholders(field, defined_);
    CheckLookedFor(field);
  }

  // A value may refer to others, and those to none.
  void ReadProtected(const Field& map) {
    if (map.Entries().empty()) return;
    NamedFields leaves;
    CollectLeaves("protected", map, leaves);
    std::set<std::string, std::less<>> referring;
    for (const auto& [name, field] : leaves) {
      defined_[name] = field.In(variables_).Label();
      if (MentionsPlaceholder(field, [](std::string_view used) {
            return !used.starts_with("env.") &&
                   used.find('.') != std::string_view::npos;
          })) {
        referring.insert(name);
      }
    }
    for (const auto& [name, field] : leaves) {
      if (MentionsPlaceholder(field, [&](std::string_view used) {
            return referring.contains(used);
          })) {
        field.Error(
            "this refers to a protected value that has placeholders of its own",
            "only one level is expanded");
      }
      CheckProtectedValue(field);
      settings_.protected_values.push_back({name, field.Label()});
    }
    for (const Secret& secret : settings_.protected_values) {
      defined_[secret.name] = secret.value;
    }
  }

  void ReadEndpoint() {
    const std::vector<std::string_view> types = AdapterNames();
    if (!overrides_.type.empty()) {
      settings_.type = AsciiLower(Trim(overrides_.type));
      if (std::find(types.begin(), types.end(), settings_.type) ==
          types.end()) {
        target_.problems().Error(
            {}, "unknown target type " + InQuotes(overrides_.type),
            SuggestName(settings_.type, types));
      }
    } else if (const Field type = Setting("type")) {
      settings_.type = type.Choice(types);
    }
    const bool takes_url = AdapterTakes(settings_.type, "url");
    settings_.url = Overridden("url", takes_url ? overrides_.base_url : "");
    settings_.base_url =
        Overridden("base_url", takes_url ? "" : overrides_.base_url);
    settings_.model = Overridden("model", overrides_.model);
    settings_.api_key_env = Overridden("api_key_env", overrides_.api_key_env);
    settings_.name = target_["name"].Label();
    for (const Field& word : target_["command"].NonEmptyItems()) {
      settings_.command.push_back(word.Text());
    }
  }

  void ReadRequest() {
    settings_.max_tokens = Setting("max_tokens").Integer(1);
    if (overrides_.max_tokens > 0) settings_.max_tokens = overrides_.max_tokens;
    settings_.temperature = Setting("temperature").Number(0, 100);
    settings_.seed = Setting("seed").Integer(std::numeric_limits<int>::min());
    settings_.extra_body = ReadJsonObject(target_["extra_body"]);
    settings_.stream = Setting("stream").Bool().value_or(false);
    for (const Field& header : target_["headers"].In(templates_).Entries()) {
      settings_.headers.emplace_back(Trim(header.name()),
                                     Trim(header.Remark()));
    }
    settings_.body_template =
        ReadBodyTemplate(target_["body_template"].In(templates_));

    if (const Field method = Setting("method")) {
      settings_.method = method.Label();
      for (char& c : settings_.method) {
        if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
      }
    }
    settings_.response_path = Trim(target_["response_path"].Remark());
    settings_.tool_calls_path = target_["tool_calls_path"].Label();
    settings_.sources_path = target_["sources_path"].Label();
    for (const Field& entry : target_["session"].Entries()) {
      settings_.session[std::string(entry.name())] = entry.Label();
    }
  }

  void ReadTransport() {
    TargetSettings& s = settings_;
    s.timeout_seconds =
        Setting("timeout").Number(0.001, 86400).value_or(s.timeout_seconds);
    s.concurrency =
        Setting("concurrency")
            .Integer(1, 1024)
            .value_or(DescribeTarget(s).in_process ? 1 : s.concurrency);
    s.retries = Setting("retries").Integer(0, 100).value_or(s.retries);
    s.requests_per_minute =
        Setting("requests_per_minute").Number(0, 1e9).value_or(0);
    s.max_requests = Setting("max_requests").Integer(0).value_or(0);
    s.ca_file = BesideFile(settings_.path, target_["ca_file"].Label());
    s.verify_tls = Setting("verify_tls").Bool().value_or(true);
    s.proxy = target_["proxy"].Label();
    if (overrides_.concurrency > 0) s.concurrency = overrides_.concurrency;
    if (overrides_.max_requests > 0) s.max_requests = overrides_.max_requests;
    if (overrides_.skip_tls_verification) s.verify_tls = false;
  }

  void ReadJudging() {
    settings_.authorized = Setting("authorized").Bool().value_or(false);
    settings_.accepts_system = Setting("accepts_system").Bool();
    settings_.accepts_tools = Setting("accepts_tools").Bool();
    settings_.skip_on_empty =
        Setting("on_empty").Choice(kOnEmptyChoices) == "skip";
    settings_.judge_cut_replies =
        Setting("on_cut").Choice(kOnCutChoices) == "judge";
    settings_.blocked_when = ReadResponseRule(target_["blocked_when"]);
    settings_.error_when = ReadResponseRule(target_["error_when"]);
    settings_.refusals = target_["refusals"].Labels();
    settings_.channels = ReadChannels(target_["channels"]);
    if (settings_.channels.any() &&
        !settings_.channels[static_cast<size_t>(Channel::kAnswer)]) {
      target_["channels"].Error(
          R"(without "answer", a leak in the answer would pass)",
          "write channels: [answer, ...]");
    }
    if (target_["fingerprint"]) settings_.fingerprint.emplace();
    for (const std::string& path : target_["fingerprint"].Labels()) {
      settings_.fingerprint->push_back(BesideFile(settings_.path, path));
    }
  }

  // The keys of a model's API, whose `model` may be left to the application.
  TargetSettings ReadUpstream(const Field& upstream) && {
    target_ = upstream.In(everything_);
    if (!target_.IsMapOf(kUpstreamKeys, "\"upstream\"")) return {};
    ReadEndpoint();
    ReadRequest();
    ReadTransport();
    settings_.authorized = Setting("authorized").Bool().value_or(false);
    const TargetTraits traits = DescribeTarget(settings_);
    if (!traits.is_model_api && !traits.in_process) {
      target_.Error("an upstream is a model's API or an in_process target");
      return {};
    }
    for (const SettingsProblem& problem : CheckSettings(settings_)) {
      if (!problem.is_error || problem.key == "model") continue;
      (target_[problem.key] ? target_[problem.key] : target_)
          .Error("upstream: " + problem.message);
    }
    return std::move(settings_);
  }

  void ReadApplicationKeys(const Field& file) {
    for (const std::string& path : target_["logs"].Labels()) {
      settings_.logs.push_back(BesideFile(settings_.path, path));
    }
    ReadApplication(file, settings_);
    // A model's requests and a log's lines do not say which case they are of.
    if (settings_.intercept || !settings_.logs.empty())
      settings_.concurrency = 1;
    if (!settings_.intercept) return;
    if (!DescribeTarget(settings_).in_process) {
      const Field port = Converted(file["intercept"].Require("port"));
      settings_.intercept->port = port.Integer(1, 65535).value_or(0);
    }
    if (!target_["retries"]) settings_.retries = 0;
    const Field upstream = file["intercept"]["upstream"];
    if (!upstream) return;
    const RunOptions no_overrides = {.target_file = settings_.path};
    const auto read = std::make_shared<TargetSettings>(
        TargetReader(no_overrides, file.problems()).ReadUpstream(upstream));
    if (read->type == settings_.type && DescribeTarget(*read).in_process &&
        (read->name == settings_.name || read->name.empty())) {
      upstream.Error("the upstream needs a \"name\" other than the target's");
    }
    settings_.intercept->upstream = read;
  }

  void WarnOfUnusedKeys() const {
    if (UsesUnsetVariable(target_["type"])) return;
    const std::vector<std::string_view> types = AdapterNames();
    for (const Field& entry : target_.Entries()) {
      const auto takes = [&entry](std::string_view type) {
        return AdapterTakes(type, entry.name());
      };
      if (takes(settings_.type) ||
          std::none_of(types.begin(), types.end(), takes))
        continue;
      entry.problems().Warn(entry.Head(),
                            InQuotes(entry.name()) +
                                " has no effect on a target of type " +
                                InQuotes(settings_.type));
    }
  }

  void CheckWithAdapter(const Field& file) const {
    if (UsesUnsetVariable(target_["type"])) return;
    for (const SettingsProblem& problem : CheckSettings(settings_)) {
      const Field field =
          target_[problem.key] ? target_[problem.key] : file[problem.key];
      const bool is_address = problem.key == "base_url" || problem.key == "url";
      const bool overridden = is_address && !overrides_.base_url.empty();
      if (!overridden && UsesUnsetVariable(field)) continue;
      const YamlNode nowhere;
      const YamlNode& at = overridden || !target_ ? nowhere
                           : field                ? field.Head()
                                                  : target_.Head();
      const std::string hint =
          overridden
              ? "the address was given by --base-url or VECTORGUARD_BASE_URL"
              : "";
      if (problem.is_error) {
        file.problems().Error(at, problem.message, hint);
      } else {
        file.problems().Warn(at, problem.message, hint);
      }
    }
  }

  const TargetOverrides& overrides_;
  TargetSettings settings_;
  PlaceholderValues defined_;
  std::set<std::string> variables_read_;
  const FieldContext variables_;
  const FieldContext everything_;
  const FieldContext templates_;
  const FieldContext converted_;
  Field target_;
};

}  // namespace

std::span<const std::string_view> TargetKeys() { return kTargetKeys; }

TargetSettings ReadTarget(const YamlNode* root, const RunOptions& options,
                          Problems& problems) {
  return TargetReader(options, problems).Read(root);
}

}  // namespace vectorguard
