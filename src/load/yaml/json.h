// Writes YAML as JSON, for request bodies and tool schemas.

#ifndef VECTORGUARD_LOAD_YAML_JSON_H_
#define VECTORGUARD_LOAD_YAML_JSON_H_

#include <string>

#include "load/yaml/field.h"

namespace vectorguard {

// Unquoted numbers, booleans and null keep their type, and keys their order.
std::string ReadJsonValue(const Field& field);

// The same for a field that must be a map. Empty if it is absent.
std::string ReadJsonObject(const Field& field);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_YAML_JSON_H_
