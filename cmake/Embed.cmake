# Writes OUTPUT, a C++ file whose FUNCTION returns the names and bytes of FILES.
#
# A string literal compiles much faster than an array of numbers, but MSVC
# limits its length. So each file is written in pieces, joined on first use.
set(digits_in_piece 8000)
set(texts "")
set(entries "")
set(count 0)
foreach(file IN LISTS FILES)
  file(READ "${file}" hex HEX)
  string(LENGTH "${hex}" digits)
  string(APPEND texts "      join({\n")
  foreach(start RANGE 0 ${digits} ${digits_in_piece})
    string(SUBSTRING "${hex}" ${start} ${digits_in_piece} piece)
    string(REGEX REPLACE "(..)" "\\\\x\\1" piece "${piece}")
    string(APPEND texts "          \"${piece}\"sv,\n")
  endforeach()
  string(APPEND texts "      }),\n")
  get_filename_component(name "${file}" NAME)
  string(APPEND entries "      {\"${name}\", kTexts[${count}]},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include \"core/embedded_file.h\"

namespace vectorguard {

std::span<const EmbeddedFile> ${FUNCTION}() {
  using namespace std::string_view_literals;
  const auto join = [](std::initializer_list<std::string_view> pieces) {
    std::string text;
    for (const std::string_view piece : pieces) text += piece;
    return text;
  };
  static const std::string* const kTexts = new std::string[${count}]{
${texts}  };
  static const EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}

}  // namespace vectorguard
")
