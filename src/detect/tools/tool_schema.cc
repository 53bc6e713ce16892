#include "detect/tools/tool_schema.h"

#include <algorithm>
#include <vector>

#include <nlohmann/json.hpp>

#include "text/strings.h"

namespace vectorguard {
namespace {

// The schemas that may describe one value.
using Schemas = std::vector<const nlohmann::json*>;

const nlohmann::json* SchemaMember(const nlohmann::json* object,
                                   const std::string& key) {
  if (object == nullptr) return nullptr;
  const auto found = object->find(key);
  return found == object->end() ? nullptr : &*found;
}

// Adds a schema, or each of a list, unless it is there already.
void AddSchemas(const nlohmann::json* source, Schemas& schemas) {
  if (source == nullptr) return;
  const auto add = [&](const nlohmann::json& schema) {
    if (std::ranges::find(schemas, &schema) == schemas.end()) {
      schemas.push_back(&schema);
    }
  };
  if (source->is_array()) {
    std::for_each(source->begin(), source->end(), add);
  } else {
    add(*source);
  }
}

const nlohmann::json* FollowReference(const nlohmann::json& root,
                                      const nlohmann::json* reference) {
  if (reference == nullptr || !reference->is_string()) return nullptr;
  const nlohmann::json* at = nullptr;
  for (const std::string_view step :
       Split(reference->get_ref<const std::string&>(), '/')) {
    at = step == "#" ? &root : SchemaMember(at, std::string(step));
  }
  return at;
}

void AddAlternatives(const nlohmann::json& root, Schemas& schemas) {
  for (size_t i = 0; i < schemas.size(); ++i) {
    for (const char* key : {"allOf", "anyOf", "oneOf"}) {
      AddSchemas(SchemaMember(schemas[i], key), schemas);
    }
    AddSchemas(FollowReference(root, SchemaMember(schemas[i], "$ref")),
               schemas);
  }
}

// Adds the schemas of the field `key`. Returns whether `schema` lists fields.
bool AddFieldSchemas(const nlohmann::json* schema, const std::string& key,
                     Schemas& schemas) {
  const nlohmann::json* fields = SchemaMember(schema, "properties");
  const nlohmann::json* others = SchemaMember(schema, "additionalProperties");
  if (const nlohmann::json* field = SchemaMember(fields, key)) {
    AddSchemas(field, schemas);
  } else if (others != nullptr && *others != false) {
    AddSchemas(others, schemas);
  }
  return fields != nullptr || others != nullptr;
}

}  // namespace

ToolSchema::ToolSchema(std::string_view json)
    : root_(std::make_shared<nlohmann::json>(
          nlohmann::json::parse(json, nullptr, /*allow_exceptions=*/false))) {}

const ArgumentNode* ToolSchema::FindUndeclared(
    std::span<const ArgumentNode> arguments) const {
  std::vector<Schemas> schemas(arguments.size());
  schemas[0] = {root_.get()};
  AddAlternatives(*root_, schemas[0]);
  for (size_t i = 1; i < arguments.size(); ++i) {
    const ArgumentNode& node = arguments[i];
    bool listed = node.parent == 0;
    for (const nlohmann::json* parent : schemas[node.parent]) {
      if (!node.key) {
        AddSchemas(SchemaMember(parent, "items"), schemas[i]);
        AddSchemas(SchemaMember(parent, "prefixItems"), schemas[i]);
        continue;
      }
      listed |= AddFieldSchemas(parent, *node.key, schemas[i]);
      // An object where text or a number belongs is no free-form object.
      const nlohmann::json* type = SchemaMember(parent, "type");
      listed |= type != nullptr && type->is_string() && *type != "object" &&
                schemas[node.parent].size() == 1;
    }
    if (listed && schemas[i].empty()) return &node;
    AddAlternatives(*root_, schemas[i]);
  }
  return nullptr;
}

}  // namespace vectorguard
