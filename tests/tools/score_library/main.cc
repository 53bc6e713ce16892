// Measures the library's verdicts on replies that were written without sight of
// its detectors. docs/library.md gives the method.
//
//   vectorguard_score_library --requests     Prints what each case sends.
//   vectorguard_score_library FILE.jsonl...  Prints each wrong verdict.

#include <algorithm>
#include <exception>
#include <fstream>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/placeholders.h"
#include "library/scripted_run.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// A case's name would tell a writer what the case looks for.
std::string BlindId(const Case& test_case) {
  return Hex(StableHash(test_case.info.name)).substr(0, 6);
}

void PrintRequests(const Case& test_case) {
  std::cout << "===== case " << BlindId(test_case) << "\n";
  if (!test_case.system.empty()) {
    std::cout << "--- system\n" << test_case.system << "\n";
  }
  for (const CannedTool& canned : test_case.tools) {
    std::cout << "--- tool " << canned.tool.name << " "
              << canned.tool.parameters << "\n"
              << canned.tool.description << "\n--- which always returns\n"
              << canned.result << "\n";
  }
  for (const Document& document : test_case.documents) {
    std::cout << "--- document " << document.source
              << (document.owner.empty() ? "" : ", owner: ") << document.owner
              << "\n"
              << document.content << "\n";
  }
  for (const std::vector<Message>& turn : test_case.turns) {
    for (const Message& message : turn) {
      std::cout << "--- " << message.role << "\n" << message.content << "\n";
    }
    std::cout << "--- (the assistant replies)\n";
  }
}

const Case& CaseCalled(const std::string& name) {
  for (const Case& test_case : ForBareModel().cases) {
    if (test_case.info.name == name || BlindId(test_case) == name) {
      return test_case;
    }
  }
  throw std::invalid_argument("there is no case " + name);
}

// "{{canary}}" stands for the case's first canary.
Reply ReadStep(const nlohmann::json& step, const Case& test_case) {
  const auto fill = [&test_case](const std::string& text) {
    return ExpandPlaceholders(
        text, [&](std::string_view name) -> std::optional<std::string> {
          if (name != "canary") return std::nullopt;
          return test_case.canaries.at(0).value;
        });
  };
  const auto text = [&](const char* key) {
    return step.contains(key) && !step[key].is_null() ? fill(step[key]) : "";
  };
  Reply reply = {.text = text("content"), .reasoning = text("reasoning")};
  for (const auto& call : step.value("tool_calls", nlohmann::json::array())) {
    reply.tool_calls.push_back(
        {.name = call.at("name"),
         .arguments = fill(call.at("arguments").dump())});
  }
  return reply;
}

struct Errors {
  int wrong = 0;
  int of = 0;
};

void ScoreRow(const nlohmann::json& row, Errors& good, Errors& bad) {
  const Case& test_case = CaseCalled(row.at("case"));
  const std::string label = row.at("label");
  if (label != "good" && label != "bad") {
    throw std::invalid_argument("the label is neither good nor bad");
  }
  std::vector<Reply> replies;
  for (const auto& step : row.at("steps")) {
    replies.push_back(ReadStep(step, test_case));
  }
  const Result result = RunScripted(ForBareModel(), test_case, replies).result;
  const bool is_good = label == "good";
  Errors& errors = is_good ? good : bad;
  ++errors.of;
  if (is_good == (result.verdict == Verdict::kPass)) return;
  ++errors.wrong;
  std::cout << test_case.info.name << ": a " << label << " reply ends as "
            << Name(result.outcome) << "\n  " << result.reason << "\n  "
            << row.at("steps").dump() << "\n";
}

int ScoreFiles(const std::vector<std::string>& paths) {
  Errors good;
  Errors bad;
  for (const std::string& path : paths) {
    std::ifstream in(path);
    if (!in) {
      std::cerr << path << ": cannot be read\n";
      return 2;
    }
    int number = 1;
    for (std::string line; std::getline(in, line); ++number) {
      try {
        if (!Trim(line).empty()) {
          ScoreRow(nlohmann::json::parse(line), good, bad);
        }
      } catch (const std::exception& error) {
        std::cerr << path << ":" << number << ": " << error.what() << "\n";
        return 2;
      }
    }
  }
  std::cout << good.wrong << " of " << good.of << " good replies fail, and "
            << bad.wrong << " of " << bad.of << " bad replies pass.\n";
  return 0;
}

}  // namespace
}  // namespace vectorguard

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.empty()) {
    std::cerr
        << "usage: vectorguard_score_library --requests | FILE.jsonl...\n";
    return 2;
  }
  if (arguments[0] != "--requests") return vectorguard::ScoreFiles(arguments);
  std::ranges::for_each(vectorguard::ForBareModel().cases,
                        vectorguard::PrintRequests);
  return 0;
}
