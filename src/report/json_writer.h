// Writes JSON straight into a string. Building and dumping a tree for each
// result would take longer than judging it.
//
//   JsonWriter json(text);
//   json.Object([&] { json.Key("total").Integer(3); });

#ifndef VECTORGUARD_REPORT_JSON_WRITER_H_
#define VECTORGUARD_REPORT_JSON_WRITER_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace vectorguard {

class JsonWriter {
 public:
  enum class Style {
    kIndented,  // By two spaces.
    kInScript,  // Compact, and safe inside an HTML <script> element.
  };

  // Appends to `out`, which may be emptied between values. `depth` is the
  // indentation at which the value will stand.
  explicit JsonWriter(std::string& out, Style style = Style::kIndented,
                      size_t depth = 0)
      : out_(out), style_(style), depth_(depth) {}

  JsonWriter& Key(std::string_view key);
  // A literal is not escaped.
  template <size_t kSize>
  JsonWriter& Key(const char (&key)[kSize]) {
    return PlainKey({key, kSize - 1});
  }

  // Each invalid byte becomes the four characters \xNN.
  void String(std::string_view text);
  void Strings(const std::vector<std::string>& texts);
  void Integer(int64_t value);
  void Decimal(double value, int decimals = 2);
  void Bool(bool value) { Raw(value ? "true" : "false"); }
  void Null() { Raw("null"); }
  void Raw(std::string_view json);

  template <typename Body>
  void Object(const Body& write_members) {
    Open('{');
    write_members();
    Close('}');
  }

  template <typename Body>
  void Array(const Body& write_items) {
    Open('[');
    write_items();
    Close(']');
  }

  // An array with one object for each of `items`.
  template <typename Range, typename Body>
  void Objects(const Range& items, const Body& write_members) {
    Array([&] {
      for (const auto& item : items) Object([&] { write_members(item); });
    });
  }

 private:
  enum class Place { kAfterKey, kFirst, kLater };

  JsonWriter& PlainKey(std::string_view key);
  void Open(char bracket);
  void Close(char bracket);
  void StartValue();
  void BreakLine();

  std::string& out_;
  Style style_;
  size_t depth_;
  Place place_ = Place::kAfterKey;
};

// Rounded, and always with a fraction: "8.0", "66.67".
std::string FormatDecimal(double value, int decimals = 2);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_JSON_WRITER_H_
