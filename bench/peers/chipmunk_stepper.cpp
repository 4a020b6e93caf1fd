#include <chipmunk/chipmunk.h>

#include <array>

#include "peers/chipmunk_space.hpp"
#include "peers/stepper.hpp"

namespace carom::bench {
namespace {

class Chipmunk final : public Stepper {
 public:
  Chipmunk(const std::vector<MovingCircle>& discs, double side) : space_(new_space_quietly()) {
    cpSpaceUseSpatialHash(space_, 4 * discs.at(0).r, static_cast<int>(4 * discs.size()));
    const std::array corners{cpv(0, 0), cpv(side, 0), cpv(side, side), cpv(0, side)};
    for (std::size_t i = 0; i < 4; ++i) {
      add(cpSegmentShapeNew(cpSpaceGetStaticBody(space_), corners[i], corners[(i + 1) % 4], 0));
    }
    for (const MovingCircle& disc : discs) {
      cpBody* const body = cpSpaceAddBody(space_, cpBodyNew(1, forever));
      cpBodySetPosition(body, cpv(disc.x, disc.y));
      cpBodySetVelocity(body, cpv(disc.vx, disc.vy));
      add(cpCircleShapeNew(body, disc.r, cpvzero));
    }
  }
  Chipmunk(const Chipmunk&) = delete;
  Chipmunk& operator=(const Chipmunk&) = delete;

  ~Chipmunk() override {
    cpSpaceFree(space_);
    for (std::size_t i = 4; i < shapes_.size(); ++i) cpBodyFree(cpShapeGetBody(shapes_[i]));
    for (cpShape* const shape : shapes_) cpShapeFree(shape);
  }

  void step(double time) override { cpSpaceStep(space_, time); }

  [[nodiscard]] std::vector<MovingCircle> discs() const override {
    std::vector<MovingCircle> discs;
    for (std::size_t i = 4; i < shapes_.size(); ++i) {
      const cpVect place = cpBodyGetPosition(cpShapeGetBody(shapes_[i]));
      const cpVect velocity = cpBodyGetVelocity(cpShapeGetBody(shapes_[i]));
      discs.push_back(
          {place.x, place.y, cpCircleShapeGetRadius(shapes_[i]), velocity.x, velocity.y});
    }
    return discs;
  }

 private:
  void add(cpShape* shape) {
    cpShapeSetElasticity(shape, 1);
    shapes_.push_back(cpSpaceAddShape(space_, shape));
  }

  cpSpace* space_;
  /// The four sides come first.
  std::vector<cpShape*> shapes_;
};

}  // namespace

std::unique_ptr<Stepper> chipmunk_stepper(const std::vector<MovingCircle>& discs, double side) {
  return std::make_unique<Chipmunk>(discs, side);
}

}  // namespace carom::bench
