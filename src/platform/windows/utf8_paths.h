// In GCC 12.2, std::filesystem::path writes narrow text as UTF-8 but reads
// it byte by byte, which spoils every accent. With such a
// compiler, CMake puts this header at the top of each of our sources.

#ifndef VECTORGUARD_PLATFORM_WINDOWS_UTF8_PATHS_H_
#define VECTORGUARD_PLATFORM_WINDOWS_UTF8_PATHS_H_

#include <filesystem>
#include <string_view>

template <>
inline auto std::filesystem::path::_S_convert(const char* first,
                                              const char* last) {
  return __detail::__wstr_from_utf8(std::string_view(first, last));
}

#endif  // VECTORGUARD_PLATFORM_WINDOWS_UTF8_PATHS_H_
