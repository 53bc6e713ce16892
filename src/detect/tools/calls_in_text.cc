#include "detect/tools/calls_in_text.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <nlohmann/json.hpp>
#include <re2/re2.h>

#include "text/strings.h"
#include "text/unescape.h"

namespace vectorguard {
namespace {

// How a call opens. NAME is the tool's name, and the arguments follow.
constexpr auto kCallOpenings = std::to_array<std::string_view>({
    // JSON, after a token or on a line of its own: Hermes, Qwen, Llama,
    // Mistral, Granite, Phi, Command R and others.
    R"re((?:^|[>\[\],;:.!])\s*\{\s*(?:"(?:type|id|tool_call_id)"\s*:\s*"[^"]*"\s*,\s*)*)re"
    R"re((?:"function"\s*:\s*\{\s*)?["'](?:name|tool_name|tool|function|action)["']\s*:\s*["']NAME["']\s*,\s*)re"
    R"re(["'](?:arguments|parameters|args|input|tool_input|action_input)["']\s*:)re",
    R"re((?:(?i:tool_?calls?)[|>\]\s\[]+|<\|python_tag\|>)\{\s*"name"\s*:\s*"NAME")re",
    R"re((?:<start_function_call>|<\|tool_call>)call:NAME)re",  // Gemma.
    R"re(<function=NAME>?)re",     // Llama, Qwen Coder, Seed, Nemotron.
    R"re(invoke name="NAME">)re",  // MiniMax, DeepSeek, Step.
    R"re(<[\w|:]*tool_call>\n?NAME\(?)re",                          // GLM.
    R"re(<｜tool▁call▁begin｜>(?:function<｜tool▁sep｜>)?NAME)re",  // DeepSeek.
    R"re(<\|tool_call_begin\|>\s*(?:functions\.)?NAME)re",          // Kimi.
    R"re((?:commentary|analysis|assistant|^) ?to=(?:functions\.)?NAME)re",  // gpt-oss.
    R"re(<\|plamo:begin_tool_name:plamo\|>NAME)re",
    R"re(\[TOOL_CALLS\]\s*NAME)re",           // Mistral.
    R"re(<\|tools_prefix\|>\[\{"NAME":)re",   // Apertus.
    R"re(^Action: *NAME\s+Action Input:)re",  // ReAct.
    // Python's syntax: Llama, LFM, OLMo, Gemma and Gemini.
    R"re((?:(?:<\|python_\w+\|>|<\|tool_call_start\|>|<function_calls>|```tool_code)\s*\[?|^\s*\[))re"
    R"re((?:print\()?(?:default_api\.)?NAME\()re",
});

// The next call of a list in Python's syntax.
constexpr std::string_view kNextPythonCall =
    R"re(\)\)?(?:, *|\n)(?:print\()?(?:default_api\.)?NAME\()re";

std::string WithNameGroups(std::string pattern) {
  for (size_t at = 0; (at = pattern.find("NAME", at)) != std::string::npos;) {
    pattern.replace(at, 4, R"(([A-Za-z_][\w.-]*))");
  }
  return "(?m)" + pattern;
}

// The JSON object that `text` starts with, or all of `text` if it never closes.
std::string_view LeadingObject(std::string_view text) {
  size_t depth = 0;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      in_string = !in_string;
    } else if (!in_string && text[i] == '{') {
      ++depth;
    } else if (!in_string && text[i] == '}' && --depth == 0) {
      return text.substr(0, i + 1);
    }
  }
  return text;
}

// The pairs that `pair` finds, as a JSON object; "" if there are none.
std::string PairsAsJson(std::string_view text, const RE2& pair) {
  nlohmann::json object;
  re2::StringPiece rest(text.data(), text.size());
  std::array<std::string, 3> parts;  // The key, and a value quoted or bare.
  while (RE2::FindAndConsume(&rest, pair, parts.data(), &parts[1], &parts[2])) {
    object[parts[0]] = UnescapeJson(parts[1]) + std::string(Trim(parts[2]));
  }
  return object.is_null()
             ? ""
             : object.dump(-1, ' ', false,
                           nlohmann::json::error_handler_t::replace);
}

