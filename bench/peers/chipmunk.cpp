// Chipmunk's spatial hash, used as a cpSpace uses it: objects stay in, and each step rehashes them.
#include <chipmunk/chipmunk.h>
#include <fmt/format.h>

#include "peers/geometry.hpp"

namespace carom::bench {
namespace {

template <bool Moving>
class SpaceHash final : public Peer {
 public:
  SpaceHash(const Field& like, double side, int slots_per_target) : objects_(like.targets.size()) {
    const int slots = slots_per_target * static_cast<int>(objects_.size());
    index_.reset(cpSpaceHashNew(side, slots, bounds_of, nullptr));
    load(like);
    for (Object& object : objects_) cpSpatialIndexInsert(index_.get(), &object, object.body.id);
  }

  bool search(const Field& field) override {
    found.clear();
    const Sweep<Moving> sweep = load(field);
    cpSpatialIndexReindexQuery(index_.get(), meet, &found);
    for (const Body& bullet : field.bullets) {
      Object object{bullet, sweep.box(bullet)};
      cpSpatialIndexQuery(index_.get(), &object, bounds_of(&object), meet, &found);
    }
    return true;
  }

 private:
  struct Object {
    Body body;
    Box box;
  };

  static cpBB bounds_of(void* object) {
    const Box& q = static_cast<Object*>(object)->box;
    return cpBBNew(q.x0, q.y0, q.x1, q.y1);
  }

  static cpCollisionID meet(void* p, void* q, cpCollisionID id, void* out) {
    test_pair<Moving>(static_cast<Object*>(p)->body, static_cast<Object*>(q)->body,
                      *static_cast<std::vector<Found>*>(out));
    return id;
  }

  Sweep<Moving> load(const Field& field) {
    const Sweep<Moving> sweep(field.targets);
    for (std::size_t i = 0; i < objects_.size(); ++i) {
      objects_[i] = {field.targets[i], sweep.box(field.targets[i])};
    }
    return sweep;
  }

  std::vector<Object> objects_;
  std::unique_ptr<cpSpatialIndex, void (*)(cpSpatialIndex*)> index_{nullptr, cpSpatialIndexFree};
};

}  // namespace

std::vector<Setting> chipmunk_settings(Query query) {
  std::vector<Setting> settings;
  for (const double side : {1.5, 2.0, 4.0, 8.0, 16.0, 32.0}) {
    for (const int slots : {2, 10}) {
      settings.push_back(
          {fmt::format("side {}, {} slots each", side, slots),
           [=](const Field& like) { return make_peer<SpaceHash>(query, like, side, slots); }});
    }
  }
  return settings;
}

}  // namespace carom::bench
