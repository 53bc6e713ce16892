// Shows a scan as it goes: a dashboard on a terminal, a line a case elsewhere.

#ifndef VECTORGUARD_CLI_PROGRESS_H_
#define VECTORGUARD_CLI_PROGRESS_H_

#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <string>
#include <thread>

#include "cli/terminal.h"
#include "cli/views/dashboard.h"
#include "core/result.h"

namespace vectorguard {

// Thread-safe. A slow terminal holds up the drawing, not the scan.
class Progress {
 public:
  explicit Progress(const Terminal& terminal) : terminal_(terminal) {}
  ~Progress() { Stop(); }

  // Nothing is shown before Show() or after Stop(), which gives the screen
  // back.
  void Show(std::string subject, size_t total);
  void Stop();

  void Started(const CaseInfo& info);
  void Finished(const Result& result);

 private:
  void DrawUntilStopped();

  const Terminal& terminal_;
  std::mutex mutex_;
  std::condition_variable wake_;
  ScanState state_;
  bool showing_ = false;
  bool stopped_ = false;
  std::thread painter_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_PROGRESS_H_
