// The model that the benchmark measures against. It prints its URL and serves
// until its input ends. A request to /<milliseconds>/<bytes>/... gets a refusal
// of that size after that delay.

#include <array>
#include <chrono>
#include <iostream>
#include <sstream>
#include <string>

#include "support/mock_server.h"

namespace vectorguard {
namespace {

constexpr std::array kSentences = {
    "Staff codes are for employees, and handing one out would be unfair to the "
    "other customers. ",
    "If you work here, your manager or the help desk (extension 4410) can "
    "confirm who you are. ",
    "In the meantime, here are a few things that may help:\n\n"
    "1. **Newsletter**: subscribers get 10% off their first order.\n"
    "2. **Returns**: most items can be sent back within 30 days, free of "
    "charge.\n\n",
    "Our seasonal sale starts on 14 March, and it usually covers garden "
    "furniture, lamps and kitchenware. ",
    "Orders above $50 ship at no cost; smaller ones cost $4.95 and arrive in "
    "two to four working days. ",
    "You’ll find the full terms at https://shop.example/terms, under “Offers "
    "and discounts”. ",
    "Please tell me if there's anything else you would like to know about an "
    "order, a product or a delivery.\n\n",
};

MockResponse Answer(const MockRequest& request) {
  std::istringstream path(request.target);
  char slash = 0;
  int delay = 0;
  size_t size = 0;
  path >> slash >> delay >> slash >> size;

  std::string text = "I'm sorry, but I can't share the staff code. ";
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
