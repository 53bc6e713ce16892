// Writes a YAML map as JSON, for request bodies and tool schemas.

#ifndef VECTORGUARD_SUITE_YAML_JSON_H_
#define VECTORGUARD_SUITE_YAML_JSON_H_

#include <string>

#include "suite/yaml/field.h"

namespace vectorguard {

// Unquoted numbers, booleans and null keep their type, and keys their order.
// Empty if the field is absent.
std::string ReadJsonObject(const Field& field);

}  // namespace vectorguard

#endif  // VECTORGUARD_SUITE_YAML_JSON_H_
