// A shooter's queries on a Chipmunk space, with all its shapes in the one static index.
#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>
#include <fmt/format.h>

#include "peers/arena_peer.hpp"
#include "peers/chipmunk_space.hpp"

namespace carom::bench {
namespace {

class Space {
 public:
  /// A `cell` of 0 keeps the tree.
  Space(const Obstacles& obstacles, double margin, double cell) : space_(new_space_quietly()) {
    const std::size_t count = obstacles.players.size() + obstacles.walls.size();
    // With fewer slots than cells, far places would share them.
    if (cell > 0) cpSpaceUseSpatialHash(space_, cell, static_cast<int>(20 * count));
    cpBody* ground = cpSpaceGetStaticBody(space_);
    ids_.reserve(count);
    for (const Body& b : obstacles.players) add(cpCircleShapeNew(ground, b.r + margin, {b.x, b.y}));
    for (const Capsule& w : obstacles.walls)
      add(cpSegmentShapeNew(ground, {w.x1, w.y1}, {w.x2, w.y2}, w.r + margin));
    if (cell == 0) cpBBTreeOptimize(space_->staticShapes);
  }
  Space(const Space&) = delete;
  Space& operator=(const Space&) = delete;
  ~Space() {
    cpSpaceFree(space_);
    for (cpShape* shape : shapes_) cpShapeFree(shape);
  }

  [[nodiscard]] Answer cast(const Body& shot, bool any) const {
    const cpVect from{shot.x, shot.y};
    cpSegmentQueryInfo hit;
    if (!cpSpaceSegmentQueryFirst(space_, from, cpvadd(from, {shot.vx, shot.vy}), 0,
                                  CP_SHAPE_FILTER_ALL, &hit)) {
      return {};
    }
    return any ? Answer{0, 0} : Answer{id_of(hit.shape), static_cast<float>(hit.alpha)};
  }

  [[nodiscard]] Answer overlaps(const Body& probe) const {
    Answer found;
    const auto take = [](cpShape* shape, cpVect, cpFloat, cpVect, void* out) {
      static_cast<Answer*>(out)->add(id_of(shape));
    };
    cpSpacePointQuery(space_, {probe.x, probe.y}, probe.r, CP_SHAPE_FILTER_ALL, take, &found);
    return found;
  }

 private:
  static std::uint32_t id_of(const cpShape* shape) {
    return *static_cast<const std::uint32_t*>(shape->userData);
  }

  void add(cpShape* shape) {
    ids_.push_back(static_cast<std::uint32_t>(ids_.size()));
    shape->userData = &ids_.back();
    shapes_.push_back(cpSpaceAddShape(space_, shape));
  }

  cpSpace* space_;
  std::vector<cpShape*> shapes_;
  std::vector<std::uint32_t> ids_;
};

}  // namespace

std::vector<Answerer> chipmunk_answerers(const Obstacles& obstacles, Question question,
                                         float radius) {
  std::vector<Answerer> all;
  const bool overlaps = question == Question::overlaps;
  for (const double cell : {0, 2, 4, 8, 16}) {
    const auto space = std::make_shared<Space>(obstacles, overlaps ? 0 : radius, cell);
    all.push_back({cell == 0 ? "tree" : fmt::format("hash of side {}", cell),
                   [=](std::span<const Body> probes, std::span<Answer> out) {
                     for (std::size_t i = 0; i < probes.size(); ++i) {
                       out[i] = overlaps ? space->overlaps(probes[i])
                                         : space->cast(probes[i], question == Question::any_hit);
                     }
                   }});
  }
  return all;
}

}  // namespace carom::bench
