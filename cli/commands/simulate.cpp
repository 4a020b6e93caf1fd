// `carom simulate`: bounces the discs in a World, and writes their final state, the events and an
// animation.
#include <fmt/format.h>

#include <carom/world.hpp>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "commands/commands.hpp"
#include "commands/inputs.hpp"
#include "output/output_file.hpp"
#include "output/plot_file.hpp"
#include "output/progress.hpp"
#include "output/row_names.hpp"
#include "output/streams.hpp"
#include "output/table.hpp"
#include "plot/animation/animation.hpp"
#include "read/columns/headings.hpp"

namespace carom::cli {
namespace {

WorldOptions options_of(const Physics& physics) {
  WorldOptions options;
  if (physics.box) {
    options.boundary = physics.wrap ? Boundary::wrap : Boundary::reflect;
    options.width = physics.box->x;
    options.height = physics.box->y;
  }
  options.collapse_time = physics.collapse_time.value_or(options.collapse_time);
  options.jam_bounces = physics.jam_bounces.value_or(options.jam_bounces);
  return options;
}

/// A World, with the mapping between its handles and the file's rows.
class Simulation {
 public:
  Simulation(const Inputs& inputs, const Physics& physics)
      : world(options_of(physics), inputs.walls() ? inputs.walls()->view() : Walls()),
        file_(inputs.first()),
        restitution_(physics.restitution),
        handles_(file_.circles.size()) {
    for (std::size_t row = 0; row < handles_.size(); ++row) {
      if (file_.is_dead(row)) continue;
      try {
        handles_[row] = world.add(given(row));
      } catch (const InvalidInput& bad) {
        throw Failure(fmt::format("{}: {}", file_.reader.place(row), bad.what()));
      }
      rows_.push_back(row);
    }
  }

  [[nodiscard]] const CircleFile& file() const { return file_; }
  [[nodiscard]] std::size_t row_of(Handle handle) const { return rows_[handle.index]; }

  /// A row on layer 0 is not simulated, and stays as it was given.
  [[nodiscard]] Disc disc(std::size_t row) const {
    return file_.is_dead(row) ? given(row) : world.disc(handles_[row]);
  }

  World world;

 private:
  [[nodiscard]] Disc given(std::size_t row) const {
    const MovingCircle& c = file_.circles[row];
    Disc disc{.x = c.x, .y = c.y, .r = c.r, .vx = c.vx, .vy = c.vy, .restitution = restitution_};
    const auto take = [row](const auto& column, auto& field) {
      if (!column.empty()) field = std::optional(column[row]).value_or(field);
    };
    take(file_.masses, disc.mass);
    take(file_.restitutions, disc.restitution);
    take(file_.filters.layers, disc.layer);
    take(file_.filters.masks, disc.mask);
    take(file_.filters.groups, disc.group);
    return disc;
  }

  const CircleFile& file_;
  double restitution_;
  std::vector<Handle> handles_;
  std::vector<std::size_t> rows_;
};

/// Names the wall or the side of the box that an event's disc has hit.
std::string obstacle_of(const Event& event) {
  return event.party == Party::wall ? wall_name(event.b.index)
                                    : std::string(side_names.at(event.b.index));
}

/// Writes the bounces for --events, to a file or to standard output.
class EventLog {
 public:
  explicit EventLog(const Request& request) {
    const std::vector<std::string_view> names{"time", "a", "b", "x", "y", "nx", "ny", "impulse"};
    if (*request.events == "-") {
      table_.emplace(request.format, names);
      return;
    }
    file_.emplace(*request.events);
    table_.emplace(case_folded(*request.events).ends_with(".json") ? Format::json : Format::csv,
                   names, [this](std::string_view text) { file_->write(text); });
  }

  void add(const Simulation& simulation, const Event& event) {
    put_name(table_->number(event.time), simulation.file(), simulation.row_of(event.a));
    if (event.party == Party::disc) {
      put_name(*table_, simulation.file(), simulation.row_of(event.b));
    } else {
      table_->text(obstacle_of(event));
    }
    table_->vector(event.point).vector(event.normal).number(event.impulse);
  }

  void finish() {
    table_->finish();
    if (file_) file_->commit();
  }

 private:
  std::optional<OutputFile> file_;
  std::optional<Table> table_;
};

/// Records the run for --plot, and writes it as an animated SVG.
class AnimationFile {
 public:
  AnimationFile(const Request& request, const Inputs& inputs)
      : file_(*request.plot),
        animation_(plot_spec_of(request, inputs, true), options_of(request.physics).boundary) {}

  void add(const Simulation& simulation, const Event& event) {
    if (animation_.is_full()) return;
    follow(simulation, event.a, event.time);
    if (event.party == Party::disc) follow(simulation, event.b, event.time);
  }

