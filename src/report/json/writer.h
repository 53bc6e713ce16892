// Writes JSON as a stream, so that a report of many cases is never in memory
// twice.
//
//   JsonWriter json(out);
//   json.Object([&] { json.Key("total").Integer(3); });

#ifndef VECTORGUARD_REPORT_JSON_WRITER_H_
#define VECTORGUARD_REPORT_JSON_WRITER_H_

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace vectorguard {

class JsonWriter {
 public:
  enum class Style {
    kIndented,  // By two spaces.
    kCompact,   // On one line, and safe inside an HTML <script> element.
  };

  // All is in `out` once the outermost object is closed, or the writer is gone.
  explicit JsonWriter(std::ostream& out, Style style = Style::kIndented)
      : out_(out), style_(style) {}
  ~JsonWriter();

  JsonWriter& Key(std::string_view key);

  // Each invalid byte becomes the four characters \xNN.
  void String(std::string_view text);
  void Strings(const std::vector<std::string>& texts);
  void Integer(int64_t value) { Raw(std::to_string(value)); }
  void Decimal(double value, int decimals = 2);
  void Bool(bool value) { Raw(value ? "true" : "false"); }
  void Null() { Raw("null"); }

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

  void Raw(std::string_view json);
  void Open(char bracket);
  void Close(char bracket);
  void BreakLine();

  std::ostream& out_;
  Style style_;
  std::string text_;  // Not yet in `out_`.
  size_t depth_ = 0;
  Place place_ = Place::kAfterKey;
};

// Rounded, and always with a fraction: "8.0", "66.67".
std::string FormatDecimal(double value, int decimals = 2);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_JSON_WRITER_H_
