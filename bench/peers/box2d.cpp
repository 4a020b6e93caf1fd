// Box2D's dynamic tree, which has no settings and no bulk build short of a cubic one.
#include <box2d/b2_dynamic_tree.h>

#include "peers/geometry.hpp"

namespace carom::bench {
namespace {

template <bool Moving>
class Tree final : public Peer {
 public:
  bool search(const Field& field) override {
    found.clear();
    const Sweep<Moving> sweep(field.targets);
    b2DynamicTree tree;
    const auto meet = [&](const Body& body) {
      const Box q = sweep.box(body);
      const b2AABB box{{q.x0, q.y0}, {q.x1, q.y1}};
      Visitor visitor{tree, body, found};
      tree.Query(&visitor, box);
      return box;
    };
    // Asking before inserting finds each pair once, in a tree that is half as large on average.
    for (const Body& target : field.targets) {
      tree.CreateProxy(meet(target), const_cast<Body*>(&target));
    }
    for (const Body& bullet : field.bullets) meet(bullet);
    return true;
  }

 private:
  struct Visitor {
    const b2DynamicTree& tree;
    const Body& body;
    std::vector<Found>& found;

    bool QueryCallback(int32 proxy) {  // NOLINT(readability-identifier-naming): Box2D's name.
      test_pair<Moving>(body, *static_cast<const Body*>(tree.GetUserData(proxy)), found);
      return true;
    }
  };
};

}  // namespace

std::vector<Setting> box2d_settings(Query query) {
  return {{"default", [=](const Field&) { return make_peer<Tree>(query); }}};
}

}  // namespace carom::bench
