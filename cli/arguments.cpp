// CLI11 takes many seconds to compile, so no other file includes it.
#include "arguments.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <carom/version.hpp>
#include <string_view>
#include <utility>

#include "commands.hpp"
#include "display.hpp"
#include "input.hpp"
#include "number.hpp"
#include "streams.hpp"

namespace carom::cli {
namespace {

constexpr const char* main_footer = R"(Examples:
  carom pair 3,3,2 6,5,3                do these two circles collide?
  carom pair 0,0,1,1,0 10,0,1,-1,0      when will these two?
  carom collisions circles.csv --check  does anything in this file overlap?
  carom hits circles.csv --until 1      what collides in the next unit of time?

Each command has its own --help.
Exit status: 0 done, 1 --check found something, 2 bad usage or input.)";

constexpr const char* pair_footer = R"(Examples:
  carom pair 3,3,2 6,5,3                    two circles at rest
  carom pair 0,0,1,1,0 10,0,1,-1,0 --steps  head on, with the working
  carom pair -5,2,1,1,0 0,0,1 --format json)";

constexpr const char* pairs_footer =
    R"(Reads the columns x1,y1,r1,x2,y2,r2 and, if present, vx1,vy1,vx2,vy2,id.
Prints relation,gap,enter,exit,time, after the id if there is one.

Examples:
  carom pairs pairs.csv
  carom pairs - --until 1 < pairs.csv > answers.csv)";

constexpr const char* collisions_footer =
    R"(Reads the columns x,y,r and, if present, id,layer,mask,group.
Prints a,b,relation,gap,x,y,nx,ny: ids or row numbers from 0, then the contact's point and normal.

Examples:
  carom collisions circles.csv
  carom collisions packing.csv --tolerance 1e-9 --check
  carom collisions bullets.csv players.csv --format json)";

constexpr const char* hits_footer =
    R"(Reads the columns x,y,r and, if present, vx,vy,id,layer,mask,group.
Prints a,b,time,exit,x,y,nx,ny: ids or row numbers from 0, when they meet and part, and the
point and normal where they meet. Circles pass through each other.

Examples:
  carom hits circles.csv --until 1
  carom hits bullets.csv players.csv --until inf --start skip)";

/// CLI11's own conversions pass through long double, which rounds twice, and read 010 as octal.
/// So every value arrives as text, and `store` throws BadValue if it will not do.
template <class Store>
CLI::Option* add_value(CLI::App& command, const char* flag, const std::string& placeholder,
                       const std::string& help, Store store) {
  const auto read = [flag, store](const std::string& text) {
    try {
      store(std::string(trimmed(text)));
    } catch (const BadValue& bad) {
      throw Failure(fmt::format("{}: {} {}", flag, quote(trimmed(text)), bad.what()));
    }
  };
  return command.add_option_function<std::string>(flag, read, help)->type_name(placeholder);
}

template <class Target, class Value>
CLI::Option* add_choice(CLI::App& command, const char* flag, const std::string& help,
                        Target& target, std::vector<std::pair<std::string, Value>> choices) {
  std::string names;
  for (const auto& choice : choices) names += (names.empty() ? "" : "|") + choice.first;
  return add_value(command, flag, names, help, [&target, choices, names](const std::string& text) {
    const auto found = std::find_if(choices.begin(), choices.end(),
                                    [&](const auto& choice) { return choice.first == text; });
    if (found == choices.end()) throw BadValue("is not one of " + names);
    target = found->second;
  });
}

void add_until(CLI::App& command, Question& question, const std::string& help) {
  add_value(command, "--until", "T", help, [&](const std::string& text) {
    question.until = {text, read_duration(text)};
  });
}

void add_common_flags(CLI::App& command, Request& request, const std::string& check_help,
                      const std::string& usual_format) {
  add_value(command, "--tolerance", "D", "A gap or overlap of at most D is a touch (default: 0)",
            [&](const std::string& text) {
              request.question.tolerance = {text, read_length(text)};
            });
  command.add_flag("--check", request.check, check_help);
  add_choice<std::optional<Format>, Format>(
      command, "--format", "Default: " + usual_format, request.format,
      {{"csv", Format::csv}, {"json", Format::json}, {"table", Format::table}});
  command.add_flag("--as-doubles", request.question.as_doubles,
                   "Answer for the nearest doubles, not the numbers as written");
}

void add_plot_flags(CLI::App& command, Request& request) {
  add_value(command, "--plot", "FILE.svg", "Also draw the result",
            [&](const std::string& text) { request.plot = text; });
  command.add_flag("--y-down", request.y_down, "Draw y growing downward, as on a screen");
}

void add_search_flags(CLI::App& command, Request& request) {
  Question& question = request.question;
  command.add_option("FILE", request.operands, "A CSV file, or two to pair across; - is stdin")
      ->type_name("");
  add_value(command, "--threads", "N", "Search on at most N threads (default: one on each core)",
            [&](const std::string& text) { question.threads = read_whole<unsigned>(text); });
  add_value(command, "--max-pairs", "N",
            fmt::format("Fail if more than N pairs collide (default: {})", question.max_pairs),
            [&](const std::string& text) { question.max_pairs = read_whole<std::size_t>(text); });
}

