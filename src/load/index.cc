// An entry is "<version> <size> <checksum>\n" and then <size> bytes. In those,
// a number is digits and a space, and a text is its length and then its bytes.

#include "load/index.h"

#include <charconv>
#include <fstream>
#include <memory>
#include <string_view>

#include "core/files.h"
#include "load/limits.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr std::string_view kIndexVersion = "vectorguard-index-1";

template <typename Number>
void PackNumber(Number number, std::string& out) {
  out.append(std::to_string(static_cast<size_t>(number))).push_back(' ');
}

void PackText(std::string_view text, std::string& out) {
  PackNumber(text.size(), out);
  out += text;
}

void PackNode(const YamlNode& node, std::string& out) {
  PackNumber(node.kind, out);
  PackNumber(node.line, out);
  PackNumber(node.column, out);
  PackText(node.text, out);
  PackNumber(node.children.size(), out);
  for (const YamlNodePtr& child : node.children) PackNode(*child, out);
}

template <typename Number>
Number UnpackNumber(std::string_view& in) {
  size_t number = 0;
  const char* end =
      std::from_chars(in.data(), in.data() + in.size(), number).ptr;
  in.remove_prefix(
      std::min(static_cast<size_t>(end - in.data()) + 1, in.size()));
  return static_cast<Number>(number);
}

std::string UnpackText(std::string_view& in) {
  const auto size = UnpackNumber<size_t>(in);
  std::string text(in.substr(0, size));
  in.remove_prefix(text.size());
  return text;
}

YamlNodePtr UnpackNode(std::string_view& in) {
  auto node = std::make_shared<YamlNode>();
  node->kind = UnpackNumber<YamlNode::Kind>(in);
  node->line = UnpackNumber<int>(in);
  node->column = UnpackNumber<int>(in);
  node->text = UnpackText(in);
  node->children.resize(UnpackNumber<size_t>(in));
  for (YamlNodePtr& child : node->children) child = UnpackNode(in);
  return node;
}

}  // namespace

uint64_t AppendIndexEntry(const IndexEntry& entry, std::string& index) {
  std::string body;
  PackText(entry.file, body);
  PackText(entry.suite, body);
  PackNumber(entry.order, body);
  PackNumber(entry.variant, body);
  PackNode(*entry.node, body);
  const uint64_t offset = index.size();
  index.append(kIndexVersion);
  index += " " + std::to_string(body.size()) + " " + Hex(StableHash(body)) +
           "\n" + body + "\n";
  return offset;
}

StatusOr<IndexEntry> ReadIndexEntry(const std::filesystem::path& path,
                                    uint64_t offset) {
  std::ifstream in(path, std::ios::binary);
  if (!in) return FileError(path, "read");
  in.seekg(static_cast<std::streamoff>(offset));
  std::string version;
  std::string checksum;
  size_t size = 0;
  in >> version >> size >> checksum;
  std::string body(in && size <= 2 * kMaxCaseBytes ? size : 0, '\0');
  in.ignore().read(body.data(), std::ssize(body));
  if (!in || version != kIndexVersion || checksum != Hex(StableHash(body))) {
    return Status::Error(
        path.string() +
        ": the index of cases is damaged or out of date; run ctest again");
  }
  std::string_view rest = body;
  IndexEntry entry;
  entry.file = UnpackText(rest);
  entry.suite = UnpackText(rest);
  entry.order = UnpackNumber<int>(rest);
  entry.variant = UnpackNumber<size_t>(rest);
  entry.node = UnpackNode(rest);
  return entry;
}

}  // namespace vectorguard
