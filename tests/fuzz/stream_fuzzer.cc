// Any bytes as a stream of events. One of odd length breaks off at its end.

#include <cstddef>
#include <cstdint>
#include <string>

#include "fuzz/server_reply.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  vectorguard::FuzzAdapters(
      {.status = 200,
       .headers = {{"Content-Type", "text/event-stream"}},
       .body = std::string(reinterpret_cast<const char*>(data), size),
       .error = size % 2 == 0 ? "" : "connection failed"});
  return 0;
}
