// Binds `World::advance_to`, which it runs in short legs so that Ctrl-C can stop it.
#include <array>
#include <carom/world.hpp>
#include <chrono>
#include <cstdint>
#include <vector>

#include "binding.hpp"
#include "gil.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "shared_world.hpp"

namespace carom::python {
namespace {

/// A long advance stops this often to look for Ctrl-C. Taking the GIL back from a busy thread costs
/// CPython's switch interval, which is 5 ms by default, so this keeps that cost to a tenth.
constexpr std::chrono::milliseconds signal_check_interval(50);

/// Reading the clock after every event would be a noticeable part of a quick event's cost.
constexpr unsigned steps_per_clock_reading = 16;

struct EventRow {
  Word type;
  Word party;
  double time;
  std::int64_t a;
  std::int64_t b;
  std::uint32_t a_generation;
  std::uint32_t b_generation;
  Vec2 point;
  Vec2 normal;
  double impulse;
};

EventRow to_event_row(const Event& event) {
  static constexpr std::array kinds{to_word("bounce"), to_word("enter"), to_word("leave"),
                                    to_word("wrap")};
  static constexpr std::array parties{to_word("disc"), to_word("wall"), to_word("side")};
  return {.type = kinds.at(static_cast<std::size_t>(event.type)),
          .party = parties.at(static_cast<std::size_t>(event.party)),
          .time = event.time,
          .a = event.a.index,
          .b = event.b.index,
          .a_generation = event.a.generation,
          .b_generation = event.b.generation,
          .point = event.point,
          .normal = event.normal,
          .impulse = event.impulse};
}

/// The events of one call, as a list of named tuples or as the rows of a table.
class KeptEvents {
 public:
  explicit KeptEvents(bool as_table) : as_table_(as_table) {}

  /// Needs no GIL.
  void add(const Event& event) { leg_.push_back(event); }

  void end_leg() {
    if (as_table_) {
      const std::size_t kept = rows_.size() / sizeof(EventRow);
      rows_.resize((kept + leg_.size()) * sizeof(EventRow));
      EventRow* row = static_cast<EventRow*>(rows_.data()) + kept;
      for (const Event& event : leg_) *row++ = to_event_row(event);
    } else {
      for (const Event& event : leg_) list_.append(to_python(event));
    }
    leg_.clear();
  }

  [[nodiscard]] nb::object all() const { return as_table_ ? nb::object(rows_) : nb::object(list_); }

 private:
  bool as_table_;
  std::vector<Event> leg_;
  nb::list list_;
  nb::bytearray rows_;
};

void check_callable(nb::handle function, const char* name) {
  if (!function.is_none() && PyCallable_Check(function.ptr()) == 0)
    Place(name).reject(function, "a function");
}

bool ask(nb::handle should_pause) {
  PyObject* result = nullptr;
  park_if_ended([&] { result = PyObject_CallNoArgs(should_pause.ptr()); });
  return read_flag(take(result));
}

void call_back(nb::handle on_event, const Event& event) {
  const nb::object argument = to_python(event);
  PyObject* result = nullptr;
  park_if_ended([&] { result = PyObject_CallOneArg(on_event.ptr(), argument.ptr()); });
  take(result);
}

/// Returns (status, events, jam).
nb::tuple world_advance_to(SharedWorld& self, nb::handle time, nb::handle on_event,
                           nb::handle max_events, nb::handle should_pause, nb::handle keep_events,
                           nb::handle as_table) {
  const double end = read_number(time, "time");
  std::uint64_t left =
      max_events.is_none() ? UINT64_MAX : read_count(max_events, "max_events", UINT64_MAX);
  check_callable(on_event, "on_event");
  check_callable(should_pause, "should_pause");
  const bool keeps = read_flag(keep_events);
  KeptEvents events(read_flag(as_table));

  AdvanceOptions options;
  options.on_event = [&](const Event& event) {
    --left;
    if (!on_event.is_none()) {
      call_back(on_event, event);
    } else if (keeps) {
      events.add(event);
    }
  };
  const bool needs_gil = !on_event.is_none() || !should_pause.is_none();
  using Clock = std::chrono::steady_clock;
  Clock::time_point deadline;
  bool caller_paused = false;
  unsigned steps = 0;
  options.should_pause = [&] {
    caller_paused = !should_pause.is_none() && ask(should_pause);
    const bool reads_clock = needs_gil || ++steps % steps_per_clock_reading == 0;
    return caller_paused || (reads_clock && Clock::now() > deadline);
  };
  return self.in_turn([&](World& world) {
    const auto run_leg = [&] { return world.advance_to(end, options); };
    while (true) {
      options.max_events = left;
      deadline = Clock::now() + signal_check_interval;
      const Advance leg = needs_gil ? run_leg() : without_gil(run_leg);
      events.end_leg();
      if (leg.status != Status::paused || left == 0 || caller_paused) {
        return nb::make_tuple(to_python(leg.status), events.all(), to_python(leg.jam));
      }
      if (PyErr_CheckSignals() != 0) nb::raise_python_error();
    }
  });
}

}  // namespace

void bind_world_advance(nb::class_<SharedWorld>& type) {
  define(type, "advance_to", world_advance_to);
}

}  // namespace carom::python
