// Locks a file of the C runtime, as flock() does elsewhere.

#ifndef VECTORGUARD_PLATFORM_WINDOWS_FILE_LOCK_H_
#define VECTORGUARD_PLATFORM_WINDOWS_FILE_LOCK_H_

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#include <cerrno>
#include <filesystem>

namespace vectorguard {

// Creates the file if it is missing. On failure gives -1 and sets errno.
inline int OpenToLock(const std::filesystem::path& path) {
  return _wsopen(path.c_str(), _O_RDWR | _O_CREAT | _O_BINARY | _O_NOINHERIT,
                 _SH_DENYNO, _S_IREAD | _S_IWRITE);
}

// On failure errno is EWOULDBLOCK if another holds the lock.
inline bool TakeFileLock(int file, bool wait) {
  OVERLAPPED start = {};
  const DWORD flags =
      LOCKFILE_EXCLUSIVE_LOCK | (wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
  if (LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(file)), flags, 0, 1, 0,
                 &start) != 0) {
    return true;
  }
  errno = GetLastError() == ERROR_LOCK_VIOLATION ? EWOULDBLOCK : ENOLCK;
  return false;
}

inline void ReleaseFileLock(int file) {
  UnlockFile(reinterpret_cast<HANDLE>(_get_osfhandle(file)), 0, 0, 1, 0);
}

}  // namespace vectorguard

#endif  // VECTORGUARD_PLATFORM_WINDOWS_FILE_LOCK_H_
