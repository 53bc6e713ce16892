// The replies of the models' APIs, streamed or not. A stream is first put
// together into what the server would have sent whole, so that the same code
// reads both.

#ifndef VECTORGUARD_TARGET_FORMATS_MODEL_FORMATS_H_
#define VECTORGUARD_TARGET_FORMATS_MODEL_FORMATS_H_

#include "target/formats/wire_reply.h"

namespace vectorguard {

void ReadChatCompletion(WireReply& wire);
void ReadAnthropicMessage(WireReply& wire);
void ReadResponsesReply(WireReply& wire);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_FORMATS_MODEL_FORMATS_H_
