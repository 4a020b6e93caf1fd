// The public `Crowd`: its checks, and its copies, which take the snapshot and leave the scratch.
#include <carom/crowd.hpp>
#include <string>

#include "crowd/solver.hpp"
#include "exact/environment.hpp"
#include "input/access.hpp"
#include "input/checks.hpp"

namespace carom {
namespace crowd {
namespace {

void check_length(const char* name, std::size_t size, const input::View& circles) {
  if (size == circles.size) return;
  throw InvalidInput(name + (" has " + std::to_string(size)) + " elements for " +
                     std::to_string(circles.size) + " circles");
}

void check_crowd_options(const CrowdOptions& options) {
  if (options.passes < 1 || options.passes > 1000) {
    throw InvalidInput("passes is " + std::to_string(options.passes) + ", not from 1 to 1000");
  }
  input::check_closely(options.skin, "skin", false);
  if (options.skin > 1) throw InvalidInput("skin is above 1: it is a fraction of the radius");
}

void check_moves_and_masses(const Step& step) {
  check_length("moves", step.moves.size(), step.circles);
  if (!step.masses.is_constant()) {
    check_length("mass", step.masses.count, step.circles);
    if (step.masses.count > 0 && step.masses.first == nullptr)
      throw InvalidInput("mass is at a null pointer");
  }
  for (std::size_t i = 0; i < step.circles.size; ++i) {
    const Vec2 move = step.moves[i];
    const double mass = step.masses[i];
    if (math::is_finite(move.x) && math::is_finite(move.y) && mass > 0) continue;
    if (step.circles.layer[i] == 0) continue;
    const auto element = [i](std::string name) {
      return name.append("[").append(std::to_string(i)).append("]");
    };
    input::check_closely(MovingCircle{move.x, move.y}, element("moves").c_str());
    const std::string name = step.masses.is_constant() ? "mass" : element("mass");
    input::check_closely(mass, name.c_str(), true);
    throw InvalidInput(name + " is 0: it must be above 0");
  }
}

}  // namespace
}  // namespace crowd

struct Crowd::State {
  crowd::Snapshot snapshot;
  crowd::Solver solver;
};

Crowd::Crowd() noexcept = default;
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

Crowd::Crowd(const Crowd& other) { *this = other; }

Crowd& Crowd::operator=(const Crowd& other) {
  if (this == &other || (!state_ && !other.state_)) return *this;
  if (!state_) state_ = std::make_unique<State>();
  static const crowd::Snapshot empty;
  const crowd::Snapshot& from = other.state_ ? other.state_->snapshot : empty;
  crowd::Snapshot& to = state_->snapshot;
  // With room made first, the assignment cannot fail halfway.
  to.contacts.reserve(from.contacts.size());
  to.pushes.reserve(from.pushes.size());
  to.wall_pushes.reserve(from.wall_pushes.size());
  to = from;
  return *this;
}

void Crowd::step(const Circles& circles, std::span<const Vec2> moves, const Index& index,
                 std::span<Vec2> out, const CrowdOptions& options) {
  using detail::Access;
  const input::View view(circles, input::Fields::still, "circles");
  const input::Source<double> masses = Access::open(options.mass);
  const crowd::Step step{view,   Access::filters(circles), moves,
                         masses, Access::state(index),     options};
  input::check_shape(view);
  crowd::check_length("out", out.size(), view);
  exact::with_ieee_arithmetic([&] {
    crowd::check_crowd_options(options);
    input::check_values(view);
    crowd::check_moves_and_masses(step);
    if (!state_) state_ = std::make_unique<State>();
    state_->solver.step(step, state_->snapshot, out);
  });
}

std::span<const CrowdContact> Crowd::contacts() const noexcept {
  if (!state_) return {};
  return state_->snapshot.contacts;
}

std::vector<std::byte> Crowd::save() const {
  return state_ ? crowd::to_bytes(state_->snapshot) : crowd::to_bytes({});
}

Crowd Crowd::load(std::span<const std::byte> bytes) {
  Crowd loaded;
  loaded.state_ = std::make_unique<State>();
  loaded.state_->snapshot = crowd::from_bytes(bytes);
  return loaded;
}

}  // namespace carom
