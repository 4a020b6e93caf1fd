// A fork-join parallel loop with dynamic scheduling: each worker takes the next item from one
// shared counter. It runs on the caller's job system, or on threads that last for the call.
#pragma once

#include <carom/search.hpp>
#include <cstddef>

#include "support/function_ref.hpp"

namespace carom {

/// How many workers to use: at least one, and otherwise no more than `most_useful` or the caller's
/// limit `threads`, in which 0 stands for one on each core.
std::size_t worker_count(unsigned threads, std::size_t most_useful);

/// Calls `job()`, with the thread prepared as the work needs it. A job system's threads have their
/// own floating-point settings, so work that computes must wrap the job in
/// `exact::with_ieee_arithmetic` here.
using JobSetUp = void (*)(FunctionRef<void()> job);

/// Calls `work(worker, item)` once for each item below `items`, and returns when all are done.
///
/// - Up to `workers` jobs run, each inside `set_up`, on `run_jobs` or, if that is empty, on new
///   threads. With one item or fewer than two workers, it is a plain loop on the calling thread, as
///   worker 0, and neither `run_jobs` nor `set_up` is called.
/// - Calls with the same `worker` never overlap, so it can index scratch memory and output. Which
///   worker gets an item varies from run to run.
/// - Once `work` throws, the workers stop taking items, and the first exception is rethrown here.
/// - Throws InvalidInput if `run_jobs` returns without having run any job.
void parallel_for(std::size_t items, std::size_t workers, const JobRunner& run_jobs,
                  JobSetUp set_up, FunctionRef<void(std::size_t worker, std::size_t item)> work);

}  // namespace carom
