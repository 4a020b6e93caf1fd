// Runs a world: finds the next event, carries it out, and forecasts again for those that it
// changed.
#pragma once

#include "world/neighbours/verlet_lists.hpp"
#include "world/queue/event_queue.hpp"
#include "world/response/response.hpp"

namespace carom::world {

/// Every true event between neighbours is no earlier than an appointment of one of them, so none is
/// missed. Its input is valid, and its arithmetic IEEE.
class Engine {
 public:
  explicit Engine(Record record);

  [[nodiscard]] const Record& record() const { return record_; }

  std::uint32_t add(const Disc& disc);
  void remove(std::uint32_t disc);
  void set_position(std::uint32_t disc, Vector place);
  void set_velocity(std::uint32_t disc, Vector velocity);

  /// Carries out the next event. If there is none by `limit`, it moves the clock there instead.
  /// The way there can be endless, so it returns `unfinished` after a bounded amount of work.
  Outcome step(double limit, Event& event);

 private:
  void make_room();
  void foresee(std::uint32_t disc);
  void foresee_around(std::uint32_t disc);
  void look_ahead();
  [[nodiscard]] bool has_lapsed(const Appointment& appointment) const;

  Record record_;
  Neighbours neighbours_;
  Calendar calendar_;
};

}  // namespace carom::world
