#include "platform/child_process.h"

#include <windows.h>

#include <algorithm>
#include <array>
#include <system_error>

namespace vectorguard {
namespace {

constexpr size_t kErrorBytesKept = 2000;
constexpr std::chrono::seconds kTimeToExit{1};
constexpr DWORD kPipeBytes = 65536;

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

struct Pipe {
  bool Open() {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (CreatePipe(&reading, &writing, nullptr, kPipeBytes) == 0) return false;
    reader.reset(reading);
    writer.reset(writing);
    return true;
  }

  // Takes what is there, without waiting. Returns whether there was any.
  bool ReadInto(std::string& text) const {
    DWORD size = 0;
    PeekNamedPipe(reader.get(), nullptr, 0, nullptr, &size, nullptr);
    if (size == 0) return false;
    std::string block(std::min(size, kPipeBytes), '\0');
    ::ReadFile(reader.get(), block.data(), static_cast<DWORD>(block.size()),
               &size, nullptr);
    text.append(block, 0, size);
    return size > 0;
  }

  OwnedHandle reader;
  OwnedHandle writer;
};

// The line that the program's C runtime splits into `words` again.
std::wstring CommandLine(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) line += ' ';
    if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos) {
      line += word;
      continue;
    }
    line += '"';
    size_t backslashes = 0;
    for (const char c : word) {
      if (c == '"') line.append(backslashes + 1, '\\');
      backslashes = c == '\\' ? backslashes + 1 : 0;
      line += c;
    }
    line.append(backslashes, '\\') += '"';
  }
  return std::filesystem::path(line).wstring();
}

// The program and its children are in a job, which ends them when its handle is
// closed, even by the death of this process.
class WindowsProcess : public ChildProcess {
 public:
  ~WindowsProcess() override {
    input_.writer.reset();
    const auto deadline = std::chrono::steady_clock::now() + kTimeToExit;
    while (process_ && !HasExited(/*wait_ms=*/1) &&
           std::chrono::steady_clock::now() < deadline) {
      std::string ignored;
      output_.ReadInto(ignored);
      errors_.ReadInto(ignored);
    }
    if (process_) End();
  }

  // Returns 0, or the number of the error.
  DWORD Spawn(std::wstring line, const std::filesystem::path& folder) {
    job_.reset(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    DWORD never_wait = PIPE_NOWAIT;
    if (!job_ ||
        SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation,
                                &limits, sizeof limits) == 0 ||
        !input_.Open() || !output_.Open() || !errors_.Open() ||
        SetNamedPipeHandleState(input_.writer.get(), &never_wait, nullptr,
                                nullptr) == 0) {
      return GetLastError();
    }

    // It inherits these three and no other handle.
    std::array<HANDLE, 3> streams = {input_.reader.get(), output_.writer.get(),
                                     errors_.writer.get()};
    for (HANDLE stream : streams) {
      SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXW start = {};
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    start.StartupInfo.hStdInput = streams[0];
    start.StartupInfo.hStdOutput = streams[1];
    start.StartupInfo.hStdError = streams[2];
    start.lpAttributeList =
        reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(start.lpAttributeList, 0,
                              PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                              sizeof streams, nullptr, nullptr);

    // In a group of its own, it does not get our Ctrl-C.
    PROCESS_INFORMATION started = {};
    const BOOL created =
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP |
                           EXTENDED_STARTUPINFO_PRESENT,
                       nullptr, folder.empty() ? nullptr : folder.c_str(),
                       &start.StartupInfo, &started);
    const DWORD error = GetLastError();
    DeleteProcThreadAttributeList(start.lpAttributeList);
    if (created == 0) return error;
    process_.reset(started.hProcess);
    const OwnedHandle thread(started.hThread);
    if (AssignProcessToJobObject(job_.get(), process_.get()) == 0) {
      return GetLastError();
    }
    ResumeThread(thread.get());
    input_.reader.reset();
    output_.writer.reset();
    errors_.writer.reset();
    return 0;
  }

  Output Exchange(std::string_view input, std::chrono::duration<double> timeout,
                  size_t max_bytes) override {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    Output output;
    bool moved = true;
    for (size_t searched = 0;
         output.text.find('\n', searched) == std::string::npos;) {
      searched = output.text.size();
      // Nothing waits on an unnamed pipe with a timeout, so this polls.
      const bool exited = HasExited(moved ? 0 : 1);
      moved = Transfer(input, output.text);
      if (!moved && exited) {
        output.ending = Ending::kExited;
      } else if (output.text.size() > max_bytes) {
        output.ending = Ending::kTooLarge;
      } else if (std::chrono::steady_clock::now() > deadline) {
        output.ending = Ending::kTimedOut;
      } else {
        continue;
      }
      output.exit_code = End();
      output.errors = error_text_;
      break;
    }
    return output;
  }

  void CloseInput() override { input_.writer.reset(); }

 private:
  // Writes and reads what it can. Returns whether it did either.
  bool Transfer(std::string_view& input, std::string& output) {
    DWORD written = 0;
    if (!input.empty()) {
      // A pipe that does not wait may take none of a block that does not fit.
      const auto size =
          static_cast<DWORD>(std::min<size_t>(input.size(), 4096));
      ::WriteFile(input_.writer.get(), input.data(), size, &written, nullptr);
      input.remove_prefix(written);
    }
    bool any = output_.ReadInto(output);
    any |= errors_.ReadInto(error_text_);
    if (error_text_.size() > kErrorBytesKept) {
      // Cut between words, since part of a credential would not be redacted.
      error_text_.erase(0, error_text_.find_first_of(
                               " \n", error_text_.size() - kErrorBytesKept));
    }
    return any || written > 0;
  }

  bool HasExited(DWORD wait_ms) const {
    return WaitForSingleObject(process_.get(), wait_ms) != WAIT_TIMEOUT;
  }

  // Returns the exit code.
  int End() const {
    TerminateJobObject(job_.get(), 1);
    TerminateProcess(process_.get(), 1);  // It may never have joined the job.
    WaitForSingleObject(process_.get(), INFINITE);
    DWORD code = 0;
    GetExitCodeProcess(process_.get(), &code);
    return static_cast<int>(code);
  }

  OwnedHandle job_;
  OwnedHandle process_;
  Pipe input_;
  Pipe output_;
  Pipe errors_;
  std::string error_text_;
};

}  // namespace

StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(
    const std::vector<std::string>& command,
    const std::filesystem::path& folder) {
  std::vector<std::string> words = command;
  // Windows would look for it from our own folder.
  if (const std::filesystem::path program = words[0];
      program.has_parent_path()) {
    words[0] = (folder / program).make_preferred().string();
  }
  auto process = std::make_unique<WindowsProcess>();
  if (const DWORD error = process->Spawn(CommandLine(words), folder);
      error != 0) {
    return Status::Error(
        "cannot start \"" + command.front() +
        "\": " + std::system_category().message(static_cast<int>(error)));
  }
  return {std::move(process)};
}

void ChildProcess::EndAll() {}  // Their jobs end with this process.

}  // namespace vectorguard
