// The C interface of src/lib.rs, which describes each of these.
#pragma once

#include <cstddef>
#include <cstdint>

namespace carom::bench::broccoli {

struct Body {
  float x, y, r, vx, vy;
  std::uint32_t id;
};

enum class Plan : std::uint32_t { tree_of_targets, tree_of_bullets, tree_of_all };

struct Setting {
  bool moving;
  bool carries_bodies;
  std::uint32_t leaf_size;
  Plan plan;
};

struct Peer;

extern "C" {
Peer* broccoli_new();
void broccoli_delete(Peer* peer);
std::size_t broccoli_search(Peer* peer, const Body* bodies, std::size_t count, std::size_t targets,
                            const Setting* setting);
}

}  // namespace carom::bench::broccoli
