// Carries the requests of one conversation to a program, as lines.

#ifndef VECTORGUARD_TARGET_ADAPTERS_COMMAND_TRANSPORT_H_
#define VECTORGUARD_TARGET_ADAPTERS_COMMAND_TRANSPORT_H_

#include <memory>

#include "core/target_settings.h"
#include "platform/child_process.h"
#include "target/formats/wire_reply.h"
#include "target/http/transport.h"

namespace vectorguard {

// Starts `settings.command` at the first Send(), and ends it when destroyed. It
// sends only a request's body, and gives a reply the status 200. For one
// thread. `settings` must outlive it.
class CommandTransport : public Transport {
 public:
  explicit CommandTransport(const TargetSettings& settings)
      : settings_(settings) {}

  HttpResponse Send(const HttpRequest& request) override;

  // Ends the conversation, and fails its `last` reply if the program's ending
  // shows that the line was no answer.
  void Finish(WireReply& last);

 private:
  const TargetSettings& settings_;
  std::unique_ptr<ChildProcess> process_;
  bool replied_in_json_ = false;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_ADAPTERS_COMMAND_TRANSPORT_H_
