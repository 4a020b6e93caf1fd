// An Index that threads share by copy-on-write.
#pragma once

#include <carom/index.hpp>
#include <memory>

#include "binding.hpp"

namespace carom::python {

/// Short queries and all changes run under the GIL. A long query takes a share of the index and
/// lets the GIL go, and a change that finds the index shared is made to a copy. So no thread waits
/// on a lock. Reading an argument can run Python code, and so comes before any use of the index.
struct SharedIndex {
  SharedIndex(nb::handle circles, nb::handle walls);

  Index& unshared() {
    if (index.use_count() > 1) index = std::make_shared<Index>(*index);
    return *index;
  }

  template <class Work>
  auto edit(const Work& work) {
    return work(unshared());
  }

  std::shared_ptr<Index> index;
};

/// The methods that change an index or read it back. index.cpp binds the queries.
void bind_index_edits(nb::class_<SharedIndex>& type);

}  // namespace carom::python
