#include <fmt/format.h>

#include <cstdio>
#include <exception>
#include <string_view>

#include "harness/machine.hpp"
#include "harness/section.hpp"

int main(int argc, char** argv) try {
  const std::string_view option = argc > 1 ? argv[1] : "";
  if (argc == 2 && option == "--machine") {
    fmt::print("Measured on {}.\n\n", carom::bench::describe_machine());
  } else if (argc == 1 || (argc == 2 && option == "--quick")) {
    carom::bench::run_section({.quick = argc == 2});
  } else {
    std::fprintf(stderr, "usage: %s [--quick | --machine]\n", argv[0]);
    return 2;
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s: %s\n", argv[0], error.what());
  return 1;
}
