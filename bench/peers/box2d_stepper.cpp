#include <box2d/box2d.h>

#include <array>

#include "peers/stepper.hpp"

namespace carom::bench {
namespace {

b2Vec2 vector(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

void attach(b2Body& body, const b2Shape& shape, b2FixtureDef fixture) {
  fixture.shape = &shape;
  fixture.density = 1;
  body.CreateFixture(&fixture);
}

class Box2d final : public Stepper {
 public:
  Box2d(const std::vector<MovingCircle>& discs, double side, const b2FixtureDef& material,
        float gravity)
      : world_({0, -gravity}) {
    world_.SetAllowSleeping(gravity > 0);
    const b2BodyDef fixed;
    const double top = gravity > 0 ? 200 : side;
    const std::array corners{vector(0, 0), vector(side, 0), vector(side, top), vector(0, top)};
    for (std::size_t i = 0; i < 4; ++i) {
      b2EdgeShape edge;
      edge.SetTwoSided(corners[i], corners[(i + 1) % 4]);
      attach(*world_.CreateBody(&fixed), edge, material);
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
      attach(*bodies_.back(), circle, material);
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
  b2World world_;
  std::vector<b2Body*> bodies_;
};

}  // namespace

std::unique_ptr<Stepper> box2d_stepper(const std::vector<MovingCircle>& discs, double side) {
  b2FixtureDef elastic;
  elastic.friction = 0;
  elastic.restitution = 1;
  elastic.restitutionThreshold = 0;
  return std::make_unique<Box2d>(discs, side, elastic, 0.0F);
}

std::unique_ptr<Stepper> box2d_pile(const std::vector<MovingCircle>& discs, double side,
                                    double restitution, double friction) {
  b2FixtureDef material;
  material.friction = static_cast<float>(friction);
  material.restitution = static_cast<float>(restitution);
  return std::make_unique<Box2d>(discs, side, material, 10.0F);
}

}  // namespace carom::bench
