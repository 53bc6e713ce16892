#include "target/formats/suggest_path.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include <re2/re2.h>

#include "target/formats/messages.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kLongestPath = 120;
constexpr size_t kMostPathsShown = 24;

using PathVisitor =
    std::function<void(const std::string& path, const nlohmann::json&)>;

// Visits each value with a path that holds for a list of any length: the last
// item is `last_item`, and the others are "*".
void VisitPaths(const nlohmann::json& value, const std::string& path,
                const char* last_item, const PathVisitor& visit) {
  if (path.size() > kLongestPath) return;
  visit(path, value);
  if (!value.is_structured()) return;
  for (auto item = value.begin(); item != value.end(); ++item) {
    std::string inner = path.empty() ? "" : path + ".";
    inner += value.is_object()         ? item.key()
             : &*item == &value.back() ? last_item
                                       : "*";
    VisitPaths(*item, inner, last_item, visit);
  }
}

// The names of the calls that `value`, at `path`, seems to hold.
std::vector<std::string> NamesOfLikelyCalls(const std::string& path,
                                            const nlohmann::json& value,
                                            const std::string& wanted,
                                            bool names_tool) {
  static const LazyRE2 kListOfCalls = {
      R"((?i)calls|\w*(?:tool|function)\w*(?:call|used|invo)\w*|used_?tools)"};
  const std::string key(Split(path, '.').back());
  const auto has = [&value](std::string_view keys) {
    return std::ranges::any_of(Split(keys, ' '), [&](std::string_view name) {
      return FindPath(value, name) != nullptr;
    });
  };
  // A tool's declaration has `parameters`, and so is no call.
  const bool is_call =
      has("name tool tool_name toolName function") &&
      (names_tool || has("arguments args input tool_input toolInput "
                         "function.arguments"));
  if (!is_call && !(value.is_array() && (key == wanted || key == wanted + "s" ||
                                         RE2::FullMatch(key, *kListOfCalls)))) {
    return {};
  }
  nlohmann::json copy = value;
  Reply found;
  ReadToolCalls(copy, found);
  std::vector<std::string> names;
  for (const ToolCall& call : found.tool_calls) names.push_back(call.name);
  return names;
}

}  // namespace

std::string SuggestResponsePath(const WireReply& wire) {
  std::map<std::string, size_t> scores;
  for (const Event& event : wire.events) {
    VisitPaths(event.data, "", "-1", [&](const auto& path, const auto& value) {
      const std::string_view text = StringAt(value, "");
      if (path.find('*') != std::string::npos || text == wire.prompt) return;
      // An id is long too, but has no spaces.
      scores[path] += static_cast<size_t>(std::ranges::count_if(
          text, [](char c) { return c == ' ' || (c & 0x80) != 0; }));
    });
  }
  const auto best = std::ranges::max_element(
      scores, {}, [](const auto& entry) { return entry.second; });
  return best == scores.end() || best->second == 0 ? "" : best->first;
}

void FailForWantOfAnswer(const std::string& path, WireReply& wire) {
  std::set<std::string> shape;
  for (const Event& event : wire.events) {
    VisitPaths(event.data, "", "*", [&](const auto& at, const auto& value) {
      if (value.is_structured() || shape.size() == kMostPathsShown) return;
      shape.insert(at + " (" + value.type_name() + ")");
    });
  }
  const std::string suggestion = SuggestResponsePath(wire);
  wire.Fail((path.empty()
                 ? "the reply is in no format that is known"
                 : "the reply has no answer at response_path \"" + path + '"') +
                (suggestion.empty() || suggestion == path
                     ? "; response_path must name the answer's text"
                     : "; try `response_path: " + suggestion + "`"),
            shape.empty() ? "" : "it has " + Join(shape, ", "));
}

void FailIfCallsWereMissed(const std::string& path, bool anywhere,
                           WireReply& wire) {
  std::set<std::string> seen = {""};
  for (const ToolCall& call : wire.reply.tool_calls) seen.insert(call.name);
  const std::string wanted(Split(path, '.').back());
  for (const Event& event : wire.events) {
    VisitPaths(event.data, "", "*", [&](std::string at, const auto& value) {
      if (!wire.reply.error.empty() ||
          (!anywhere && !at.ends_with("." + wanted)))
        return;
      for (const std::string& name :
           NamesOfLikelyCalls(at, value, wanted,
                              event.name.find("tool") != std::string::npos &&
                                  (at.empty() || at == "data"))) {
        if (seen.contains(name)) continue;
        if (at.ends_with(".*")) at.resize(at.size() - 2);
        wire.Fail("the reply has calls that tool_calls_path \"" + path +
                  "\" misses; try `tool_calls_path: \"" +
                  (at.empty() ? "." : at) + "\"`");
      }
    });
  }
}

}  // namespace vectorguard
