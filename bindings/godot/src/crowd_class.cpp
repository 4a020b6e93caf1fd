// CaromCrowd.
#include "circle_set.hpp"
#include "keys.hpp"
#include "results.hpp"
#include "snapshots.hpp"

namespace carom::godot {
namespace {

void step(Crowd& crowd, CircleSet& circles, const Index& level, double delta,
          const Options& options) {
  CrowdOptions settings{.mass = {circles.slots, &CircleSet::Slot::mass}};
  options.take("passes", settings.passes);
  options.take("skin", settings.skin);
  settings.max_pairs = options.get("max_pairs", static_cast<std::uint32_t>(settings.max_pairs));
  auto moves = column<Vec2>(circles.slots, [&](const CircleSet::Slot& slot) {
    return Vec2{slot.vx * delta, slot.vy * delta};
  });
  std::vector<Vec2> ends(moves.size());
  crowd.step(circles.view(), moves, level, ends, settings);
  for (std::size_t i = 0; i < ends.size(); ++i) {
    circles.slots[i].x = ends[i].x;
    circles.slots[i].y = ends[i].y;
  }
}

}  // namespace

ClassInfo crowd_class() {
  Class<Crowd> type(class_name<Crowd>,
                    "Moves a horde, whose circles push each other softly while walls are hard.",
                    "Use one crowd for each [CaromCircles]. It remembers how hard each contact "
                    "pushed, so to roll back, restore the crowd along with its circles.");
  type.method(
      "step",
      {"circles", "level", "delta",
       options_with(
           Key{"passes",
               "from 1 to 1000, and 8 by default. More take longer, and leave less overlap."},
           Key{"skin",
               "how far short of a wall a circle stops, as a fraction of its radius. The default "
               "is 0.01."},
           key::max_pairs)},
      "Moves each circle by as much of its velocity times [param delta] as the others and the "
      "solids of [param level] allow. "
      "None crosses a solid, or ends overlapping one that it did not start overlapping. Velocities "
      "stay as they are, and the level's own circles are not read.",
      [](Crowd& self, CircleSet& circles, const Index& level, Length delta,
         const Options& options) { step(self, circles, level, delta, options); });
  type.method(
      "contacts", {},
      "Returns what pushed on what in the last step, as packed arrays: the slot of the `circle`, "
      "and the `kind` and `index` of what it pressed against.",
      [](const Crowd& self) {
        const auto all = self.contacts();
        return Dictionary{
            {"circle", column<std::int32_t>(all, [](CrowdContact c) { return c.circle; })},
            {"kind", column<std::int32_t>(all, [](CrowdContact c) { return c.other.kind; })},
            {"index", column<std::int64_t>(all, [](CrowdContact c) { return c.other.index; })}};
      });
  add_snapshots(type);
  return type;
}

}  // namespace carom::godot
