#include "view/draw.hpp"

#include <cmath>

#include "rules/seats.hpp"
#include "view/scenery.hpp"

namespace shooter {
namespace {

constexpr std::uint32_t white = 0xFFFFFF;
constexpr std::uint32_t faint = 0x7F8BB0;
constexpr std::uint32_t runner_body = 0xA8503A;
constexpr std::uint32_t brute_body = 0xC8703C;
/// It shrinks as the brute is hurt.
constexpr std::uint32_t brute_core = 0x4A1A18;

void draw_enemy(Canvas& canvas, const Enemy& enemy) {
  const auto [x, y, r] = enemy.body();
  if (!enemy.alive()) {
    const double fresh = static_cast<double>(enemy.wait) / enemy_respawn_time;
    canvas.dot({x, y, r * (2 - fresh)}, {0xFFE9B0, 0.8 * fresh});
  } else if (enemy.is_brute) {
    canvas.disc({x, y, r - 0.5}, {brute_body});
    canvas.dot({x, y, (r - 2) * enemy.health / brute.health}, {brute_core});
  } else {
    canvas.dot({x, y, r - 0.3}, {runner_body, enemy.speed - 0.2});
  }
}

void draw_trace(Canvas& canvas, const Trace& trace, Tick now) {
  const double age = static_cast<double>(now - trace.tick - 1) / trace_time;
  const double strength = (1 - age) * (1 - age);
  const std::uint32_t rgb = seats[trace.owner].rgb;
  const auto [x, y] = trace.to;
  if (trace.end == Trace::End::blast) {
    canvas.disc({x, y, blast_radius}, {rgb, 0.4 * strength});
    return canvas.ring({x, y, blast_radius * std::sqrt(age)}, 4, {white, 1 - age});
  }
  canvas.stroke({trace.from.x, trace.from.y, x, y, 0}, {rgb, 0.35 * strength, 7});
  canvas.stroke({trace.from.x, trace.from.y, x, y, bullet_radius * (1 - age)}, {rgb, strength});
  if (trace.end == Trace::End::air) return;

  const double reach = trace.end == Trace::End::kill    ? 70
                       : trace.end == Trace::End::wound ? 32
                                                        : 16;
  const double spread = reach * std::sqrt(age + 0.05);
  canvas.disc({x, y, 2}, {white, strength, reach / 2});
  if (trace.end == Trace::End::kill) canvas.ring({x, y, spread}, 3, {white, 1 - age});
  for (int spark = 0; spark < 7; ++spark) {
    const double angle = 2.4 * (spark + trace.tick);
    const carom::Vec2 out{spread * std::cos(angle), spread * std::sin(angle)};
    canvas.stroke({x + 0.7 * out.x, y + 0.7 * out.y, x + out.x, y + out.y, 1}, {rgb, 1 - age});
  }
}

void draw_body(Canvas& canvas, const Player& player, std::uint32_t rgb, Mode mode) {
  const auto [x, y, r] = player.body();
  const double barrel = r + 8 - 6.0 * player.wait / reload_time(mode);
  canvas.disc({x, y, r}, {rgb, 0.25, 16});
  canvas.stroke({x, y, x + barrel * player.facing.x, y + barrel * player.facing.y, 3.5}, {white});
  canvas.disc({x, y, r}, {rgb});
  canvas.disc({x + 6 * player.facing.x, y + 6 * player.facing.y, 4}, {background});
}

void draw_player(Canvas& canvas, const Player& player, std::uint32_t rgb, Mode mode, bool own) {
  canvas.disc(player.body(), {0xFF2020, 0.9 * player.bitten / bite_time, 22});
  if (own) canvas.ring({player.x, player.y, player_radius + 5}, 1.5, {white, 0.9});
  draw_body(canvas, player, rgb, mode);
  for (int pip = 0; pip < full_health; ++pip) {
    const double x = player.x + 9 * (pip - (full_health - 1) / 2.0);
    const double y = player.y - player_radius - 14;
    canvas.stroke({x - 2, y, x + 2, y, 2}, {rgb, pip < player.health ? 1 : 0.2});
  }
}

void draw_scores(Canvas& canvas, const std::vector<Player>& players, int own_seat) {
  const int count = static_cast<int>(players.size());
  for (int seat = 0; seat < count; ++seat) {
    const Player& player = players[seat];
    const double x = 145 * (seat - (count - 1) / 2.0);
    const std::uint32_t rgb = player.gone ? faint : seats[seat].rgb;
    const std::string note = seat == own_seat ? ": you" : player.gone ? ": left" : "";
    canvas.text(seats[seat].name + note, {x, -357}, 10, {rgb});
    canvas.text(std::to_string(player.score), {x, -331}, 20, {player.gone ? faint : white});
  }
}

void draw_banner(Canvas& canvas, const std::string& words) {
  const double half = 9.0 * static_cast<double>(words.size());
  canvas.stroke({-half, -78, half, -78, 26}, {background, 0.85, 8});
  canvas.text(words, {0, -78}, 16, {white});
}

}  // namespace

void draw_lobby(Canvas& canvas, int present, const std::string& place, const std::string& advice) {
  canvas.text("Carom", {0, -170}, 64, {white});
  for (int seat = 0; seat < max_players; ++seat) {
    const double x = 90 * (seat - (max_players - 1) / 2.0);
    canvas.ring({x, -30, 28}, 1.5, {wall_edge});
    if (seat >= present) continue;
    draw_body(canvas, {.x = x, .y = -30, .facing = {0, -1}}, seats[seat].rgb, Mode::versus);
    canvas.text(seats[seat].name, {x, 20}, 10, {seats[seat].rgb});
  }
  canvas.text(advice, {0, 100}, 16, {white});
  canvas.text(place, {0, 140}, 12, {faint});
}

void draw_match(Canvas& canvas, const Match& match) {
  const Game& game = match.timeline().present();
  draw_scenery(canvas, game);
  for (const Enemy& enemy : game.enemies) draw_enemy(canvas, enemy);
  for (const Trace& trace : game.traces) draw_trace(canvas, trace, game.tick);
  for (int seat = 0; seat < static_cast<int>(game.players.size()); ++seat) {
    const Player& player = game.players[seat];
    if (player.alive())
      draw_player(canvas, player, seats[seat].rgb, game.mode, seat == match.seat());
  }
  draw_scores(canvas, game.players, match.seat());
  canvas.text("WASD: move    Mouse: aim and fire    Walk into a door: open it    Esc: quit",
              {-190, 325}, 10, {faint});
  canvas.text("Rollbacks: " + std::to_string(match.timeline().rollbacks()), {490, 325}, 10,
              {faint});

  if (!match.error().empty()) {
    draw_banner(canvas, match.error().substr(0, match.error().find(':')));
  } else if (const auto seat = match.awaited()) {
    draw_banner(canvas, std::string("Waiting for ") + seats[*seat].name);
  } else if (!game.players[match.seat()].alive()) {
    draw_banner(canvas, "Respawning");
  }
}

}  // namespace shooter
