#include <box2d/box2d.h>

#include <array>

#include "peers/stepper.hpp"

namespace carom::bench {
namespace {

b2Vec2 vector(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

void attach(b2Body& body, const b2Shape& shape) {
  b2FixtureDef fixture;
  fixture.shape = &shape;
  fixture.density = 1;
  fixture.friction = 0;
  fixture.restitution = 1;
  fixture.restitutionThreshold = 0;
  body.CreateFixture(&fixture);
}

class Box2d final : public Stepper {
 public:
  Box2d(const std::vector<MovingCircle>& discs, double side) {
    world_.SetAllowSleeping(false);
    const b2BodyDef fixed;
    const std::array corners{vector(0, 0), vector(side, 0), vector(side, side), vector(0, side)};
    for (std::size_t i = 0; i < 4; ++i) {
      b2EdgeShape edge;
      edge.SetTwoSided(corners[i], corners[(i + 1) % 4]);
      attach(*world_.CreateBody(&fixed), edge);
    }
    for (const MovingCircle& disc : discs) {
      b2BodyDef body;
      body.type = b2_dynamicBody;
      body.fixedRotation = true;
      body.position = vector(disc.x, disc.y);
      body.linearVelocity = vector(disc.vx, disc.vy);
      b2CircleShape circle;
      circle.m_radius = static_cast<float>(disc.r);
      bodies_.push_back(world_.CreateBody(&body));
      attach(*bodies_.back(), circle);
    }
  }

  // The iterations are those that its manual suggests.
  void step(double time) override { world_.Step(static_cast<float>(time), 8, 3); }

  [[nodiscard]] std::vector<MovingCircle> discs() const override {
    std::vector<MovingCircle> discs;
    for (const b2Body* body : bodies_) {
      const b2Vec2 place = body->GetPosition();
      const b2Vec2 velocity = body->GetLinearVelocity();
      discs.push_back(
          {place.x, place.y, body->GetFixtureList()->GetShape()->m_radius, velocity.x, velocity.y});
    }
    return discs;
  }

 private:
  b2World world_{b2Vec2_zero};
  std::vector<b2Body*> bodies_;
};

}  // namespace

std::unique_ptr<Stepper> box2d_stepper(const std::vector<MovingCircle>& discs, double side) {
  return std::make_unique<Box2d>(discs, side);
}

}  // namespace carom::bench
