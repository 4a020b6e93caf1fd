// The commands: each reads its input, gets the answers and prints them.
#pragma once

#include "request.hpp"
#include "status.hpp"

namespace carom::cli {

Status run_pair(const Request& request);
Status run_pairs(const Request& request);
Status run_collisions(const Request& request);
Status run_hits(const Request& request);
Status run_simulate(const Request& request);

}  // namespace carom::cli
