# Writes OUTPUT, a C++ file whose FUNCTION returns the names and bytes of FILES.
set(arrays "")
set(entries "")
set(count 0)
foreach(file IN LISTS FILES)
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  get_filename_component(name "${file}" NAME)
  string(APPEND arrays "  static constexpr char kFile${count}[] = {${bytes}0};\n")
  string(APPEND entries
         "      {\"${name}\", {kFile${count}, sizeof kFile${count} - 1}},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include <array>
#include <span>

#include \"core/embedded_file.h\"

namespace vectorguard {

std::span<const EmbeddedFile> ${FUNCTION}() {
${arrays}  static constexpr std::array<EmbeddedFile, ${count}> kFiles = {{
${entries}  }};
  return kFiles;
}

}  // namespace vectorguard
")
