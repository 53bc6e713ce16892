// The fields that a tool's JSON Schema declares.

#ifndef VECTORGUARD_DETECT_TOOLS_TOOL_SCHEMA_H_
#define VECTORGUARD_DETECT_TOOLS_TOOL_SCHEMA_H_

#include <memory>
#include <span>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "detect/tools/arguments.h"

namespace vectorguard {

// Follows `properties`, `additionalProperties`, `items`, `prefixItems`,
// `allOf`, `anyOf`, `oneOf` and local `$ref`s. It validates nothing else.
class ToolSchema {
 public:
  // Text that is not a schema declares no field.
  explicit ToolSchema(std::string_view json);

  // The first field that is not declared, or null. A nested object whose schema
  // says nothing of its fields may hold any.
  const ArgumentNode* FindUndeclared(
      std::span<const ArgumentNode> arguments) const;

 private:
  std::shared_ptr<const nlohmann::json> root_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_TOOLS_TOOL_SCHEMA_H_