  void finish(double reached) {
    file_.write(animation_.svg(reached));
    file_.commit();
  }

 private:
  void follow(const Simulation& simulation, Handle handle, double time) {
    const Disc disc = simulation.world.disc(handle);
    animation_.add_change(time, simulation.row_of(handle), {disc.x, disc.y}, {disc.vx, disc.vy});
  }

  OutputFile file_;
  plot::Animation animation_;
};

/// The kinetic energy and momentum of the discs that have a finite mass.
struct Totals {
  explicit Totals(const World& world) {
    for (const Handle handle : world.handles()) {
      const Disc disc = world.disc(handle);
      if (std::isinf(disc.mass)) continue;
      energy += disc.mass * (disc.vx * disc.vx + disc.vy * disc.vy) / 2;
      momentum.x += disc.mass * disc.vx;
      momentum.y += disc.mass * disc.vy;
    }
  }

  [[nodiscard]] std::string text() const {
    // A judgement: enough to show a real loss, and few enough to hide rounding in the sums.
    constexpr int digits = 10;
    return fmt::format("energy {}, momentum ({}, {})", rounded(energy, digits),
                       rounded(momentum.x, digits), rounded(momentum.y, digits));
  }

  double energy = 0;
  Vec2 momentum;
};

/// Prints the discs with the file's optional columns, so the output can start a further run.
void print_discs(const Simulation& simulation, std::optional<Format> format) {
  const CircleFile& file = simulation.file();
  const auto has = [&](Quantity quantity) { return file.reader.has(quantity); };
  std::vector<std::string_view> names{"x", "y", "r", "vx", "vy", "mass"};
  if (file.has_ids()) names.insert(names.begin(), "id");
  if (has(Quantity::restitution)) names.emplace_back("restitution");
  if (has(Quantity::layer)) names.emplace_back("layer");
  if (has(Quantity::mask)) names.emplace_back("mask");
  if (has(Quantity::group)) names.emplace_back("group");
  Table table(format, names);
  for (std::size_t row = 0; row < file.circles.size(); ++row) {
    const Disc disc = simulation.disc(row);
    if (file.has_ids()) table.leading_text(file.ids[row]);
    table.vector({disc.x, disc.y}).number(disc.r).vector({disc.vx, disc.vy}).number(disc.mass);
    if (has(Quantity::restitution)) table.number(disc.restitution);
    if (has(Quantity::layer)) table.whole(disc.layer);
    if (has(Quantity::mask)) table.whole(disc.mask);
    if (has(Quantity::group)) table.whole(disc.group);
  }
  table.finish();
}

std::string jam_message(const Simulation& simulation, const Event& jam) {
  return fmt::format(
      "carom: jammed at time {}: {} bounces without end against {}. A disc is stuck or being "
      "crushed; give it room, or raise --jam-bounces if the squeeze would end",
      simulation.world.time(), name_in(simulation.file(), simulation.row_of(jam.a)),
      jam.party == Party::disc ? name_in(simulation.file(), simulation.row_of(jam.b))
                               : obstacle_of(jam));
}

}  // namespace

Status run_simulate(const Request& request) {
  Inputs inputs(request, Content::discs);
  Progress::stage("Placing the discs");
  Simulation simulation(inputs, request.physics);
  std::optional<EventLog> log;
  if (request.events) log.emplace(request);
  std::optional<AnimationFile> animation;
  if (request.plot) animation.emplace(request, inputs);

  const Totals before(simulation.world);
  const double until = request.query.until.value;
  std::size_t bounces = 0;
  const auto take = [&](const Event& event) {
    if (until > 0) Progress::reach(event.time / until);
    if (animation) animation->add(simulation, event);
    if (event.type != EventType::bounce) return;
    ++bounces;
    if (log) log->add(simulation, event);
  };
  Progress::stage("Simulating");
  const Advance advance = simulation.world.advance_to(until, {.on_event = take});

  Progress::stage("Writing");
  if (animation) animation->finish(simulation.world.time());
  if (log) log->finish();
  if (request.events != "-") print_discs(simulation, request.format);
  inputs.print_read_summaries(/*moving=*/true);
  print_to_stderr(fmt::format("{}: {} by time {}", counted(simulation.world.size(), "disc"),
                              counted(bounces, "bounce"), simulation.world.time()));
  print_to_stderr("Before: " + before.text());
  print_to_stderr("After:  " + Totals(simulation.world).text());
  if (!advance.jam) return Status::done;
  print_to_stderr(jam_message(simulation, *advance.jam));
  return Status::jammed;
}

}  // namespace carom::cli
