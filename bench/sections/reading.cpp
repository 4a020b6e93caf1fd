// How fast the command line reads a file, and what answering for the numbers as written costs.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <stdexcept>
#include <string>

#include "commands/inputs.hpp"
#include "commands/queries.hpp"
#include "harness/section.hpp"
#include "harness/table.hpp"
#include "scenes/scenes.hpp"

namespace carom::bench {
namespace {

namespace fs = std::filesystem;

struct Form {
  const char* name;
  const char* head;
  /// A format over the row's number, x, y, r, vx and vy.
  const char* row;
  /// The most that a number may differ from the scene's.
  double rounding = 0;
};

constexpr std::array<Form, 6> forms{{
    {"CSV, shortest exact digits", "x,y,r,vx,vy\n", "{1},{2},{3},{4},{5}\n"},
    {"CSV, three decimals", "x,y,r,vx,vy\n", "{1:.3f},{2:.3f},{3:.3f},{4:.3f},{5:.3f}\n", 6e-4},
    {"Semicolons, quoted ids, CRLF", "id;x;y;r;vx;vy\r\n", "\"c{0}\";{1};{2};{3};{4};{5}\r\n"},
    {"`numpy.savetxt`", "# x y r vx vy\n", "{1:.18e} {2:.18e} {3:.18e} {4:.18e} {5:.18e}\n"},
    {"JSON Lines, objects", "", "{{\"x\":{1},\"y\":{2},\"r\":{3},\"vx\":{4},\"vy\":{5}}}\n"},
    {"JSON Lines, arrays", "", "[{1},{2},{3}]\n"},
}};

/// A scene in a temporary file.
class Saved {
 public:
  Saved(const scenes::Crowd& crowd, const Form& form)
      : path_(fs::temp_directory_path() / fmt::format("carom-{}.txt", std::random_device()())) {
    std::ofstream file(path_, std::ios::binary);
    file << form.head;
    for (std::size_t i = 0; i < crowd.circles.size(); ++i) {
      const MovingCircle& c = crowd.circles[i];
      file << fmt::format(fmt::runtime(form.row), i, c.x, c.y, c.r, c.vx, c.vy);
    }
    if (!file.flush()) throw std::runtime_error("cannot write " + path_.string());
    request.operands = {path_.string()};
  }
  Saved(const Saved&) = delete;
  Saved& operator=(const Saved&) = delete;
  ~Saved() { fs::remove(path_); }

  [[nodiscard]] double megabytes() const { return static_cast<double>(fs::file_size(path_)) / 1e6; }

  cli::Request request;

 private:
  fs::path path_;
};

void check(const std::vector<MovingCircle>& read, const scenes::Crowd& crowd, const Form& form) {
  const auto agree = [&](const MovingCircle& a, const MovingCircle& b) {
    return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.r - b.r)}) <=
           form.rounding;
  };
  if (!std::equal(read.begin(), read.end(), crowd.circles.begin(), crowd.circles.end(), agree)) {
    throw std::runtime_error(fmt::format("{}: the circles were misread", form.name));
  }
}

void print_reading(const scenes::Crowd& crowd, const Mode& mode) {
  Table table({"File", "MB", "ms", "MB/s"}, 1);
  for (const Form& form : forms) {
    const Saved file(crowd, form);
    check(cli::Inputs(file.request).first().circles, crowd, form);
    const TimedTask reading{[&] { const cli::Inputs inputs(file.request); }};
    const double seconds = best_times({reading}, mode.effort({.turns = 4, .time_limit = 2}))[0];
    table.add({form.name, figure(file.megabytes()), figure(seconds * 1e3),
               figure(file.megabytes() / seconds)});
  }
  table.print();
}

/// A square lattice at rest with a spacing of 0.1, in which all neighbours touch as written.
scenes::Crowd lattice_in_tenths(std::size_t side) {
  scenes::Crowd crowd;
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t column = 0; column < side; ++column)
      crowd.circles.push_back(
          {static_cast<double>(column) / 10, static_cast<double>(row) / 10, 0.05});
  }
  return crowd;
}

void check_lattice(const Saved& file, std::size_t side) {
  std::size_t touching = 0;
  cli::query_collisions(cli::Inputs(file.request), {}, [&](Pair /*pair*/, const Contact& contact) {
    touching += contact.relation == Relation::touching ? 1 : 0;
  });
  if (touching != 2 * side * (side - 1)) throw std::runtime_error("the lattice does not all touch");
}

void print_cost(const Saved& file, const Mode& mode) {
  const cli::Inputs inputs(file.request);
  Table table({"Command", "Timed", "As written, ms", "`--as-doubles`, ms", "Cost"}, 2);
  for (const std::string command : {"collisions", "hits --until 1"}) {
    const auto whole = [&](const char* flag) {
      return TimedTask{
          [line = fmt::format("'{}' {} '{}' --threads 1 {} >/dev/null 2>&1", CAROM_PROGRAM, command,
                              file.request.operands[0], flag)] {
            // NOLINTNEXTLINE(bugprone-command-processor): the shell discards the output.
            if (std::system(line.c_str()) != 0) throw std::runtime_error("failed: " + line);
          }};
    };
    const auto answers = [&](bool as_doubles) {
      return TimedTask{[&, as_doubles] {
        const cli::Query query{.until = {"1", 1}, .as_doubles = as_doubles, .threads = 1};
        if (command == "collisions") {
          cli::query_collisions(inputs, query, [](const auto&...) {});
        } else {
          cli::query_hits(inputs, query, [](const auto&...) {});
        }
      }};
    };
    const std::vector<double> seconds =
        best_times({whole(""), whole("--as-doubles"), answers(false), answers(true)},
                   mode.effort({.turns = 4, .runs_per_turn = 1, .time_limit = 4}));
    for (const std::size_t i : {0, 2}) {
      table.add({'`' + command + '`', i == 0 ? "The whole run" : "The search and figures alone",
                 figure(seconds[i] * 1e3), figure(seconds[i + 1] * 1e3),
                 multiple(seconds[i] / seconds[i + 1])});
    }
  }
  table.print();
}

}  // namespace

void run_section(const Mode& mode) {
  const scenes::Crowd crowd = scenes::named("uniform").make(mode.count(1'000'000));
  fmt::print("The uniform crowd of {} circles.\n\n", with_commas(crowd.circles.size()));
  print_reading(crowd, mode);
  fmt::print("\n");
  print_cost(Saved(crowd, forms[0]), mode);

  const auto side = static_cast<std::size_t>(std::sqrt(crowd.circles.size()));
  const Saved lattice(lattice_in_tenths(side), forms[0]);
  check_lattice(lattice, side);
  fmt::print("\nA lattice of {} circles of radius 0.05, which are 0.1 apart and so touch.\n\n",
             with_commas(side * side));
  print_cost(lattice, mode);
}

}  // namespace carom::bench
