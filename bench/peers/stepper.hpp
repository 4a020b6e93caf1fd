// Elastic, frictionless discs of one mass in a square box, in an engine that takes time steps.
#pragma once

#include <carom/shapes.hpp>
#include <memory>
#include <vector>

namespace carom::bench {

class Stepper {
 public:
  Stepper() = default;
  Stepper(const Stepper&) = delete;
  Stepper& operator=(const Stepper&) = delete;
  virtual ~Stepper() = default;

  virtual void step(double time) = 0;
  [[nodiscard]] virtual std::vector<MovingCircle> discs() const = 0;
};

std::unique_ptr<Stepper> box2d_stepper(const std::vector<MovingCircle>& discs, double side);
std::unique_ptr<Stepper> chipmunk_stepper(const std::vector<MovingCircle>& discs, double side);

}  // namespace carom::bench
