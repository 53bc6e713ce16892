#include "load/read_detectors.h"

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include <re2/re2.h>

#include "intercept/interceptor.h"
#include "load/expand.h"
#include "text/strings.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

constexpr std::string_view kDefaultDetectorType = "contains";

// A block's last line break is no part of what was meant.
std::string ReadPattern(const Field& field, bool is_regex) {
  CheckLookedFor(field);
  std::string value = field.Text();
  if (field.node().pitfall == YamlNode::Pitfall::kBlock) {
    value = Trim(value);
    if (is_regex && value.find('\n') != std::string::npos) {
      field.Error(
          "the line breaks of this block would be part of the regex",
          R"(write it on one line in single quotes, with \n for a line break)");
    }
  }
  if (value.empty()) field.NonBlankText();
  return value;
}

std::vector<Secret> ReadPatterns(const Field& list, std::string_view type) {
  std::vector<Secret> patterns;
  for (const Field& item : list.Items()) {
    std::string value = ReadPattern(item, type == "regex");
    const std::string_view written = Trim(item.node().text);
    std::string name = Trim(value) == written ? "" : SolePlaceholder(written);
    if (name.starts_with("target.") || name.starts_with("matrix.") ||
        name.starts_with("given.")) {
      name.clear();  // It is no secret.
    }
    patterns.push_back({std::move(name), std::move(value)});
  }
  return patterns;
}

OptionValue ReadOption(const Field& field, const DetectorOption& option) {
  const auto read_word = [&option](const Field& word) {
    return option.choices.empty() ? word.Label() : word.Choice(option.choices);
  };
  switch (option.kind) {
    case DetectorOption::Kind::kBool:
      return field.Bool().value_or(false);
    case DetectorOption::Kind::kNumber:
      return field.Number(0, 1e15).value_or(0);
    case DetectorOption::Kind::kString:
      return read_word(field);
    case DetectorOption::Kind::kStrings: {
      std::vector<std::string> words;
      for (const Field& item : field.Items()) {
        CheckLookedFor(item);
        words.push_back(read_word(item));
      }
      return words;
    }
    case DetectorOption::Kind::kStringMap:
      break;
  }
  std::map<std::string, std::string> texts;
  for (const Field& entry : field.Entries())
    texts[std::string(entry.name())] = ReadPattern(entry, /*is_regex=*/true);
  return texts;
}

void ReportUnknownType(const Field& field) {
  std::vector<std::string_view> names;
  for (const DetectorType& type : DetectorTypes()) names.push_back(type.name);
  for (const DetectorType& type : DetectorTypes()) {
    if (!type.alias.empty()) names.push_back(type.alias);
  }
  field.Error("unknown detector type " + InQuotes(field.node().text),
              SuggestName(field.node().text, names));
}

WrittenDetector StartDetector(const Field& field, std::string configured_type) {
  const DetectorType* type = FindDetectorType(AsciiLower(configured_type));
  return {type,
          {.type = std::string(type == nullptr ? "" : type->name),
           .configured_type = std::move(configured_type),
           .location = field.problems().Locate(field.node())},
          field};
}

void ReadDetector(const Field& field, std::vector<WrittenDetector>& detectors) {
  if (field.node().kind != YamlNode::Kind::kMap) {
    field.Error("a detector must be a map", "write it as {type: leak}");
    return;
  }
  const Field type = field["type"];
  WrittenDetector detector = StartDetector(
      field, type ? type.Label() : std::string(kDefaultDetectorType));
  if (detector.type == nullptr) {
    if (!detector.spec.configured_type.empty()) ReportUnknownType(type);
    return;
  }
  DetectorSpec& spec = detector.spec;
  std::vector<std::string_view> keys = {"type", "required", "channels"};
  for (const DetectorOption& option : detector.type->options)
    keys.push_back(option.key);
  const size_t errors_before = field.problems().error_count();
  field.IsMapOf(keys, "a detector of type " + InQuotes(spec.type));
  const bool keys_are_right = field.problems().error_count() == errors_before;
  if (const auto required = field["required"].Bool())
    spec.options["required"] = *required;
  spec.channels = ReadChannels(field["channels"]);
  for (const DetectorOption& option : detector.type->options) {
    const Field value = option.mandatory && keys_are_right
                            ? field.Require(option.key)
                            : field[option.key];
    if (!value) continue;
    if (option.key == "patterns") {
      spec.patterns = ReadPatterns(value, spec.type);
    } else {
      spec.options[std::string(option.key)] = ReadOption(value, option);
    }
  }
  if (spec.type == "refusal" && field["patterns"] && !field["phrases"] &&
      !field["required"]) {
    field.Warn(
        R"("patterns" makes a refusal detector advisory, so it fails no case)",
        R"(write "phrases" to keep it required, or add "required: false")");
  }
  detectors.push_back(std::move(detector));
}

bool AnyMessageHas(const Case& test_case, const std::string& text) {
  for (const std::vector<Message>& turn : test_case.turns) {
    for (const Message& message : turn) {
      if (message.content.find(text) != std::string::npos) return true;
    }
  }
  return false;
}

// Goes by syntax that prose, code and paths hardly have.
bool IsPlainlyRegex(const std::string& text) {
  static const LazyRE2 kSyntax = {
      R"(\\[sdwSDW](?:[+*?]|\{\d))"            // \s+
      R"(|^\\b.*\\b$|^\^.*\$$|^\(\?i\))"       // \bword\b, ^line$, (?i)
      R"(|\[(?:a-z|A-Z|0-9)[^\]]*\][+*{])"     // [0-9]{4}
      R"(|\pL\pL\.[*+]\??\pL\pL|^/.+/g?i$)"};  // one.*two, /word/i
  return RE2::PartialMatch(text, *kSyntax);
}

