#include "report/json/fields.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "text/escape.h"

namespace vectorguard {
namespace {

// Says what is wrong with one key.
class FieldError : public std::runtime_error {
 public:
  FieldError(const char* key, const char* what)
      : std::runtime_error(std::string("\"") + key + "\" " + what) {}
};

std::string TextFromJson(const nlohmann::json& json) {
  if (!json.is_array()) return json.get<std::string>();
  std::string text;
  for (const nlohmann::json& piece : json) {
    text += piece.is_string()
                ? piece.get<std::string>()
                : std::string(1, static_cast<char>(piece.get<uint8_t>()));
  }
  return text;
}

// The library would cast any number to an integer of any width.
double WholeNumberFromJson(const nlohmann::json& json, double largest) {
  const auto number = json.get<double>();
  if (std::trunc(number) != number || std::abs(number) > largest)
    throw std::out_of_range("number");
  return number;
}

}  // namespace

void JsonFields::Field(const char* key, std::string& value, Presence presence) {
  Scalar(
      key, presence, !value.empty(), [&] { WriteText(value); },
      [&](const nlohmann::json& json) { value = TextFromJson(json); });
}

void JsonFields::Field(const char* key, std::vector<std::string>& value,
                       Presence presence) {
  Scalar(
      key, presence, !value.empty(),
      [&] {
        writer_->Array([&] {
          for (const std::string& text : value) WriteText(text);
        });
      },
      [&](const nlohmann::json& json) {
        for (const auto& text : json.get_ref<const nlohmann::json::array_t&>())
          value.push_back(TextFromJson(text));
      });
}

void JsonFields::Field(const char* key, bool& value, Presence presence) {
  Scalar(
      key, presence, value, [&] { writer_->Bool(value); },
      [&](const nlohmann::json& json) { json.get_to(value); });
}

void JsonFields::Field(const char* key, int& value, Presence presence) {
  Scalar(
      key, presence, value != 0, [&] { writer_->Integer(value); },
      [&](const nlohmann::json& json) {
        value = static_cast<int>(WholeNumberFromJson(json, INT_MAX));
      });
}

void JsonFields::Field(const char* key, int64_t& value, Presence presence) {
  Scalar(
      key, presence, value != 0, [&] { writer_->Integer(value); },
      [&](const nlohmann::json& json) {
        value = static_cast<int64_t>(WholeNumberFromJson(json, 1e12));
      });
}

void JsonFields::Field(const char* key, double& value, Presence presence) {
  Scalar(
      key, presence, value != 0, [&] { writer_->Decimal(value); },
      [&](const nlohmann::json& json) { json.get_to(value); });
}

bool JsonFields::Has(const char* key) const { return object_->contains(key); }

void JsonFields::Scalar(
    const char* key, Presence presence, bool is_set,
    const std::function<void()>& write,
    const std::function<void(const nlohmann::json&)>& read) {
  if (writer_ != nullptr) {
    if (presence == kIfSet && !is_set) return;
    writer_->Key(key);
    return write();
  }
  const auto found = object_->find(key);
  if (presence != kRequired && (found == object_->end() || found->is_null()))
    return;
  try {
    read(object_->at(key));
  } catch (const FieldError&) {
    throw;  // It names a key further in.
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception&) {
    throw FieldError(key, "is missing or has the wrong type");
  }
}

size_t JsonFields::ChoiceIndex(const char* key, size_t index,
                               std::span<const std::string_view> names,
                               Presence presence) {
  std::string name(names[index]);
  Field(key, name, presence);
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw FieldError(key, "has an unknown value");
  return static_cast<size_t>(found - names.begin());
}

void JsonFields::Nested(const char* key,
                        const std::function<void(JsonFields&)>& fields) {
  Scalar(
      key, kRequired, true, [&] { writer_->Object([&] { fields(*this); }); },
      [&](const nlohmann::json& json) {
        JsonFields inner(json);
        fields(inner);
      });
}

void JsonFields::Items(const char* key, size_t count, Presence presence,
                       const std::function<void(JsonFields&, size_t)>& fields) {
  const auto write = [&] {
    for (size_t i = 0; i < count; ++i)
      writer_->Object([&] { fields(*this, i); });
  };
  Scalar(
      key, presence, count > 0, [&] { writer_->Array(write); },
      [&](const nlohmann::json& json) {
        if (!json.is_array()) throw FieldError(key, "is not a list");
        for (const nlohmann::json& item : json) {
          JsonFields inner(item);
          fields(inner, 0);
        }
      });
}

void JsonFields::WriteText(std::string_view text) {
  size_t at = exact_ ? FindInvalidUtf8(text) : std::string_view::npos;
  if (at == std::string_view::npos) return writer_->String(text);
  writer_->Array([&] {
    for (; at != std::string_view::npos; at = FindInvalidUtf8(text)) {
      if (at > 0) writer_->String(text.substr(0, at));
      writer_->Integer(static_cast<uint8_t>(text[at]));
      text.remove_prefix(at + 1);
    }
    writer_->String(text);
  });
}

bool IsWholeJson(std::string_view text) { return nlohmann::json::accept(text); }

void ReadObject(std::string_view text,
                const std::function<void(JsonFields&)>& fields) {
  const nlohmann::json root = nlohmann::json::parse(text);
  JsonFields json(root);
  fields(json);
}

std::string ExplainJsonError(const std::exception& error) {
  std::string_view text = error.what();
  if (text.starts_with("[json.")) text.remove_prefix(text.find("] ") + 2);
  return std::string(text.substr(0, text.find("; last read")));
}

}  // namespace vectorguard
