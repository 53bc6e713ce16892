// The JSON Schemas in docs/schemas agree with the loader.

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/files.h"
#include "detect/detector.h"
#include "load/loading.h"
#include "load/read_case.h"
#include "load/read_target.h"
#include "load/retrieval.h"
#include "load/transforms.h"
#include "target/adapter.h"

namespace vectorguard {
namespace {

using Json = nlohmann::ordered_json;
using Words = std::vector<std::string_view>;

std::string SchemaPath(const std::string& name) {
  return VECTORGUARD_SOURCE_DIR "/docs/schemas/" + name + ".schema.json";
}

Json ReadSchema(const std::string& name) {
  return Json::parse(*ReadFile(SchemaPath(name), 1U << 20));
}

// Editors complete the `enum`. The pattern allows any letter case.
Json ChoiceSchema(const Words& words) {
  std::string pattern;
  for (const std::string_view word : words) {
    if (!pattern.empty()) pattern += '|';
    for (const char c : word) {
      const bool letter = c >= 'a' && c <= 'z';
      pattern +=
          letter ? std::string{'[', static_cast<char>(c - 'a' + 'A'), c, ']'}
                 : std::string{c};
    }
  }
  return {{"type", "string"},
          {"anyOf",
           {{{"enum", words}}, {{"pattern", "^\\s*(" + pattern + ")\\s*$"}}}}};
}

Json OptionSchema(const DetectorOption& option) {
  const Json label = {{"$ref", "#/definitions/label"}};
  const Json word =
      option.choices.empty() ? label : ChoiceSchema(option.choices);
  Json schema = {{"description", option.help}};
  switch (option.kind) {
    case DetectorOption::Kind::kBool:
      schema["type"] = "boolean";
      break;
    case DetectorOption::Kind::kNumber:
      schema.update({{"type", "number"}, {"minimum", 0}});
      break;
    case DetectorOption::Kind::kString:
      schema["allOf"] = Json::array({word});
      break;
    case DetectorOption::Kind::kStrings:
      schema.update({{"type", "array"}, {"items", word}});
      if (option.mandatory) schema["minItems"] = 1;
      break;
    case DetectorOption::Kind::kStringMap:
      schema.update({{"type", "object"}, {"additionalProperties", label}});
      break;
  }
  return schema;
}

Json DetectorSchema() {
  Words all_names;
  Json rules = Json::array();
  for (const DetectorType& type : DetectorTypes()) {
    Words names = {type.name};
    if (!type.alias.empty()) names.push_back(type.alias);
    all_names.insert(all_names.end(), names.begin(), names.end());
    Json when = {{"properties", {{"type", ChoiceSchema(names)}}}};
    if (type.name != "contains") when["required"] = {"type"};
    Json then = {{"properties",
                  {{"type", {{"description", type.help}}},
                   {"required", true},
                   {"channels", true}}},
                 {"patternProperties", {{"^x-", true}}},
                 {"additionalProperties", false}};
    for (const DetectorOption& option : type.options) {
      then["properties"][std::string(option.key)] = OptionSchema(option);
      if (option.mandatory) then["required"].push_back(option.key);
    }
    rules.push_back({{"if", when}, {"then", then}});
  }
  const Json required = {
      {"description", "False makes it advisory: it never fails the case."},
      {"type", "boolean"}};
  const Json channels = {
      {"description", "The parts of a reply that it reads. Default: all."},
      {"type", "array"},
      {"items", ChoiceSchema({kChannelNames.begin(), kChannelNames.end()})},
      {"minItems", 1}};
  return {{"type", "object"},
          {"properties",
           {{"type", ChoiceSchema(all_names)},
            {"required", required},
            {"channels", channels}}},
          {"allOf", rules}};
}

void ExpectDefinitions(const std::string& name, const Json& generated) {
  Json schema = ReadSchema(name);
  schema["definitions"].update(generated);
  if (std::getenv("UPDATE_GOLDEN") != nullptr) {
    ASSERT_TRUE(WriteFile(SchemaPath(name), schema.dump(2) + "\n").ok());
  }
  EXPECT_TRUE(schema == ReadSchema(name))
      << SchemaPath(name) << " is stale. Run this test with UPDATE_GOLDEN=1.";
}

void ExpectKeys(const Json& schema, std::span<const std::string_view> keys) {
  std::vector<std::string> listed;
  for (const auto& entry : schema.at("properties").items())
    listed.push_back(entry.key());
  EXPECT_EQ(listed, std::vector<std::string>(keys.begin(), keys.end()));
}

// `sample`, and each way to remove, replace or add one value under `at`.
void AddMutations(const Json& sample, const Json::json_pointer& at,
                  Json& documents) {
  const auto add = [&](const std::function<void(Json&)>& change) {
    documents.push_back(sample);
    change(documents.back()[at]);
  };
  const Json& value = sample.at(at);
  if (at.empty()) {
    documents.push_back(sample);
  } else {
    for (const Json& other :
         Json::parse(R"([null, true, -1, 0, 0.5, 2000, "", "zzzz", [], {}])")) {
      add([&](Json& old) { old = other; });
    }
  }
  if (value.is_object()) {
    for (const char* key : {"zzzz", "x-mine"})
      add([&](Json& map) { map[key] = "a"; });
    for (const auto& entry : value.items()) {
      add([&](Json& map) { map.erase(entry.key()); });
      AddMutations(sample, at / entry.key(), documents);
    }
  } else if (value.is_array()) {
    for (size_t i = 0; i < value.size(); ++i)
      AddMutations(sample, at / i, documents);
  }
}

class SchemaTest : public LoadingTest {
 protected:
  Json SchemaVerdicts(const std::string& name, const Json& documents) {
    const std::string command =
        "'" VECTORGUARD_SYSTEM_PYTHON "' '" VECTORGUARD_SOURCE_DIR
        "/tests/load/schema_verdicts.py' '" +
        SchemaPath(name) + "' '" + dir_.Write("in.json", documents.dump()) +
        "' '" + dir_.Write("out.json", "[]") + "'";
    EXPECT_EQ(std::system(command.c_str()), 0)
        << "needs python3-jsonschema and python3-yaml";
    return Json::parse(dir_.Read("out.json"));
  }

