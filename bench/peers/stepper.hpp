// Discs in a square box, in an engine that takes time steps. Unless they are a pile, they are
// elastic and frictionless.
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
/// In a box 200 high, under a gravity of 10. They may sleep.
std::unique_ptr<Stepper> box2d_pile(const std::vector<MovingCircle>& discs, double side,
                                    double restitution, double friction);
std::unique_ptr<Stepper> chipmunk_stepper(const std::vector<MovingCircle>& discs, double side);

}  // namespace carom::bench
