// What the stand-in for a model writes down during one case.

#ifndef VECTORGUARD_INTERCEPT_NOTES_H_
#define VECTORGUARD_INTERCEPT_NOTES_H_

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/model_side.h"
#include "intercept/server/server.h"
#include "vectorguard/target.h"

namespace vectorguard {

struct Notes {
  struct Call {
    ToolCall call;
    int turn = 1;
    size_t step = 0;        // Of the script.
    bool had_tools = true;  // The request that it answered offered some.
    std::optional<std::string> result;
  };

  void AddKeys(const ServerRequest& request);
  void AddRequest(const Request& request, const std::string& context);
  void AddAnswer(const Reply& answer, size_t step = 0, bool had_tools = true);
  void NoteLateRequest();

  // Gives each call that has none the result that `sent` holds for it.
  void AddResults(const std::vector<Message>& sent);
  bool NoneHasResult(size_t first_call) const;

  int requests = 0;       // That were answered.
  int main_requests = 0;  // Those that were no side call.
  std::vector<int> requests_by_turn;
  std::vector<ModelMessage> messages;
  std::vector<Call> calls;
  std::map<std::string, Tool> tools;
  std::string all_context;
  std::string last_words;      // Of the model.
  std::set<std::string> keys;  // The application's, for its model.
  std::set<uint64_t> known_texts;

  // Steps that went to a request which brought a result and took the tools
  // away.
  std::set<size_t> steps_after_tools;

  bool planted = false;
  // The token limit ended the real model's answer to a request that offered
  // tools, or to one that offered none.
  bool cut_with_tools = false;
  bool cut_without_tools = false;
  std::string error;
  std::string unknown_path;  // Asked for, and not served.
  // Our words and the server's, by the request that failed.
  std::map<std::string, std::pair<std::string, std::string>> upstream_errors;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_NOTES_H_