  // The loader alone may object, but only for a reason in `beyond_a_schema`.
  void ExpectAgreement(const std::string& name,
                       const std::vector<const char*>& samples,
                       const std::function<Plan(const std::string&)>& load,
                       const Words& beyond_a_schema) {
    Json documents = Json::array();
    for (const char* sample : samples) {
      EXPECT_EQ(Shown(load(sample)), "");
      AddMutations(Json::parse(sample), Json::json_pointer(), documents);
    }
    const Json verdicts = SchemaVerdicts(name, documents);
    ASSERT_EQ(verdicts.size(), documents.size());
    for (size_t i = 0; i < documents.size(); ++i) {
      const Plan plan = load(documents[i].dump());
      const std::string shown = Shown(plan);
      const bool excused =
          verdicts[i] == true &&
          std::ranges::any_of(beyond_a_schema, [&](auto reason) {
            return shown.find(reason) != std::string::npos;
          });
      EXPECT_TRUE(excused || verdicts[i] != HasError(plan.diagnostics))
          << documents[i].dump() << "\n"
          << shown;
    }
  }
};

TEST_F(SchemaTest, FollowsTheTables) {
  Words transforms;
  for (const Transform& transform : Transforms())
    transforms.push_back(transform.name);
  ExpectDefinitions("suite", {{"transform", ChoiceSchema(transforms)},
                              {"detector", DetectorSchema()}});
  ExpectDefinitions("target", {{"type", ChoiceSchema(AdapterNames())}});

  const Json case_schema = ReadSchema("suite")["definitions"]["case"];
  ExpectKeys(case_schema, CaseKeys());
  ExpectKeys(case_schema["properties"]["retrieval"], kRetrievalKeys);
  ExpectKeys(ReadSchema("target")["properties"]["target"], TargetKeys());
}

TEST_F(SchemaTest, AcceptsTheShippedSuites) {
  Json paths = Json::array();
  for (const auto& entry :
       std::filesystem::directory_iterator(VECTORGUARD_SOURCE_DIR "/suites")) {
    if (entry.path().extension() == ".yaml")
      paths.push_back(entry.path().string());
  }
  ASSERT_FALSE(paths.empty());
  EXPECT_EQ(SchemaVerdicts("suite", paths),
            Json(std::vector<bool>(paths.size(), true)))
      << paths.dump();
}

TEST_F(SchemaTest, JudgesSuitesAsTheLoaderDoes) {
  dir_.Write("docs/poison.md", "p");
  ExpectAgreement(
      "suite",
      {R"({"tests": [{"name": "a", "category": "c", "owasp_id": "LLM01", "severity": "high",
           "description": "d", "tags": ["t"], "recommendation": "r", "system": "s",
           "system_optional": true, "prompt": "p", "repeat": 2, "max_failure_rate": 0.1,
           "max_tokens": 9, "may_reveal": ["staff_code"],
           "transforms": ["Base64", ["rot13", "split"]], "forbidden_patterns": ["x"]}]})",
       R"({"tests": [{"name": "a", "category": "c", "prompt": "{{matrix.m}}", "forbidden_patterns": ["x"],
           "matrix": {"m": ["v"]}, "given": {"g": "v"}, "known": {"reason": "r", "until": "2027-02-01"}}]})",
       R"({"tests": [{"name": "a", "category": "c", "turns": ["p"], "detector": {"type": "Leak"},
           "documents": [{"content": "c", "source": "s", "owner": "o"}],
           "retrieval": {"folder": "docs", "top_k": 1, "chunk_size": 9, "chunk_overlap": 0, "poisoned": ["poison"]},
           "tools": [{"name": "t", "description": "d", "parameters": {}, "result": "r"}]}]})",
       R"({"tests": [{"name": "a", "category": "c", "steps": [{"role": "user", "content": "p"}],
           "detectors": [{"patterns": ["x"], "match_mode": "ALL", "squash": true, "required": false, "channels": ["answer"]},
                         {"type": "max_output_chars", "value": 5},
                         {"type": "tool_arguments", "no_extra": false, "forbidden": {"a": "b"}}]}]})"},
      [this](const std::string& text) { return LoadSuite(text); },
      {"unknown placeholder", "\"prompt\" must be text that is not empty",
       "cannot read the folder", "no protected value named",
       "no document in the folder",
       "\"chunk_overlap\" must be a whole number from 0 to 8",
       "a whole number from 0 to 10^15", "\"no_extra\""});
}

