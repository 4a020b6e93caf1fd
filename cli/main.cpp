// The entry point of the `carom` program.
#include "run.hpp"

int main(int argc, char** argv) { return static_cast<int>(carom::cli::run(argc, argv)); }
