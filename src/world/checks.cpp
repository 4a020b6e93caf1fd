// The limits on options, walls and discs, and the messages that state them.
#include "world/checks.hpp"

#include <string>
#include <string_view>

#include "support/math.hpp"
#include "world/forces/level_bounds.hpp"

namespace carom::world {
namespace {

/// Checks one value. Messages name it by its element and member, such as "disc" and ".r".
struct Field {
  std::string_view element;
  std::string_view member;

  void require(bool holds, std::string_view cause) const {
    if (holds) return;
    throw InvalidInput(std::string(element).append(member).append(" ").append(cause));
  }

  void number(double value) const {
    require(!math::is_nan(value), "is NaN");
    require(!math::is_infinite(value), "is infinite");
    require(math::abs(value) <= world_limit, "is beyond 1e50, the most that a world takes");
  }

  void amount(double value) const {
    number(value);
    require(value >= 0, "is negative");
  }

  void size(double value) const {
    amount(value);
    require(value > 0, "is 0");
    require(value >= 1 / world_limit, "is below 1e-50, the least that a world takes");
  }

  void radius(double value, const WorldOptions& options, bool boxed) const {
    if (value != 0) size(value);
    require(!boxed || 2 * value <= math::min(options.width, options.height),
            "is more than half a side of the box");
  }

  void within(double value, double side) const {
    require(value >= 0 && value <= side, "is outside the box");
  }
};

bool is_reflected(Role role, const WorldOptions& options) {
  return options.boundary == Boundary::reflect && role == Role::movable;
}

}  // namespace

void check_amount(double value, const char* name) { Field{name, ""}.amount(value); }

void check_rate(double rate, const char* name) {
  Field{name, ""}.number(rate);
  if (rate != 0) Field{name, ""}.size(math::abs(rate));
}

void check_gravity(Vec2 gravity) {
  check_vector(gravity, "gravity");
  check_rate(max_norm(from_public(gravity)), "gravity");
}

void check_radius(double radius, Role role, const WorldOptions& options, const char* name) {
  Field{name, ""}.radius(radius, options,
                         options.boundary == Boundary::wrap || is_reflected(role, options));
}

void check_vector(Vec2 vector, const char* name) {
  Field{name, ".x"}.number(vector.x);
  Field{name, ".y"}.number(vector.y);
}

void check_position(Vec2 position, Role role, const WorldOptions& options, const char* name) {
  check_vector(position, name);
  if (!is_reflected(role, options)) return;
  Field{name, ".x"}.within(position.x, options.width);
  Field{name, ".y"}.within(position.y, options.height);
}

void check(const WorldOptions& options) {
  const Field width{"width", ""};
  const Field height{"height", ""};
  Field{"boundary", ""}.require(options.boundary <= Boundary::wrap, "is not a value of Boundary");
  if (options.boundary == Boundary::open) {
    Field{"boundary", ""}.require(options.width == 0 && options.height == 0,
                                  "is open, but the box has a size: choose reflect or wrap");
  } else {
    width.size(options.width);
    height.size(options.height);
  }
  if (options.boundary == Boundary::wrap) {
    // A skin is capped by the shorter side, and rounding grows with the longer. This ratio, a
    // judgement, keeps the cap far above the rounding.
    width.require(options.width <= 1e6 * options.height, "is over a million times the height");
    height.require(options.height <= 1e6 * options.width, "is over a million times the width");
  }
  check_amount(options.time, "time");
  check_amount(options.collapse_time, "collapse_time");
  Field{"jam_bounces", ""}.require(options.jam_bounces > 0, "is 0");
  check_gravity(options.gravity);
  check_amount(options.friction, "friction");
  check_amount(options.rest_speed, "rest_speed");
  check_rate(options.rest_speed, "rest_speed");
}

void check_extent(const Solid& solid, const WorldOptions& options, const std::string& name) {
  const Field field{name, ""};
  const bool wraps = options.boundary == Boundary::wrap;
  Aabb bounds = bounds_of_solid(solid);
  if (const Wall* const wall = std::get_if<Wall>(&solid)) {
    // A wall's thickness may reach across a side.
    bounds = bounds_of_solid(Wall{wall->x1, wall->y1, wall->x2, wall->y2});
    Field{name, ".r"}.radius(wall->r, options, wraps);
  }
  for (const Vector corner : {bounds.low, bounds.high}) {
    if (!math::is_finite(corner.x) || !math::is_finite(corner.y)) continue;
    field.require(max_norm(corner) <= world_limit,
                  "reaches beyond 1e50, the most that a world takes");
    field.require(!wraps || (math::min(corner.x, corner.y) >= 0 && corner.x <= options.width &&
                             corner.y <= options.height),
                  "reaches outside the wrapping box");
  }
}

void check(const Wall& wall, std::size_t index, const WorldOptions& options) {
  const std::string element = "walls[" + std::to_string(index) + "]";
  const bool wraps = options.boundary == Boundary::wrap;
  const auto coordinate = [&](const char* member, double value, double side) {
    Field{element, member}.number(value);
    if (wraps) Field{element, member}.within(value, side);
  };
  coordinate(".x1", wall.x1, options.width);
  coordinate(".y1", wall.y1, options.height);
  coordinate(".x2", wall.x2, options.width);
  coordinate(".y2", wall.y2, options.height);
  Field{element, ".r"}.radius(wall.r, options, wraps);
}

void check(const Disc& disc, const WorldOptions& options, const char* name) {
  const Role role = role_of(disc);
  check_position({disc.x, disc.y}, role, options, name);
  Field{name, ".r"}.radius(disc.r, options,
                           options.boundary == Boundary::wrap || is_reflected(role, options));
  Field{name, ".vx"}.number(disc.vx);
  Field{name, ".vy"}.number(disc.vy);
  if (disc.mass != forever) Field{name, ".mass"}.size(disc.mass);
  const Field restitution{name, ".restitution"};
  restitution.amount(disc.restitution);
  restitution.require(disc.restitution <= 1, "is more than 1");
}

}  // namespace carom::world
