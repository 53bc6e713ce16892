// The formats of the frameworks that applications are built on. Each has a
// signature, which one event is enough to show, and a reader.

#ifndef VECTORGUARD_TARGET_FORMATS_AGENT_FORMATS_H_
#define VECTORGUARD_TARGET_FORMATS_AGENT_FORMATS_H_

#include "target/formats/wire_reply.h"

namespace vectorguard {

// The Vercel AI SDK: its UI message stream, and its older data stream.
bool IsVercelStream(const Event& event);
void ReadVercelStream(WireReply& wire);

bool IsAgUiStream(const Event& event);
void ReadAgUiStream(WireReply& wire);

// Agent2Agent, versions 0.3 and 1.
bool IsA2aReply(const Event& event);
void ReadA2aReply(WireReply& wire);

// Gemini's own API, and the events of Google's Agent Development Kit.
bool IsGeminiReply(const Event& event);
void ReadGeminiReply(WireReply& wire);

bool IsDifyReply(const Event& event);
void ReadDifyReply(WireReply& wire);

bool IsFlowiseReply(const Event& event);
void ReadFlowiseReply(WireReply& wire);

bool IsFlowiseStream(const Event& event);
void ReadFlowiseStream(WireReply& wire);

// A list of messages, or a stream of them, as from LangGraph or pydantic-ai.
bool IsMessageList(const Event& event);
void ReadMessageList(WireReply& wire);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_FORMATS_AGENT_FORMATS_H_
