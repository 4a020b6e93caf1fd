// The public Index: check the input, set the arithmetic, answer.
#include <carom/index.hpp>
#include <string>

#include "exact/environment.hpp"
#include "index/queries.hpp"
#include "index/slide.hpp"
#include "input/checks.hpp"
#include "pair/answers.hpp"

namespace carom {
namespace {

using exact::with_ieee_arithmetic;
using index::Sieve;

inline Sieve checked_sieve(const QueryOptions& options) {
  input::check(HitOptions{options.tolerance, options.start});
  input::check(HitOptions{0, options.wall_start});
  return {{options.layer, options.mask, options.group}, options.ignore};
}

template <class Answer>
auto cast(const MovingCircle& shot, double until, const QueryOptions& options,
          const Answer& answer) {
  input::check(shot, "shot");
  input::check_until(until);
  const Sieve sieve = checked_sieve(options);
  return with_ieee_arithmetic([&] { return answer(index::Cast{shot, until, sieve, options}); });
}

template <class Shape>
const Shape& live_shape(const index::Stock<Shape>& stock, std::size_t slot) {
  if (slot >= stock.items.size() || stock.items[slot].filter.layer == 0) {
    throw InvalidInput((stock.kind == Kind::wall ? "walls[" : "circles[") + std::to_string(slot) +
                       (slot < stock.items.size() ? "] is a dead slot" : "] is not in the index"));
  }
  return stock.items[slot].shape;
}

template <class Shape>
ShapeList<Shape> list_of(const index::Stock<Shape>& stock) {
  ShapeList<Shape> list;
  for (const auto& [shape, filter] : stock.items) input::append(list, shape, filter);
  return list;
}

}  // namespace

struct Index::State : index::Scene {};

Index::Index() noexcept = default;
Index::Index(Index&& other) noexcept = default;
Index& Index::operator=(Index&& other) noexcept = default;
Index::~Index() = default;

Index::Index(const Circles& circles, const Walls& walls) : state_(std::make_unique<State>()) {
  with_ieee_arithmetic([&] { state_->set_walls(walls); });
  set_circles(circles);
}

Index::Index(const Index& other) : state_(std::make_unique<State>(other.state())) {
  state_->circles.tree.reserve(state_->circles.items.size());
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
  live_shape(state().circles, index);
  input::check(circle, "circle");
  state_->circles.items[index].shape = circle;
  with_ieee_arithmetic(
      [&] { state_->circles.tree.replace(index, index::outline_of(circle, state_->origin)); });
}

ShapeList<MovingCircle> Index::circles() const { return list_of(state().circles); }

ShapeList<Wall> Index::walls() const { return list_of(state().walls); }

void Index::collisions(const Circle& circle, std::vector<Target>& out,
                       const QueryOptions& options) const {
  input::check(circle, "circle");
  const Sieve sieve = checked_sieve(options);
  with_ieee_arithmetic([&] { index::collisions(state(), circle, sieve, options.tolerance, out); });
}

void Index::nearest(const Circle& circle, std::size_t k, std::vector<Neighbour>& out,
                    const QueryOptions& options) const {
  input::check(circle, "circle");
  const Sieve sieve = checked_sieve(options);
  with_ieee_arithmetic([&] { index::nearest(state(), circle, k, sieve, out); });
}

std::optional<CastHit> Index::first_hit(const MovingCircle& shot, double until,
                                        const QueryOptions& options) const {
  return cast(shot, until, options,
              [&](const index::Cast& c) { return index::first_hit(state(), c); });
}

void Index::all_hits(const MovingCircle& shot, double until, std::vector<CastHit>& out,
                     const QueryOptions& options) const {
  cast(shot, until, options, [&](const index::Cast& c) { index::all_hits(state(), c, out); });
}

bool Index::any_hit(const MovingCircle& shot, double until, const QueryOptions& options) const {
  return cast(shot, until, options,
              [&](const index::Cast& c) { return index::any_hit(state(), c); });
}

void Index::first_hits(const Circles& shots, double until, std::span<std::optional<CastHit>> out,
                       const QueryOptions& options, std::span<const Target> already_hit) const {
  const input::View view(shots, input::Fields::moving, "shots");
  input::check_until(until);
  input::check_shape(view);
  const Sieve sieve = checked_sieve(options);
  const std::size_t each = view.size == 0 ? 0 : already_hit.size() / view.size;
  const auto reject = [&](const char* name, std::size_t size, const char* advice) {
    throw InvalidInput(name + (" has " + std::to_string(size)) + " elements for " +
                       std::to_string(view.size) + " shots" + advice);
  };
  if (out.size() != view.size) reject("out", out.size(), "");
  if (already_hit.size() != each * view.size)
    reject("already_hit", already_hit.size(), ": give each as many");

  with_ieee_arithmetic([&] {
    input::check_values(view);
    index::first_hits(state(), view, until, sieve, options, already_hit, out);
  });
}

Hit Index::describe(const MovingCircle& shot, const CastHit& hit, PairOptions options) const {
  input::check(shot, "shot");
  const HitOptions same{options.tolerance};
  const std::optional<Hit> found =
      hit.target.kind == Kind::wall
          ? first_wall_hit(shot, live_shape(state().walls, hit.target.index), forever, same)
          : carom::first_hit(shot, live_shape(state().circles, hit.target.index), forever, same);
  if (!found || exact::magnitude_bits(found->time) != exact::magnitude_bits(hit.time)) {
    throw InvalidInput("hit is not one of this shot, with this tolerance, in this index");
  }
  return *found;
}

Slide Index::slide(const Circle& circle, Vec2 move, double skin,
                   const QueryOptions& options) const {
  input::check(circle, "circle");
  input::check(MovingCircle{move.x, move.y}, "move");
  input::check_closely(skin, "skin", false);
  const Sieve sieve = checked_sieve(options);
  if (exact::magnitude_bits(options.tolerance) != 0) {
    throw InvalidInput("tolerance is not 0: slide takes a skin instead");
  }
  return with_ieee_arithmetic([&] { return index::slide(state(), circle, move, skin, sieve); });
}

}  // namespace carom
