// Words the summary of `carom simulate`, and its jam.
#pragma once

#include <carom/world.hpp>
#include <string>

#include "commands/simulation.hpp"
#include "request.hpp"

namespace carom::cli {

/// The energy and momentum of the discs that have a finite mass.
std::string energy_and_momentum(const World& world);

/// `before` is the `energy_and_momentum` at time 0.
void print_run_summary(const World& world, const Physics& physics, const std::string& before);

std::string jam_message(const Simulation& simulation, const Physics& physics, const Event& jam);

}  // namespace carom::cli
