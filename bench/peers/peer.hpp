// The searches that Carom is compared with. They take floats, and give inexact, unordered answers.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "harness/query.hpp"

namespace carom::bench {

struct Body {
  float x, y, r, vx, vy;
  std::uint32_t id;
};

/// Targets collide with each other and with bullets; bullets only with targets. Ids count up from 0
/// through the targets, then through the bullets. Hits are sought from time 0 to 1.
struct Field {
  std::vector<Body> targets, bullets;
};

struct Found {
  std::uint32_t a, b;
  float time;
};

class Peer {
 public:
  virtual ~Peer() = default;

  /// Replaces `found`. Returns false where this peer's setting does not suit the field.
  virtual bool search(const Field& field) = 0;

  std::vector<Found> found;
};

/// One way to set a peer up.
struct Setting {
  std::string name;
  /// The peer may search any field with as many targets as `like`. Making it is not timed.
  std::function<std::unique_ptr<Peer>(const Field& like)> make;
};

std::vector<Setting> grid_settings(Query query);
std::vector<Setting> box2d_settings(Query query);
std::vector<Setting> chipmunk_settings(Query query);
std::vector<Setting> cgal_settings(Query query);

}  // namespace carom::bench
