// Answers each line with its first argument, unless that is "hang" or "fail".

#include <chrono>
#include <iostream>
#include <string>
#include <thread>

int main(int /*argc*/, char** argv) {
  const std::string answer = argv[1];
  for (std::string line; std::getline(std::cin, line);) {
    if (answer == "hang") std::this_thread::sleep_for(std::chrono::hours(1));
    if (answer == "fail") return 3;
    std::cout << R"({"answer": ")" << answer << "\"}" << std::endl;
  }
}
