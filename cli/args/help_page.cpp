// Reads the flags and commands back from CLI11, and lists them in two columns.
#include "args/help_page.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

namespace carom::cli {
namespace {

std::string help_row(const std::string& term, const std::string& about) {
  constexpr std::size_t width = 28;
  if (term.size() < width) return fmt::format("  {:{}}{}\n", term, width, about);
  return fmt::format("  {}\n  {:{}}{}\n", term, "", width, about);
}

/// A flag whose group has no name is hidden.
std::string flag_rows(const CLI::App& command) {
  std::string text;
  for (const std::string& group : command.get_groups()) {
    if (group.empty()) continue;
    // Newer versions of CLI11 name the default group in capitals.
    text += fmt::format("\n{}:\n", group == "OPTIONS" ? "Options" : group);
    for (const CLI::Option* flag : command.get_options()) {
      if (flag->get_positional() || flag->get_group() != group) continue;
      std::string term = flag->get_name(false, true);
      if (flag->get_expected_min() > 0) term += ' ' + flag->get_type_name();
      text += help_row(term, flag->get_description());
    }
  }
  return text;
}

}  // namespace

std::string help_page(const CLI::App& program) {
  const std::vector<CLI::App*> chosen = program.get_subcommands();
  const CLI::App& command = chosen.empty() ? program : *chosen.front();
  std::string usage = program.get_name();
  std::string lists = flag_rows(command);
  if (chosen.empty()) {
    usage += " [OPTIONS] [COMMAND]";
    lists += "\nCommands:\n";
    for (const CLI::App* each : program.get_subcommands({})) {
      lists += help_row(each->get_name(), each->get_description());
    }
  } else {
    usage += fmt::format(" {} [OPTIONS]", command.get_name());
  }
  for (const CLI::Option* operand : command.get_options()) {
    if (!operand->get_positional()) continue;
    usage += fmt::format(" [{}...]", operand->get_name());
    lists.insert(
        0, "\nPositionals:\n" + help_row(operand->get_name() + " ...", operand->get_description()));
  }
  return fmt::format("{}\nUsage: {}\n{}\n{}\n", command.get_description(), usage, lists,
                     command.get_footer());
}

}  // namespace carom::cli