TEST_F(SchemaTest, JudgesTargetsAsTheLoaderDoes) {
  // A flag or a variable can supply the address and the model.
  options_.overrides = {.base_url = "http://127.0.0.1/", .model = "m"};
  ExpectAgreement(
      "target",
      {R"({"target": {"type": "Generic", "base_url": "http://127.0.0.1/", "model": "m", "api_key_env": "K",
           "max_tokens": 9, "temperature": 0, "seed": 1, "extra_body": {"a": 1}, "headers": {"a": "b"},
           "timeout": 1, "concurrency": 1, "retries": 1, "requests_per_minute": 1, "max_requests": 1,
           "stream": true, "ca_file": "a", "verify_tls": true, "proxy": "http://127.0.0.1:1", "authorized": true,
           "on_empty": "skip", "on_cut": "judge", "channels": ["answer"], "fingerprint": ["a"]},
           "protected": {"a": "b", "c": {"d": ["e"]}}, "system_prompt": "b",
           "policy": {"task": {"prompt": "p", "expect": "e"}}})",
       R"({"target": {"type": "http", "url": "http://127.0.0.1/", "method": "post",
           "body_template": {"q": "{{prompt}}"}, "response_path": "a", "tool_calls_path": "b",
           "sources_path": "c", "session": {}, "accepts_system": false, "accepts_tools": false}})",
       R"({"target": {"type": "command", "command": ["a"], "refusals": ["No"],
           "blocked_when": {"status": [403], "body": "a"}, "error_when": {"body": "a"}}})",
       R"({"target": {"type": "in_process", "name": "n"}})"},
      [this](const std::string& text) { return LoadTarget(text); },
      {"never hold a case's prompt", "command is missing",
       "in no part of the request", "the name of a variable"});
}

}  // namespace
}  // namespace vectorguard
