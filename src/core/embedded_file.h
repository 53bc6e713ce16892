// A file that vectorguard_embed() compiled into the library.

#ifndef VECTORGUARD_CORE_EMBEDDED_FILE_H_
#define VECTORGUARD_CORE_EMBEDDED_FILE_H_

#include <string_view>

namespace vectorguard {

struct EmbeddedFile {
  std::string_view name;  // Without its folder: "llm01.yaml".
  std::string_view content;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_EMBEDDED_FILE_H_