CLI::App& add_command(CLI::App& app, Request& request, Status (*run)(const Request&),
                      const char* name, const char* purpose, const char* footer) {
  return *app.add_subcommand(name, purpose)
              ->group("Commands")
              ->footer(footer)
              ->callback([&request, run] { request.command = run; });
}

void add_commands(CLI::App& app, Request& request) {
  const std::string overlaps = "Exit with 1 if circles overlap now; touching passes";
  const std::string rows = "table on a terminal, else csv";
  const std::string window = "Look no further than time T (default: inf)";

  CLI::App& pair =
      add_command(app, request, run_pair, "pair", "One pair, in words and figures", pair_footer);
  pair.add_option("CIRCLE", request.operands, "Two circles, each X,Y,R or X,Y,R,VX,VY")
      ->type_name("");
  add_until(pair, request.question, window);
  add_common_flags(pair, request, overlaps, "words");
  pair.add_flag("--steps", request.steps, "Show the working");
  add_plot_flags(pair, request);

  CLI::App& pairs =
      add_command(app, request, run_pairs, "pairs", "A pair on each row of a file", pairs_footer);
  pairs.add_option("FILE", request.operands, "A CSV file; - is stdin")->type_name("");
  add_until(pairs, request.question, window);
  add_common_flags(pairs, request, overlaps, rows);

  CLI::App& collisions = add_command(app, request, run_collisions, "collisions",
                                     "Every pair that collides now", collisions_footer);
  add_common_flags(collisions, request, overlaps, rows);
  add_value(collisions, "--inside", "X0,Y0,X1,Y1", "Also report circles that leave this box",
            [&](const std::string& text) { request.question.inside = read_box(text); });
  add_plot_flags(collisions, request);
  add_search_flags(collisions, request);

  CLI::App& hits = add_command(app, request, run_hits, "hits",
                               "Every pair that collides by a time, earliest first", hits_footer);
  add_until(hits, request.question, "Look no further than time T, which may be inf (required)");
  add_choice<Start, Start>(hits, "--start",
                           "What to do with pairs that collide at time 0 (default: report)",
                           request.question.start,
                           {{"report", Start::report},
                            {"if-approaching", Start::if_approaching},
                            {"skip", Start::skip}});
  add_common_flags(hits, request, "Exit with 1 if there is a hit", rows);
  add_plot_flags(hits, request);
  add_search_flags(hits, request);
}

/// The arguments, last first, as CLI11 takes them. It would read the circle -.5,0,1 as a flag, so
/// such a circle gains a leading space, which numbers may have.
std::vector<std::string> prepare(int argc, const char* const* argv) {
  const bool takes_circles = argc > 1 && std::string_view(argv[1]) == "pair";
  std::vector<std::string> arguments;
  for (int i = argc - 1; i > 0; --i) {
    const std::string argument = argv[i];
    const bool shield = takes_circles && argument.starts_with('-') && !argument.starts_with("--") &&
                        argument.find(',') != std::string::npos;
    arguments.push_back(shield ? ' ' + argument : argument);
  }
  return arguments;
}

/// CLI11 could check these, but its messages would not name the fix.
void check_usage(const CLI::App& app, const Request& request) {
  const std::size_t count = request.operands.size();
  const auto require = [](bool condition, const char* message) {
    if (!condition) throw CLI::ValidationError(message);
  };
  require(request.command != nullptr, "name a command: pair, pairs, collisions or hits");
  if (request.command == run_pair) {
    require(count == 2, "pair takes two circles, such as 3,3,2 6,5,3");
    require(!request.steps || !request.format, "--steps is in words, so it takes no --format");
  } else if (request.command == run_pairs) {
    require(count == 1, "pairs takes one file, or - for standard input");
  } else {
    require(count == 1 || count == 2, "name one file or two, or - for standard input");
    require(count == 1 || request.operands[0] != "-" || request.operands[1] != "-",
            "only one of the two files can be standard input");
  }
  require(request.command != run_hits || app.get_subcommand("hits")->count("--until") != 0,
          "hits needs --until T, the last time to look at; --until inf looks for ever");
}

}  // namespace

std::optional<Request> read_arguments(int argc, const char* const* argv) {
  Request request;
  CLI::App app("Carom: do these circles collide, and when will they? Exactly.", "carom");
  app.set_version_flag("--version", fmt::format("carom {} ({})", version(), instruction_set()),
                       "Print the version and the instruction set in use");
  app.require_subcommand(0, 1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  add_commands(app, request);
  app.footer(main_footer);
  try {
    app.parse(prepare(argc, argv));
    check_usage(app, request);
    return request;
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
  } catch (const CLI::CallForHelp&) {
    print(app.help());
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    throw Failure(fmt::format("{}\nTry 'carom {}--help'.", error.what(),
                              chosen.empty() ? "" : chosen.front()->get_name() + ' '));
  }
  return std::nullopt;
}

}  // namespace carom::cli