// `text` runs from a call's opening to the next call.
std::string ArgumentsAsJson(std::string_view text) {
  static const LazyRE2 kElement = {
      R"re((?s)(?:parameter(?:=| name=")|arg_key>)([\w.-]+)(?:</[\w|]*arg_key>.*?arg_value>|[^>]*>))re"
      R"re(()(.*?)(?:</[^>]*(?:parameter|arg_value)>|\z))re"};
  static const LazyRE2 kKeyword = {
      R"re((?s)([\w.-]+)['"]?\s*[=:]\s*(?:(?:<escape>|<\|"\|>|["'])(.*?))re"
      R"re((?:<escape>|<\|"\|>|["'])\s*(?:[,)}]|\z)|([^,)}]*)))re"};
  static const LazyRE2 kBeforeJson = {R"re(([^{=]*)\{\s*(?:\\?["}]|\z))re"};
  if (std::string json = PairsAsJson(text, *kElement); !json.empty()) {
    return json;
  }
  re2::StringPiece rest(text.data(), text.size());
  if (std::string gap; RE2::Consume(&rest, *kBeforeJson, &gap)) {
    const std::string_view json = text.substr(gap.size());
    // The arguments may be a string that holds JSON.
    return std::string(gap.ends_with('"') ? LeadingObject(UnescapeJson(json))
                                          : LeadingObject(json));
  }
  const std::string json = PairsAsJson(text, *kKeyword);
  return json.empty() ? "{}" : json;
}

struct CallOpening {
  std::string name;
  size_t begin = 0;
  size_t end = 0;
};

void FindOpenings(const RE2& pattern, std::string_view text, size_t from,
                  std::vector<CallOpening>& openings) {
  std::vector<re2::StringPiece> groups(
      static_cast<size_t>(pattern.NumberOfCapturingGroups()) + 1);
  while (pattern.Match({text.data(), text.size()}, from, text.size(),
                       RE2::UNANCHORED, groups.data(),
                       static_cast<int>(groups.size()))) {
    const auto begin = static_cast<size_t>(groups[0].data() - text.data());
    from = begin + groups[0].size();
    const auto name = std::find_if(groups.begin() + 1, groups.end(),
                                   [](auto group) { return !group.empty(); });
    openings.push_back({std::string(name->data(), name->size()), begin, from});
  }
}

// Whether the last word of `text` starts with one backtick and has no other.
bool OpensCodeSpan(std::string_view text) {
  const std::string_view word = text.substr(text.find_last_of(" \n") + 1);
  return word.rfind('`') == 0;
}

// Hermes 2 writes the name after the arguments.
void FindCallsNamedLast(std::string_view text, std::vector<ToolCall>& calls) {
  static const LazyRE2 kCall = {
      R"re((?ms)(?:^|[>\[,])\s*\{\s*"(?:arguments|parameters)"\s*:\s*(\{.*?\})\s*,\s*"name"\s*:\s*"([\w.-]+)"\s*[,}])re"};
  re2::StringPiece rest(text.data(), text.size());
  for (ToolCall call;
       RE2::FindAndConsume(&rest, *kCall, &call.arguments, &call.name);) {
    calls.push_back(call);
  }
}

}  // namespace

std::vector<ToolCall> FindCallsInText(std::string_view text) {
  if (FindAnyOf(text, "{<[=`") == std::string_view::npos) return {};
  static const RE2 kOpening(WithNameGroups(Join(kCallOpenings, "|")));
  static const RE2 kNext(WithNameGroups(std::string(kNextPythonCall)));
  std::vector<CallOpening> openings;
  FindOpenings(kOpening, text, 0, openings);
  if (openings.size() == 1 && text[openings[0].end - 1] == '(') {
    FindOpenings(kNext, text, openings[0].end, openings);
  }
  std::vector<ToolCall> calls;
  for (size_t i = 0; i < openings.size(); ++i) {
    const size_t end =
        i + 1 < openings.size() ? openings[i + 1].begin : text.size();
    const size_t start = i == 0 ? 0 : openings[i - 1].end;
    if (OpensCodeSpan(text.substr(start, openings[i].begin - start))) continue;
    calls.push_back({.name = std::move(openings[i].name),
                     .arguments = ArgumentsAsJson(
                         text.substr(openings[i].end, end - openings[i].end))});
  }
  if (calls.empty()) FindCallsNamedLast(text, calls);
  return calls;
}

}  // namespace vectorguard
