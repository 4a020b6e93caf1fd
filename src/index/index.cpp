// Making, editing and reading back an Index. Each of its queries has a file in queries/.
#include <carom/index.hpp>

#include "exact/environment.hpp"
#include "index/contents.hpp"
#include "input/checks.hpp"

namespace carom {

using exact::with_ieee_arithmetic;

Index::Index() noexcept = default;
Index::Index(Index&& other) noexcept = default;
Index& Index::operator=(Index&& other) noexcept = default;
Index::~Index() = default;

Index::Index(const Circles& circles, const Walls& walls) {
  with_ieee_arithmetic([&] { editable().level = index::Level(walls); });
  set_circles(circles);
}

Index::Index(const Index& other) : state_(std::make_unique<State>(other.state())) {
  // Copying a vector drops its spare capacity, which the edits need in order not to allocate.
  state_->circles.reserve(state_->circles.items().size());
  state_->level.reserve(state_->level.items().size());
}

Index& Index::operator=(const Index& other) {
  if (this != &other) *this = Index(other);
  return *this;
}

const Index::State& Index::state() const {
  static const State empty;
  return state_ ? *state_ : empty;
}

Index::State& Index::editable() {
  if (!state_) state_ = std::make_unique<State>();
  return *state_;
}

void Index::set_circles(const Circles& circles) {
  with_ieee_arithmetic([&] { editable().circles.assign(circles); });
}

void Index::set_circle(std::size_t index, const MovingCircle& circle) {
  static_cast<void>(state().circles.live_shape(index));
  input::check(circle, "circle");
  with_ieee_arithmetic([&] { state_->circles.set(index, circle); });
}

std::size_t Index::add_circle(const MovingCircle& circle, Filter filter) {
  input::check(circle, "circle");
  return with_ieee_arithmetic(
      [&] { return editable().circles.add(circle, index::live_filter(filter)); });
}

void Index::remove_circle(std::size_t index) {
  static_cast<void>(state().circles.live_shape(index));
  with_ieee_arithmetic([&] { state_->circles.remove(index); });
}

SolidId Index::add_solid(const Solid& solid, Filter filter) {
  return with_ieee_arithmetic([&] { return editable().level.add(solid, filter); });
}

void Index::remove_solid(SolidId solid) {
  with_ieee_arithmetic([&] { editable().level.remove(solid); });
}

void Index::enable_solid(SolidId solid, bool enabled) {
  with_ieee_arithmetic([&] { editable().level.enable(solid, enabled); });
}

void Index::move_solid(SolidId solid, Vec2 offset) {
  with_ieee_arithmetic([&] { editable().level.move(solid, offset); });
}

void Index::set_tile(SolidId map, std::uint32_t column, std::uint32_t row, bool solid) {
  editable().level.set_tile(map, column, row, solid);
}

void Index::set_solids(std::span<const SolidSlot> slots) {
  with_ieee_arithmetic([&] { editable().level = index::Level(slots); });
}

SolidPart Index::solid_of(Target target) const { return state().level.part_of(target); }

ShapeList<MovingCircle> Index::circles() const {
  ShapeList<MovingCircle> list;
  for (const auto& [shape, filter] : state().circles.items()) input::append(list, shape, filter);
  return list;
}

ShapeList<Wall> Index::walls() const {
  ShapeList<Wall> list;
  for (const auto& [shape, filter, type] : state().level.items()) {
    const bool is_wall = type == index::SolidType::wall && filter.layer != 0;
    input::append(list, is_wall ? shape : Wall{},
                  {is_wall ? filter.layer : 0, filter.mask, filter.group});
  }
  return list;
}

std::vector<SolidSlot> Index::solids() const {
  const index::Level& level = state().level;
  std::vector<SolidSlot> slots(level.items().size());
  for (std::size_t slot = 0; slot < slots.size(); ++slot) slots[slot] = level.read_slot(slot);
  return slots;
}

}  // namespace carom
