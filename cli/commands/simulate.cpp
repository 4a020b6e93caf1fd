// `carom simulate`: bounces the discs in a World, and writes their final state or snapshots, the
// events and an animation.
#include <carom/world.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "commands/commands.hpp"
#include "commands/inputs.hpp"
#include "commands/simulation.hpp"
#include "decimal/number.hpp"
#include "output/animation_file.hpp"
#include "output/output_file.hpp"
#include "output/progress.hpp"
#include "output/row_names.hpp"
#include "output/run_summary.hpp"
#include "output/streams.hpp"
#include "output/table.hpp"
#include "read/columns/headings.hpp"

namespace carom::cli {
namespace {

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

/// Prints the discs with the file's optional columns, so that they can start a further run. With
/// --every, that holds for the rows of any one time.
class DiscTable {
 public:
  DiscTable(const Simulation& simulation, const Request& request)
      : simulation_(simulation),
        has_times_(request.every.has_value()),
        table_(request.format, headings()) {}

  /// Adds a row for each disc, as it is now.
  void add() {
    const CircleFile& file = simulation_.file();
    for (std::size_t row = 0; row < file.circles.size(); ++row) {
      const Disc disc = simulation_.disc(row);
      if (has_times_) table_.number(simulation_.world.time());
      if (file.has_ids()) table_.leading_text(file.ids[row]);
      table_.vector({disc.x, disc.y}).number(disc.r).vector({disc.vx, disc.vy}).number(disc.mass);
      if (has(Quantity::restitution)) table_.number(disc.restitution);
      if (has(Quantity::layer)) table_.whole(disc.layer);
      if (has(Quantity::mask)) table_.whole(disc.mask);
      if (has(Quantity::group)) table_.whole(disc.group);
    }
    if (has_times_) table_.release();
  }

  void finish() { table_.finish(); }

 private:
  [[nodiscard]] bool has(Quantity quantity) const {
    return simulation_.file().reader.has(quantity);
  }

  [[nodiscard]] std::vector<std::string_view> headings() const {
    std::vector<std::string_view> names{"x", "y", "r", "vx", "vy", "mass"};
    if (has(Quantity::id)) names.insert(names.begin(), "id");
    if (has_times_) names.insert(names.begin(), "time");
    if (has(Quantity::restitution)) names.emplace_back("restitution");
    if (has(Quantity::layer)) names.emplace_back("layer");
    if (has(Quantity::mask)) names.emplace_back("mask");
    if (has(Quantity::group)) names.emplace_back("group");
    return names;
  }

  const Simulation& simulation_;
  bool has_times_;
  Table table_;
};

/// The time of a snapshot. It is an exact multiple of the interval as that is written, and only
/// then rounded, so that 3 × 0.3 is 0.9 and not a moment before it.
double multiple(const decimal::Number& interval, std::uint64_t count) {
  return decimal::nearest(interval * decimal::Number(static_cast<double>(count)));
}

}  // namespace

Status run_simulate(const Request& request) {
  Inputs inputs(request, Content::discs);
  Progress::stage("Placing the discs");
  Simulation simulation(inputs, request.physics);
  World& world = simulation.world;
  std::optional<EventLog> log;
  if (request.events) log.emplace(request);
  std::optional<AnimationFile> animation;
  if (request.plot) animation.emplace(request, inputs, simulation);
  DiscTable discs(simulation, request);

  const std::string before = energy_and_momentum(world);
  const double until = request.query.until.value;
  const AdvanceOptions options{.on_event = [&](const Event& event) {
    if (until > 0) Progress::reach(event.time / until);
    if (animation) animation->add(event);
    if (log && event.type == EventType::bounce) log->add(simulation, event);
  }};
  Progress::stage("Simulating");
  std::optional<Event> jam;
  if (request.every) {
    const decimal::Number interval = decimal::parse(request.every->text);
    for (std::uint64_t count = 0;; ++count) {
      const double time = multiple(interval, count);
      if (time >= until) break;
      jam = world.advance_to(time, options).jam;
      if (jam) break;
      Progress::reach(time / until);
      discs.add();
    }
  }
  if (!jam) jam = world.advance_to(until, options).jam;

  Progress::stage("Writing");
  if (animation) animation->finish();
  if (log) log->finish();
  if (request.events != "-") {
    discs.add();
    discs.finish();
  }
  // Under gravity, discs that have no velocity do not stand still.
  inputs.print_read_summaries(/*moving=*/!request.physics.has_gravity());
  print_run_summary(world, request.physics, before);
  if (!jam) return Status::done;
  print_to_stderr(jam_message(simulation, request.physics, *jam));
  return Status::jammed;
}

}  // namespace carom::cli
