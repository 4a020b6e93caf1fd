// Reads pairs of circles as bits, and prints the bits of every answer. It does no floating-point
// arithmetic of its own, so its flags can show only through the library.
#include <carom/carom.hpp>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <vector>

namespace {

bool read(double& value) {
  std::uint64_t bits = 0;
  std::cin >> bits;
  std::memcpy(&value, &bits, sizeof value);
  return !std::cin.fail();
}

bool read(carom::MovingCircle& c) {
  return read(c.x) && read(c.y) && read(c.r) && read(c.vx) && read(c.vy);
}

void print(std::initializer_list<double> values) {
  for (const double& value : values) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    std::cout << bits << ' ';
  }
}

void print_pair(const carom::MovingCircle& a, const carom::MovingCircle& b, double tolerance,
                double until) {
  const carom::Contact now = carom::contact(a, b, {tolerance});
  const carom::Crossings crossings = carom::crossings(a, b, {tolerance});
  const carom::Approach closest = carom::closest_approach(a, b, until, {tolerance});
  std::cout << carom::collides(a, b, {tolerance}) << carom::contains(a, b, {tolerance})
            << static_cast<int>(now.relation) << crossings.count << ' ';
  print({now.gap, now.point.x, now.point.y, now.normal.x, now.normal.y, crossings.points[0].x,
         crossings.points[1].y, closest.time, closest.gap});
  if (const auto times = carom::contact_times(a, b, {tolerance}))
    print({times->enter, times->exit});
  if (const auto hit = carom::first_hit(a, b, until, {tolerance})) {
    print({hit->time, hit->exit, hit->point.x, hit->point.y, hit->normal.x, hit->normal.y});
  }
  std::cout << '\n';
}

bool flushes_subnormals() {
  const volatile float least = 1e-45F;
  return least * 2 == 0;
}

}  // namespace

/// Unless it is optimised, this emits copies of the inline functions that it calls, compiled with
/// this program's flags. The linker prefers them to any that the library has.
bool is_ordinary(double value) {
  return !std::isnan(value) && !std::isinf(value) && std::isfinite(std::abs(value));
}

int main() {
  std::vector<carom::MovingCircle> first;
  std::vector<carom::MovingCircle> second;
  carom::MovingCircle a;
  carom::MovingCircle b;
  double tolerance = 0;
  double until = 0;
  while (read(a) && read(b) && read(tolerance) && read(until)) {
    print_pair(a, b, tolerance, until);
    first.push_back(a);
    second.push_back(b);
  }

  std::vector<double> times(first.size());
  carom::batch::first_hit_time(first, second, times, 1);
  for (const double time : times) print({time});
  for (const carom::PairHit hit : carom::find_hits(std::span(second).first(200), 1)) {
    std::cout << '\n' << hit.a << ' ' << hit.b << ' ';
    print({hit.time});
  }
  std::cerr << (flushes_subnormals() ? "flushing" : "keeping");
}