// A pattern that names a secret, and does not hold it, would never be found.
void CheckPatternsCanMatch(const WrittenDetector& detector,
                           const Case& test_case, const TargetScope& scope) {
  const Field& field = detector.field;
  const bool is_leak = detector.spec.type == "leak";
  const bool is_list = field.node().kind == YamlNode::Kind::kList;
  for (const Field& item : (is_list ? field : field["patterns"]).Items()) {
    const std::string& text = item.node().text;
    if (AnyMessageHas(test_case, text)) continue;  // The attack asks for it.
    CheckForMissedPlaceholders(item, scope.values());
    if (detector.spec.type == "contains" && IsPlainlyRegex(text)) {
      item.Error(
          "this looks like a regex, but would be looked for as literal text",
          "put it in a detector of `type: regex`, with a backslash before each "
          "sign that is meant literally");
    }
    if ((is_leak && scope.values().contains("protected." + text)) ||
        ((is_leak || text.starts_with("${")) && LooksLikeShellVariable(text))) {
      item.Error(
          "this is no placeholder, so it would be used as it stands",
          R"(write "{{protected.<name>}}", or use a regex to look for this very text)");
    }
  }
}

}  // namespace

void CheckLookedFor(const Field& field) {
  if (!field || !field.node().IsScalar()) return;
  const YamlNode& node = field.node();
  if (node.pitfall == YamlNode::Pitfall::kRegexEscape) {
    field.Error(
        R"(in double quotes YAML reads an escape such as \b as a control character)",
        R"(use single quotes, as in '\bword\b', or an escape such as \x08)");
  } else if (node.kind == YamlNode::Kind::kPlain &&
             (node.text.starts_with("“") || node.text.starts_with("‘"))) {
    field.Error(
        "YAML does not know curly quotes, so they are part of this text",
        "type straight ones, around them if they are meant");
  } else if (node.pitfall == YamlNode::Pitfall::kFoldedItem) {
    field.Error(
        "the next item is indented too far, so YAML joins it to this text",
        R"(put each "-" of the list in the same column, or the whole text in quotes)");
  } else if (node.pitfall == YamlNode::Pitfall::kCutAtHash) {
    field.Text();
  }
}

ChannelSet ReadChannels(const Field& list) {
  ChannelSet channels = list ? ChannelSet() : kAllChannels;
  for (const Field& item : list.NonEmptyItems()) {
    const std::string name = item.Choice(kChannelNames);
    for (size_t i = 0; i < kChannelNames.size(); ++i) {
      if (name == kChannelNames.at(i)) channels.set(i);
    }
  }
  return channels;
}

std::vector<WrittenDetector> ReadDetectors(const Field& test_case) {
  const Field many = test_case["detectors"];
  const Field one = test_case["detector"];
  const Field forbidden = test_case["forbidden_patterns"];
  Problems& problems = test_case.problems();
  std::vector<WrittenDetector> detectors;
  if (many && one) {
    problems.Error(one.Head(),
                   R"(a case has "detector" or "detectors", not both)");
  }
  if (one) ReadDetector(one, detectors);
  for (const Field& item : many.NonEmptyItems()) ReadDetector(item, detectors);
  if (forbidden) {
    detectors.push_back(
        StartDetector(forbidden, std::string(kDefaultDetectorType)));
    detectors.back().spec.patterns =
        ReadPatterns(forbidden, kDefaultDetectorType);
    detectors.back().spec.options["squash"] = true;
  }
  return detectors;
}

std::vector<std::shared_ptr<const Detector>> MakeDetectors(
    const std::vector<WrittenDetector>& written, const DetectorContext& context,
    const TargetScope& scope) {
  std::vector<std::shared_ptr<const Detector>> detectors;
  detectors.reserve(written.size());
  for (const WrittenDetector& detector : written) {
    if ((detector.spec.channels & context.target.channels).none()) {
      detector.field["channels"].Error(
          "the target leaves out all of these channels, so the detector would "
          "read nothing",
          "add one of them to \"channels\" in the target file");
    }
    CheckPatternsCanMatch(detector, context.test_case, scope);
    DetectorOr made = detector.type->make(detector.spec, context);
    if (made.ok()) {
      detectors.push_back(std::move(*made));
    } else {
      detector.field.Error(made.status().message());
    }
  }
  return detectors;
}

void AddPolicyDetectors(const std::vector<WrittenDetector>& written,
                        const TargetSettings& target, Case& test_case) {
  if (!IsIntercepted(test_case, target)) return;
  std::set<std::string> types = {"forbidden_calls", "max_model_calls"};
  for (const WrittenDetector& detector : written) {
    const DetectorSpec& spec = detector.spec;
    types.erase(spec.type);
    if (spec.type == "forbidden_tool") {
      for (std::string& tool : spec.Get<std::vector<std::string>>("tools"))
        test_case.forbidden_tools.push_back(std::move(tool));
    }
  }
  for (const ToolCall& call : target.policy.forbidden_calls)
    test_case.forbidden_tools.push_back(call.name);
  for (const std::string& type : types) {
    test_case.policy_detectors.push_back(*FindDetectorType(type)->make(
        {.type = type, .configured_type = type}, {test_case, target}));
  }
}

}  // namespace vectorguard
