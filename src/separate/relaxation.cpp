#include "separate/relaxation.hpp"

#include <array>
#include <cmath>
#include <span>

#include "exact/bits.hpp"
#include "support/math.hpp"

namespace carom::separation {
namespace {

// These are fractions of a circle's radius.
constexpr double first_margin = 0x1p-32;
constexpr double usual_widest_margin = 0x1p-8;
constexpr double link_skin = 0.3;

}  // namespace

Relaxation::Relaxation(Layout& layout, std::uint32_t& total, std::uint32_t max_total)
    : layout_(layout),
      nodes_(layout.particles.size()),
      total_(total),
      max_iterations_(max_total - total),
      widest_margin_(usual_widest_margin) {
  double farthest = 0;
  double masses = 1 / longest;
  double cubes = masses * masses * masses;
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const Particle& particle = layout.particles[i];
    nodes_[i].mass = size_of(particle);
    nodes_[i].ahead = particle.shift;
    const double squared_shift = dot(particle.shift, particle.shift);
    if (squared_shift == 0) continue;
    farthest = math::max(farthest, squared_shift);
    masses += nodes_[i].mass;
    cubes += nodes_[i].mass * nodes_[i].mass * nodes_[i].mass;
  }
  // Strong springs would pull a pile that has been spread together again.
  spring_ = 0.3 / (1 + 0.1 * farthest / (cubes / masses));
  // The slower they fade, the less the circles move, and a small layout can afford the time.
  const auto affordable = static_cast<std::uint32_t>(2'000'000 / nodes_.size());
  spring_iterations_ =
      math::min(math::clamp<std::uint32_t>(affordable, 60, 300), max_iterations_ / 3);
  fading_ = 1 - 6 / math::max<double>(spring_iterations_, 12);
  margin_growth_ = 1 + math::max(0.1, 40 / (max_iterations_ + 1.0));

  // Circles in a straight line push only along it, even where a step aside is far shorter.
  find_links();
  push_pairs();
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    Node& node = nodes_[i];
    Particle& particle = layout.particles[i];
    if (particle.awake && node.stiffness >= node.mass) {
      particle.shift = particle.shift + jitter(particle.slot) * (node.mass * 0x1p-12);
    }
  }
  restart();
}

bool Relaxation::run(FunctionRef<bool(bool settled)> accept) {
  // A push takes about √n iterations to cross a layout.
  const auto patience =
      100 + static_cast<std::uint32_t>(std::sqrt(static_cast<double>(nodes_.size())) / 2);
  int refusals = 0;
  while (iterations_ < max_iterations_) {
    // A search costs several iterations, and a contact that is missed for a few does no harm.
    if (links_are_stale_ && (energy_.of_overlaps == 0 || iterations_ % 4 == 0)) find_links();
    push_pairs();
    push_from_container();
    const bool settled = energy_.of_overlaps == 0 && spring_ == 0 && !links_are_stale_;
    ++iterations_;
    ++total_;
    if (settled) {
      for (std::size_t i = 0; i < nodes_.size(); ++i) layout_.particles[i].shift = nodes_[i].ahead;
      if (accept(true)) return true;
      // Each refusal quadruples the grain, so by now it is as large as the circle.
      if (++refusals == 20) break;
      restart();
    }
    move();
    if (iterations_ % patience != 0 || spring_ > 0 || !is_stuck()) continue;
    // Circles that fit exactly leave no room for margins, so they never settle.
    if (accept(false)) return true;
    if (!loosen()) break;
  }
  if (accept(false)) return true;
  if (best_energy_ < energy_.of_overlaps) {
    for (std::size_t i = 0; i < nodes_.size(); ++i) layout_.particles[i].shift = best_shifts_[i];
  }
  return false;
}

double Relaxation::resolution(std::size_t particle) const {
  const double fine = nodes_[particle].mass * first_margin / 8;
  return exact::from_bits(exact::bits_of(fine) & exact::infinity_bits);
}

