// Lets one list of a struct's fields both write it as a JSON object and read it
// back, so that the two cannot disagree.
//
//   void CallFields(JsonFields& json, ToolCall& call) {
//     json.Field("name", call.name);
//   }

#ifndef VECTORGUARD_REPORT_JSON_FIELDS_H_
#define VECTORGUARD_REPORT_JSON_FIELDS_H_

#include <cstdint>
#include <exception>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "report/json/writer.h"

namespace vectorguard {

// Reading throws a std::exception that names what is missing or of a wrong
// type.
class JsonFields {
 public:
  enum Presence {
    kRequired,
    kOptional,  // Always written, but a file of an earlier release may lack it.
    kIfSet,     // Left out if it is empty, false or 0.
  };

  // Writes into the object that `writer` has open, and changes no field. With
  // `exact`, text that is not UTF-8 is kept byte for byte, as ["caf", 233].
  explicit JsonFields(JsonWriter& writer, bool exact = false)
      : writer_(&writer), exact_(exact) {}
  explicit JsonFields(const nlohmann::json& object) : object_(&object) {}

  void Field(const char* key, std::string& value,
             Presence presence = kRequired);
  void Field(const char* key, std::vector<std::string>& value,
             Presence presence = kRequired);
  void Field(const char* key, bool& value, Presence presence = kRequired);
  void Field(const char* key, int& value, Presence presence = kRequired);
  void Field(const char* key, int64_t& value, Presence presence = kRequired);
  void Field(const char* key, double& value, Presence presence = kRequired);

  // `names` is in the order of the enumeration.
  template <typename Enum>
  void Choice(const char* key, Enum& value,
              std::span<const std::string_view> names,
              Presence presence = kRequired) {
    const size_t index =
        ChoiceIndex(key, static_cast<size_t>(value), names, presence);
    if (writer_ == nullptr) value = static_cast<Enum>(index);
  }

  template <typename T>
  void Object(const char* key, T& value, void (*fields)(JsonFields&, T&)) {
    Nested(key, [&](JsonFields& json) { fields(json, value); });
  }

  template <typename T>
  void List(const char* key, std::vector<T>& items,
            void (*fields)(JsonFields&, T&), Presence presence = kRequired) {
    Items(key, items.size(), presence, [&](JsonFields& json, size_t i) {
      fields(json, writer_ == nullptr ? items.emplace_back() : items[i]);
    });
  }

  // When reading: whether the object has the key.
  bool Has(const char* key) const;

  // Null when reading. It takes the keys that follow from others.
  JsonWriter* writer() const { return writer_; }
  // Null when writing.
  const nlohmann::json* object() const { return object_; }

 private:
  void Scalar(const char* key, Presence presence, bool is_set,
              const std::function<void()>& write,
              const std::function<void(const nlohmann::json&)>& read);
  size_t ChoiceIndex(const char* key, size_t index,
                     std::span<const std::string_view> names,
                     Presence presence);
  void Nested(const char* key, const std::function<void(JsonFields&)>& fields);
  void Items(const char* key, size_t count, Presence presence,
             const std::function<void(JsonFields&, size_t)>& fields);
  void WriteText(std::string_view text);

  JsonWriter* writer_ = nullptr;
  const nlohmann::json* object_ = nullptr;
  bool exact_ = false;
};

// Writes `value` as one object.
template <typename T>
void WriteObject(JsonWriter& writer, const T& value,
                 void (*fields)(JsonFields&, T&), bool exact = false) {
  JsonFields json(writer, exact);
  writer.Object([&] { fields(json, const_cast<T&>(value)); });
}

bool IsWholeJson(std::string_view text);

// Parses `text` and reads its fields. Throws if it is not JSON.
void ReadObject(std::string_view text,
                const std::function<void(JsonFields&)>& fields);

// The error's message without the library's prefix or the file's own text.
std::string ExplainJsonError(const std::exception& error);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_JSON_FIELDS_H_
