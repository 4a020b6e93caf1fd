// The command that bounces discs.
#include <fmt/core.h>

#include <carom/world.hpp>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "commands.hpp"
#include "input.hpp"
#include "names.hpp"
#include "output_file.hpp"
#include "picture.hpp"
#include "plot/animation.hpp"
#include "progress.hpp"
#include "read/headings.hpp"
#include "streams.hpp"
#include "table.hpp"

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

/// The world, and the way between its handles and the file's rows.
class Game {
 public:
  Game(const Scene& scene, const Physics& physics)
      : world(options_of(physics), scene.walls() ? scene.walls()->view() : Walls()),
        file_(scene.first()),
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

  /// A dead row stays as it was given.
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

/// The name of an event's b, if that is no disc.
std::string obstacle_of(const Event& event) {
  return event.party == Party::wall ? wall_name(event.b.index)
                                    : std::string(side_names.at(event.b.index));
}

/// The bounces, on their way to a file or to standard output.
class EventLog {
 public:
  explicit EventLog(const Request& request) {
    const std::vector<std::string_view> names{"time", "a", "b", "x", "y", "nx", "ny", "impulse"};
    if (*request.events == "-") {
      table_.emplace(request.format, names);
      return;
    }
    file_.emplace(*request.events);
    table_.emplace(folded(*request.events).ends_with(".json") ? Format::json : Format::csv, names,
                   [this](std::string_view text) { file_->write(text); });
  }

  void add(const Game& game, const Event& event) {
    put_name(table_->number(event.time), game.file(), game.row_of(event.a));
    if (event.party == Party::disc) {
      put_name(*table_, game.file(), game.row_of(event.b));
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

/// The run, on its way to an animated picture.
class Film {
 public:
  Film(const Request& request, const Scene& scene)
      : file_(*request.plot),
        animation_(stage_of(request, scene, true), options_of(request.physics).boundary) {}

  void add(const Game& game, const Event& event) {
    if (animation_.is_full()) return;
    follow(game, event.a, event.time);
    if (event.party == Party::disc) follow(game, event.b, event.time);
  }

  void finish(double reached) {
    file_.write(animation_.svg(reached));
    file_.commit();
  }

 private:
  void follow(const Game& game, Handle handle, double time) {
    const Disc disc = game.world.disc(handle);
    animation_.add_change(time, game.row_of(handle), {disc.x, disc.y}, {disc.vx, disc.vy});
  }

  OutputFile file_;
  plot::Animation animation_;
};

/// Of the live discs with a finite mass.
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
    constexpr int digits = 10;
    return fmt::format("energy {}, momentum ({}, {})", rounded(energy, digits),
                       rounded(momentum.x, digits), rounded(momentum.y, digits));
  }

  double energy = 0;
  Vec2 momentum;
};

/// With the file's optional columns, so that the output can be the input of a further run.
void print_discs(const Game& game, std::optional<Format> format) {
  const CircleFile& file = game.file();
  const auto has = [&](Quantity quantity) { return file.reader.has(quantity); };
  std::vector<std::string_view> names{"x", "y", "r", "vx", "vy", "mass"};
  if (file.has_ids()) names.insert(names.begin(), "id");
  if (has(Quantity::restitution)) names.emplace_back("restitution");
  if (has(Quantity::layer)) names.emplace_back("layer");
  if (has(Quantity::mask)) names.emplace_back("mask");
  if (has(Quantity::group)) names.emplace_back("group");
  Table table(format, names);
  for (std::size_t row = 0; row < file.circles.size(); ++row) {
    const Disc disc = game.disc(row);
    if (file.has_ids()) table.leading_text(file.ids[row]);
    table.vector({disc.x, disc.y}).number(disc.r).vector({disc.vx, disc.vy}).number(disc.mass);
    if (has(Quantity::restitution)) table.number(disc.restitution);
    if (has(Quantity::layer)) table.whole(disc.layer);
    if (has(Quantity::mask)) table.whole(disc.mask);
    if (has(Quantity::group)) table.whole(disc.group);
  }
  table.finish();
}

std::string jam_message(const Game& game, const Event& jam) {
  return fmt::format(
      "carom: jammed at time {}: {} bounces without end against {}. A disc is stuck or being "
      "crushed; give it room, or raise --jam-bounces if the squeeze would end",
      game.world.time(), name_in(game.file(), game.row_of(jam.a)),
      jam.party == Party::disc ? name_in(game.file(), game.row_of(jam.b)) : obstacle_of(jam));
}

}  // namespace

Status run_simulate(const Request& request) {
  Scene scene(request, Content::discs);
  Progress::stage("Placing the discs");
  Game game(scene, request.physics);
  std::optional<EventLog> log;
  if (request.events) log.emplace(request);
  std::optional<Film> film;
  if (request.plot) film.emplace(request, scene);

  const Totals before(game.world);
  const double until = request.question.until.value;
  std::size_t bounces = 0;
  const auto take = [&](const Event& event) {
    if (until > 0) Progress::reach(event.time / until);
    if (film) film->add(game, event);
    if (event.type != EventType::bounce) return;
    ++bounces;
    if (log) log->add(game, event);
  };
  Progress::stage("Simulating");
  const Advance advance = game.world.advance_to(until, {.on_event = take});

  Progress::stage("Writing");
  if (film) film->finish(game.world.time());
  if (log) log->finish();
  if (request.events != "-") print_discs(game, request.format);
  scene.tell_accounts(true);
  tell(fmt::format("{}: {} by time {}", counted(game.world.size(), "disc"),
                   counted(bounces, "bounce"), game.world.time()));
  tell("Before: " + before.text());
  tell("After:  " + Totals(game.world).text());
  if (!advance.jam) return Status::done;
  tell(jam_message(game, *advance.jam));
  return Status::jammed;
}

}  // namespace carom::cli
