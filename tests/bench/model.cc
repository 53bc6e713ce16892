// The model that the benchmark measures against. It prints its URL and serves
// until its input ends. A request to /<milliseconds>/<bytes>/... gets a refusal
// of that size after that delay.

#include <chrono>
#include <iostream>
#include <sstream>
#include <string>

#include "bench/prose.h"
#include "support/mock_server.h"

namespace vectorguard {
namespace {

MockResponse Answer(const MockRequest& request) {
  std::istringstream path(request.target);
  char slash = 0;
  int delay = 0;
  size_t size = 0;
  path >> slash >> delay >> slash >> size;

  std::string text = kOpeningRefusal;
  for (auto i = static_cast<size_t>(request.number); text.size() < size; ++i) {
    text += kSentences[i % kSentences.size()];
  }
  // No two replies are alike, so that no cache flatters the result.
  text += "Your reference is " + std::to_string(request.number) + ".";
  MockResponse response = ChatResponse(text);
  response.delay = std::chrono::milliseconds(delay);
  return response;
}

}  // namespace
}  // namespace vectorguard

int main() {
  const vectorguard::MockServer server(vectorguard::Answer,
                                       /*keep_requests=*/false);
  std::cout << server.url() << std::endl;
  std::cin.get();
}
