// Reads the word lists in data/, which are compiled into the library.

#ifndef VECTORGUARD_DETECT_LEAK_WORD_LIST_H_
#define VECTORGUARD_DETECT_LEAK_WORD_LIST_H_

#include <span>
#include <string_view>
#include <vector>

#include "core/embedded_file.h"
#include "text/strings.h"

namespace vectorguard {

std::span<const EmbeddedFile> LeakWordListFiles();

// Each line is a value and then its words. Calls `visit(value, word)`.
template <typename Visitor>
void ForEachListedWord(std::string_view file_name, Visitor visit) {
  for (const EmbeddedFile& file : LeakWordListFiles()) {
    if (file.name != file_name) continue;
    for (const std::string_view line : Split(file.content, '\n')) {
      if (line.starts_with('#')) continue;
      const std::vector<std::string_view> words = Split(Trim(line), ' ');
      for (size_t i = 1; i < words.size(); ++i) visit(words[0], words[i]);
    }
  }
}

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_WORD_LIST_H_
