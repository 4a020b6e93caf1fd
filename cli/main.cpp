// The entry point of the `carom` program.
#include "run.hpp"

#ifdef _WIN32
#include "os/os.hpp"

// The arguments of `main` would have lost every character that the local code page lacks.
int wmain(int argc, wchar_t** argv) {
  std::vector<std::string> arguments;
  for (int i = 1; i < argc; ++i) arguments.push_back(carom::cli::os::name_of(argv[i]));
  return static_cast<int>(carom::cli::run(arguments));
}
#else
int main(int argc, char** argv) {
  return static_cast<int>(carom::cli::run({argv + (argc > 0 ? 1 : 0), argv + argc}));
}
#endif
