// CGAL's box intersection: a streamed segment tree that scans once a node is under a cutoff.
#include <CGAL/box_intersection_d.h>
#include <fmt/format.h>

#include <array>

#include "peers/geometry.hpp"

namespace carom::bench {
namespace {

/// CGAL's box concept in 20 bytes, since its time goes on moving boxes about.
struct TaggedBox {
  using NT = float;
  using ID = std::uint32_t;

  std::array<float, 2> low, high;
  ID tag;

  static int dimension() { return 2; }
  [[nodiscard]] NT min_coord(int axis) const { return low[axis]; }
  [[nodiscard]] NT max_coord(int axis) const { return high[axis]; }
  [[nodiscard]] ID id() const { return tag; }
};

template <bool Moving>
class BoxIntersection final : public Peer {
 public:
  explicit BoxIntersection(std::ptrdiff_t cutoff) : cutoff_(cutoff) {}

  bool search(const Field& field) override {
    found.clear();
    const Sweep<Moving> sweep(field.targets);
    bound(sweep, field.targets, targets_);
    bound(sweep, field.bullets, bullets_);
    const auto body = [&field](const TaggedBox& box) -> const Body& {
      const std::size_t targets = field.targets.size();
      return box.tag < targets ? field.targets[box.tag] : field.bullets[box.tag - targets];
    };
    const auto meet = [&](const TaggedBox& p, const TaggedBox& q) {
      test_pair<Moving>(body(p), body(q), found);
    };
    CGAL::box_self_intersection_d(targets_.begin(), targets_.end(), meet, cutoff_);
    if (bullets_.empty()) return true;
    CGAL::box_intersection_d(bullets_.begin(), bullets_.end(), targets_.begin(), targets_.end(),
                             meet, cutoff_);
    return true;
  }

 private:
  static void bound(const Sweep<Moving>& sweep, const std::vector<Body>& bodies,
                    std::vector<TaggedBox>& boxes) {
    boxes.resize(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
      const Box q = sweep.box(bodies[i]);
      boxes[i] = {{q.x0, q.y0}, {q.x1, q.y1}, bodies[i].id};
    }
  }

  std::ptrdiff_t cutoff_;
  std::vector<TaggedBox> targets_, bullets_;
};

}  // namespace

std::vector<Setting> cgal_settings(Query query) {
  std::vector<Setting> settings;
  for (const std::ptrdiff_t cutoff : {10, 100, 300, 1000, 3000}) {
    settings.push_back({fmt::format("cutoff {}", cutoff),
                        [=](const Field&) { return make_peer<BoxIntersection>(query, cutoff); }});
  }
  return settings;
}

}  // namespace carom::bench
