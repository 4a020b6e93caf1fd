#pragma once

#include <chipmunk/chipmunk.h>
#include <unistd.h>

#include <cstdio>

namespace carom::bench {

/// Debian's build greets on stdout, where the tables go.
inline cpSpace* new_space_quietly() {
  std::fflush(stdout);
  const int kept = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  cpSpace* space = cpSpaceNew();
  std::fflush(stdout);
  dup2(kept, STDOUT_FILENO);
  close(kept);
  return space;
}

}  // namespace carom::bench
