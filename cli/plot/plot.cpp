#include "plot.hpp"

#include <utility>

namespace carom::plot {

struct Plot::State {
  Scene scene;
};

Plot::Plot(Scene scene) : state_(std::make_unique<State>(State{std::move(scene)})) {}
Plot::Plot(Plot&& other) noexcept = default;
Plot& Plot::operator=(Plot&& other) noexcept = default;
Plot::~Plot() = default;

void Plot::add_contact(Pair, const Contact&) {}
void Plot::add_hit(Pair, const Hit&) {}
void Plot::add_miss(Pair, const Approach&) {}
void Plot::add_outside(std::size_t, Side) {}

std::string Plot::svg() const { return "<svg xmlns=\"http://www.w3.org/2000/svg\"/>\n"; }

}  // namespace carom::plot
