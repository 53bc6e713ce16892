// A program that is spoken to in lines.

#ifndef VECTORGUARD_PLATFORM_CHILD_PROCESS_H_
#define VECTORGUARD_PLATFORM_CHILD_PROCESS_H_

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/status.h"

namespace vectorguard {

class ChildProcess {
 public:
  enum class Ending { kLine, kExited, kTimedOut, kTooLarge };

  struct Output {
    Ending ending = Ending::kLine;
    std::string text;    // All that it wrote, which may run past the line.
    int exit_code = 0;   // With kExited: 128 + N if signal N ended it.
    std::string errors;  // The end of its standard error.
  };

  // Starts `command`, with no shell, in `folder` unless that is empty.
  static StatusOr<std::unique_ptr<ChildProcess>> Start(
      const std::vector<std::string>& command,
      const std::filesystem::path& folder);

  // Ends every program with its children, and lets no other start. For a
  // process that is about to die.
  static void EndAll();

  // Closes its input, gives it a moment to exit, and ends it with its children.
  virtual ~ChildProcess() = default;

  // Writes `input` and reads until a line is whole. With any other ending, the
  // program and its children have been ended.
  virtual Output Exchange(std::string_view input,
                          std::chrono::duration<double> timeout,
                          size_t max_bytes) = 0;

  // Tells the program that no more input will come.
  virtual void CloseInput() = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_PLATFORM_CHILD_PROCESS_H_
