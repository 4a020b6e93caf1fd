// Making, editing and reading back an Index. Each of its queries has a file in queries/.
#include <carom/index.hpp>

#include "exact/environment.hpp"
#include "index/contents.hpp"
#include "input/checks.hpp"

namespace carom {
namespace {

using exact::with_ieee_arithmetic;

template <class Shape>
ShapeList<Shape> list_of(const index::ShapeSet<Shape>& set) {
  ShapeList<Shape> list;
  for (const auto& [shape, filter] : set.items) input::append(list, shape, filter);
  return list;
}

}  // namespace

Index::Index() noexcept = default;
Index::Index(Index&& other) noexcept = default;
Index& Index::operator=(Index&& other) noexcept = default;
Index::~Index() = default;

Index::Index(const Circles& circles, const Walls& walls) : state_(std::make_unique<State>()) {
  with_ieee_arithmetic([&] { state_->set_walls(walls); });
  set_circles(circles);
}

Index::Index(const Index& other) : state_(std::make_unique<State>(other.state())) {
  // Copying a vector drops its spare capacity, which the setters need in order not to allocate.
  state_->circles.bvh.reserve(state_->circles.items.size());
}

Index& Index::operator=(const Index& other) {
  if (this != &other) *this = Index(other);
  return *this;
}

const Index::State& Index::state() const {
  static const State empty;
  return state_ ? *state_ : empty;
}

void Index::set_circles(const Circles& circles) {
  if (!state_) state_ = std::make_unique<State>();
  with_ieee_arithmetic([&] { state_->set_circles(circles); });
}

void Index::set_circle(std::size_t index, const MovingCircle& circle) {
  static_cast<void>(state().circles.live_shape(index));
  input::check(circle, "circle");
  with_ieee_arithmetic([&] { state_->set_circle(index, circle); });
}

ShapeList<MovingCircle> Index::circles() const { return list_of(state().circles); }

ShapeList<Wall> Index::walls() const { return list_of(state().walls); }

}  // namespace carom
