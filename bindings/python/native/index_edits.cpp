// Binds the calls that change an Index, and those that read it back.
#include <carom/index.hpp>

#include "binding.hpp"
#include "level_edits.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "shared_index.hpp"
#include "views.hpp"

namespace carom::python {
namespace {

void index_set_circles(SharedIndex& self, nb::handle circles) {
  const CirclesView view(circles);
  self.unshared().set_circles(view.circles());
}

void index_set_circle(SharedIndex& self, nb::handle index, nb::handle circle) {
  const std::uint32_t slot = read_uint32(index, "index");
  const MovingCircle shape = read_circle(circle, {"circle", "use set_circles"});
  self.unshared().set_circle(slot, shape);
}

std::size_t index_add_circle(SharedIndex& self, nb::handle circle, nb::handle layer,
                             nb::handle mask, nb::handle group) {
  const MovingCircle shape = read_circle(circle, {"circle", call_for_each});
  const Filter filter = read_filter(layer, mask, group);
  return self.unshared().add_circle(shape, filter);
}

void index_remove_circle(SharedIndex& self, nb::handle index) {
  const std::uint32_t slot = read_uint32(index, "index");
  self.unshared().remove_circle(slot);
}

template <auto Call>
nb::tuple index_read_back(SharedIndex& self) {
  return to_python(((*self.index).*Call)());
}

nb::list index_solids(SharedIndex& self) { return to_list(self.index->solids()); }

/// How many slots it has, for circles and for walls.
nb::tuple index_counts(SharedIndex& self) {
  return nb::make_tuple(self.index->circles().shapes.size(), self.index->walls().shapes.size());
}

/// A share of the index, which later changes do not reach.
SharedIndex index_snapshot(SharedIndex& self) { return self; }

}  // namespace

void bind_index_edits(nb::class_<SharedIndex>& type) {
  define(type, "set_circles", index_set_circles);
  define(type, "set_circle", index_set_circle);
  define(type, "add_circle", index_add_circle);
  define(type, "remove_circle", index_remove_circle);
  LevelEdits<SharedIndex>::bind(type);
  define(type, "circles", index_read_back<&Index::circles>);
  define(type, "walls", index_read_back<&Index::walls>);
  define(type, "solids", index_solids);
  define(type, "counts", index_counts);
  define(type, "snapshot", index_snapshot);
}

}  // namespace carom::python
