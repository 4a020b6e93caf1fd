#include <box2d/box2d.h>

#include <vector>

#include "peers/pusher.hpp"

namespace carom::bench {
namespace {

class Box2dPusher final : public Pusher {
 public:
  Box2dPusher(std::span<const Circle> circles, std::span<const Wall> walls) {
    world_.SetAllowSleeping(false);
    b2BodyDef body;
    b2Body* const level = world_.CreateBody(&body);
    for (const Wall& wall : walls) {
      b2EdgeShape edge;
      edge.SetTwoSided(narrow(wall.x1, wall.y1), narrow(wall.x2, wall.y2));
      level->CreateFixture(&edge, 0)->SetFriction(0);
    }
    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    for (const Circle& circle : circles) {
      body.position = narrow(circle.x, circle.y);
      b2CircleShape shape;
      shape.m_radius = static_cast<float>(circle.r);
      bodies_.push_back(world_.CreateBody(&body));
      bodies_.back()->CreateFixture(&shape, 1)->SetFriction(0);
    }
  }

  void set_moves(std::span<const Vec2> moves) override {
    for (std::size_t i = 0; i < moves.size(); ++i)
      bodies_[i]->SetLinearVelocity(
          narrow(moves[i].x * ticks_a_second, moves[i].y * ticks_a_second));
  }

  // The iterations are those that its manual suggests.
  void step() override { world_.Step(static_cast<float>(1 / ticks_a_second), 8, 3); }

  void read(std::span<Vec2> centres) const override {
    for (std::size_t i = 0; i < centres.size(); ++i)
      centres[i] = {bodies_[i]->GetPosition().x, bodies_[i]->GetPosition().y};
  }

 private:
  static b2Vec2 narrow(double x, double y) {
    return {static_cast<float>(x), static_cast<float>(y)};
  }

  b2World world_{b2Vec2_zero};
  std::vector<b2Body*> bodies_;
};

}  // namespace

std::unique_ptr<Pusher> box2d_pusher(std::span<const Circle> circles, std::span<const Wall> walls) {
  return std::make_unique<Box2dPusher>(circles, walls);
}

}  // namespace carom::bench
