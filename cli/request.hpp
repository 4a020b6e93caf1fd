// The parsed command line. args/ fills a Request, and a function in commands/ carries it out.
#pragma once

#include <array>
#include <carom/search.hpp>
#include <carom/separate.hpp>
#include <carom/shapes.hpp>
#include <carom/tracks.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "read/options.hpp"
#include "status.hpp"

namespace carom::cli {

enum class Format { csv, json, table };

/// A number given to a flag, as text in the form of `plain_number` and as the nearest double.
struct NumberArgument {
  std::string text;
  double value = 0;
};

/// X0, Y0, X1, Y1.
using BoxArgument = std::array<NumberArgument, 4>;

/// W, H. An axis whose period is 0 does not wrap.
using PeriodArgument = std::array<NumberArgument, 2>;

/// X, Y, R.
using ContainerArgument = std::array<NumberArgument, 3>;

/// The options that change an answer, as opposed to how it is shown.
struct Query {
  NumberArgument until{"inf", forever};
  NumberArgument tolerance{"0", 0};
  Start start = Start::report;
  /// Answer for the nearest doubles, rather than for the numbers as written.
  bool as_doubles = false;
  /// Follow accelerations, growth and stops. It implies `as_doubles`.
  bool curved = false;
  std::optional<BoxArgument> inside{};
  std::optional<ContainerArgument> inside_circle{};
  unsigned threads = 0;
  std::size_t max_pairs = SearchOptions{}.max_pairs;
  /// The --box and --wrap of a search, which go together.
  std::optional<PeriodArgument> box{};
  bool wrap = false;

  [[nodiscard]] Vec2 period() const {
    return box ? Vec2{(*box)[0].value, (*box)[1].value} : Vec2{};
  }
};

/// The options of `simulate` alone. Those not given take the library's defaults.
struct Physics {
  std::optional<Vec2> box;
  bool wrap = false;
  double restitution = 1;
  std::optional<double> collapse_time;
  std::optional<std::uint32_t> jam_bounces;
  Vec2 gravity;
  double deceleration = 0;
  double growth = 0;
  double friction = 0;
  double rest_speed = 0;
  bool stop_pushers = false;

  [[nodiscard]] bool has_gravity() const { return gravity.x != 0 || gravity.y != 0; }
  /// Whether a disc's velocity or radius can change between its bounces.
  [[nodiscard]] bool is_curved() const { return has_gravity() || deceleration != 0 || growth != 0; }
};

/// The options of `separate` alone.
struct Spacing {
  NumberArgument gap{"0", 0};
  std::uint32_t max_iterations = SeparateOptions{}.max_iterations;
};

/// The options of `encounters` alone.
struct Tracking {
  bool hold = false;
  double max_gap = forever;
  std::size_t max_encounters = TrackOptions{}.max_encounters;
  /// The file of a MovingAI grid.
  std::optional<std::string> map;
  /// Print the least clearance in place of the encounters.
  bool clearance = false;
};

struct Request {
  Status (*command)(const Request&) = nullptr;
  /// Circles or file names, as many as the command takes.
  std::vector<std::string> operands;
  std::optional<std::string> walls;
  ReadOptions reading;
  /// The values of --columns: one for all the files, or one for each.
  std::vector<std::string> columns;
  /// The values of --by, likewise.
  std::vector<std::string> by;
  std::string wall_columns;
  Query query;
  Physics physics;
  Spacing spacing;
  Tracking tracking;
  std::optional<Format> format;
  std::optional<std::string> plot;
  std::optional<std::string> events;
  /// The time between snapshots.
  std::optional<NumberArgument> every;
  bool y_down = false;
  bool check = false;
  bool steps = false;
};

}  // namespace carom::cli
