// Reads the command line, and starts the game.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <iostream>
#include <stdexcept>

#include "headless.hpp"
#include "net/socket.hpp"
#include "view/window.hpp"

namespace shooter {
namespace {

constexpr std::uint16_t default_port = 24816;

struct Options {
  bool host = false;
  bool headless = false;
  bool horde = false;
  std::optional<std::string> join;
  std::optional<std::string> listen;
  std::optional<int> bots;
  int players = 0;
  int ticks = 0;
  int lag = 0;
  double loss = 0;
};

void describe(CLI::App& app, Options& options) {
  auto* host = app.add_flag("--host", options.host, "Open a lobby for others to join");
  app.add_option("--join", options.join, "Join the host at NAME or NAME:PORT")
      ->type_name("ADDRESS")
      ->excludes(host);
  app.add_option("--listen", options.listen,
                 "Where to host; 0.0.0.0 is every network. Default: 127.0.0.1:" +
                     std::to_string(default_port))
      ->type_name("ADDRESS")
      ->needs(host);
  app.add_option("--players", options.players, "Start as soon as this many are in the lobby")
      ->check(CLI::Range(2, max_players))
      ->needs(host);
  app.add_flag("--horde", options.horde, "Fight 2,000 enemies together. Every peer must give it");
  app.add_option("--bots", options.bots, "How many bots to run, each a peer of its own")
      ->check(CLI::Range(0, max_players));
  app.add_flag("--headless", options.headless, "Run only bots, with no window; print their hashes");
  app.add_option("--ticks", options.ticks, "Stop after this many ticks, at 60 a second")
      ->check(CLI::Range(1, 100'000'000));
  app.add_option("--lag", options.lag, "Delay each packet sent by this many milliseconds")
      ->check(CLI::Range(0, 1000));
  app.add_option("--loss", options.loss, "Lose this share of the packets sent, up to 0.75");
}

/// Throws std::invalid_argument for options that make no game.
Settings settings_from(const Options& options) {
  const bool alone = !options.host && !options.join;
  const int people = options.headless ? 0 : 1;
  Settings settings;
  settings.peers = people + options.bots.value_or((alone ? 4 : 1) - people);
  settings.players = alone ? settings.peers : options.players;
  settings.ticks = options.ticks;
  settings.mode = options.horde ? Mode::horde : Mode::versus;
  settings.lag = options.lag / 1000.0;
  settings.loss = options.loss;
  if (options.headless && !options.join) {
    // Nobody is there to start the match, or to stop it.
    if (settings.players == 0) settings.players = std::min(settings.peers + 1, max_players);
    if (settings.ticks == 0) settings.ticks = 900;
  }

  const int room = (settings.players > 0 ? settings.players : max_players) - (options.join ? 1 : 0);
  if (settings.peers == 0) throw std::invalid_argument("--headless needs at least one bot");
  if (const int most = std::min(room, max_players); settings.peers > most) {
    throw std::invalid_argument("--bots: there is room for " + std::to_string(most - people));
  }
  if (const bool in_range = options.loss >= 0 && options.loss <= 0.75; !in_range) {
    throw std::invalid_argument("--loss must be from 0 to 0.75");
  }

  if (options.host) settings.listen = resolve(options.listen.value_or("127.0.0.1"), default_port);
  if (options.join) {
    Address host = resolve(*options.join, default_port);
    if (host.port == 0) throw std::invalid_argument("--join: no host is at port 0");
    if (host.ip == Address::any) host.ip = Address::loopback;
    if (!host.is_loopback()) settings.listen.ip = Address::any;
    settings.join = host;
  }
  return settings;
}

int run(int argc, char** argv) {
  CLI::App app("A top-down shooter on Carom. With no options, you play against three bots.",
               "shooter");
  Options options;
  describe(app, options);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  const Settings settings = settings_from(options);

  std::optional<Window> window;
  Session session(settings, options.headless ? Controller{} : window.emplace().controller());
  if (options.host) std::cerr << "Hosting on " + session.address().text() + '\n';
  if (!window) return run_headless(session) ? 0 : 1;

  window->play(session, settings);
  session.leave();
  if (!session.peer(0).error().empty()) throw std::runtime_error(session.peer(0).error());
  return 0;
}

}  // namespace
}  // namespace shooter

int main(int argc, char** argv) {
  try {
    return shooter::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "shooter: " << error.what() << '\n';
    return dynamic_cast<const std::invalid_argument*>(&error) ? 2 : 1;
  }
}