void Relaxation::restart() {
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const Particle& particle = layout_.particles[i];
    nodes_[i] = {.ahead = particle.shift, .margin = nodes_[i].margin, .mass = size_of(particle)};
  }
  steps_since_restart_ = 0;
  energy_ = {};
  links_are_stale_ = true;
}

void Relaxation::find_links() {
  const std::vector<Particle>& particles = layout_.particles;
  proxies_.resize(particles.size());
  for (std::size_t i = 0; i < particles.size(); ++i) {
    const Point at = particles[i].home + nodes_[i].ahead;
    proxies_[i] = {at.x, at.y,
                   size_of(particles[i]) * (1 + link_skin) + 4 * rounding_of(particles[i])};
  }
  links_.clear();
  for_each_pair(layout_, proxies_, 0, searcher_, [&](Pair pair) {
    const Particle& a = particles[pair.a];
    const Particle& b = particles[pair.b];
    const Point offset = b.home - a.home;
    double reach = a.r + b.r;
    if (a.awake || b.awake) {
      reach += a.grain + b.grain + rounding_of(a) + rounding_of(b);
    } else {
      reach = math::min(reach, length(offset) * (1 - 0x1p-50));
    }
    const double mass_a = nodes_[pair.a].mass;
    const double mass_b = nodes_[pair.b].mass;
    links_.push_back({pair.a, pair.b, offset, reach, mass_a * mass_b / (mass_a + mass_b)});
  });
  links_are_stale_ = false;
}

inline void Relaxation::Energy::add(double overlap, double margin, double stiffness) {
  of_overlaps += stiffness * exact::square(math::max(overlap, 0.0));
  of_margins += stiffness * margin * margin;
}

void Relaxation::push_pairs() {
  // Whether a link pushes is hard to predict, so those that do are first listed without a branch.
  constexpr std::size_t block = 256;
  std::array<const Link*, block> pushing{};
  Energy energy;
  for (std::size_t first = 0; first < links_.size(); first += block) {
    std::size_t count = 0;
    for (const Link& link :
         std::span(links_).subspan(first, math::min(block, links_.size() - first))) {
      const Node& a = nodes_[link.a];
      const Node& b = nodes_[link.b];
      const Point offset = link.offset + (b.ahead - a.ahead);
      pushing[count] = &link;
      count += dot(offset, offset) < exact::square(link.reach + a.margin + b.margin);
    }
    for (const Link* link : std::span(pushing).first(count)) {
      Node& a = nodes_[link->a];
      Node& b = nodes_[link->b];
      const Point offset = link->offset + (b.ahead - a.ahead);
      const double distance = length(offset);
      const double margin = a.margin + b.margin;
      const double depth = link->reach + margin - distance;
      const Point force =
          (distance > 0 ? offset * (depth / distance) : Point{depth, 0}) * link->stiffness;
      // A quarter of the margin is kept, for the rounding of the result.
      const double overlap = depth - 0.75 * margin;
      a.push(force * -1.0, link->stiffness, overlap > 0);
      b.push(force, link->stiffness, overlap > 0);
      energy.add(overlap, margin, link->stiffness);
    }
  }
  energy_ = energy;
}

