#include <chipmunk/chipmunk.h>

#include <vector>

#include "peers/chipmunk_space.hpp"
#include "peers/pusher.hpp"

namespace carom::bench {
namespace {

/// Chipmunk moves bodies before it solves their contacts. So a velocity that was set between steps
/// would carry a body straight into its neighbours, and it is set from within the step instead.
void take_wanted_velocity(cpBody* body, cpVect /*gravity*/, cpFloat /*damping*/, cpFloat /*time*/) {
  cpBodySetVelocity(body, *static_cast<const cpVect*>(cpBodyGetUserData(body)));
}

class ChipmunkPusher final : public Pusher {
 public:
  ChipmunkPusher(std::span<const Circle> circles, std::span<const Wall> walls)
      : space_(new_space_quietly()), velocities_(circles.size()) {
    // Its default slop is meant for pixels. This one is Box2D's.
    cpSpaceSetCollisionSlop(space_, 0.005);
    cpSpaceUseSpatialHash(space_, 2, static_cast<int>(4 * circles.size()));
    for (const Wall& wall : walls) {
      add(cpSegmentShapeNew(cpSpaceGetStaticBody(space_), cpv(wall.x1, wall.y1),
                            cpv(wall.x2, wall.y2), wall.r));
    }
    for (const Circle& circle : circles) {
      cpBody* const body = cpSpaceAddBody(space_, cpBodyNew(1, forever));
      cpBodySetPosition(body, cpv(circle.x, circle.y));
      cpBodySetUserData(body, &velocities_[bodies_.size()]);
      cpBodySetVelocityUpdateFunc(body, take_wanted_velocity);
      bodies_.push_back(body);
      add(cpCircleShapeNew(body, circle.r, cpvzero));
    }
  }
  ChipmunkPusher(const ChipmunkPusher&) = delete;
  ChipmunkPusher& operator=(const ChipmunkPusher&) = delete;

  ~ChipmunkPusher() override {
    cpSpaceFree(space_);
    for (cpShape* const shape : shapes_) cpShapeFree(shape);
    for (cpBody* const body : bodies_) cpBodyFree(body);
  }

  void set_moves(std::span<const Vec2> moves) override {
    for (std::size_t i = 0; i < moves.size(); ++i)
      velocities_[i] = cpv(moves[i].x * ticks_a_second, moves[i].y * ticks_a_second);
  }

  void step() override { cpSpaceStep(space_, 1 / ticks_a_second); }

  void read(std::span<Vec2> centres) const override {
    for (std::size_t i = 0; i < centres.size(); ++i) {
      const cpVect place = cpBodyGetPosition(bodies_[i]);
      centres[i] = {place.x, place.y};
    }
  }

 private:
  void add(cpShape* shape) { shapes_.push_back(cpSpaceAddShape(space_, shape)); }

  cpSpace* space_;
  std::vector<cpVect> velocities_;
  std::vector<cpBody*> bodies_;
  std::vector<cpShape*> shapes_;
};

}  // namespace

std::unique_ptr<Pusher> chipmunk_pusher(std::span<const Circle> circles,
                                        std::span<const Wall> walls) {
  return std::make_unique<ChipmunkPusher>(circles, walls);
}

}  // namespace carom::bench
