// Lets a format build its text in a string and still stream it.

#ifndef VECTORGUARD_REPORT_FLUSH_H_
#define VECTORGUARD_REPORT_FLUSH_H_

#include <ostream>
#include <string>

namespace vectorguard {

// Moves `text` to `out` once it is worth a system call.
inline void FlushIfLarge(std::string& text, std::ostream& out) {
  if (text.size() < size_t{1} << 17) return;
  out << text;
  text.clear();
}

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_FLUSH_H_
