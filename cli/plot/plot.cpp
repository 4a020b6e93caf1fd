#include "plot.hpp"

#include <utility>

#include "cast.hpp"
#include "findings.hpp"
#include "page.hpp"

namespace carom::plot {

struct Plot::State {
  explicit State(Scene given) : scene(std::move(given)) {}

  void add(Kind kind, Pair pair, double time, double gap, Vec2 point) {
    findings.add({kind, pair.a, cast.slot(pair.b, Side::second), time, gap, point});
  }

  Scene scene;
  Cast cast{scene};
  Findings findings{cast.slots()};
};

Plot::Plot(Scene scene) : state_(std::make_unique<State>(std::move(scene))) {}
Plot::Plot(Plot&& other) noexcept = default;
Plot& Plot::operator=(Plot&& other) noexcept = default;
Plot::~Plot() = default;

void Plot::add_contact(Pair pair, const Contact& contact) {
  if (contact.relation == Relation::separate) return;
  const Kind kind = contact.relation == Relation::overlapping ? Kind::overlap : Kind::touch;
  state_->add(kind, pair, 0, contact.gap, contact.point);
}

void Plot::add_hit(Pair pair, const Hit& hit) {
  const Findings& findings = state_->findings;
  if (!hit.started_in_contact) {
    state_->add(Kind::hit, pair, hit.time, 0, hit.point);
  } else if (findings.count(Kind::overlap) + findings.count(Kind::touch) == 0) {
    state_->add(Kind::contact, pair, 0, 0, hit.point);
  }
}

void Plot::add_wall_hit(std::size_t row, std::size_t wall, const Hit& hit, Side side) {
  const std::size_t slot = state_->cast.slot(row, side);
  const Kind kind = hit.started_in_contact ? Kind::contact : Kind::hit;
  state_->findings.add({kind, slot, slot, hit.time, 0, hit.point, wall});
}

void Plot::add_miss(Pair pair, const Approach& closest) {
  state_->add(Kind::miss, pair, closest.time, closest.gap, {});
}

void Plot::add_outside(std::size_t row, Side side) {
  state_->findings.add_outside(state_->cast.slot(row, side));
}

std::string Plot::svg() const {
  const Findings& findings = state_->findings;
  return page({state_->scene, state_->cast, findings, findings.contacts(), findings.meetings()});
}

}  // namespace carom::plot
