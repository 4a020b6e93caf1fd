// Declares every command and flag, with CLI11. A new flag goes here and in request.hpp.
#include "args/parser.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <carom/version.hpp>
#include <carom/world.hpp>
#include <utility>

#include "args/help_page.hpp"
#include "args/help_text.hpp"
#include "args/usage_rules.hpp"
#include "args/values.hpp"
#include "commands/commands.hpp"
#include "output/format.hpp"
#include "output/streams.hpp"

namespace carom::cli {
namespace {

/// CLI11's own conversions pass through long double, which rounds twice, and read 010 as octal.
/// So every value arrives as text, and `store` throws BadValue if it will not do.
template <class Store>
CLI::Option* add_value(CLI::App& command, const char* flag, const std::string& placeholder,
                       const std::string& about, const Store& store) {
  const auto read = [flag, store](const std::string& text) {
    try {
      store(std::string(trimmed(text)));
    } catch (const BadValue& bad) {
      throw Failure(fmt::format("{}: {} {}", flag, quote(trimmed(text)), bad.what()));
    }
  };
  return command.add_option_function<std::string>(flag, read, about)->type_name(placeholder);
}

template <class Target, class Value>
CLI::Option* add_choice(CLI::App& command, const char* flag, const std::string& about,
                        Target& target, const std::vector<std::pair<std::string, Value>>& choices) {
  std::string names;
  for (const auto& choice : choices) names += (names.empty() ? "" : "|") + choice.first;
  return add_value(command, flag, names, about, [&target, choices, names](const std::string& text) {
    const auto found = std::find_if(choices.begin(), choices.end(),
                                    [&](const auto& choice) { return choice.first == text; });
    if (found == choices.end()) throw BadValue("is not one of " + names);
    target = found->second;
  });
}

void add_until(CLI::App& command, Query& query, const std::string& about) {
  add_value(command, "--until", "T", about, [&](const std::string& text) {
    query.until = read_number_argument(text, read_duration);
  });
}

void add_format(CLI::App& command, Request& request, const std::string& usual) {
  add_choice<std::optional<Format>, Format>(
      command, "--format", "Default: " + usual, request.format,
      {{"csv", Format::csv}, {"json", Format::json}, {"table", Format::table}});
}

void add_path(CLI::App& command, const char* flag, const char* placeholder, const char* about,
              std::optional<std::string>& path) {
  const auto store = [flag, &path](const std::string& text) {
    if (text.empty()) throw Failure(fmt::format("{} needs a file's name", flag));
    path = text;
  };
  command.add_option_function<std::string>(flag, store, about)->type_name(placeholder);
}

void add_verdict_flags(CLI::App& command, Request& request, const std::string& about_check,
                       const std::string& usual_format) {
  add_value(command, "--tolerance", "D", "A gap or overlap of at most D is a touch (default: 0)",
            [&](const std::string& text) {
              request.query.tolerance = read_number_argument(text, read_length);
            });
  command.add_flag("--check", request.check, about_check);
  add_format(command, request, usual_format);
}

void add_common_flags(CLI::App& command, Request& request, const std::string& about_check,
                      const std::string& usual_format) {
  add_verdict_flags(command, request, about_check, usual_format);
  command.add_flag("--as-doubles", request.query.as_doubles,
                   "Answer for the nearest doubles, not the numbers as written");
}

void add_plot_flags(CLI::App& command, Request& request) {
  add_path(command, "--plot", "FILE.svg", "Also draw the result", request.plot);
  command.add_flag("--y-down", request.y_down, "Draw y growing downward, as on a screen");
}

void add_wall_flags(CLI::App& command, Request& request) {
  add_path(command, "--walls", "FILE", "Segments: x1,y1,x2,y2 and, if present, r", request.walls);
  command.add_option("--wall-columns", request.wall_columns, "As --columns, for the walls")
      ->type_name("LIST");
}

/// A flag that is given once for all the files, or once for each.
CLI::Option* add_per_file(CLI::App& command, const char* flag, const char* placeholder,
                          const char* about, std::vector<std::string>& values) {
  return command.add_option(flag, values, about)
      ->type_name(placeholder)
      ->expected(1)
      ->allow_extra_args(false)
      ->take_all();
}

CLI::Option* add_by(CLI::App& command, Request& request) {
  return add_per_file(command, "--by", "COLUMN",
                      "Compare only rows with the same value here, such as a frame", request.by);
}

void add_reading_flags(CLI::App& command, Request& request, const char* about_files, bool boxes) {
  command.add_option("FILE", request.operands, about_files)->type_name("");
  command.option_defaults()->group("Reading (CSV, other text, JSON, JSON Lines or a LAMMPS dump)");
  ReadOptions& reading = request.reading;
  add_per_file(command, "--columns", "LIST",
               "In order, as in _,x,y,r, or by position or name, as in x=2,r=Size",
               request.columns);
  add_value(command, "--radius", "R", "The radius of every circle, for a file that has no sizes",
            [&](const std::string& text) {
              reading.radius = read_number_argument(text, read_length).text;
            });
  add_value(command, "--radius-scale", "K", "Multiply sizes by K", [&](const std::string& text) {
    const NumberArgument scale = read_number_argument(text, read_length);
    if (scale.value == 0) throw BadValue("is not above 0");
    reading.radius_scale = scale.text;
  });
  if (boxes) command.add_flag("--corner", reading.corner, "x,y is a bounding box's least corner");
  add_choice<std::optional<char>, char>(
      command, "--delimiter", "What separates the fields", reading.delimiter,
      {{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"space", ' '}, {"bar", '|'}});
  add_choice<std::optional<char>, char>(command, "--decimal", "The decimal mark",
                                        reading.decimal_mark, {{"point", '.'}, {"comma", ','}});
  add_choice<std::optional<bool>, bool>(command, "--comments", "Whether # and // start a comment",
                                        reading.comments, {{"yes", true}, {"no", false}});
  add_value(command, "--skip", "N", "Pass over the first N lines", [&](const std::string& text) {
    reading.skipped_lines = read_whole<std::uint32_t>(text);
  });
  add_value(command, "--key", "NAME", "The key that holds the rows, in JSON",
            [&](const std::string& text) { reading.key = text; });
}

double read_amount(const std::string& text) {
  return read_number_argument(text, read_length).value;
}

void add_physics_flags(CLI::App& command, Physics& physics) {
  constexpr WorldOptions usual;
  add_value(command, "--box", "W,H", "Keep the discs in a box from (0, 0) to (W, H)",
            [&](const std::string& text) { physics.box = read_size(text); });
  command.add_flag("--wrap", physics.wrap, "The box wraps around, and does not reflect");
  add_value(command, "--restitution", "E", "From 0 to 1, for discs that have none (default: 1)",
            [&](const std::string& text) { physics.restitution = read_fraction(text); });
  add_value(command, "--friction", "MU", "The coefficient of friction at a bounce (default: 0)",
            [&](const std::string& text) { physics.friction = read_amount(text); });
  add_value(command, "--gravity", "GX,GY", "Accelerate the discs of finite mass, as with 0,-9.81",
            [&](const std::string& text) { physics.gravity = read_gravity(text); });
  add_value(command, "--deceleration", "D", "Each disc loses D of speed per unit of time, to rest",
            [&](const std::string& text) { physics.deceleration = read_amount(text); });
  add_value(command, "--growth", "G", "Each radius gains G per unit of time, until the discs jam",
            [&](const std::string& text) {
              physics.growth = read_number_argument(text, read_real).value;
            });
  add_value(command, "--rest-speed", "V", "Under a force, slower discs sleep (default: by size)",
            [&](const std::string& text) { physics.rest_speed = read_amount(text); });
  command.add_flag("--stop-pushers", physics.stop_pushers,
                   "A disc of infinite mass stops, and does not crush another");
  add_value(command, "--collapse-time", "T",
            "Bounces that keep coming within T are elastic (default: only negligible ones)",
            [&](const std::string& text) { physics.collapse_time = read_length(text); });
  add_value(command, "--jam-bounces", "N",
            fmt::format("Patience with a squeezed disc (default: {})", usual.jam_bounces),
            [&](const std::string& text) {
              physics.jam_bounces = read_whole<std::uint32_t>(text);
              if (physics.jam_bounces == 0U) throw BadValue("is not above 0");
            });
}

void add_container_flags(CLI::App& command, Query& query, const std::string& about) {
  add_value(command, "--inside", "X0,Y0,X1,Y1", about + " box",
            [&](const std::string& text) { query.inside = read_box(text); });
  add_value(command, "--inside-circle", "X,Y,R", about + " circle",
            [&](const std::string& text) { query.inside_circle = read_container(text); });
}

void add_spacing_flags(CLI::App& command, Spacing& spacing) {
  add_value(
      command, "--gap", "D", "Leave at least D between circles (default: 0)",
      [&](const std::string& text) { spacing.gap = read_number_argument(text, read_length); });
  add_value(
      command, "--max-iterations", "N",
      fmt::format("Give up after N iterations (default: {})", spacing.max_iterations),
      [&](const std::string& text) { spacing.max_iterations = read_whole<std::uint32_t>(text); });
}

void add_tracking_flags(CLI::App& command, Request& request) {
  Tracking& tracking = request.tracking;
  command.add_flag("--hold", tracking.hold,
                   "A track stands at its ends before and after its times");
  add_value(command, "--max-gap", "T",
            "A track is absent between waypoints more than T apart in time",
            [&](const std::string& text) {
              tracking.max_gap = read_number_argument(text, read_duration).value;
            });
  add_wall_flags(command, request);
  add_path(command, "--map", "FILE", "A MovingAI grid, with cell centres at whole x and y",
           tracking.map);
  command.add_flag("--clearance", tracking.clearance,
                   "Print the least clearance, in place of the encounters");
  add_value(
      command, "--max-encounters", "N",
      fmt::format("Fail if there are more than N (default: {})", tracking.max_encounters),
      [&](const std::string& text) { tracking.max_encounters = read_whole<std::size_t>(text); });
}

void add_search_flags(CLI::App& command, Request& request) {
  Query& query = request.query;
  add_value(command, "--box", "W,H", "The size of a periodic box; 0 for an axis that does not wrap",
            [&](const std::string& text) { query.box = read_period(text); });
  command.add_flag("--wrap", query.wrap, "The box wraps around, so look across its sides too");
  add_by(command, request);
  add_value(command, "--threads", "N", "Search on at most N threads (default: one on each core)",
            [&](const std::string& text) { query.threads = read_whole<unsigned>(text); });
  add_value(command, "--max-pairs", "N",
            fmt::format("Fail if more than N pairs collide (default: {})", query.max_pairs),
            [&](const std::string& text) { query.max_pairs = read_whole<std::size_t>(text); });
  add_reading_flags(command, request, "A file, or two to pair across; - is stdin", true);
}

CLI::App& add_command(CLI::App& app, Request& request, Status (*run)(const Request&),
                      const char* name, const char* purpose, const char* footer) {
  return *app.add_subcommand(name, purpose)->footer(footer)->callback([&request, run] {
    request.command = run;
  });
}

void add_commands(CLI::App& app, Request& request) {
  const std::string overlaps = "Exit with 1 if circles overlap now; touching passes";
  const std::string rows = "table on a terminal, else csv";
  const std::string window = "Look no further than time T (default: inf)";
  const std::string curves = "Follow accelerations, growth and stops, for the nearest doubles";

  CLI::App& pair =
      add_command(app, request, run_pair, "pair", "One pair, in words and figures", help::pair);
  pair.add_option("CIRCLE", request.operands,
                  "Two circles, each X,Y,R[,VX,VY[,AX,AY[,GROWTH[,STOP]]]]")
      ->type_name("");
  add_until(pair, request.query, window);
  add_common_flags(pair, request, overlaps, "words");
  pair.add_flag("--steps", request.steps, "Show the working");
  // It is hidden, and taken only to say why it is refused.
  pair.add_flag("--curved", request.query.curved)->group("");
  add_plot_flags(pair, request);

  CLI::App& pairs =
      add_command(app, request, run_pairs, "pairs", "A pair on each row of a file", help::pairs);
  add_until(pairs, request.query, window);
  pairs.add_flag("--curved", request.query.curved, curves);
  add_common_flags(pairs, request, overlaps, rows);
  add_by(pairs, request)->group("");  // It is hidden, and taken only to say why it is refused.
  add_reading_flags(pairs, request, "A file; - is stdin", false);

  CLI::App& collisions = add_command(app, request, run_collisions, "collisions",
                                     "Every pair that collides now", help::collisions);
  add_common_flags(collisions, request, overlaps, rows);
  add_container_flags(collisions, request.query, "Also report circles that leave this");
  add_plot_flags(collisions, request);
  add_search_flags(collisions, request);

  CLI::App& hits = add_command(app, request, run_hits, "hits",
                               "Every pair that collides by a time, earliest first", help::hits);
  add_until(hits, request.query, "Look no further than time T, which may be inf (required)");
  add_choice<Start, Start>(hits, "--start",
                           "What to do with pairs that collide at time 0 (default: report)",
                           request.query.start,
                           {{"report", Start::report},
                            {"if-approaching", Start::if_approaching},
                            {"skip", Start::skip}});
  hits.add_flag("--curved", request.query.curved, curves);
  add_common_flags(hits, request, "Exit with 1 if there is a hit", rows);
  add_wall_flags(hits, request);
  add_plot_flags(hits, request);
  add_search_flags(hits, request);

  CLI::App& encounters = add_command(app, request, run_encounters, "encounters",
                                     "Every time that two timed tracks collide", help::encounters);
  add_verdict_flags(encounters, request, "Exit with 1 if anything overlaps; touching passes", rows);
  add_tracking_flags(encounters, request);
  add_plot_flags(encounters, request);
  add_reading_flags(encounters, request, "A file, or two to pair across; - is stdin", false);

  CLI::App& simulate = add_command(app, request, run_simulate, "simulate",
                                   "Bounce the circles until a time", help::simulate);
  add_until(simulate, request.query, "Stop at time T (required)");
  add_value(simulate, "--every", "T", "Print the discs at times 0, T, 2T and so on, and at the end",
            [&](const std::string& text) {
              request.every = read_number_argument(text, read_length);
              if (request.every->value == 0) throw BadValue("is not above 0");
            });
  add_physics_flags(simulate, request.physics);
  add_wall_flags(simulate, request);
  add_path(simulate, "--events", "FILE", "Write each bounce; - prints them in place of the discs",
           request.events);
  add_format(simulate, request, rows);
  add_plot_flags(simulate, request);
  add_by(simulate, request)->group("");
  add_reading_flags(simulate, request, "A file; - is stdin", true);

  CLI::App& separate = add_command(app, request, run_separate, "separate",
                                   "Move the circles so that none overlap", help::separate);
  add_spacing_flags(separate, request.spacing);
  add_container_flags(separate, request.query, "Keep the circles inside this");
  add_format(separate, request, rows);
  add_plot_flags(separate, request);
  add_by(separate, request);
  add_reading_flags(separate, request, "A file; - is stdin", true);
}

/// The arguments, last first, as CLI11 takes them. It would read the circle -.5,0,1 as a flag, so
/// such a circle gains a leading space, which numbers may have.
std::vector<std::string> prepare(const std::vector<std::string>& given) {
  const bool takes_circles = !given.empty() && given.front() == "pair";
  std::vector<std::string> arguments;
  for (const std::string& argument : given) {
    const bool shield = takes_circles && argument.starts_with('-') && !argument.starts_with("--") &&
                        argument.find(',') != std::string::npos;
    arguments.push_back(shield ? ' ' + argument : argument);
  }
  std::reverse(arguments.begin(), arguments.end());
  return arguments;
}

}  // namespace

std::optional<Request> read_arguments(const std::vector<std::string>& arguments) {
  Request request;
  CLI::App app("Carom: do these circles collide, and when will they? Exactly.", "carom");
  app.set_version_flag("--version", fmt::format("carom {} ({})", version(), instruction_set()),
                       "Print the version and the instruction set in use");
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);  // /data/a.csv is a file there too.
  add_commands(app, request);
  app.footer(help::program);
  try {
    app.parse(prepare(arguments));
    const bool has_until = app.get_subcommand("hits")->count("--until") != 0;
    if (const auto usage_error = find_usage_error(request, has_until))
      throw CLI::ValidationError(*usage_error);
    if (request.query.curved) request.query.as_doubles = true;
    return request;
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
  } catch (const CLI::CallForHelp&) {
    print(help_page(app));
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    throw Failure(fmt::format("{}\nTry 'carom {}--help'.", error.what(),
                              chosen.empty() ? "" : chosen.front()->get_name() + ' '));
  }
  return std::nullopt;
}

}  // namespace carom::cli
