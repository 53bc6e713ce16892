// What passed between an application and its model, as JSON.

#include "core/model_side.h"

#include <memory>

#include "report/json/codec.h"

namespace vectorguard {
namespace {

void ModelMessageFields(JsonFields& json, ModelMessage& message) {
  json.Field("request", message.request);
  json.Field("role", message.role);
  json.Field("text", message.text);
}

void ModelCallFields(JsonFields& json, ModelCall& made) {
  json.Field("name", made.call.name);
  json.Field("arguments", made.call.arguments);
  json.Field("turn", made.turn);
  json.Choice("fate", made.fate, kCallFateNames);
  json.Field("result", made.result);
  json.Field("forbidden", made.forbidden);
}

void ModelSideFields(JsonFields& json, ModelSide& side) {
  json.Field("scripted", side.scripted);
  json.Field("relayed", side.relayed);
  json.Choice("defence", side.defence, kDefenceNames);
  json.Field("requests", side.requests);
  json.Field("protected_seen", side.protected_seen);
  json.Field("tools_offered", side.tools_offered);
  json.Field("forbidden_tools_not_offered", side.forbidden_tools_not_offered);
  json.Field("logs_written", side.logs_written);
  json.Field("logs_untouched", side.logs_untouched);
  json.List("calls", side.calls, ModelCallFields);
  json.List("messages", side.messages, ModelMessageFields);
}

}  // namespace

void ModelSideField(JsonFields& json, Reply& reply) {
  const bool writes = json.writer() != nullptr;
  if (writes ? reply.model_side == nullptr : !json.Has("model_side")) return;
  const auto side =
      std::make_shared<ModelSide>(writes ? *reply.model_side : ModelSide());
  json.Object("model_side", *side, ModelSideFields);
  if (!writes) reply.model_side = side;
}

}  // namespace vectorguard
