// The commands. Each reads its input (inputs.hpp), runs a query (queries.hpp) and prints the result
// (output/), and each has a source file of its own name.
#pragma once

#include "request.hpp"
#include "status.hpp"

namespace carom::cli {

Status run_pair(const Request& request);
Status run_pairs(const Request& request);
Status run_collisions(const Request& request);
Status run_hits(const Request& request);
Status run_encounters(const Request& request);
Status run_separate(const Request& request);
Status run_simulate(const Request& request);

}  // namespace carom::cli
