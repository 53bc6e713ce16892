#include "platform/console.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <initializer_list>

namespace vectorguard {
namespace {

HANDLE HandleOf(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

// The console is the shell's too, which gets its settings back.
class ConsoleSettings {
 public:
  explicit ConsoleSettings(HANDLE console) : console_(console) {
    GetConsoleMode(console_, &mode_);
    SetConsoleMode(console_, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleOutputCP(CP_UTF8);
  }
  ConsoleSettings(const ConsoleSettings&) = delete;
  ConsoleSettings& operator=(const ConsoleSettings&) = delete;
  ~ConsoleSettings() {
    std::fflush(nullptr);
    SetConsoleOutputCP(code_page_);
    SetConsoleMode(console_, mode_);
  }

 private:
  HANDLE console_;
  DWORD mode_ = 0;
  UINT code_page_ = GetConsoleOutputCP();
};

}  // namespace

void PrepareConsole() {
  std::FILE* stream = IsTerminal(stdout) ? stdout : stderr;
  if (!IsTerminal(stream)) return;
  static const ConsoleSettings kSettings(HandleOf(stream));
  // In text mode, the C runtime may recode what goes to a console.
  for (std::FILE* each : {stdout, stderr}) {
    if (IsTerminal(each)) _setmode(_fileno(each), _O_BINARY);
  }
  // Unbuffered, it may write the bytes of one character apart.
  std::setvbuf(stdout, nullptr, _IOFBF, 65536);
}

// _isatty() would say so of NUL too.
bool IsTerminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(HandleOf(stream), &mode) != 0;
}

WindowSize WindowSizeOf(std::FILE* stream) {
  CONSOLE_SCREEN_BUFFER_INFO info = {};
  if (GetConsoleScreenBufferInfo(HandleOf(stream), &info) == 0) return {};
  const SMALL_RECT& window = info.srWindow;
  return {static_cast<size_t>(window.Right - window.Left + 1),
          static_cast<size_t>(window.Bottom - window.Top + 1)};
}

void SurviveClosedPipes() {}  // Here such a write only fails.

AlternateScreen::AlternateScreen() { Write(kEnter); }

AlternateScreen::~AlternateScreen() { Write(kLeave); }

void AlternateScreen::Write(std::string_view text) {
  DWORD written = 0;
  ::WriteFile(HandleOf(stdout), text.data(), static_cast<DWORD>(text.size()),
              &written, nullptr);
}

}  // namespace vectorguard