void Relaxation::push_from_container() {
  if (!layout_.box && !layout_.rim && layout_.bound > longest) return;
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const Particle& particle = layout_.particles[i];
    if (!particle.awake) continue;
    Node& node = nodes_[i];
    const double r = math::min(particle.r + particle.grain, layout_.inradius);
    // The caller clamps each circle into the container, so it may end a little outside.
    const auto push_in = [&](Point normal, double room) {
      const double depth = r + node.margin - room;
      if (depth <= 0) return;
      const double overlap = depth - 1.125 * node.margin;
      node.push(normal * (node.mass * depth), node.mass, overlap > 0);
      energy_.add(overlap, node.margin, node.mass);
    };
    const double bound = layout_.bound + r;
    const Box box = layout_.box.value_or(Box{-bound, -bound, bound, bound});
    push_in({1, 0}, particle.home.x - box.x0 + node.ahead.x);
    push_in({-1, 0}, box.x1 - particle.home.x - node.ahead.x);
    push_in({0, 1}, particle.home.y - box.y0 + node.ahead.y);
    push_in({0, -1}, box.y1 - particle.home.y - node.ahead.y);
    if (const auto& rim = layout_.rim) {
      const Point inward = Point{rim->x, rim->y} - particle.home - node.ahead;
      const double distance = length(inward);
      if (distance > 0) push_in(inward / distance, rim->r - distance);
    }
  }
}

void Relaxation::move() {
  const double momentum =
      math::min(steps_since_restart_ / (steps_since_restart_ + 3), 1 - std::sqrt(spring_));
  // Overlaps are expected while the springs are strong.
  const bool margins_may_grow =
      iterations_ > spring_iterations_ / 2 && iterations_ + 60 > spring_iterations_;
  double power = 0;
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    Node& node = nodes_[i];
    Particle& particle = layout_.particles[i];
    if (node.stiffness == 0 && !particle.awake) continue;
    const Point force = node.force - node.ahead * (spring_ * node.mass);
    const Point shift = node.ahead + force / (node.mass + node.stiffness);
    const Point step = shift - particle.shift;
    power += dot(force, step);
    particle.shift = shift;
    // A circle that has come free would otherwise coast away.
    node.ahead = shift + step * (node.stiffness > 0 ? momentum : momentum / 2);
    if (node.overlaps && margins_may_grow) node.margin *= margin_growth_;
    node.margin = math::clamp(node.margin, node.mass * first_margin, node.mass * widest_margin_);
    node.force = {};
    node.stiffness = 0;
    node.overlaps = false;

    const Point strayed = particle.home - Point{proxies_[i].x, proxies_[i].y} + node.ahead;
    const double allowed = node.mass * link_skin + rounding_of(particle) - node.margin;
    links_are_stale_ |= !particle.awake || dot(strayed, strayed) > allowed * allowed;
    particle.awake = true;
  }
  // The momentum is dropped when it carries the layout uphill.
  steps_since_restart_ = power < 0 ? 0 : steps_since_restart_ + 1;
  spring_ = iterations_ < spring_iterations_ ? spring_ * fading_ : 0;
}

/// Whether the overlaps have hardly shrunk since the last call. It also keeps the best shifts.
bool Relaxation::is_stuck() {
  if (energy_.of_overlaps < best_energy_) {
    best_energy_ = energy_.of_overlaps;
    best_shifts_.clear();
    for (const Particle& particle : layout_.particles) best_shifts_.push_back(particle.shift);
  }
  const bool stuck = energy_.of_overlaps > 0.98 * last_energy_;
  last_energy_ = stuck ? forever : energy_.of_overlaps;
  return stuck;
}

/// Narrows the margins if they may be to blame, or else shakes the layout. False means to give up.
bool Relaxation::loosen() {
  if (energy_.of_overlaps < 4 * energy_.of_margins && widest_margin_ > first_margin) {
    widest_margin_ = math::max(widest_margin_ / 64, first_margin);
    return true;
  }
  // A shake can free a few circles from a bad arrangement. Among many, it makes as many as it ends.
  ++shakes_;
  if (shakes_ > 8 || shakes_ * nodes_.size() > 5000) return false;
  for (Particle& particle : layout_.particles) {
    if (!particle.awake) continue;
    const Point kick = jitter(std::uint64_t{shakes_} << 32 | particle.slot);
    particle.shift = particle.shift + kick * (particle.r * shakes_ / 3);
  }
  widest_margin_ = usual_widest_margin;
  restart();
  return true;
}

}  // namespace carom::separation
