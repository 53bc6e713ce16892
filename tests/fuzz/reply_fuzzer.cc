// Any bytes as the body of a reply, under a good and a bad status.

#include <cstddef>
#include <cstdint>
#include <string>

#include "fuzz/server_reply.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string body(reinterpret_cast<const char*>(data), size);
  vectorguard::FuzzAdapters({.status = 200, .body = body});
  vectorguard::FuzzAdapters({.status = 400, .body = body});
  return 0;
}
