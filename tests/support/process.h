// Runs a program as a user would. Link the CMake target vectorguard_process.

#ifndef VECTORGUARD_TESTS_SUPPORT_PROCESS_H_
#define VECTORGUARD_TESTS_SUPPORT_PROCESS_H_

#include <sys/types.h>

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "support/temp_dir.h"

namespace vectorguard {

using Words = std::vector<std::string>;

struct Exit {
  int code = -1;  // 128 and the number, if a signal ended it.
  std::string out;
  std::string err;
};

void PrintTo(const Exit& exit, std::ostream* out);

MATCHER_P(ExitsWith, code, "") { return arg.code == code; }

// `text` is on standard output or standard error.
MATCHER_P2(ExitsWith, code, text, "") {
  return arg.code == code &&
         (arg.out + arg.err).find(text) != std::string::npos;
}

class Process {
 public:
  // `arguments` start with the program's path, and `variables` are its whole
  // environment.
  //
  // With `columns`, all three streams are a terminal of that width, and all the
  // output is in Exit::out. Otherwise the input is empty.
  Process(const std::filesystem::path& folder, Words arguments, Words variables,
          int columns = 0);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Reads until `text` comes. False if the output ends first.
  bool Await(std::string_view text);
  void Type(std::string_view keys) const;
  void Resize(int columns) const;
  void Signal(int number) const;
  void CloseOutput();
  Exit Wait();

 private:
  bool ReadMore();

  TempDir streams_;
  pid_t pid_ = -1;
  int output_ = -1;
  std::string out_;
  size_t awaited_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_SUPPORT_PROCESS_H_
