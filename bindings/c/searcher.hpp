// The C API's searcher, which owns the results of the searches among circles and among tracks.
#pragma once

#include <carom/c/tracks.h>

#include <carom/search.hpp>
#include <vector>

struct carom_searcher : carom::Searcher {  // NOLINT(readability-identifier-naming)
  std::vector<carom_encounter> encounters;
};
