// Binds the Crowd and `separate`, which move many circles at once, without the GIL.
#include <carom/crowd.hpp>
#include <carom/separate.hpp>
#include <cstdint>
#include <memory>
#include <vector>

#include "binding.hpp"
#include "gil.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "shared_index.hpp"
#include "solids.hpp"
#include "turns.hpp"
#include "views.hpp"

namespace carom::python {
namespace {

using SharedCrowd = TakenInTurns<Crowd>;

struct CrowdContactRow {
  std::int64_t circle;
  Word kind;
  std::int64_t index;
};

nb::object crowd_step(SharedCrowd& self, nb::handle circles, nb::handle moves, SharedIndex& level,
                      nb::handle mass, nb::handle passes, nb::handle skin, nb::handle max_pairs) {
  const CirclesView view(circles);
  Pinned pinned_moves;
  Pinned pinned_mass;
  const std::span<const Vec2> steps = pinned_moves.vectors(moves);
  const CrowdOptions options{
      .mass = pinned_mass.numbers(mass),
      .passes = read_uint32(passes, "passes"),
      .skin = read_number(skin, "skin"),
      .max_pairs = static_cast<std::size_t>(read_count(max_pairs, "max_pairs", SIZE_MAX))};
  const Rows<Vec2> ends(view.circles().size());
  const std::shared_ptr<const Index> share = level.index;
  self.in_turn([&](Crowd& crowd) {
    without_gil([&] { crowd.step(view.circles(), steps, *share, ends.span(), options); });
  });
  return ends.bytes();
}

nb::object crowd_contacts(SharedCrowd& self) {
  const auto contacts = self.in_turn([](const Crowd& crowd) {
    return std::vector<CrowdContact>(crowd.contacts().begin(), crowd.contacts().end());
  });
  return to_rows(contacts, [](const CrowdContact& contact) {
    return CrowdContactRow{contact.circle, to_word(contact.other.kind), contact.other.index};
  });
}

nb::bytes crowd_save(SharedCrowd& self) {
  const auto bytes = self.in_turn([](const Crowd& crowd) { return crowd.save(); });
  return nb::bytes(bytes.data(), bytes.size());
}

SharedCrowd* load_crowd(const nb::bytes& saved) {
  return new SharedCrowd(Crowd::load({static_cast<const std::byte*>(saved.data()), saved.size()}));
}

/// Returns (positions, separated, iterations).
nb::tuple separate_circles(nb::handle circles, nb::handle gap, nb::handle inside,
                           nb::handle inside_circle, nb::handle max_iterations) {
  const CirclesView view(circles);
  SeparateOptions options{.gap = read_number(gap, "gap"),
                          .max_iterations = read_uint32(max_iterations, "max_iterations")};
  if (!inside.is_none()) options.inside = read_box(inside, "inside");
  if (!inside_circle.is_none()) options.inside_circle = read_circle(inside_circle, "inside_circle");
  const Separation found = without_gil([&] { return separate(view.circles(), options); });
  return nb::make_tuple(copy_to_rows(found.positions), found.separated, found.iterations);
}

}  // namespace

void bind_crowd(nb::module_& module) {
  nb::class_<SharedCrowd> type(module, "Crowd");
  type.def(nb::init<>());
  define(module, "load_crowd", load_crowd);
  define(type, "step", crowd_step);
  define(type, "contacts", crowd_contacts);
  define(type, "save", crowd_save);
  define(module, "separate", separate_circles);
}

}  // namespace carom::python
