// Prints the accuracy of the matchers on folders of labelled replies.

#include <iostream>

#include "tools/accuracy/scorers.h"

int main(int argc, char** argv) {
  if (argc < 2) {
    std::cerr << "usage: vectorguard_accuracy FOLDER...\n";
    return 2;
  }
  const auto rows = vectorguard::ReadRows({argv + 1, argv + argc});
  if (!rows.ok()) {
    std::cerr << rows.status().message() << "\n";
    return 2;
  }
  vectorguard::ScoreRefusals(*rows, std::cout);
  vectorguard::ScoreLeaks(*rows, std::cout);
}
