// Converts the library's contacts and hits into Results, and hands them to the still plot.
#include "plot/plot.hpp"

#include <cmath>
#include <utility>

#include "plot/circle_set.hpp"
#include "plot/result_set.hpp"
#include "plot/still/still_plot.hpp"

namespace carom::plot {

struct Plot::State {
  explicit State(PlotSpec given) : spec(std::move(given)) {}

  void add(ResultType type, Pair pair, double time, double gap, Vec2 point) {
    results.add({type, pair.a, circles.id_of(pair.b, Side::second), time, gap, point});
  }

  [[nodiscard]] PlotData data() const {
    return {spec, circles, results, results.contacts(), results.events(), too_many_pairs};
  }

  bool too_many_pairs = false;
  PlotSpec spec;
  CircleSet circles{spec};
  ResultSet results{circles.size()};
};

Plot::Plot(PlotSpec spec) : state_(std::make_unique<State>(std::move(spec))) {}
Plot::Plot(Plot&& other) noexcept = default;
Plot& Plot::operator=(Plot&& other) noexcept = default;
Plot::~Plot() = default;

void Plot::add_contact(Pair pair, const Contact& contact) {
  if (contact.relation == Relation::separate) return;
  const ResultType type =
      contact.relation == Relation::overlapping ? ResultType::overlap : ResultType::touch;
  state_->add(type, pair, 0, contact.gap, contact.point);
}

void Plot::add_hit(Pair pair, const Hit& hit) {
  const ResultSet& results = state_->results;
  if (!hit.started_in_contact) {
    state_->add(ResultType::hit, pair, hit.time, 0, hit.point);
  } else if (results.count(ResultType::overlap) + results.count(ResultType::touch) == 0) {
    state_->add(ResultType::contact, pair, 0, 0, hit.point);
  }
}

void Plot::add_later_hit(Pair pair, double time) {
  const CircleSet& circles = state_->circles;
  const Circle a = circles.at(pair.a, time);
  const Circle b = circles.at(circles.id_of(pair.b, Side::second), time);
  const bool overflows =
      !std::isfinite(a.x) || !std::isfinite(a.y) || !std::isfinite(b.x) || !std::isfinite(b.y);
  state_->add(ResultType::hit, pair, time, 0,
              overflows ? Vec2{forever, forever} : contact(a, b).point);
}

void Plot::add_wall_hit(std::size_t row, std::size_t wall, const Hit& hit, Side side) {
  const std::size_t id = state_->circles.id_of(row, side);
  const ResultType type = hit.started_in_contact ? ResultType::contact : ResultType::hit;
  state_->results.add({type, id, id, hit.time, 0, hit.point, wall});
}

void Plot::add_miss(Pair pair, const Approach& closest) {
  state_->add(ResultType::miss, pair, closest.time, closest.gap, {});
}

void Plot::add_outside(std::size_t row, Side side) {
  state_->results.add_outside(state_->circles.id_of(row, side));
}

void Plot::set_too_many_pairs() { state_->too_many_pairs = true; }

std::string Plot::svg() const { return render_still_plot(state_->data()); }

std::string Plot::svg_above(const Plot& after, const std::string& change) const {
  return render_before_and_after(state_->data(), after.state_->data(), change);
}

}  // namespace carom::plot
