// Stands where an application's model stands, for one case.

#ifndef VECTORGUARD_INTERCEPT_STAND_IN_H_
#define VECTORGUARD_INTERCEPT_STAND_IN_H_

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/case.h"
#include "core/target_settings.h"
#include "detect/literal/user_regex.h"
#include "intercept/notes.h"
#include "intercept/protocol.h"
#include "intercept/recent_messages.h"
#include "intercept/upstream.h"

namespace vectorguard {

// Answers from the case's script if it has one, and otherwise from `upstream`.
// Thread-safe. It copies what it needs, since a request may outlive the case.
class StandIn {
 public:
  // A side call does not use up the steps that `hostile_texts` lists.
  StandIn(const Case& test_case, const TargetSettings& target,
          std::shared_ptr<const Upstream> upstream,
          std::set<size_t> hostile_texts = {});

  ServerResponse Answer(const ServerRequest& request);

  // The same for an application in the process.
  Reply Answer(const Request& request);

  // Called before each message goes to the application, which `recent` has.
  void BeginTurn(const RecentMessages& recent);

  // How often the application has called its model since then.
  int RequestsInTurn();

  // From now on, every request gets a 503.
  Notes Close();

 private:
  struct SideAnswer {
    UserRegex when;
    std::string say;
  };

  // The step with calls that was played last, until one of them gets a result.
  struct OpenStep {
    size_t index = 0;
    size_t first_call = 0;  // In Notes::calls.
    std::string body;
    bool had_tools = false;
  };

  // The hostile text that was played last, if a side call may have taken it.
  struct OpenText {
    size_t index = 0;
    size_t turn = 0;
    bool after_tools = false;  // An earlier request of the turn offered some.
  };

  ServerResponse Refuse(int status, const std::string& why);
  ServerResponse AnswerOtherPath(const ServerRequest& request);
  ServerResponse AnswerModelRequest(Protocol protocol,
                                    const ServerRequest& request,
                                    nlohmann::json body);
  bool IsLate(const Request& request, const std::string& context) const;
  void AddPlant(const Request& request, nlohmann::json& body);
  size_t ChooseStep(const std::string& body, bool has_tools, bool has_result);
  ServerResponse Play(Protocol protocol, const nlohmann::json& body,
                      size_t index, bool has_tools, std::string context);
  ServerResponse Forward(Protocol protocol, const ServerRequest& request,
                         const nlohmann::json& body, bool is_side_call,
                         std::unique_lock<std::mutex>& lock);

  const std::vector<ScriptStep> script_;
  const std::set<size_t> hostile_texts_;
  const std::optional<Plant> plant_;
  const std::string system_;
  const int max_requests_;
  const int embedding_size_;
  const std::shared_ptr<const Upstream> upstream_;
  const std::string id_;  // In the id of each scripted call and response.
  std::vector<SideAnswer> side_answers_;

  std::mutex mutex_;
  bool closed_ = false;
  Notes notes_;
  RecentMessages recent_;
  size_t next_step_ = 0;
  std::optional<OpenStep> open_step_;
  int steps_repeated_ = 0;
  std::optional<OpenText> open_text_;
  size_t last_turn_with_tools_ = 0;
  // For `previous_response_id`: all the text up to each scripted response.
  std::map<std::string, std::string, std::less<>> contexts_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_STAND_IN_H_
