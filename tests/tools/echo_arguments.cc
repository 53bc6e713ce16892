// echo_arguments FILE WORD...: writes each word to the file, in brackets.

#include <fstream>

int main(int argc, char** argv) {
  std::ofstream out(argv[1], std::ios::binary);
  for (int i = 2; i < argc; ++i) out << '[' << argv[i] << ']';
}
